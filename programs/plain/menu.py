"""The words for choosing a game."""

from programs.games.menus import MENUS, find_any_game, program_of
from programs.plain.conversation import Dialogue, Exit, TypedLine
from programs.plain.reading import EVERYWHERE, read_page
from programs.plain.relay import Relay
from programs.play.commands import ChooseGame, Practise


def obey_at_menu(relay: Relay, line: TypedLine) -> Dialogue[None]:
    voice, program = relay.voice, relay.sitting.program
    if line.word in ("quit", "q"):
        raise Exit
    if line.word in ("help", "?"):
        voice.say(
            "Say a game's name, or the start of it. Rules and a name reads its rules",
            "More goes to the other program's games",
            "Practice sets your past mistakes as puzzles",
            *EVERYWHERE,
        )
        return
    if line.word in ("practice", "practise"):
        yield from relay.send(Practise())
        return
    if line.word in ("", "look", "menu"):
        relay.say_games()
        return
    if line.word in ("rules", "play") and not line.rest:
        voice.say(f"Say {line.word} and a game's name, such as {line.word} {program.games[0].title}")
        return
    if line.word == "more" or str(line) in ("nine more games", "ten more games", "o"):
        yield from relay.change_program()
        relay.say_games()
    elif line.word.upper() in MENUS and not line.rest:
        yield from relay.change_program() if line.word.upper() != program.name else ()
        relay.say_games()
    else:
        yield from _choose_game(relay, line)


def _choose_game(relay: Relay, line: TypedLine) -> Dialogue[None]:
    """The game may be the other program's, and may be named as at the DOS prompt."""
    sitting = relay.sitting
    text = line.rest if line.word in ("rules", "play") or line.word.upper() in MENUS else str(line)
    try:
        by_key = next((game for game in sitting.program.games if game.menu_key == text.upper()), None)
        game = by_key or find_any_game(sitting.program.name, text)
    except ValueError as error:
        relay.voice.say(str(error))
        return
    if line.word != "rules" and game not in sitting.program.all_games:
        yield from relay.change_program()
    game = next((each for each in sitting.menu.games if each.variant_of is game), game)
    if line.word == "rules":
        read_page(relay.voice, program_of(game.name), game.name)
    else:
        yield from relay.send(ChooseGame(game))

"""The words for choosing a game."""

from programs.games.menus import find_game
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
    text = line.rest if line.word in ("rules", "play") else str(line)
    try:
        by_key = next((game for game in program.games if game.menu_key == text.upper()), None)
        game = by_key or find_game(program.name, text)
    except ValueError as error:
        voice.say(str(error))
        return
    if line.word == "rules":
        read_page(voice, program.name, game.name)
    else:
        yield from relay.send(ChooseGame(game))

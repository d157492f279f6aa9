"""The words that work both at the menu and at the table: for the records, files, options and lessons."""

from collections.abc import Callable

from programs.cards.deal import LEVELS
from programs.cards.game import Game
from programs.games.menus import find_game
from programs.plain import daily
from programs.plain.conversation import Dialogue, TypedLine
from programs.plain.reading import read_page
from programs.plain.relay import GAMES_AT_ONCE, Relay
from programs.play.commands import (
    BACKUP_NAME,
    AfterImport,
    BackUp,
    ChooseStyle,
    Export,
    Import,
    OfGame,
    OpenLesson,
    Prefer,
    ResetScores,
    ShowPastGames,
    ShowScores,
    StatisticsAction,
)
from programs.play.wording import listed
from programs.records.settings import Style

WORDS = (
    "scores",
    "best",
    "statistics",
    "stats",
    "past",
    "reset",
    "import",
    "export",
    "backup",
    "options",
    "option",
    "glossary",
    "level",
    "style",
    "turn",
    "lesson",
    *daily.WORDS,
)
_OPTIONS = {
    "winnable_only": "winnable deals only",
    "no_move_message": "say when no move is left",
    "undoes_to_deal": "undo back to the deal",
}


class Records:
    def __init__(self, relay: Relay, pick_file: Callable[[], object] | None) -> None:
        """Where files have no paths, `pick_file` lets the player bring one in."""
        self._relay, self._voice, self._sitting = relay, relay.voice, relay.sitting
        self._pick_file = pick_file

    def takes(self, line: TypedLine) -> bool:
        return line.word in WORDS or (
            line.word == "undo" and line.rest.partition(" ")[0] in ("reset", "import")
        )

    def obey(self, line: TypedLine) -> Dialogue[None]:
        send, file = self._relay.send, "".join(line.as_typed.split(maxsplit=1)[1:])
        match line:
            case TypedLine("scores" | "best", rest) if games := self._games(rest.removeprefix("scores")):
                yield from send(ShowScores(tuple(game.variant_of or game for game in games)))
            case TypedLine("statistics" | "stats", rest) if games := self._games(rest):
                yield from send(StatisticsAction.SHOW if games[1:] else OfGame(games[0]))
            case TypedLine("past", rest) if games := self._games(rest.removeprefix("games") or "all"):
                yield from send(ShowPastGames(0, GAMES_AT_ONCE, None if games[1:] else games[0]))
            case TypedLine("undo", rest) if rest.startswith("import"):
                yield from send(AfterImport.UNDO)
            case TypedLine("undo", rest):
                yield from self._on_statistics(StatisticsAction.UNDO_RESET, rest.removeprefix("reset"))
            case TypedLine("reset", rest) if rest.partition(" ")[0] in ("statistics", "stats"):
                yield from self._on_statistics(StatisticsAction.RESET, rest.partition(" ")[2])
            case TypedLine("reset", "" | "all" | "scores"):
                self._voice.say("Say reset and a game's name to empty its best scores, or reset statistics")
            case TypedLine("reset", rest) if games := self._games(rest):
                yield from send(ResetScores(games[0].variant_of or games[0]))
            case TypedLine("import", "") if self._pick_file:
                self._pick_file()
                self._voice.say("Choose a .BST file or a backup")
            case TypedLine("import" | "export", ""):
                self._voice.say(
                    f"Say {line.word} and a file's name, such as {line.word} {self._sitting.program.name}.BST"
                )
            case TypedLine("import" | "export", _):
                yield from send(
                    Import(file, either_program=bool(self._pick_file))
                    if line.word == "import"
                    else Export(file)
                )
            case TypedLine("backup", _):
                yield from send(BackUp(file or BACKUP_NAME))
            case TypedLine("options" | "option", rest):
                yield from self._set_option(rest)
            case TypedLine("level", rest):
                yield from self._set_level(rest)
            case TypedLine("style", rest):
                yield from self._set_style(rest)
            case TypedLine("turn", rest):
                yield from self._set_turn(rest)
            case TypedLine("lesson", rest) if games := self._games(name := rest.removesuffix("2").strip()):
                if games[1:]:
                    self._voice.say(f"Say lesson and a game's name, such as lesson {games[0].title}")
                else:
                    yield from send(OpenLesson(games[0], 1 if name == rest else 2))
            case TypedLine(word, _) if word in daily.WORDS:
                yield from daily.obey_daily(self._relay, line)
            case TypedLine("glossary", _):
                read_page(self._voice, self._sitting.program.name, "glossary")

    def _games(self, text: str) -> tuple[type[Game], ...]:
        """Return the game that is named, or else the one in play, or else all.

        A wrong name is said to be so.
        """
        program, in_play = self._sitting.program, self._sitting.game
        if text.strip() in ("", "all"):
            return (type(in_play.game),) if in_play and not text else program.games
        try:
            return (find_game(program.name, text),)
        except ValueError as error:
            self._voice.say(str(error))
            return ()

    def _on_statistics(self, action: StatisticsAction, name: str) -> Dialogue[None]:
        """With no game named, it is for them all."""
        if games := self._games(name or "all"):
            yield from self._relay.send(action if games[1:] else OfGame(games[0], action))

    def _set_level(self, level: str) -> Dialogue[None]:
        if level in (*LEVELS, "any"):
            yield from self._relay.send(
                Prefer({"level": level if level != "any" else "", "winnable_only": True})
            )
        if self._sitting.preferences.winnable_only:
            self._voice.say(
                f"New deals are winnable, at {self._sitting.preferences.level_in_force or 'any'} level"
            )
        if level not in (*LEVELS, "any"):
            self._voice.say("Say level and easy, medium, hard or any")

    def _set_style(self, style: str) -> Dialogue[None]:
        if style in tuple(Style):
            yield from self._relay.send(ChooseStyle(Style(style)))
        hint = "" if style in tuple(Style) else f"Say style and {listed(Style, 'or')}"
        self._voice.say(f"The screen's style is {self._sitting.preferences.style}", hint)

    def _set_turn(self, cards: str) -> Dialogue[None]:
        turns_one = {"1": True, "one": True, "3": False, "three": False}.get(cards)
        if turns_one is None:
            self._voice.say("N turns the Hand in a game. Turn 1 or turn 3 sets how many cards Klondike turns")
        else:
            yield from self._relay.send(Prefer({"turns_one": turns_one}))
            self._voice.say(
                f"From its next deal on, Klondike turns {'one card' if turns_one else 'three cards'}"
            )

    def _set_option(self, text: str) -> Dialogue[None]:
        """With no number, list them."""
        sitting, voice = self._sitting, self._voice
        offered = [
            field for field in _OPTIONS if field != "undoes_to_deal" or field in sitting.program.own_options
        ]
        fields = {str(number): field for number, field in enumerate(offered, 1)}
        chosen, _, wanted = text.partition(" ")
        if field := fields.get(chosen):
            value = {"on": True, "off": False}.get(wanted, not getattr(sitting.preferences, field))
            yield from self._relay.send(Prefer({field: value}))
            fields = {chosen: field}
        for number, field in fields.items():
            state = "on" if getattr(sitting.preferences, field) else "off"
            voice.say(f"Option {number}, {_OPTIONS[field]}: {state}")
        if chosen not in fields:
            voice.say("Say option and its number to switch one")

"""The words for scores, statistics, past games and options, which work at the menu and at the table."""

from collections.abc import Callable

from programs.cards.game import Game
from programs.games.menus import find_game
from programs.plain.conversation import Dialogue, TypedLine
from programs.plain.reading import read_page
from programs.plain.relay import GAMES_AT_ONCE, Relay
from programs.play.commands import (
    BACKUP_NAME,
    AfterImport,
    BackUp,
    Export,
    Import,
    Prefer,
    ResetScores,
    ShowPastGames,
    ShowScores,
    StatisticsAction,
)
from programs.play.events import StatisticsShown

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
        return line.word in WORDS or str(line) in ("undo reset", "undo import")

    def obey(self, line: TypedLine) -> Dialogue[None]:
        send, file = self._relay.send, "".join(line.as_typed.split(maxsplit=1)[1:])
        match line:
            case TypedLine("scores" | "best", rest) if games := self._games(rest.removeprefix("scores")):
                yield from send(ShowScores(games))
            case TypedLine("statistics" | "stats", rest) if games := self._games(rest):
                yield from self._say_statistics(games)
            case TypedLine("past", _):
                yield from send(ShowPastGames(0, GAMES_AT_ONCE))
            case TypedLine("undo", _):
                yield from send(StatisticsAction.UNDO_RESET if line.rest == "reset" else AfterImport.UNDO)
            case TypedLine("reset", "statistics" | "stats"):
                yield from send(StatisticsAction.RESET)
            case TypedLine("reset", "" | "all" | "scores"):
                self._voice.say("Say reset and a game's name to empty its best scores, or reset statistics")
            case TypedLine("reset", rest) if games := self._games(rest):
                yield from send(ResetScores(games[0]))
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
            case TypedLine("glossary", _):
                read_page(self._voice, self._sitting.program.name, "glossary")

    def _games(self, text: str) -> tuple[type[Game], ...]:
        """Return the game that is named, or else the one in play, or else all.

        A wrong name is said to be so.
        """
        program, session = self._sitting.program, self._sitting.session
        if text.strip() in ("", "all"):
            return (type(session.round.game),) if session and not text else program.games
        try:
            return (find_game(program.name, text),)
        except ValueError as error:
            self._voice.say(str(error))
            return ()

    def _say_statistics(self, games: tuple[type[Game], ...]) -> Dialogue[None]:
        happened = self._sitting.command(StatisticsAction.SHOW)
        for event in happened:
            if isinstance(event, StatisticsShown):
                event.totals = {game: event.totals[game] for game in games}
        yield from self._relay.say(happened)

    def _set_option(self, text: str) -> Dialogue[None]:
        """With no number, list them."""
        sitting, voice = self._sitting, self._voice
        offered = [field for field in _OPTIONS if field in sitting.program.options]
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

"""The boxes at the end of a game: its result, the name for the Best Scores Table, and that table."""

from collections.abc import Callable

from programs.cards.tally import Tally
from programs.files.scores.names import nearest_spelling
from programs.play.messages import Ended, Name, NameWanted
from programs.play.wording import counters, deal_name
from programs.screens.app import App
from programs.screens.boxes import Box, Choices, TextPrompt, wrapped
from programs.screens.extras.box import KEYS_OF_EXTRAS
from programs.screens.scores.box import ScoreBox


def _result_lines(tally: Tally) -> list[str]:
    heading = "You Have Won!" if tally.won else "Game Over"
    remark = wrapped(tally.game.score_remark(tally.position))
    return [
        heading,
        f"{tally.game.title}, {deal_name(tally)}",
        "",
        "  ".join(counters(tally, as_result=True)),
        *remark,
    ]


def _shows_hidden_cards(tally: Tally) -> bool:
    return tally.game.reveals_at_end and not tally.won


class NamePrompt(TextPrompt):
    lets_through = KEYS_OF_EXTRAS

    def __init__(self, app: App, tally: Tally, wanted: NameWanted, send: Callable[[Name], object]) -> None:
        self.longest = self.field_width = wanted.room
        self.low = _shows_hidden_cards(tally)
        lines = [*_result_lines(tally), "", "You have made the Best Scores Table. Your name?"]
        super().__init__(app, lines, self.finished, wanted.offered)
        self._send = send

    def finished(self, text: str | None) -> None:
        """Esc declines the entry. A blank name is a name."""
        self._send(Name(text))

    def extended(self, text: str, character: str) -> str:
        return nearest_spelling(text + character)

    def closing(self) -> None:
        self.finished(self.text.strip())


def result_box(app: App, tally: Tally, ended: Ended, what_next: Choices) -> Box:
    box: Box
    if ended.table is None:
        remarks = [line for remark in ended.remarks for line in wrapped(remark)]
        box = Box(app, [*_result_lines(tally), *([""] if remarks else []), *remarks], what_next)
        box.low = _shows_hidden_cards(tally)
    else:
        box = ScoreBox(
            app, type(tally.game), ended.table, what_next, ended.place, low=_shows_hidden_cards(tally)
        )
        box.lines[0] += f" · {deal_name(tally)}"
    box.lets_through = KEYS_OF_EXTRAS
    return box

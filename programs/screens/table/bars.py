"""The rows above and below the table."""

from collections.abc import Sequence

from programs.cards.tally import Tally
from programs.play.wording import counter_labels
from programs.screens.canvas import STATUS_ROW, TITLE_ROW, Canvas
from programs.screens.inks import Ink
from vga import COLUMNS

EXTRAS_KEY, FINISH_KEY, REVIEW_KEY = "Tab", "F5", "F3"
FINISH_OFFER, REVIEW_OFFER = (FINISH_KEY, "Finish"), (REVIEW_KEY, "Review")


def draw_extras_mention(canvas: Canvas, title_bar_shows: bool) -> int:
    """Return how much of the status row is left."""
    text, row = (f"{EXTRAS_KEY} Extras", TITLE_ROW) if title_bar_shows else (f"│{EXTRAS_KEY}", STATUS_ROW)
    canvas.option(COLUMNS - len(text) - title_bar_shows, row, text, Ink.BAR, EXTRAS_KEY)
    return COLUMNS if title_bar_shows else COLUMNS - len(text)


def prompt_for(prompts: Sequence[str], source: str, typed: str) -> str:
    """`typed` follows the prompt that is waiting: the second if there is a `source`, otherwise the first."""
    return f"{prompts[0]}{source} {prompts[1]}{typed}" if source else prompts[0] + typed


def draw_status(
    canvas: Canvas, tally: Tally, prompt: str, message: str, width: int, offer: tuple[str, str] | None
) -> None:
    """Draw the prompt, and beside it the counters or a message. An `offer` is a key and its name."""
    notice = " ".join(offer) if offer and not message else ""
    room = width - len(prompt) - 4 - len(notice)
    text = message or "  ".join(counter_labels(tally))
    if len(text) > room and not message:
        text = " ".join(counter_labels(tally))
    if len(text) <= room or not message:
        canvas.text(1, STATUS_ROW, prompt, Ink.BAR_KEY)
        canvas.cursor = 1 + len(prompt), STATUS_ROW
        text = text[:room]
    if notice and room >= len(text) + 2:
        notice = f" {notice} "
    text = f" {text[: width - 2]} "
    canvas.text(width - len(text), STATUS_ROW, text, Ink.MESSAGE if message else Ink.BAR)
    if offer and notice:
        canvas.option(width - len(text) - len(notice), STATUS_ROW, notice, Ink.MESSAGE, offer[0])

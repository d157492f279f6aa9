"""The rows above and below the table."""

from collections.abc import Sequence

from programs.cards.game import Game
from programs.cards.tally import Tally
from programs.play.wording import counter_labels
from programs.screens.canvas import Canvas, Spot
from programs.screens.inks import Ink
from programs.screens.labels import key_of
from programs.screens.mode import BUTTON_HEIGHT, TITLE_ROW, Rect
from programs.screens.screen import HELP_BUTTON, draw_message

EXTRAS_KEY, FINISH_KEY, REVIEW_KEY = "Tab", "F5", "F3"
ASIDE_KEY, LESSON_KEY = "Put aside", "Open lesson"
"""No keyboard has these keys. Only a button sends them."""
FINISH_OFFER, REVIEW_OFFER = (FINISH_KEY, "Finish"), (REVIEW_KEY, "Review")
LESSON_OFFER = LESSON_KEY, "Lesson"
_USUAL_PROMPT = len("From:1 To:")


def draw_extras_mention(canvas: Canvas, title_bar_shows: bool) -> int:
    """Return how much of the status row is left."""
    mode = canvas.mode
    text, row = (f"{EXTRAS_KEY} Extras", TITLE_ROW) if title_bar_shows else (f"│{EXTRAS_KEY}", mode.status.y)
    canvas.option(mode.columns - len(text) - title_bar_shows, row, text, Ink.BAR, EXTRAS_KEY)
    return mode.columns if title_bar_shows else mode.columns - len(text)


def prompt_for(prompts: Sequence[str], source: str, typed: str) -> str:
    """`typed` follows the prompt that is waiting: the second if there is a `source`, otherwise the first."""
    return (
        f"{prompts[0]}{source} {prompts[1]}{typed}" if source and prompts[1:] else prompts[0] + source + typed
    )


def draw_status(
    canvas: Canvas,
    tally: Tally,
    prompt: str,
    message: str,
    ink: Ink,
    width: int,
    offer: tuple[str, str] | None,
) -> None:
    """Draw the prompt, and beside it the counters or a message. An `offer` is a key and its name."""
    y = canvas.mode.status.y
    if len(message) > width - 2:
        draw_message(canvas, message, ink)
        return
    spare = width - max(len(prompt), _USUAL_PROMPT) - len(" ".join(counter_labels(tally))) - 4
    notice = "" if message else _notice_of(offer, spare)
    room = width - len(prompt) - 4 - len(notice)
    text = message or "  ".join(counter_labels(tally))
    if len(text) > room and not message:
        text = " ".join(counter_labels(tally))
    if len(text) <= room or not message:
        canvas.text(1, y, prompt, Ink.BAR_KEY)
        canvas.cursor = 1 + len(prompt), y
        text = text[:room]
    if notice and room >= len(text) + 2:
        notice = f" {notice} "
    text = f" {text[: width - 2]} "
    canvas.text(width - len(text), y, text, ink if message else Ink.BAR)
    if offer and notice:
        canvas.option(width - len(text) - len(notice), y, notice, Ink.MENU, offer[0])


def _notice_of(offer: tuple[str, str] | None, room: int) -> str:
    """A lesson is offered in as many words as the counters leave room for."""
    if offer == LESSON_OFFER:
        notices = ("New here? Tab L: Lesson", "Tab L: Lesson")
        return next((notice for notice in notices if len(notice) <= room), "")
    return " ".join(offer or ())


def draw_two_status_rows(
    canvas: Canvas, tally: Tally, prompt: str, message: str, ink: Ink, offer: tuple[str, str] | None
) -> None:
    """A short message takes the place of the score, and a long one the place of everything."""
    status, labels = canvas.mode.status, counter_labels(tally)
    if len(prompt) + len(message) + 4 > status.width:
        draw_message(canvas, message, ink)
        return
    notice = f" {offer[1]} " if offer else ""
    upper = f" {message or _beside(prompt + '  ', labels[:-3], status.width)} "
    lower = _beside(notice, labels[-3:], status.width) + " "
    canvas.text(status.width - len(upper), status.y, upper, ink if message else Ink.BAR)
    canvas.text(status.width - len(lower), status.y + 1, lower, Ink.BAR)
    canvas.text(1, status.y, prompt, Ink.BAR_KEY)
    canvas.cursor = 1 + len(prompt), status.y
    if offer:
        canvas.label(0, status.y + 1, notice, Ink.MENU, offer[0])
        # The spot reaches up over the felt, to be as high as a button.
        canvas.spots.append(Spot(Rect(0, status.y - 1, len(notice) + 2, BUTTON_HEIGHT), offer[0]))


def _beside(text: str, labels: Sequence[str], width: int) -> str:
    return ("  " if len(text + "  ".join(labels)) + 2 <= width else " ").join(labels)


BUTTONS_AFTER_A_GAME = f"Review<{REVIEW_KEY}>", f"Menu<{ASIDE_KEY}>", HELP_BUTTON, f"Extras<{EXTRAS_KEY}>"


def buttons_for(game: Game, with_additions: bool) -> tuple[str, ...]:
    """These never change during a game. Its other commands are taps on its piles."""
    cheat = [label for label in game.commands if key_of(label) == game.cheat_key]
    if not with_additions:
        return "&Quit", *cheat, HELP_BUTTON, "&Undo"
    return "&Quit", f"Menu<{ASIDE_KEY}>", *cheat, HELP_BUTTON, f"Extras<{EXTRAS_KEY}>", "&Undo"

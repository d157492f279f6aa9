"""Choosing a deal by its number."""

from collections.abc import Callable

from programs.cards.deal import LAST_DEAL, parse_deal_number
from programs.screens.app import App
from programs.screens.boxes import TextPrompt


class _DealPrompt(TextPrompt):
    takes_digits = True
    longest = field_width = 13


def ask_for_deal(app: App, unfinished: bool, on_number: Callable[[int], None], complaint: str = "") -> None:
    def entered(text: str) -> None:
        try:
            number = parse_deal_number(text)
        except ValueError:
            ask_for_deal(app, unfinished, on_number, f'There is no deal "{text}".')
        else:
            on_number(number)

    note = complaint or ("This game will be kept for later." if unfinished else "")
    lines = ["Which deal?", "", f"Type a number from 1 to {LAST_DEAL}.", *([note] if note else []), ""]
    app.open(_DealPrompt(app, lines, entered))

"""What follows the choice of a game: its table, or the offer to resume an unfinished one."""

import time

from programs.play.dealer import Offer, Opening
from programs.play.wording import counters, deal_name
from programs.screens.app import App
from programs.screens.boxes import Box, Choices, confirm
from programs.screens.table.screen import open_table


def show_opening(app: App, opening: Opening) -> None:
    app.message = opening.message or app.message
    if isinstance(opening.outcome, Offer):
        app.open(_ResumeBox(app, opening.outcome))
    else:
        open_table(app, opening.outcome)


class _ResumeBox(Box):
    help_topic = "extras"

    def __init__(self, app: App, offer: Offer) -> None:
        dealer, tally = app.dealer, offer.saved.tally
        choices: Choices = {
            "&Resume": lambda: show_opening(app, dealer.resume(offer)),
            **({"&Other": lambda: show_opening(app, dealer.other(offer))} if offer.others else {}),
            "&New game": lambda: show_opening(app, dealer.new_game(offer)),
            "&Discard": lambda: confirm(
                app,
                lambda: show_opening(app, dealer.discard(offer)),
                "It will count as a game lost.",
                on_no=lambda: app.open(self),
            ),
            "&Quit": None,
        }
        more = f", and {len(offer.others)} more" if offer.others else ""
        left = time.strftime("%m/%d/%y at %H:%M", time.localtime(offer.saved.when))
        lines = [
            f"You have an unfinished game of {tally.game.title}{more}",
            "",
            f"{deal_name(tally)}, left on {left}",
            "  ".join(counters(tally)),
            "",
            "A new game leaves this one for later.",
        ]
        super().__init__(app, lines, choices)

    def press(self, key: str) -> None:
        super().press("R" if key in ("Enter", "Y") else key)

"""The offer to resume an unfinished game."""

import time
from functools import partial

from programs.play.activities.offer import Offer
from programs.play.commands import Go, OfferAnswer
from programs.play.wording import counter_labels, deal_name
from programs.screens.app import App
from programs.screens.boxes import Box


class ResumeBox(Box):
    help_topic = "menu"
    is_dialog = False
    closes_at_a_click_outside = True

    def __init__(self, app: App, offer: Offer) -> None:
        answers: dict[str, OfferAnswer | Go] = {
            "&Resume": OfferAnswer.RESUME,
            **({"&Other": OfferAnswer.OTHER} if offer.others else {}),
            "&New game": OfferAnswer.NEW_GAME,
            "&Discard": OfferAnswer.DISCARD,
            "&Quit": Go.TO_MENU,
        }
        more = f", and {offer.others} more" if offer.others else ""
        left = time.strftime("%m/%d/%y at %H:%M", time.localtime(offer.left_at))
        lines = [
            f"You have an unfinished game of {offer.offered.game.title}{more}",
            "",
            f"{deal_name(offer.offered)}, left on {left}" if app.shows_additions else f"Left on {left}",
            "  ".join(counter_labels(offer.offered)),
            "",
            "A new game leaves this one for later.",
        ]
        self.activity = offer
        super().__init__(app, lines, {label: partial(app.send, answer) for label, answer in answers.items()})

    def press(self, key: str) -> None:
        super().press("R" if key in ("Enter", "Y") else key)

"""Where the visitor is, as the browser's history and the tab's title are to show it."""

from typing import NamedTuple

from programs.cards.tally import Tally
from programs.play.links import daily_fragment, fragment_of
from programs.play.sitting import Sitting
from programs.play.wording import deal_name


class Location(NamedTuple):
    fragment: str
    """What the address ends in, after the #."""
    title: str = ""
    reopens: str | None = None
    """The fragment that a reload opens instead. A game that is over must not be dealt afresh."""
    dialogs: int = 0
    """How many screens and boxes lie over it."""


PROMPT = Location("")


def locations_of(sitting: Sitting | None) -> list[Location]:
    """Return the way from the prompt to where the visitor is."""
    if not sitting:
        return [PROMPT]
    program, session, review = sitting.program, sitting.session, sitting.review
    way = [PROMPT, menu := Location(program.name.lower(), program.title)]

    def title_of(tally: Tally) -> str:
        return f"{tally.game.title}, {deal_name(tally).lower()} · {program.title}"

    if tally := session.round.tally if session else sitting.offered:
        reopens = None
        if session and session.is_over and not session.name_wanted:
            reopens = menu.fragment
        elif session and session.is_daily:
            from programs.play.daily import day_at_table

            reopens = daily_fragment(tally.game, day) if (day := day_at_table(session)) else None
        way.append(Location(fragment_of(tally.game, tally.deal), title_of(tally), reopens))
    if review:
        way.append(
            Location(review.fragment or f"{menu.fragment}/review", f"Review of {title_of(review.tally)}")
        )
    return way

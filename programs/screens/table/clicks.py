"""Clicks and double-clicks at the table."""

from collections.abc import Callable

from programs.play.commands import Command, Pick, SendHome
from programs.play.table.session import Session
from programs.screens.app import App
from programs.screens.canvas import Spot
from programs.screens.mouse import DOUBLE_CLICK_SECONDS


class PileClicks:
    def __init__(self, app: App, session: Session) -> None:
        self._app = app
        self._session = session
        self._last = ("", 0.0, False)
        """The last click's key, its time, and whether it moved a card by itself."""

    def forget(self) -> None:
        self._last = ("", 0.0, False)

    def click(self, spot: Spot, press: Callable[[Command], None]) -> None:
        session, now = self._session, self._app.now()
        key, when, moved = self._last
        is_second = spot.key == key and now - when < DOUBLE_CLICK_SECONDS
        if is_second and moved:
            return  # A double-click from habit must not move the next card too.
        before, picks = session.round.position, False
        if is_second and key == session.reader.source:
            press(SendHome())
        else:
            picks = spot.is_pile and not session.reader.source and session.reader.can_lift(before, spot.key)
            press(Pick(spot.key) if picks else spot.key)
        self._last = spot.key, now, picks and session.round.position != before

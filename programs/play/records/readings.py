"""Offers the readings of a .BST in another layout, and keeps what waits for the player's choice."""

from collections.abc import Callable

from programs.files.scores.classic.readings import Readings
from programs.play.events import Events, ReadingsOffered
from programs.play.profile import Profile


class ReadingChoice:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._then: Callable[[int], Events] | None = None

    def offer(self, readings: Readings, then: Callable[[int], Events]) -> ReadingsOffered:
        self._then, layout = then, readings.layouts[0]
        doubt = "" if readings.certain else readings.doubt
        return ReadingsOffered(readings.name, tuple(readings.tables()), doubt, layout.dated)

    def offer_own(self, readings: Readings, then: Callable[[], Events]) -> ReadingsOffered:
        """The choice for the player's own file is remembered for good."""

        def settle(number: int) -> Events:
            self._profile.scores().choose_reading(number)
            yield from then()

        return self.offer(readings, settle)

    def choose(self, number: int) -> Events:
        then, self._then = self._then, None
        return then(number) if then else iter(())

"""Looks at each position, unasked, for a game that Finish can take or one in which no move is left."""

from programs.play.messages import Events, Told
from programs.play.profile import Profile
from programs.play.table.round import Round
from programs.solver.coach.dead_end import DeadEnd
from programs.solver.running.requests import Prospects, Request
from programs.solver.running.runners import Job

_SECONDS = 10


class Lookout:
    def __init__(self, profile: Profile, playing: Round) -> None:
        self._profile = profile
        self._round = playing
        self._asked: Prospects | None = None
        self._job: Job | None = None
        self._can_finish = False

    @property
    def _question(self) -> Prospects:
        return Prospects(self._round.position, self._round.seen, self._profile.preferences.no_move_message)

    @property
    def is_behind(self) -> bool:
        return self._job is not None or self._asked != self._question

    @property
    def can_finish(self) -> bool:
        """As last found, so that the notice does not flicker with each move."""
        return self._can_finish

    def look(self) -> Events:
        if self._asked != self._question:
            self.stop()
            game, self._asked = self._round.game, self._question
            self._job = self._profile.runner(Request(game.name, game.options, self._asked, _SECONDS))
        if self._job and (answer := self._job.answer()) is not None:
            self._job, self._can_finish = None, answer.can_finish
            if answer.dead_end:
                yield Told(_in_words(answer.dead_end))

    def stop(self) -> None:
        """The next look starts afresh, and says again what it finds."""
        if self._job:
            self._job.stop()
        self._job = self._asked = None


def _in_words(dead_end: DeadEnd) -> str:
    limits = [" but shuffling"] * dead_end.can_shuffle + [" without Cheat"] * dead_end.without_cheat
    return "No move is left" + ",".join(limits)

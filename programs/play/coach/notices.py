"""What is offered unasked: a newcomer's lesson, Finish, and word that no move is left."""

from typing import TYPE_CHECKING

from programs.cards.position import Position
from programs.cards.sight import Seen
from programs.help.lessons import has_lesson
from programs.play.coach.solver_call import SolverCall
from programs.play.events import Events, Told
from programs.play.profile import Profile
from programs.play.table.round import Round

if TYPE_CHECKING:
    from programs.solver.running.requests import Answer

_SECONDS = 10
_PLAYS_WITH_OFFER = 10


class Notices:
    def __init__(self, profile: Profile, playing: Round, game_id: str) -> None:
        self._profile, self._game_id = profile, game_id
        self._is_newcomer: bool | None = None
        """This is None until the first look."""
        self._round = playing
        self._call = SolverCall(profile.host.runner, playing.game)
        self._asked: tuple[Position, Seen, bool] | None = None
        self.can_finish = False
        """This keeps its value until the next answer, so that the notice does not flicker with each move."""

    @property
    def _question(self) -> tuple[Position, Seen, bool]:
        return (self._round.position, self._round.seen, self._profile.preferences.no_move_message)

    @property
    def offers_lesson(self) -> bool:
        """The offer stands for a newcomer's first few plays, or until the lesson is done."""
        is_done = self._round.game.name in self._profile.preferences.lessons_done.split()
        is_early = len(self._round.trail) < _PLAYS_WITH_OFFER
        return bool(self._is_newcomer) and is_early and not (is_done or self._profile.preferences.is_1993)

    @property
    def is_behind(self) -> bool:
        return self._call.is_open or self._asked != self._question

    def look(self) -> Events:
        from programs.solver.running.requests import FinishOrDeadEnd

        if self._is_newcomer is None:
            game = self._round.game
            self._is_newcomer = has_lesson(game) and self._profile.is_new_to(game.name, self._game_id)
        if self._asked != self._question:
            self._asked = self._question
            self._call.ask(FinishOrDeadEnd(*self._asked), _SECONDS, self._learn)
        return self._call.poll()

    def stop(self) -> None:
        """The next look starts afresh, and says again what it finds."""
        self._call.stop()
        self._asked = None

    def _learn(self, answer: "Answer") -> Events:
        self.can_finish = answer.can_finish
        if found := answer.dead_end:
            limits = {" but shuffling": found.can_shuffle, " without Cheat": found.without_cheat}
            yield Told("No move is left" + ",".join(text for text, holds in limits.items() if holds))

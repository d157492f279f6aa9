"""Judges by search, once the place of every card is known. The chance is then either 1 or 0."""

from collections.abc import Sequence
from itertools import accumulate

from programs.cards.game import Move
from programs.cards.position import Position
from programs.solver.advice.interface import Adviser
from programs.solver.advice.knowledge import Knowledge
from programs.solver.chance.judgement import Judgement, Scale, Severity
from programs.solver.chance.stops import Stop, next_stop
from programs.solver.outlook import Outlook
from programs.solver.search.untuned import best_score
from programs.solver.solvability import wins

_CARE_BEFORE_A_MARK = 4
"""A search that finds no win may have been too short, so a longer one follows before a play is marked."""


class OpenGame:
    def __init__(self, known: Knowledge, adviser: Adviser, plays: Sequence[Move], scale: Scale) -> None:
        self._known, self._adviser, self._plays, self._scale = known, adviser, plays, scale
        self._game = known.game
        self._positions = list(accumulate(plays, known.game.play, initial=known.position))

    def judgements(self) -> list[Judgement]:
        """Return one for each play, and then one for the position after them."""
        last, win = self._find_last_win()
        lost = self._judge_lost(last + 1)
        if not win:
            return lost
        won = Outlook(1, self._game.score(win.position))
        # Up to the last position from which a win is found, the player's own moves are as good as any.
        kept = [Judgement(won, won, (*self._plays[index:last], *win.line)) for index in range(last)]
        if not lost:
            return [*kept, Judgement(won, won, win.line)]
        is_cheat = self._plays[last].source == self._game.cheat_key
        thrown = Judgement(won, lost[0].before, win.line, Severity.MISTAKE, was_last_chance=True)
        return [*kept, Judgement(won, won, win.line) if is_cheat else thrown, *lost]

    def _judge_lost(self, first: int) -> list[Judgement]:
        """In a lost game a play costs something only if a short, complete search proves a lower score."""
        game, judgements, outlook = self._game, list[Judgement](), None
        for index in reversed(range(first, len(self._positions))):
            position, is_end = self._positions[index], index == len(self._plays)
            # To play out a game that can go round in circles would take seconds at each move.
            counts = is_end or (self._scale.by_score and not game.moves_without_end)
            stop = self._advised_end(position) if counts else Stop((), position, is_end=True)
            before = advised = Outlook(0, game.score(stop.position))
            chosen = outlook or advised
            if not is_end:
                score = best_score(game, self._positions[index + 1]) if counts else None
                cost = Outlook(0, 0 if score is None else advised.score - score)
                before = Outlook(0, chosen.score + cost.score) if self._scale.worth(cost) > 0 else chosen
            judgement = Judgement(before, chosen, stop.line)
            judgements.append(judgement._replace(severity=self._scale.severity_of(judgement.cost)))
            outlook = before
        return judgements[::-1]

    def _advised_end(self, position: Position) -> Stop:
        return next_stop(self._known.at(position, self._known.seen, is_lost=True))

    def _find_last_win(self) -> tuple[int, Stop | None]:
        """Mistakes are mostly recent, and late positions are quick to search, so this strides back."""
        good, bad, stride, win = -1, len(self._positions), 1, None
        while bad - good > 1:
            index = max(bad - stride, (good + bad) // 2 if win else 0)
            if found := self._win_from(self._positions[index]):
                good, win = index, found
            else:
                bad, stride = index, 4 * stride
        while win and good < len(self._plays):
            if not (found := self._win_from(self._positions[good + 1], _CARE_BEFORE_A_MARK)):
                break
            good, win = good + 1, found
        return good, win

    def _win_from(self, position: Position, care: float = 1) -> Stop | None:
        game, known = self._game, self._known.at(position, self._known.seen, care)
        line = () if game.is_won(position) else tuple(self._adviser.plan(known))
        if not (line or game.moves_without_end):
            line = self._advised_end(position).line
        if not wins(game, position, line):
            return None
        return Stop(line, list(accumulate(line, game.play, initial=position))[-1], is_end=True)

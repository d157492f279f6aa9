"""A judged game in sentences. A step is any play, so that turns of the Hand have numbers too."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.cards.sight import Seen
from programs.play.coach.judged_game import JudgedGame
from programs.play.coach.narration import narrate
from programs.play.wording import counted, percent

if TYPE_CHECKING:
    from programs.solver.chance.judging import Mark


def summary(judged: JudgedGame) -> Iterator[str]:
    """Yield the sentences that can be said so far."""
    yield _scores(judged)
    if judged.game.is_always_winnable:
        yield "No move can lose this game, so none is marked."
    elif judged.is_judged:
        yield _choices(judged)
        if any(map(judged.luck_of, range(len(judged.plays)))):
            yield _luck(judged)
        if marks := judged.marks:
            worst = max(marks, key=lambda index: _weight(marks[index]))
            played = what_was_played(judged.game, judged.positions[worst], judged.plays[worst])
            yield f"Step {worst + 1} cost most: {played}."
            yield cost_of(marks[worst])
        end, score = judged.outlooks[-1], judged.game.score(judged.whole.position)
        if end.chance >= 0.1 and not judged.whole.won:
            yield f"You stopped while your chance was {percent(end.chance)}."
        elif abs(end.score - score) >= 3 and not judged.whole.won:
            yield f"You stopped while the score to expect was {end.score:.0f}."
    elif not judged.is_judging:
        yield "The coach can't judge the choices of this game."
    if not judged.thinking and (line := _hindsight(judged)):
        yield f"Hindsight, with every card seen: {line}."


def what_was_played(game: Game, position: Position, move: Move) -> str:
    return "a turn of the Hand" if move.source in game.turns else game.describe(position, move)


def better_move(game: Game, position: Position, seen: Seen, mark: Mark) -> str:
    return narrate(game, position, mark.better, seen)


def cost_of(mark: Mark) -> str:
    best, played = mark.best, mark.played
    if not mark.is_by_score:
        if best.chance == 1 and played.chance == 0:
            return "A win was there before it, and none can be found after it."
        return f"Your chance fell from {percent(best.chance)} to {percent(played.chance)}."
    digits = int(abs(best.score - played.score) < 2 and not float(best.score).is_integer())
    return f"The score to expect went from {best.score:.{digits}f} to {played.score:.{digits}f}."


def _weight(mark: Mark) -> tuple[bool, float]:
    return mark.severity == "mistake", mark.best.chance - mark.played.chance + abs(
        mark.best.score - mark.played.score
    ) / 100


def _scores(judged: JudgedGame) -> str:
    game, whole, advised = judged.game, judged.whole, judged.advised_end
    if game.is_always_winnable:
        return f"You {'won in' if whole.won else 'stopped after'} {counted(whole.moves, 'move')}."
    cheated = " with Cheat" if whole.cheats else ""
    yours = f"You {'won, and ' if whole.won else ''}scored {game.score(whole.position)}{cheated}."
    if not advised:
        return yours
    theirs = f"Advice {'won, and ' if game.is_won(advised) else ''}scored {game.score(advised)} on this deal."
    return f"{yours} {theirs}" + (" Lower is better." if not game.high_score_wins else "")


def _choices(judged: JudgedGame) -> str:
    choices, slips, mistakes, *_ = judged.verdict
    if not choices:
        return "You had no choice to make."
    if not (slips or mistakes):
        return f"You chose well: no slip or mistake in {counted(choices, 'choice')}."
    found = [counted(count, noun) for count, noun in ((mistakes, "mistake"), (slips, "slip")) if count]
    return f"In {counted(choices, 'choice')} you made {' and '.join(found)}."


def _luck(judged: JudgedGame) -> str:
    luck, by_score = round(judged.verdict.luck), judged.goes_by_score
    if abs(luck) < (1 if by_score else 10):
        return "Your luck was even."
    if by_score:
        is_good, amount = (luck > 0) == judged.game.high_score_wins, counted(abs(luck), "point")
        words = "good: the new cards gained" if is_good else "bad: the new cards cost"
        return f"Your luck was {words} you {amount} of score."
    change = f"added {luck} points to" if luck > 0 else f"took {-luck} points off"
    return f"Your luck was {'good' if luck > 0 else 'bad'}: the new cards {change} your chance."


def _hindsight(judged: JudgedGame) -> str:
    game, verdict = judged.game, judged.hindsight
    if verdict and verdict.line and game.is_always_winnable and game.options.rules:
        return f"the fewest moves that win are {len(verdict.line)}"
    if judged.whole.won and not judged.whole.cheats:
        return ""
    if not verdict or verdict.outcome == "unknown":
        return "the solver can't tell if this deal could be won"
    cheat = " without Cheat" if game.cheat_key else ""
    return f"this deal could {'' if verdict.line else 'not '}be won{cheat}"

"""--solve."""

import math
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from functools import partial

from tqdm import tqdm

from programs.cards.deal import Deal, numbered_deal
from programs.games.menus import program_of
from programs.solver.advice.adviser import FairGame
from programs.solver.running.batch import WorkerDied, on_all_cores, play_deal, solve_deal
from programs.solver.solvability import FalseWin, Outcome, Solvability
from programs.tasks.arguments import game_asked_for

_DEFAULT_SECONDS = 2
_Z_95 = 1.96


def solve(arguments: Namespace) -> None:
    program = program_of(arguments.game.name)
    try:
        _print_verdicts(arguments)
    except WorkerDied as error:
        raise SystemExit(f"{program}: {error}") from None
    except FalseWin as error:
        raise SystemExit(f"{program}: a bug in the solver: {error}") from None


def _print_verdicts(arguments: Namespace) -> None:
    game = game_asked_for(arguments)
    task: Callable[[Deal], Solvability | FairGame] = (
        partial(play_deal, game)
        if arguments.fair
        else partial(solve_deal, game, seconds=arguments.seconds or _DEFAULT_SECONDS)
    )
    if arguments.deck or len(arguments.deal) == 1:
        deal = arguments.deck or numbered_deal(arguments.deal[0])
        print(_line(deal, task(deal)))
        return
    outcomes: Counter[str] = Counter()
    with (
        closing(on_all_cores(task, map(numbered_deal, arguments.deal))) as results,
        tqdm(results, total=len(arguments.deal), unit="deal", leave=False, disable=None) as bar,
    ):
        for deal, result in bar:
            outcomes[result.outcome] += 1
            with bar.external_write_mode():
                print(_line(deal, result), flush=True)
    print((fair_summary if arguments.fair else summary)(game.name, outcomes), file=sys.stderr)


def _line(deal: Deal, result: Solvability | FairGame) -> str:
    return " ".join(map(str, (deal.number or "deck", result.outcome, *result.line)))


def fair_summary(game: str, outcomes: Counter[str]) -> str:
    total, won = outcomes.total(), outcomes["won"]
    low, high = _wilson(won, total, -_Z_95), _wilson(won, total, _Z_95)
    counts = f"{won} won, {total - won} lost"
    return f"{game}: {total} deals, {counts}; 95% interval for the fair share {low:.1%} to {high:.1%}"


def summary(game: str, outcomes: Counter[str]) -> str:
    """The interval counts each unknown deal as lost at its lower end, and as winnable at its upper end."""
    total, won = outcomes.total(), outcomes[Outcome.WINNABLE]
    low, high = _wilson(won, total, -_Z_95), _wilson(won + outcomes[Outcome.UNKNOWN], total, _Z_95)
    counts = ", ".join(f"{outcomes[outcome]} {outcome}" for outcome in Outcome)
    return f"{game}: {total} deals, {counts}; 95% interval for the winnable share {low:.1%} to {high:.1%}"


def _wilson(successes: int, trials: int, z: float) -> float:
    spread = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4)
    return max(0.0, (successes + z * z / 2 + spread) / (trials + z * z))

"""The advice of Klondike, Vegas and Canfield: the way to turn up one more card that has the least cost."""

from collections.abc import Callable, Iterable
from itertools import chain

from programs.cards.game import Move
from programs.cards.position import HAND
from programs.games.families.turning import NEXT
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.lookahead import best_stop
from programs.solver.advice.weights import Weights
from programs.solver.games.klondike_engine.cost import Cost
from programs.solver.games.klondike_engine.moves import MoveGenerator, State
from programs.solver.games.klondike_engine.placements import PileTooLong, Placements, line_for
from programs.solver.games.klondike_engine.runs import ALL
from programs.solver.search.card_sets import CardSet

MOST_STATES = 200
_STEPS = 400


def line_to_next_card(
    known: Knowledge, moves: MoveGenerator, weights: Weights, effort: int = _STEPS
) -> list[Move]:
    """`effort` is for the search that takes over once the place of every card is known."""
    if len(known.unseen) <= 1 and (line := known.winning_line(known.position, effort)):
        return line
    if not known.unseen:
        return []
    unseen = moves.runs.set_of(known.unseen)
    must_turn = any(card.up not in known.seen for card in known.position[HAND])
    if must_turn and moves.game.redeals is None:
        # Looking through the Hand costs nothing, and drawing from it too early may.
        return _line(_safe_placement(moves), moves) or [Move(NEXT)]
    steps, _ = way_to_next_card(
        moves, weights, moves.start, unseen, int(MOST_STATES * known.care), known.check
    )
    return _line(tuple(chain(*steps)), moves) or ([Move(NEXT)] if must_turn else [])


def shown_in(moves: MoveGenerator, state: State) -> CardSet:
    """Return the cards that are face up on the Tableau, on top of the Talon, or home."""
    tops, hidden = moves.tops_and_hidden(state[0])
    return tops | ALL ^ hidden ^ state[1]


def way_to_next_card(
    moves: MoveGenerator,
    weights: Weights,
    start: State,
    unseen: CardSet,
    most_states: int,
    check: Callable[[], None],
) -> tuple[list[Placements], State]:
    """Return the steps to the best stop, and the state there.

    While the stock has an unseen card, a turn shows it, so a line may stop anywhere.
    """

    def shows_new_card(state: State) -> bool:
        return bool(unseen & shown_in(moves, state))

    def steps(state: State) -> Iterable[tuple[Placements, State]]:
        return () if shows_new_card(state) else moves.steps(state, unseen)

    is_end = None if unseen & start[1] else shows_new_card
    return best_stop([start], steps, Cost(moves, weights, unseen), most_states, check, is_end, step_cost=1)


def _safe_placement(moves: MoveGenerator) -> Placements:
    """Return a card of the piles that can go home with no harm, if there is one."""
    _, stock, home, _, _ = moves.start
    _, safe = moves.foundations.wants(home)
    placements = (placements for placements, _ in moves.steps(moves.start, stock))
    return next((placements for placements in placements if all(card & safe for card, _ in placements)), ())


def _line(placements: Placements, moves: MoveGenerator) -> list[Move]:
    try:
        return line_for(placements, moves.game, moves.position, moves.piles, moves.runs)
    except PileTooLong:
        return []

"""An easier game, which keeps only some of the real game's limits. If it is lost, so is the real game.

Where a limit is lifted, moves can do no harm, so they are made at once, and only the moves that touch a kept
limit are searched. Keeping every limit gives the real game.

Shortcuts:
- An open card of the stock is not drawn to the Tableau until some card needs it as a host, and a whole pile
  does not move until some card needs its space. Both moves are still possible then.
- A Hand that is turned singly is not turned past a card that can be drawn without harm.
"""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from programs.solver.games.klondike_engine.moves import RUN_SHIFT, SPACE_SHIFT, MoveGenerator, State
from programs.solver.games.klondike_engine.runs import ALL, TwinPairs, hosts_of, with_twins
from programs.solver.search.budget import Budget
from programs.solver.search.card_sets import CardSet, members

Play = int
"""A play is a card as a set of one.

As it is, it goes home; shifted by RUN_SHIFT or SPACE_SHIFT, to the Tableau.
"""

_STATES_PER_QUESTION = 3
_CHECK_EVERY = 32
_STATE_WEIGHT = 4
"""The real search keeps its own states meanwhile, so these get a smaller part of the memory."""


class Limits(NamedTuple):
    """The limits that an easier game keeps."""

    hosts: TwinPairs = 0
    """Each of these carries one card, and goes home only when bare. Any other host carries any number of
    cards from the time that it is face up, and goes on doing so at home."""
    spaces: bool = False
    """Whether a card takes up its space. If not, the first space serves them all."""
    ruled: int = 0
    """How many of the stock's first cards must be turned up in order.

    The rest are open, and can be drawn at any time. Whether turning can show a card depends only on the cards
    before it, and on whether the next has been drawn. So the ruled cards are a stock of their own, whose last
    card can always be reached.
    """


def needs_spaces(moves: MoveGenerator) -> bool:
    """Without that limit, a card in a space would seem to lie on its host. Only Canfield's have hosts."""
    return bool(moves.space_fillers & moves.runs.builders)


class TooManyStates(Exception):
    """The search has gone through as many states as it was allowed."""


class EasierGame:
    """The game remembers its verdicts, so that it can be asked about every state of the real search."""

    def __init__(self, moves: MoveGenerator, limits: Limits, first_tries: Sequence[Play] = ()) -> None:
        """`first_tries` has the plays to try first, such as those that won a game much like this one."""
        self._moves, self._limits = moves, limits._replace(spaces=limits.spaces or needs_spaces(moves))
        self._taking_room = moves.runs.fitting_on(limits.hosts)
        self._ruled = sum(moves.stock.row[: limits.ruled])
        self._turn_of = {play: turn for turn, play in enumerate(first_tries)}
        self._is_winnable: dict[State, bool] = {}
        self._allowance: int | None = None
        """The states that questions have earned. The count starts at the first question."""

    @property
    def states_searched(self) -> int:
        return len(self._is_winnable)

    def is_soon_lost(self, state: State, budget: Budget) -> bool:
        """Return whether a loss was proved before giving up.

        Each question earns a few states, to spend now or later.
        """
        if self._allowance is None:
            self._allowance = self.states_searched
        self._allowance += _STATES_PER_QUESTION
        try:
            return self.winning_plays(state, budget, self._allowance) is None
        except TooManyStates:
            return False

    def winning_plays(self, state: State, budget: Budget, most_states: float = inf) -> list[Play] | None:
        """Return the choices that lead to a known win, or None if there is no win. Raises TooManyStates."""
        locked, stock, home, bottoms, turned = state
        ruled = (stock & self._ruled).bit_count()
        if turned >= ruled:
            turned = 0 if self._moves.game.redeals is None else ruled
        return self._plays_from((locked, stock, home, bottoms, turned), budget, most_states)

    def _plays_from(self, state: State, budget: Budget, most_states: float) -> list[Play] | None:
        state, bare = self._after_harmless_moves(state)
        _, _, home, _, _ = state
        is_winnable = self._is_winnable
        if (verdict := home == ALL or is_winnable.get(state)) is not None:
            return [] if verdict else None
        if len(is_winnable) >= most_states:
            raise TooManyStates
        for play in sorted(self._choices(state, bare), key=lambda play: self._turn_of.get(play, inf)):
            if (rest := self._plays_from(self._state_after(play, state), budget, most_states)) is not None:
                is_winnable[state] = True
                return [play, *rest]
        is_winnable[state] = False
        if not len(is_winnable) % _CHECK_EVERY:
            budget.check(len(is_winnable) * _STATE_WEIGHT)
        return None

    def _after_harmless_moves(self, state: State) -> tuple[State, TwinPairs]:
        """Make the harmless moves, and also return the hosts that then have room.

        The ruled cards are left alone.
        """
        locked, stock, home, bottoms, turned = state
        moves, (hosts, spaces, _), taking_room = self._moves, self._limits, self._taking_room
        tops_and_hidden, wants, runs = moves.tops_and_hidden, moves.foundations.wants, moves.runs
        ruled = stock & self._ruled
        while True:
            tops, hidden = tops_and_hidden(locked)
            wanted, safe = wants(home)
            moving = wanted & (tops | ~(hidden | ruled)) & (safe | ~hosts)
            home |= moving
            if not moving:
                out = ALL ^ hidden ^ stock
                face_up, drawable = out ^ home, tops | stock ^ ruled
                bare = (
                    runs.bare(face_up, face_up & taking_room & ~(tops | bottoms)) | with_twins(out) & ~hosts
                )
                moving = (drawable | bottoms & ~hidden) & runs.fitting_on(bare) & ~taking_room
                if not spaces and bottoms.bit_count() < len(moves.piles):
                    moving |= drawable & moves.space_fillers
                if not moving:
                    return (locked, stock, home, bottoms, turned), bare
            locked, stock, bottoms = locked & ~moving, stock & ~moving, bottoms & ~moving

    def _choices(self, state: State, bare: TwinPairs) -> list[Play]:
        """Give the plays that can be made, likeliest first."""
        locked, stock, home, bottoms, turned = state
        moves = self._moves
        tops, hidden = moves.tops_and_hidden(locked)
        reach, open_cards = moves.stock.reach(stock & self._ruled, turned), stock & ~self._ruled
        wanted, safe = moves.foundations.wants(home)
        fitting = moves.runs.fitting_on(bare)
        spaced = moves.space_fillers if bottoms.bit_count() < len(moves.piles) else 0

        harmless: list[Play] = []
        draws: list[Play] = []
        for card in filter((wanted | fitting | spaced).__and__, reach.nearest_first):
            if card & wanted & (safe | ~self._limits.hosts):
                harmless.append(card)
            elif card & fitting & ~self._taking_room:
                harmless.append(card << RUN_SHIFT)
            elif card & spaced and not self._limits.spaces:
                harmless.append(card << SPACE_SHIFT)
            else:
                draws += _to_tableau(card, fitting, spaced) if card & (fitting | spaced) else [card]
                continue
            if card & reach.harmless:
                return harmless[-1:]
            if moves.game.cards_per_turn == 1:
                break

        waiting = tops | reach.cards
        piles = bottoms & ~hidden if moves.space_fillers & (waiting | open_cards) and not spaced else 0
        on_tableau = wanted & ~(hidden | stock)
        needed = with_twins(on_tableau & ~bare | hosts_of((waiting | piles) & moves.runs.builders & ~fitting))
        while more := with_twins(hosts_of(needed & open_cards & moves.runs.builders & ~fitting)) & ~needed:
            needed |= more
        return [
            *harmless,
            *_to_tableau(tops, fitting, spaced),
            *members(wanted & tops & (bare | hidden)),
            *members(on_tableau & bare & ~tops | wanted & open_cards),
            *_to_tableau(needed & open_cards, fitting, spaced),
            *_to_tableau(piles, fitting, 0),
            *draws,
        ]

    def _state_after(self, play: Play, state: State) -> State:
        locked, stock, home, bottoms, turned = state
        spaced = play >> SPACE_SHIFT
        card = (play | play >> RUN_SHIFT | spaced) & ALL
        if card & stock & self._ruled:
            turned = self._moves.stock.turned_after(card, stock & self._ruled)
        bottoms = bottoms & ~card | (spaced if self._limits.spaces else 0)
        return locked & ~card, stock & ~card, home | play & ALL, bottoms, turned


def _to_tableau(cards: CardSet, fitting: CardSet, spaced: CardSet) -> Iterator[Play]:
    """Return the plays of these cards onto a run if they are `fitting`, and into a space if they are
    `spaced`."""
    return members((cards & fitting) << RUN_SHIFT | (cards & spaced) << SPACE_SHIFT)

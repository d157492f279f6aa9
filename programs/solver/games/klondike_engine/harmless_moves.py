"""An easier Vegas or Canfield, in which no move can do harm. If even this is lost, so is the real game.

Here a card that has gone home can still be built on, and a card that is built from now on takes up no room.
Only the cards that are built already are in the way: until it can go home, each keeps its twin off a lone
host, and keeps that host from going home. So it is best to make every move at once, and no search is needed.
Vegas's Hand is turned only when nothing else can move. All the cards of an endless stock are within reach.
"""

from functools import lru_cache

from programs.solver.games.klondike_engine.moves import MoveGenerator, State
from programs.solver.games.klondike_engine.runs import ALL, both_twins, hosts_of, twins_of, with_twins
from programs.solver.search.card_sets import CardSet


class HarmlessMoves:
    def __init__(self, moves: MoveGenerator) -> None:
        self._moves = moves
        self._is_endless = moves.game.redeals is None
        self._hosting = lru_cache(50_000)(self._find_hosting)
        self._led_to_win: set[tuple[CardSet, ...]] = set()
        """Points that a win has passed. They omit part of the state, which at worst lets a loss go by."""

    def is_lost(self, state: State) -> bool:
        locked, stock, home, bottoms, turned = state
        moves, room = self._moves, self._room
        wants, tops_and_hidden, piles = moves.foundations.wants, moves.tops_and_hidden, len(moves.piles)
        in_reach = stock if self._is_endless else 0
        row = [] if in_reach else [card for card in moves.stock.row if card & stock]
        # Each has its top card last. The 0 is the top of an empty waste pile.
        waste, hand = [0, *row[:turned]], row[turned:][::-1]
        tops, hidden = tops_and_hidden(locked)
        out = ALL ^ hidden ^ stock ^ home | tops
        built = out & ~(tops | bottoms)
        passed = []
        while locked or out & stock != stock:
            fitting, bare = room(out, built & ~home)
            wanted, _ = wants(home)
            home |= (going := wanted & bare)
            movable = home | fitting
            if (bottoms & ~(movable & out)).bit_count() < piles:
                movable |= moves.space_fillers

            if tops & movable:
                locked &= ~(tops & movable)
                tops, hidden = tops_and_hidden(locked)
                out |= tops | bottoms & ~hidden
            elif drawn := (in_reach & ~out | waste[-1]) & (wanted | movable):
                if drawn == waste[-1]:
                    waste.pop()
                out |= drawn
                home |= drawn & wanted
            elif not going:
                if (point := (locked, home, out | home, built & ~home)) in self._led_to_win:
                    break
                passed.append(point)
                while hand and not hand[-1] & (wanted | movable):
                    waste.append(hand.pop())
                if not hand:
                    return True
                out |= (drawn := hand.pop())
                home |= drawn & wanted
        if self._is_blocked(out, built, home):
            return True
        self._led_to_win.update(passed)
        return False

    def _is_blocked(self, out: CardSet, built: CardSet, home: CardSet) -> bool:
        """With every card out, only a run that goes round the corner can keep one from going home."""
        while self._moves.foundations.last_rank & built & ~home:
            wanted, _ = self._moves.foundations.wants(home)
            _, bare = self._room(out, built & ~home)
            if not wanted & bare:
                return True
            home |= wanted & bare
        return False

    def _room(self, out: CardSet, built: CardSet) -> tuple[CardSet, CardSet]:
        """Return the cards that can be built on those that are `out`, and those of them that can go home."""
        pairs, fitting_on_one, fitting_on_two = self._hosting(out)
        twins, hosts, both_hosts = _in_the_way(built)
        return fitting_on_one & ~twins | fitting_on_two, out & ~(hosts & ~pairs | both_hosts)

    def _find_hosting(self, out: CardSet) -> tuple[CardSet, CardSet, CardSet]:
        fitting_on, pairs = self._moves.runs.fitting_on, both_twins(out)
        return pairs, fitting_on(with_twins(out)), fitting_on(pairs)


@lru_cache(50_000)
def _in_the_way(built: CardSet) -> tuple[CardSet, CardSet, CardSet]:
    """Return the twins of these cards, their hosts, and the hosts of which both are taken."""
    return twins_of(built), hosts_of(with_twins(built)), hosts_of(both_twins(built))

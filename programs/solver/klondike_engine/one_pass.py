"""An easier Vegas, in which no move can do harm. If even this is lost, so is the real game.

Here a card that has gone home can still be built on, and a card that is built from now on takes up no room.
Only the cards that are built already are in the way: until it can go home, each keeps its twin off a lone
host, and keeps that host from going home. So it is best to make every move at once, and one pass through the
Hand settles it. Nothing that the real game can do by some turn of the Hand is missing here at that turn.
"""

from programs.solver.klondike_engine.moves import MoveGenerator, State
from programs.solver.klondike_engine.runs import ALL, both_twins, hosts_of, twins_of, with_twins


def is_lost_in_one_pass(moves: MoveGenerator, state: State) -> bool:
    locked, stock, home, bottoms, turned = state
    row = [card for card in moves.stock.row if card & stock]
    # Each has its top card last. The 0 is the top of an empty waste pile.
    waste, hand = [0, *row[:turned]], row[turned:][::-1]
    fitting_on, wants, tops_and_hidden = moves.runs.fitting_on, moves.foundations.wants, moves.tops_and_hidden
    tops, hidden = tops_and_hidden(locked)
    out = ALL ^ hidden ^ stock ^ home
    built = out & ~(tops | bottoms)
    while locked or hand or waste[-1]:
        staying, pairs_out = built & ~home, both_twins(out)
        covered = hosts_of(with_twins(staying)) & ~pairs_out | hosts_of(both_twins(staying))
        wanted, _ = wants(home)
        movable = home | fitting_on(with_twins(out)) & ~twins_of(staying) | fitting_on(pairs_out)
        if (bottoms & ~(movable & ~hidden)).bit_count() < len(moves.piles):
            movable |= moves.space_fillers

        if going := wanted & out & ~covered:
            home |= going
        elif tops & movable:
            locked &= ~(tops & movable)
            tops, hidden = tops_and_hidden(locked)
            out |= tops | bottoms & ~hidden
        else:
            while not waste[-1] & (wanted | movable):
                if not hand:
                    return True
                waste.append(hand.pop())
            card = waste.pop()
            out |= card
            home |= card & wanted
    return False

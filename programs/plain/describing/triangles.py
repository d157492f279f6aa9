"""Pyramid and Dimaryp."""

from collections.abc import Iterator

from programs.cards.position import HAND, SHOWN, TALON, Position
from programs.games.dimaryp import open_places
from programs.games.families.triangle import BELOW, NUMBER_OF, PLACES, ROWS, place_name
from programs.games.pyramid import WASTE, uncovered_places
from programs.plain.describing.piles import Piles, top
from programs.play.wording import counted, listed

_ABOVE = {place: [upper for upper, lower in BELOW.items() if place in lower] for place in PLACES}


class Pyramid(Piles):
    def tableau(self, position: Position) -> Iterator[str]:
        free = uncovered_places(position)
        yield from (self.pile(position, key) for key in sorted(free))
        named = {*free.values(), *(upper for place in free.values() for upper in _ABOVE[place])}
        if any(position[place] for place in PLACES if place not in named):
            yield "Each card is covered by two in the row below it: the one with its own number, and the next"
        for row in range(ROWS, 0, -1):
            places = [place for place in PLACES if place.startswith(f"{row}.") and place not in named]
            if cards := [
                f"{NUMBER_OF[place]}: {top(position[place])}" for place in places if position[place]
            ]:
                yield f"Row {row}. {'; '.join(cards)}"

    def pile(self, position: Position, key: str) -> str:
        if (place := uncovered_places(position).get(key)) is None:
            return f"No free card has the number {key}"
        covered = [top(position[upper]) for upper in _ABOVE[place]]
        return f"Card {key}: {top(position[place])}" + (f", covers {listed(covered)}" if covered else "")

    def tableau_tops(self, position: Position) -> dict[str, str]:
        free = sorted(uncovered_places(position).items())
        return {key: f"Card {key}: {top(position[place])}" for key, place in free}

    def hand_tops(self, position: Position) -> dict[str, str]:
        waste = position[WASTE]
        return {
            SHOWN: f"Hand: {top(waste) if waste else 'none face up'}",
            TALON: f"Talon: {top(waste[:-1])}",
        }

    def hand(self, position: Position) -> Iterator[str]:
        tops, in_talon = self.hand_tops(position), len(position[WASTE][:-1])
        yield f"{tops[SHOWN]}, {len(position[HAND]) or 'none'} to turn"
        yield tops[TALON] + (f", {counted(in_talon, 'card')}" if in_talon else "")


class Dimaryp(Piles):
    def tableau(self, position: Position) -> Iterator[str]:
        yield from self.tableau_tops(position).values()
        ready = open_places(position).values()
        for place in PLACES:
            if position[place] and any(not position[upper] and upper not in ready for upper in _ABOVE[place]):
                yield f"{top(position[place])}, in {place_name(place)}, waits for a neighbor"
        yield f"{counted(len(PLACES) - position.count(PLACES), 'place')} to fill"

    def pile(self, position: Position, key: str) -> str:
        return self.tableau_tops(position).get(key, f"No place {key} is ready for a card")

    def tableau_tops(self, position: Position) -> dict[str, str]:
        return {
            key: f"Place {key} rests on {listed(top(position[support]) for support in BELOW[place])}"
            for key, place in sorted(open_places(position).items())
        }

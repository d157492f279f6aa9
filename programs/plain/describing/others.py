"""The games whose piles are best said in a way of their own."""

from collections.abc import Iterator

from programs.cards.card import SUIT_LETTERS, SUIT_NAMES, Card, pips
from programs.cards.game import Move
from programs.cards.position import HAND, SHOWN, Position
from programs.games.accordion import line_of
from programs.games.four_kingdoms import FOUNDATIONS, KINGDOMS, UNCLAIMED
from programs.plain.describing.piles import Piles, top
from programs.play.wording import listed

_END_OF_STACK = 3


class Accordion(Piles):
    def tableau(self, position: Position) -> Iterator[str]:
        yield from self.tableau_tops(position).values()
        yield from _as_sentence(list(self._fits(position).values()))

    def tableau_tops(self, position: Position) -> dict[str, str]:
        return {
            key: f"Pile {int(key)}: {top(pile)}"
            for key, pile in zip(self.keys, line_of(position), strict=False)
        }

    def pile(self, position: Position, key: str) -> str:
        return self.tableau_tops(position).get(key, f"There is no pile {int(key)}")

    def news(self, before: Position, after: Position, move: Move | None) -> Iterator[str]:
        """A move renumbers every pile to its right, so it gets only the count."""
        count, old = len(line_of(after)), self._fits(before)
        dealt = len(after[HAND]) < len(before[HAND])
        yield self.pile(after, self.keys[count - 1]) if dealt else f"{count} pile{'' if count == 1 else 's'}"
        yield from _as_sentence([fit for cards, fit in self._fits(after).items() if cards not in old])
        if dealt:
            yield from self.cards_left(after)

    def _fits(self, position: Position) -> dict[tuple[Card, ...], str]:
        game = self.game
        return {
            tuple(
                game.source_card(position, key) for key in move
            ): f"{int(move.source)} on {int(move.target)}"
            for move, _ in game.legal_moves(position)
            if move.target
        }


def _as_sentence(fits: list[str]) -> list[str]:
    return [f"Fits: {listed(fits)}"] if fits else []


class Eliminate(Piles):
    """A listener can't look along a pile again and again, and so is given its sum."""

    def tableau(self, position: Position) -> Iterator[str]:
        return (self.pile(position, key) for key in self.keys if position[key])

    def pile(self, position: Position, key: str) -> str:
        if not position[key]:
            return f"Pile {key} has been eliminated"
        return f"{self.tableau_tops(position)[key]}: {listed(reversed(position[key]))}"

    def tableau_tops(self, position: Position) -> dict[str, str]:
        return {
            key: f"Pile {key} makes {sum(map(pips, position[key]))}" for key in self.keys if position[key]
        }


class Stacker(Piles):
    """Only the ends of a stack count."""

    def tableau(self, position: Position) -> Iterator[str]:
        return iter(self.tableau_tops(position).values())

    def pile(self, position: Position, key: str) -> str:
        cards = [*map(str, reversed(position[key]))]
        if len(middle := cards[_END_OF_STACK:-_END_OF_STACK]) > 1:
            cards[_END_OF_STACK:-_END_OF_STACK] = [f"{len(middle)} more"]
        return f"Stack {key}: {', on '.join(cards) or 'gone'}"

    def tableau_tops(self, position: Position) -> dict[str, str]:
        return {key: self.pile(position, key) for key in self.keys if position[key]}

    def news(self, before: Position, after: Position, move: Move | None) -> Iterator[str]:
        if move and move.source in self.game.turns:
            yield from (f"Stack {key}: {top(after[key])}" for key in self.keys if after[key] != before[key])
        else:
            yield from (self.pile(after, key) for key in self.keys if after[key] != before[key])


class Nestor(Piles):
    def hand_tops(self, position: Position) -> dict[str, str]:
        return {SHOWN: f"Hand: {listed(position[SHOWN] or ['empty'])}"}


class FourKingdoms(Piles):
    def tableau(self, position: Position) -> Iterator[str]:
        for number, piles in enumerate(KINGDOMS):
            cards = "; ".join(f"{key}: {top(position[key])}" for key in piles)
            yield f"{_kingdom(position, number)}. {cards}"

    def foundations(self, position: Position) -> Iterator[str]:
        tops = [f"{key}: {top(position[key])}" for key in FOUNDATIONS if position[key]]
        yield f"Foundation {'; '.join(tops)}" if tops else "Foundations: empty"

    def news(self, before: Position, after: Position, move: Move | None) -> Iterator[str]:
        for number, (old, new) in enumerate(zip(before.marks, after.marks, strict=True)):
            if old != new:
                yield _kingdom(after, number)
        emptied = f"{self.game.pile_name(move.source)}: empty" if move else ""  # That goes without saying.
        yield from (sentence for sentence in super().news(before, after, move) if sentence != emptied)


def _kingdom(position: Position, number: int) -> str:
    mark = position.marks[number]
    owner = "free" if mark == UNCLAIMED else f"for {SUIT_NAMES[SUIT_LETTERS.index(mark)].lower()}"
    return f"Kingdom {number + 1} is {owner}"

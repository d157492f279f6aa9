"""Games that are won by building every card onto Foundations."""

from collections.abc import Iterable, Iterator

from programs.cards.card import (
    ACE,
    CLUBS,
    DIAMONDS,
    HEARTS,
    KING,
    RANK_INDEXES,
    SPADES,
    SUIT_NAMES,
    SUIT_SYMBOLS,
    Card,
    Pile,
    a_rank,
    next_rank,
)
from programs.cards.game import Game, Keys, Refusal
from programs.cards.layout import Place
from programs.cards.position import HAND, Position

FOUNDATION_OF = {HEARTS: "F1", DIAMONDS: "F2", CLUBS: "F3", SPADES: "F4"}
FOUNDATION_COMMAND = "&Foundation"


class BuildingGame(Game):
    """Unless a game says otherwise, it has four Foundations that go up in suit from the Ace."""

    foundations: Keys = tuple(FOUNDATION_OF.values())

    def score(self, position: Position) -> int:
        return position.count(self.foundations)

    def is_won(self, position: Position) -> bool:
        return position.count(self.foundations) == position.count(position.piles)

    def is_as_good_as_won(self, position: Position) -> bool:
        return all(card.face_up for name, pile in position.piles.items() if name != HAND for card in pile)

    def is_won_however_cards_lie(self, position: Position) -> bool:
        return not self.options.rules

    def pile_name(self, name: str) -> str:
        suits = [suit for suit, foundation in FOUNDATION_OF.items() if foundation == name]
        return f"the Foundation of {SUIT_NAMES[suits[0]]}" if suits else super().pile_name(name)

    def is_safe_at_home(self, position: Position, card: Card) -> bool:
        # Whatever could be built on it is home already, or could go straight there.
        heights = [len(position[name]) for name in self.foundations]
        return not self.options.rules or min(heights) >= (card.rank - self.base_rank(position)) % KING - 1

    def empty_foundations(self) -> dict[str, Pile]:
        return dict.fromkeys(self.foundations, ())

    def base_rank(self, position: Position) -> int:
        """Return the rank that starts a Foundation."""
        return ACE

    def rank_wanted(self, position: Position, foundation: str) -> int:
        pile = position[foundation]
        return next_rank(pile[-1].rank) if pile else self.base_rank(position)

    def foundation_for(self, position: Position, card: Card) -> str:
        """Return the Foundation that takes `card` now. Refuses if none does."""
        foundation = FOUNDATION_OF[card.suit]
        wanted = self.rank_wanted(position, foundation)
        if self.options.rules and card.rank != wanted:
            raise Refusal(f"The Foundation of {SUIT_NAMES[card.suit]} needs {a_rank(wanted)}")
        return foundation

    def sent_home(self, position: Position, source: str) -> Position:
        """Move a pile's top card to the Foundation that takes it."""
        return position.moved(source, self.foundation_for(position, position[source][-1])).uncovered(source)

    def suit_foundations(self, position: Position, corners: Iterable[tuple[int, int]]) -> Iterator[Place]:
        for (suit, name), (x, y) in zip(FOUNDATION_OF.items(), corners, strict=True):
            yield Place(position[name], x, y, "F", mark=SUIT_SYMBOLS[suit])


class DealtBaseGame(BuildingGame):
    """The card dealt to the first Foundation sets the rank that starts all four."""

    def foundations_from(self, card: Card) -> dict[str, Pile]:
        return self.empty_foundations() | {FOUNDATION_OF[card.suit]: (card,)}

    def base_rank(self, position: Position) -> int:
        return next(position[name][0].rank for name in self.foundations if position[name])

    def is_safe_at_home(self, position: Position, card: Card) -> bool:
        # The piles go round the corner too, so the rank that goes home last is built on the one that starts.
        height = len(position[FOUNDATION_OF[card.suit]])
        started = all(position[name] for name in self.foundations)
        return not self.options.rules or (height > 0 and started and super().is_safe_at_home(position, card))

    def suit_foundations(self, position: Position, corners: Iterable[tuple[int, int]]) -> Iterator[Place]:
        places = super().suit_foundations(position, corners)
        if not self.options.rules:  # Any rank starts a Foundation.
            return places
        rank = RANK_INDEXES[self.base_rank(position)]
        return (
            place._replace(mark="", edge_marks=(f"{rank:<2}{place.mark}", f"{place.mark}{rank:>2}"))
            for place in places
        )

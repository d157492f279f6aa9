"""Piles, positions and moves as a saved game writes them. Readers raise ValueError or KeyError."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from programs.cards.card import FULL_DECK, Card, Pile
from programs.cards.game import Game, Move
from programs.cards.position import Position

# Two letters a card, in lower case when it lies face down.
_CODE_OF = {card: card.code.replace("10", "T") for card in FULL_DECK}
_CODE_OF |= {card.down: code.lower() for card, code in _CODE_OF.items()}
_CARD_OF = {code: card for card, code in _CODE_OF.items()}


def pile_text(cards: Iterable[Card]) -> str:
    return "".join([_CODE_OF[card] for card in cards])


def parse_pile(text: str) -> Pile:
    return tuple(_CARD_OF[text[at : at + 2]] for at in range(0, len(text), 2))


@lru_cache(maxsize=256)  # Each save writes its origin again.
def position_text(position: Position) -> str:
    return f"{','.join(map(pile_text, position.piles.values()))};{position.redeals};{position.marks}"


def parse_position(text: str, names: Sequence[str], dealt: Position) -> Position:
    """`dealt` is the game's first position, which has the same piles and cards as any other."""
    piles_text, redeals, marks = text.split(";")
    piles = dict(zip(names, map(parse_pile, piles_text.split(",")), strict=True))
    position = Position({name: piles[name] for name in dealt.piles}, int(redeals), marks)
    if _cards(position) != _cards(dealt) or len(marks) != len(dealt.marks):
        raise ValueError("the position is not of this game")
    return position


def _cards(position: Position) -> list[int]:
    return sorted(card.up for pile in position.piles.values() for card in pile)


def parse_move(keys: Sequence[str], game: Game) -> Move:
    move = Move(*keys)
    is_source = move.source in (*game.sources, *game.singles, *game.turns)
    if not is_source or move.target not in ("", *game.targets):
        raise ValueError("the move is not of this game")
    return move

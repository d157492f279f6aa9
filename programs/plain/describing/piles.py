"""A table of piles, which most games are. The other kinds start from this."""

from collections.abc import Iterator
from itertools import groupby

from programs.cards.card import Card, Pile, a_rank
from programs.cards.game import Game, Move, key_name
from programs.cards.position import HAND, SHOWN, TALON, Position
from programs.cards.sight import cards_in_sight
from programs.games.families.building import DealtBaseGame
from programs.games.families.turning import TurningGame
from programs.play.coach.narration import keys_for
from programs.play.wording import counted, listed

_FEW_LEFT = 3
"""With so few cards left or fewer, each turn says how many the Hand has."""


def top(cards: Pile) -> str:
    return str(cards[-1]) if cards else "empty"


class Piles:
    def __init__(self, game: Game) -> None:
        self.game = game

    @property
    def keys(self) -> list[str]:
        """The keys of the Tableau's piles."""
        return [key for key in (*self.game.sources, *self.game.singles) if key not in (SHOWN, TALON)]

    def table(self, position: Position) -> Iterator[str]:
        yield from self.tableau(position)
        yield from self.foundations(position)
        yield from self.hand(position)

    def tableau(self, position: Position) -> Iterator[str]:
        return (self.pile(position, key) for key in self.keys)

    def look_at(self, position: Position, key: str) -> list[str]:
        """Describe the pile that has this key. If none has, return nothing."""
        if key in self.keys:
            return [self.pile(position, key)]
        if key == "F" or key in self.game.foundations:
            return list(self.foundations(position))
        return list(self.hand(position)) if key in (SHOWN, TALON, *self.game.turns) else []

    def pile(self, position: Position, key: str) -> str:
        """Describe a pile from the top down."""
        in_sight = cards_in_sight(self.game, position)

        def state(card: Card) -> str:
            return "" if card in in_sight else "covered" if card.face_up else "face down"

        parts: list[str] = []
        for hidden, group in groupby(reversed(position[key]), state):
            cards = list(group)
            parts += [f"{len(cards)} {hidden}"] if hidden else map(str, cards)
        return f"{self.game.pile_name(key)}: {', on '.join(parts) or 'empty'}"

    def foundations(self, position: Position) -> Iterator[str]:
        game = self.game
        if game.foundations:
            tops = [position[name][-1] for name in game.foundations if position[name]]
            yield f"Foundation{'s' if len(game.foundations) > 1 else ''}: {listed(tops or ['empty'])}"
        if isinstance(game, DealtBaseGame) and game.options.rules:
            yield f"Each starts with {a_rank(game.base_rank(position))}"

    def hand(self, position: Position) -> Iterator[str]:
        """Describe the Hand, and the Talon with it."""
        game, tops = self.game, self.hand_tops(position)
        if TALON in tops:
            yield tops[TALON] + (f", {counted(len(position[TALON]), 'card')}" if position[TALON] else "")
        if HAND in position.piles:
            verb = "deal" if game.deals_rows or not game.turns else "turn"
            left = f"{len(position[HAND]) or 'none'} to {verb}"
            yield f"{tops[SHOWN]}, {left}" if position.piles.get(SHOWN) else f"Hand: {left}"
        elif SHOWN in tops:
            down = sum(not card.face_up for card in position[SHOWN])
            yield tops[SHOWN] + (f", on {down} face down" if down else "")
        if isinstance(game, TurningGame) and game.redeals and not game.turns_without_end:
            yield f"Pass {position.redeals + 1} of {game.redeals + 1}"

    def hand_tops(self, position: Position) -> dict[str, str]:
        tops = {TALON: f"Talon: {top(position[TALON])}"} if TALON in position.piles else {}
        if SHOWN in position.piles:
            shown = position[SHOWN]
            tops[SHOWN] = f"Hand: {top(shown) if shown or not position.piles.get(HAND) else 'none face up'}"
        return tops

    def tableau_tops(self, position: Position) -> dict[str, str]:
        return {key: f"{self.game.pile_name(key)}: {top(position[key])}" for key in self.keys}

    def tops(self, position: Position) -> dict[str, str]:
        """Return a sentence about each card that can be played, by its key."""
        return self.tableau_tops(position) | self.hand_tops(position)

    def news(self, before: Position, after: Position, move: Move | None) -> Iterator[str]:
        """Say what the player can't tell from the move itself. With no move, the cards were taken back."""
        is_turn = move is not None and move.source in self.game.turns
        if move and is_turn and len(after[HAND]) > len(before[HAND]):
            yield f"Hand turned over, {counted(len(after[HAND]), 'card')}"
            return
        moved = self.game.moved_cards(before, move) if move and not is_turn else ()
        old = self.tops(before)
        for key, sentence in self.tops(after).items():
            if sentence != old.get(key) and not any(sentence.endswith(f": {card}") for card in moved):
                yield sentence
        if move is None:
            if list(self.foundations(before)) != (foundations := list(self.foundations(after))):
                yield foundations[0]
        elif is_turn:
            yield from self.cards_left(after)

    def cards_left(self, position: Position) -> Iterator[str]:
        left = len(position[HAND])
        if not left or self.game.deals_rows or (left <= _FEW_LEFT and not self.game.turns_without_end):
            yield f"{left or 'none'} left"

    def moves(self, position: Position) -> Iterator[str]:
        """A match is given once, though either of its keys may come first."""
        game, said = self.game, set()
        for move, _ in game.legal_moves(position):
            if move.source in game.turns:
                yield f"{move.source}: {key_name(game, move.source)}"
            elif (gist := (frozenset(move), frozenset(game.moved_cards(position, move)))) not in said:
                said.add(gist)
                yield f"{keys_for(move)}: {game.describe(position, move)}"

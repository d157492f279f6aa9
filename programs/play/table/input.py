"""Turns keys, clicks, taps and drags into moves.

A gesture moves the card that was touched, or it says why it can't. A move that breaks the rules raises
Refusal, however it was made. Any other miss is only explained, since 1993 had no such error to count.
"""

from collections.abc import Iterator

from programs.cards.card import Card
from programs.cards.game import Game, Move, Refusal, WrongCard
from programs.cards.layout import Place, Spread
from programs.cards.position import SHOWN, Position
from programs.play.commands import Click, DoubleClick, Input, Lift, PutBack, PutDown
from programs.play.events import Coached, Told
from programs.play.table import quick_moves
from programs.play.table.key_reader import KeyReader, Signal

Meanings = Iterator[Move | Signal | Told]


class InputReader(KeyReader):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.card: Card | None = None
        """The card of the chosen source that the player has pointed at, if it matters which."""

    def clear(self) -> None:
        super().clear()
        self.card = None

    def read(self, position: Position, given: Input, one_click: bool) -> Meanings:
        """With `one_click`, a click sends a card to its only sensible place. Raises Refusal."""
        match given:
            case str():
                yield from self._command(position, given, None)
            case Click(key, card):
                yield from self._click(position, key, card, one_click)
            case DoubleClick(key, card):
                yield from self._double_click(position, key, card)
            case Lift(key, card):
                yield from self._lift(position, key, card)
            case PutDown(key, card) if self.source:
                yield from self._put_down(position, key, card)
            case PutBack():
                self.clear()

    def _command(self, position: Position, key: str, card: Card | None) -> Meanings:
        first = self.card
        if card is not None and card == first:
            self.clear()
        elif isinstance(outcome := self.enter(position, key), Move):
            yield from self._checked(position, outcome, first, card)
        else:
            self.card = card if self.source == key else self.card
            yield outcome

    def _checked(self, position: Position, move: Move, *pointed_at: Card | None) -> Meanings:
        cards = [card for card in pointed_at if card is not None]
        try:
            remark = self._game.check_cards(position, move, cards) if cards else ""
        except WrongCard as error:
            yield Told(str(error))
            return
        yield move
        if remark:
            yield Told(remark)

    def _click(self, position: Position, key: str, card: Card | None, one_click: bool) -> Meanings:
        if not key:
            yield Told(_why_fixed(card))
            return
        game, card = self._game, self._if_apart(position, key, card)
        if key == SHOWN and not self.source and game.turns and position.piles.get(SHOWN) == ():
            # The place that is labelled Hand is empty, so the player means to turn a card.
            key = game.turns[0]
        if key in game.turns and key not in game.targets:
            self.clear()  # The chosen card can't be meant to go there.
        picks = one_click and not self.source and self.can_lift(position, key)
        move = quick_moves.only_sensible_move(game, position, key) if picks else None
        if move and (card is None or card in game.moved_cards(position, move)):
            self.clear()
            yield move
        else:
            yield from self._command(position, key, card)

    def _double_click(self, position: Position, key: str, card: Card | None) -> Meanings:
        """The first click has chosen the source, and the second sends its top card home."""
        game, apart = self._game, self._if_apart(position, key, card)
        if key != self.source or apart not in (None, self.card):
            yield from self._click(position, key, card, one_click=False)
            return
        self.clear()
        if not game.foundations:
            then = "the card that goes with it" if game.matches_pairs else "its place"
            yield Told(f"Choose a card once, and then {then}")
        elif card not in (None, game.source_card(position, key)):
            yield Told(_why_fixed(card))
        elif not (move := quick_moves.way_home(game, position, key)):
            yield Told(f"No Foundation takes the {game.source_card(position, key)} now")
        elif quick_moves.is_final(game, position, move):
            self.source = key
            yield Told("Choose its Foundation, since that claims a kingdom for good")
        else:
            yield move

    def _lift(self, position: Position, key: str, card: Card | None) -> Meanings:
        game = self._game
        self.clear()
        if key in game.turns:
            yield Told("These cards are turned by a click or a tap, and can't be dragged")
        elif not key:
            yield Told(_why_fixed(card))
        elif reason := self._why_no_source(position, key):
            yield Told(reason)
        elif card is None or (card.face_up and card in self._loose_cards(position, key)):
            self.source, self.card = key, card
        else:
            yield Told(_why_fixed(card))

    def _put_down(self, position: Position, key: str, card: Card | None) -> Meanings:
        source, held = self.source, self.card
        other = self._if_apart(position, key, card)
        if self._game.is_whole_move(position, source):
            self.clear()
            if key != source:  # Such a card has only one place to go, so it need not be aimed.
                yield Move(source)
        elif not key or (key in self._game.turns and key not in self._game.targets):
            self.clear()
            yield Coached("A card can't go there, so it was put back")
        elif key != source or other not in (None, held):
            yield from self._command(position, key, other)
        else:  # It was dropped where it lay, so it stays chosen, as after a click.
            self.card = self._if_apart(position, key, held)

    def _why_no_source(self, position: Position, key: str) -> str:
        try:
            self._game.check_source(position, key)
        except Refusal as refusal:
            return str(refusal)
        return ""

    def _places(self, position: Position, key: str) -> list[Place]:
        return [item for item in self._game.layout(position) if isinstance(item, Place) and item.key == key]

    def _loose_cards(self, position: Position, key: str) -> list[Card]:
        """Return the cards by which a source can be dragged."""
        places = self._places(position, key)
        if self._game.takes_from_whole_pile or any(place.lifts_run for place in places):
            return [card for place in places for card in place.cards]
        return [self._game.source_card(position, key)]

    def _if_apart(self, position: Position, key: str, card: Card | None) -> Card | None:
        """A click on a pile stands for its key. Only cards that lie side by side are told apart."""
        places = self._places(position, key) if key and card is not None else ()
        return card if any(place.spread is Spread.SIDE_BY_SIDE for place in places) else None


def _why_fixed(card: Card | None) -> str:
    return (
        f"The {card} is not free to move"
        if card is not None and card.face_up
        else "A face-down card can't be moved"
    )

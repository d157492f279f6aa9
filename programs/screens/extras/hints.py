"""Points out a move: in words, and by lighting up its cards."""

from programs.cards.card import Card
from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.screens.canvas import key_of, plain
from programs.screens.table.view import Lit, places_of, top_of


def in_words(game: Game, move: Move) -> str:
    if move.source in game.turns:
        command = next(plain(label) for label in game.commands if key_of(label) == move.source)
        return f"press {move.source} ({command})"
    return f"press {move.source} then {move.target}" if move.target else f"press {move.source}"


def light_for(game: Game, position: Position, move: Move) -> Lit:
    """The cards that the move lifts, and the card or the space that they go to."""
    after = game.play(position, move)
    pile_before, pile_after = (
        {card.up: name for name, pile in at.piles.items() for card in pile} for at in (position, after)
    )
    places, places_after = places_of(game.layout(position)), places_of(game.layout(after))
    unchanged = {(place.x, place.y, place.cards) for place in places_after}
    lit: set[Card | tuple[int, int]] = set()
    for key in filter(None, move):
        keyed = [place for place in places if place.key == key]
        lifted = {
            card
            for place in keyed
            if place.lifts_run
            for card in place.cards
            if pile_before[card.up] != pile_after[card.up]
        }
        # Four Foundations share one key, and a wrapped pile has several places.
        changing = [place for place in keyed if (place.x, place.y, place.cards) not in unchanged]
        lit |= lifted or {top_of(place) for place in (changing or keyed)[-1:]}
    return lit

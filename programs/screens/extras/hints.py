"""Points out moves by lighting up their cards."""

from functools import lru_cache

from programs.cards.card import Card
from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.screens.mode import Mode
from programs.screens.table.view import Lit, layout_in, places_of, top_of


def light_for(mode: Mode, game: Game, position: Position, move: Move) -> Lit:
    """Return the cards that the move lifts, and the card or the space that they go to."""
    after = game.play(position, move)
    pile_before, pile_after = (
        {card.up: name for name, pile in at.piles.items() for card in pile} for at in (position, after)
    )
    places, places_after = (places_of(layout_in(mode, game, at)) for at in (position, after))
    unchanged = {(place.x, place.y, place.cards) for place in places_after}
    is_single = not move.target and move.source not in game.turns
    lit: set[Card | tuple[int, int]] = set(game.moved_cards(position, move) if is_single else ())
    for key in filter(None, () if is_single else move):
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


@lru_cache(1)  # A drag asks at every frame.
def places_to_go(mode: Mode, game: Game, position: Position, source: str) -> Lit:
    """Return the cards and the spaces that the chosen source can go to."""
    moves = (move for move, _ in game.legal_moves(position) if move.source == source and move.target)
    return {each for move in moves for each in light_for(mode, game, position, move)}

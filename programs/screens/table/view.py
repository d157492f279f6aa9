"""Draws a game's layout, and makes each of its piles clickable."""

from collections.abc import Collection, Iterable, Iterator, Set
from functools import partial

from programs.cards.card import Card
from programs.cards.game import Game
from programs.cards.layout import CARD_HEIGHT, CARD_WIDTH, TABLE_WIDTH, Label, Layout, Place, Spread
from programs.cards.position import Position
from programs.screens.canvas import Canvas, Spot
from programs.screens.inks import Ink
from programs.screens.labels import unmarked
from programs.screens.mode import Mode, Rect
from programs.screens.table.art import Sprite, draw_space, draw_sprite
from programs.screens.table.spread import arrange

Lit = Collection[Card | tuple[int, int]]
"""The cards to highlight, and the corners of the empty places to highlight."""


def layout_in(mode: Mode, game: Game, position: Position) -> Layout:
    if mode.columns >= TABLE_WIDTH:
        return game.layout(position)
    rows = min(mode.body.height, game.most_narrow_rows)
    down = (mode.body.height - rows) // 2
    return (item._replace(y=item.y + down) if down else item for item in game.narrow_layout(position, rows))


def places_of(layout: Iterable[Place | Label]) -> list[Place]:
    return [item for item in layout if isinstance(item, Place)]


def without(layout: Iterable[Place | Label], away: Set[Card]) -> Iterator[Place | Label]:
    """Return the layout, less the cards that are in the air."""
    for item in layout:
        if isinstance(item, Label) or away.isdisjoint(item.cards):
            yield item
        elif item.spread is Spread.SIDE_BY_SIDE:  # The others must not slide from under the pointer.
            left = (sprite for sprite in arrange(item).sprites if sprite.card not in away)
            yield from (item._replace(cards=(sprite.card,), x=sprite.x) for sprite in left)
        else:
            yield item._replace(cards=tuple(card for card in item.cards if card not in away))


def top_of(place: Place) -> Card | tuple[int, int]:
    """Return what lights up to point at a place."""
    return place.cards[-1] if place.cards else (place.x, place.y)


def draw_layout(canvas: Canvas, layout: Iterable[Place | Label], lit: Lit = ()) -> None:
    all_lit = frozenset(lit)
    for item in layout:
        if isinstance(item, Label):
            canvas.draw_cached(item, partial(_draw_label, canvas, item))
        else:
            lit_here = all_lit.intersection((*item.cards, (item.x, item.y)))
            canvas.draw_cached((item, lit_here), partial(_draw_place, canvas, item, lit_here))


def _draw_label(canvas: Canvas, label: Label) -> None:
    text, x, y, key, upright = label
    length = len(unmarked(text))
    if upright:
        marked = text.find("&")
        for row, letter in enumerate(unmarked(text)):
            canvas.label(x, y + row, "&" + letter if row == marked else letter, Ink.LABEL, key)
    else:
        canvas.label(x, y, text, Ink.LABEL, key)
    if key:
        canvas.spots.append(Spot(Rect(x, y, 1, length) if upright else Rect(x, y, length), key, is_pile=True))


def _draw_place(canvas: Canvas, place: Place, lit: Lit) -> None:
    sprites, count = arrange(place)
    for sprite in sprites:
        draw_sprite(canvas, sprite, sprite.card in lit)
    if count:
        _draw_label(canvas, count)
    if not sprites:
        is_lit = (place.x, place.y) in lit
        draw_space(canvas, place.x, place.y, is_lit)
        ink = Ink.CHOSEN_BLACK if is_lit else Ink.LABEL if "&" in place.mark else Ink.TABLE
        canvas.label(place.x + CARD_WIDTH // 2, place.y + 1, place.mark, ink, place.key)
        for text, y in zip(place.edge_marks, (place.y, place.y + CARD_HEIGHT - 1), strict=True):
            canvas.text(place.x + (CARD_WIDTH - len(text)) // 2, y, text, ink if is_lit else Ink.LABEL)
    if place.key:
        canvas.spots.append(Spot(_reach(place, sprites), place.key, is_pile=True))
    for text, y in ((place.title, place.y - 1), (place.footer, place.y + CARD_HEIGHT)):
        if text:
            _draw_label(
                canvas, Label(text, place.x + (CARD_WIDTH - len(unmarked(text)) + 1) // 2, y, place.key)
            )


def _reach(place: Place, sprites: list[Sprite]) -> Rect:
    """Return where a click counts: on the cards and, for a fan, anywhere that it may grow."""
    if place.spread is Spread.LEFT:
        return Rect(place.x + CARD_WIDTH - place.room, place.y, place.room, CARD_HEIGHT)
    if place.spread is Spread.RIGHT:
        return Rect(place.x, place.y, place.room, CARD_HEIGHT)
    left = min((sprite.x for sprite in sprites), default=place.x)
    right = max((sprite.x for sprite in sprites), default=place.x) + CARD_WIDTH
    return Rect(left, place.y, right - left, place.room or CARD_HEIGHT)

"""What lies on the table at this instant: the position, with whatever is floating, carried or lit."""

from collections.abc import Iterator

from programs.cards.card import Card, Pile
from programs.cards.game import Move
from programs.cards.layout import CARD_HEIGHT, CARD_WIDTH, Label, Layout, Place, Spread
from programs.cards.playthrough import Playthrough
from programs.cards.position import HAND, Position
from programs.play.table.input import InputReader
from programs.records.settings import Switch
from programs.screens.app import App
from programs.screens.canvas import Canvas
from programs.screens.extras.hints import light_for, places_to_go
from programs.screens.screen import until_next_frame
from programs.screens.table.art import Sprite, draw_sprite
from programs.screens.table.caption import Caption
from programs.screens.table.floating import Flight, Point
from programs.screens.table.fountain import Fountain
from programs.screens.table.spread import arrange
from programs.screens.table.view import Lit, draw_layout, layout_in, places_of, top_of, without

_DEALING_STEP_SECONDS = 0.14


class Scene:
    def __init__(self, app: App, playing: Playthrough, reader: InputReader) -> None:
        self._app = app
        self._round, self._reader = playing, reader
        self.hinted: Move | None = None
        self.revealed = False
        self._lifted: list[Card] = []
        """The cards that the mouse has lifted. `_carried` has those of them that show."""
        self._carried: list[Sprite] = []
        self._flight: Flight | None = None
        self._fountain: Fountain | None = None
        self._move: Move | None = None
        self._since = app.now()
        self._dealing: list[tuple[Position, Pile]] = []
        if app.moves_things and not playing.started:
            self._dealing = list(playing.game.dealing_steps(playing.deal.deck))

    @property
    def moving(self) -> bool:
        return bool(self._flight or self._dealing)

    @property
    def floating_move(self) -> Move | None:
        """The move whose cards are still in the air."""
        return self._move if self._flight else None

    def float_from(self, before: Position, move: Move | None) -> None:
        app, self._move = self._app, move
        dropped = {sprite.card: (sprite.x, sprite.y) for sprite in self._carried}
        if app.floats_cards:
            playing, rate = self._round, app.settings.float_rate
            self._flight = Flight(app.mode, playing.game, before, playing.position, rate, app.now(), dropped)

    def celebrate(self) -> None:
        """The cards bounce off the table, unless Float has been switched off. PATIENCE has no Float."""
        app = self._app
        if app.floats_cards or (
            app.moves_things and Switch.FLOAT not in app.sitting.factory_settings.switches
        ):
            self._fountain = Fountain(app.now())

    @property
    def is_carrying(self) -> bool:
        return bool(self._lifted)

    def carry(self, start: Point, pointer: Point) -> None:
        """The lifted card, and those on it, go along with the pointer that gripped them at `start`."""
        held = self._reader.card
        if not self._reader.source or held is None:
            return
        places = self._places_for(self._reader.source)
        cards = [card for place in places for card in place.cards]
        if places[-1].spread is Spread.BOTTOM_AND_TOP or self._round.game.takes_from_whole_pile:
            self._lifted = cards
        else:
            self._lifted = [held] if places[-1].spread is Spread.SIDE_BY_SIDE else cards[cards.index(held) :]
        sprites = [sprite for place in places for sprite in arrange(place).sprites]
        sprites = [sprite for sprite in sprites if sprite.card in self._lifted]
        body = self._app.mode.body
        left, right = min(s.x for s in sprites), max(s.x for s in sprites) + CARD_WIDTH
        across = max(-left, min(pointer[0] - start[0], body.width - right))
        down = max(body.y, min(sprites[0].y + pointer[1] - start[1], body.bottom - 2)) - sprites[0].y
        self._carried = [
            sprite._replace(x=sprite.x + across, y=sprite.y + down, joined=sprite.joined and index > 0)
            for index, sprite in enumerate(sprites)
        ]

    def card_at(self, key: str, cell: Point, or_top: bool = False) -> Card | None:
        """Return the card at the cell, or just beside it, among the places with this key, or among all.

        With `or_top`, a cell that is on no card stands for the top one.
        """
        layout = places_of(layout_in(self._app.mode, self._round.game, self._round.position))
        sprites = [each for place in layout if key in ("", place.key) for each in arrange(place).sprites][
            ::-1
        ]
        cells = [(cell[0] + across, cell[1]) for across in ((0, -1, 1, -2, 2) if key else (0,))]
        found = next((sprite for at in cells for sprite in sprites if sprite.area.holds(at)), None)
        found = found or (sprites[0] if or_top and sprites else None)
        return found.card if found else None

    def put_down(self) -> None:
        self._carried, self._lifted = [], []

    def settle(self) -> None:
        """Finish whatever is moving, and put out a hint."""
        self.land()
        self._dealing, self.hinted = [], None

    def land(self) -> None:
        self._flight = None

    def tick(self) -> float | None:
        now = self._app.now()
        if self._flight and not any(self._flight.sprites(now)):
            self._flight = None
        while self._dealing and now >= self._since + _DEALING_STEP_SECONDS:
            del self._dealing[0]
            self._since += _DEALING_STEP_SECONDS
        if self.moving:
            return until_next_frame(now)
        return self._fountain.wait(now) if self._fountain else None

    def draw(self, canvas: Canvas, caption: Caption | None = None) -> None:
        mode, game, position, source = (
            canvas.mode,
            self._round.game,
            self._round.position,
            self._reader.source,
        )
        lit: Lit = light_for(mode, game, position, self.hinted) if self.hinted else self._chosen()
        lit = () if self._carried and not self.hinted else lit
        if source and self._app.sitting.preferences.lights_places:
            lit = {*lit, *places_to_go(mode, game, position, source)}
        if self._dealing:
            position, lit = self._dealing[0]
        if self.revealed:
            tableau = (pile for name, pile in position.piles.items() if name != HAND)
            lit = {card.up for pile in tableau for card in pile if not card.face_up}
        floating = list(self._flight.sprites(self._app.now())) if self._flight else []
        away = {*self._lifted, *(sprite.card for sprite in floating)}
        if self._fountain:
            gone, bouncing = self._fountain.at(self._app.now(), mode, game, position)
            away, floating = away | gone, [*(each for each in floating if each.card not in gone), *bouncing]
        draw_layout(canvas, self._as_shown(without(layout_in(mode, game, position), away), lit), lit)
        if caption:
            caption.draw(canvas)
        for sprite in (*floating, *self._carried):
            draw_sprite(canvas, sprite, lit=sprite in self._carried)

    def _as_shown(self, layout: Layout, lit: Lit) -> Iterator[Place | Label]:
        for item in layout:
            if isinstance(item, Label):
                yield item
                continue
            cards = item.cards
            if self._carried:  # Lifting a card must not give away the one under it.
                cards = tuple(card if card in self._round.seen else card.down for card in cards)
            if self.revealed and (hidden := sum(card.up in lit for card in cards)):
                # Each takes the one row that it had face down, which leaves room for the boxes below.
                yield item._replace(cards=tuple(card.up for card in cards), closed_up=hidden)
            elif item.fan > 1 and self._app.sitting.preferences.fans_turned_cards:
                buried = len(cards[-item.fan : -1])
                top = item.y - buried
                yield item._replace(
                    cards=cards[-item.fan :], y=top, spread=Spread.DOWN, room=buried + CARD_HEIGHT
                )
            elif item.spread is Spread.BOTTOM_AND_TOP and not cards:
                yield item._replace(cards=(), footer="")
            else:
                yield item._replace(cards=cards) if self._carried else item

    def _places_for(self, source: str) -> list[Place]:
        layout = layout_in(self._app.mode, self._round.game, self._round.position)
        return [place for place in places_of(layout) if place.key == source]

    def _chosen(self) -> Lit:
        if not self._reader.source:
            return ()
        places = self._places_for(self._reader.source)
        if self._reader.card is not None and places[-1].spread is Spread.SIDE_BY_SIDE:
            return {self._reader.card}
        runs = {card for place in places if place.lifts_run for card in place.cards if card.face_up}
        return runs or {top_of(places[-1])}

"""What lies on the table at this instant: the position, with whatever is floating, switching or lit."""

from programs.cards.card import Pile
from programs.cards.game import Move
from programs.cards.position import HAND, Position
from programs.files.settings import Switch
from programs.play.round import Round
from programs.screens.app import App
from programs.screens.canvas import Canvas
from programs.screens.screen import until_next_frame
from programs.screens.table.art import draw_sprite
from programs.screens.table.floating import Flight
from programs.screens.table.view import Lit, draw_layout, places_of, top_of

_DEALING_STEP_SECONDS = 0.14


class Scene:
    def __init__(self, app: App, playing: Round) -> None:
        self._app = app
        self._round = playing
        self.hinted: Lit = ()
        self.revealed = False
        self._flight: Flight | None = None
        self._move: Move | None = None
        self._since = app.now()
        self._dealing: list[tuple[Position, Pile]] = []
        if app.animates and not playing.started:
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
        if app.animates and app.is_on(Switch.FLOAT):
            self._flight = Flight(
                self._round.game, before, self._round.position, app.settings.float_rate, app.now()
            )

    def settle(self) -> None:
        """Finish whatever is moving, and put out a hint."""
        self._flight, self._dealing, self.hinted = None, [], ()

    def tick(self) -> float | None:
        now = self._app.now()
        if self._flight and not any(self._flight.sprites(now)):
            self._flight = None
        while self._dealing and now >= self._since + _DEALING_STEP_SECONDS:
            del self._dealing[0]
            self._since += _DEALING_STEP_SECONDS
        return until_next_frame(now) if self.moving else None

    def draw(self, canvas: Canvas, source: str) -> None:
        """`source` is the first command of a move, if one has been given."""
        game, position = self._round.game, self._round.position
        lit = self.hinted or self._chosen(source)
        if self._dealing:
            position, lit = self._dealing[0]
        if self.revealed:
            tableau = {name: pile for name, pile in position.piles.items() if name != HAND}
            lit = {card.up for pile in tableau.values() for card in pile if not card.face_up}
            position = position.changed(
                {name: tuple(card.up for card in pile) for name, pile in tableau.items()}
            )
        floating = list(self._flight.sprites(self._app.now())) if self._flight else []
        draw_layout(canvas, game.layout(position), lit, away={sprite.card for sprite in floating})
        for sprite in floating:
            draw_sprite(canvas, sprite)

    def _chosen(self, source: str) -> Lit:
        if not source:
            return ()
        places = [
            place for place in places_of(self._round.game.layout(self._round.position)) if place.key == source
        ]
        runs = {card for place in places if place.lifts_run for card in place.cards if card.face_up}
        return runs or {top_of(places[-1])}

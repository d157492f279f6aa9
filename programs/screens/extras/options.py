"""The boxes of the lasting options, and of the style."""

from collections.abc import Callable
from typing import NamedTuple

from programs.cards.deal import LEVELS
from programs.play.commands import ChooseStyle, Prefer
from programs.records.settings import Preferences, Style
from programs.screens.app import App, Guidance
from programs.screens.labels import key_of
from programs.screens.menu_box import MenuBox

CLOSE = "Close<Q>"
_WINNABLE_KEY = "O"
"""This switches between shuffled and winnable deals, without a line of its own."""


class _Option(NamedTuple):
    label: str
    explanation: str
    field: str
    """Its name in Preferences."""
    states: tuple[str, str] = "off", "on"


_STYLE = _Option("Style...<J>", "As in 1993, standard, or with today's comforts.", "style")
_DEALS = _Option("Deals<Y>", "From the next deal on: shuffled, or winnable and of a level.", "level")
_MOTION = _Option(
    "Moving cards<4>", "Let cards move, though your device asks for less motion.", "floats_anyway"
)
_SHARED = (
    _Option("Light up places<I>", "Light the places where the chosen card can go.", "lights_places"),
    _Option("No-move notice<N>", "Say when no move is left.", "no_move_message"),
    _Option(
        "One-click moves<M>", "A click or a tap moves a card that has one sensible place.", "one_click_moves"
    ),
)
_OF_ONE_PROGRAM = (
    _Option(
        "Klondike turns<1>", "From the next deal on: three cards as in 1993, or one.", "turns_one", ("3", "1")
    ),
    _Option(
        "Fan three cards<3>", "Show all three turned cards in Klondike and Canfield.", "fans_turned_cards"
    ),
    _Option("Undo to the deal<U>", "Undo more than one move. That counts as help.", "undoes_to_deal"),
)
_STYLES = {
    "1993<1>": (Style.OF_1993, "Only what the manuals have, with every option off."),
    "Standard<S>": (Style.STANDARD, "The look of 1993, with our additions in view."),
    "Modern<M>": (Style.MODERN, "Adds lit places, one-click moves, the fan and the no-move notice."),
}


def _options_of(app: App) -> dict[str, _Option]:
    own = (option for option in _OF_ONE_PROGRAM if option.field in app.program.own_options)
    motion = [_MOTION] if app.device.reduces_motion else []
    return {option.label: option for option in (_STYLE, _DEALS, *_SHARED, *own, *motion)}


def option_keys(app: App) -> list[str]:
    return [_WINNABLE_KEY, *map(key_of, _options_of(app))]


class OptionsBox(MenuBox):
    help_topic = "options"

    def __init__(
        self, app: App, address: str, take_key: Callable[[MenuBox, str], bool] = lambda box, key: False
    ) -> None:
        """`take_key` gets the keys that are no option's, and returns whether it has used them."""
        self._options, self._address, self._take_key = _options_of(app), address, take_key
        super().__init__(app, "OPTIONS, for both programs", [*self._options, CLOSE])

    @property
    def address(self) -> str:
        return self._address

    def remark_on(self, label: str) -> str:
        option, preferences = self._options.get(label), self.app.sitting.preferences
        if option is _STYLE:
            return f"[{preferences.style[:8]}]"
        if option is _DEALS:
            return (
                f"[{preferences.level_in_force or ('winnable' if preferences.winnable_only else 'shuffled')}]"
            )
        return f"[{option.states[getattr(preferences, option.field)]}]" if option else ""

    def explanation_of(self, label: str) -> str:
        return self._options[label].explanation if label in self._options else "The options are remembered."

    def choose(self, label: str) -> None:
        option, preferences = self._options.get(label), self.app.sitting.preferences
        if not option:
            self.app.close(self)
        elif option is _STYLE:
            self.app.open(StyleBox(self.app))
        elif option is _DEALS:
            self.app.send(Prefer(_next_deals(preferences)))
        else:
            self.app.send(Prefer({option.field: not getattr(preferences, option.field)}))

    def press(self, key: str) -> None:
        if key == _WINNABLE_KEY:
            self.highlight(key_of(_DEALS.label))
            self.app.send(Prefer({"winnable_only": not self.app.sitting.preferences.winnable_only}))
        elif key in self._keys or not self._take_key(self, key):
            super().press(key)


def _next_deals(preferences: Preferences) -> dict[str, int | str]:
    """The choices go round: shuffled, each level, and winnable at any level."""
    if preferences.winnable_only and not preferences.level_in_force:
        return {"winnable_only": False}
    levels = ["", *LEVELS, ""]
    return {"level": levels[levels.index(preferences.level_in_force) + 1], "winnable_only": True}


class StyleBox(MenuBox):
    help_topic = "options"

    def __init__(self, app: App) -> None:
        super().__init__(app, "STYLE", [*_STYLES, CLOSE])
        self.highlight(next((key_of(label) for label in _STYLES if self.remark_on(label)), ""))

    def remark_on(self, label: str) -> str:
        return "√" if label in _STYLES and _STYLES[label][0] == self.app.sitting.preferences.style else ""

    def explanation_of(self, label: str) -> str:
        return _STYLES[label][1] if label in _STYLES else "Keep the style that you have."

    def choose(self, label: str) -> None:
        self.app.close(self)
        if label in _STYLES:
            self.app.send(ChooseStyle(_STYLES[label][0]))
            if not (self.app.shows_additions or self.app.message):
                self.app.message = Guidance("To get back, open the help with ? and choose Style")

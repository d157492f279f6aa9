"""The live sample of both setup screens, and the areas of it that can be recoloured."""

from typing import NamedTuple

from programs.cards.card import parse_cards
from programs.cards.layout import CARD_HEIGHT, CARD_WIDTH
from programs.screens.canvas import Border, Canvas, Spot
from programs.screens.inks import Ink
from programs.screens.labels import unmarked
from programs.screens.mode import Rect
from programs.screens.table.art import Sprite, draw_space, draw_sprite
from programs.screens.table.bars import prompt_for

CARDS, MENUS, BACKDROP, TEXT = GROUPS = ("Cards", "Menus", "Backdrop", "Text")
_TABLE, _MENU_SIDE = Rect(0, 1, 42, 15), Rect(42, 1, 38, 15)


class Area(NamedTuple):
    name: str
    """The name is also the key of the area's hot spot."""
    group: str
    ink: Ink
    rect: Rect
    text: str = ""
    """The text is written there in the area's ink."""

    @property
    def marker(self) -> tuple[int, int]:
        """The free cell on the area's left."""
        return self.rect.x - 1, self.rect.y + (self.rect.height - 1) // 2


def _card(name: str, ink: Ink, index: int) -> Area:
    return Area(name, CARDS, ink, Rect(2 + 8 * index, 2, CARD_WIDTH, CARD_HEIGHT))


def _words(name: str, group: str, ink: Ink, x: int, y: int, text: str) -> Area:
    return Area(name, group, ink, Rect(x, y, len(unmarked(text))), text)


_CARD_AREAS = (
    _card("red cards", Ink.RED_CARD, 0),
    _card("black cards", Ink.BLACK_CARD, 1),
    _card("card edges", Ink.CARD_EDGE, 2),
    _card("card backs", Ink.CARD_BACK, 3),
    _card("the chosen card", Ink.CHOSEN_EDGE, 4),
)
_SPACE = Area("the table", BACKDROP, Ink.TABLE, Rect(2, 7, CARD_WIDTH, CARD_HEIGHT))
_BACKDROP = Area("the menu's backdrop", BACKDROP, Ink.BACKDROP, Rect(73, 7, 5, 4))
_PROMPT = Area("the prompt", TEXT, Ink.BAR_KEY, Rect(2, 13, 10))
AREAS = (
    *_CARD_AREAS,
    _words("the title box", MENUS, Ink.TITLE, 47, 3, "MAIN MENU"),
    _words("the BST title box", MENUS, Ink.BST_TITLE, 65, 3, "BST SCREEN"),
    _words("menus and help", MENUS, Ink.MENU, 48, 7, "Menu and help text"),
    _words("menu keys", MENUS, Ink.MENU_KEY, 48, 8, "Menu keys"),
    _words("the highlight", MENUS, Ink.HIGHLIGHT, 48, 9, "Highlighted option"),
    _words("prompt boxes", MENUS, Ink.BOX, 48, 13, "Prompt box"),
    _words("prompt keys", MENUS, Ink.BOX_KEY, 63, 13, "Prompt keys"),
    _SPACE,
    _BACKDROP,
    _words("labels", TEXT, Ink.LABEL, 12, 8, "Labels"),
    _words("pile keys", TEXT, Ink.LABEL_KEY, 24, 8, "Pile keys 1 2 3"),
    _words("messages", TEXT, Ink.MESSAGE, 12, 11, " A message "),
    _PROMPT,
    _words("counters", TEXT, Ink.BAR, 24, 13, "Score 0 Moves 0"),
    _words("command blocks", TEXT, Ink.BLOCK, 2, 14, "██████"),
    _words("command keys", TEXT, Ink.COMMAND_KEY, 12, 14, "Keys"),
    _words("commands", TEXT, Ink.COMMAND, 24, 14, "Commands"),
)
AREA_NAMED = {area.name: area for area in AREAS}
_SAMPLE_CARDS = parse_cards("7H QS AC 2C 10D")
_BOXES = (
    (Rect(44, 2, 15, 3), Border.DOUBLE, "the title box"),
    (Rect(62, 2, 16, 3), Border.DOUBLE, "the BST title box"),
    (Rect(44, 6, 26, 5), Border.SINGLE, "menus and help"),
    (Rect(44, 12, 34, 3), Border.DOUBLE, "prompt boxes"),
)


def draw_sample(canvas: Canvas, prompts: tuple[str, str]) -> None:
    def ground(rect: Rect, name: str, character: str = " ") -> None:
        canvas.clear(rect, AREA_NAMED[name].ink, character)
        canvas.spots.append(Spot(rect, name))

    ground(_TABLE, _SPACE.name)
    ground(_MENU_SIDE, _BACKDROP.name, "░")
    ground(Rect(0, 13, _TABLE.width), "counters")
    ground(Rect(0, 14, _TABLE.width), "commands")
    for rect, border, name in _BOXES:
        ground(rect, name)
        canvas.box(rect, border, AREA_NAMED[name].ink, shadow=False)
    for area, card in zip(_CARD_AREAS, _SAMPLE_CARDS, strict=True):
        x, y = area.rect[:2]
        if area.ink is Ink.CARD_EDGE:
            canvas.box(area.rect, Border.SINGLE, area.ink, shadow=False)
        else:
            draw_sprite(
                canvas,
                Sprite(card.down if area.ink is Ink.CARD_BACK else card, x, y),
                area.ink is Ink.CHOSEN_EDGE,
            )
    draw_space(canvas, *_SPACE.rect[:2])
    canvas.text(*_PROMPT.rect[:2], prompt_for(prompts, "1", ""), _PROMPT.ink)
    for area in AREAS:
        canvas.text(area.rect.x, area.rect.y, area.text, area.ink)
        canvas.spots.append(Spot(area.rect, area.name))

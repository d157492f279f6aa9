"""The site in Chromium, with a phone's screen and emulated touch."""

import pytest

from tests.displays.desktop import eventually
from tests.player import WINS, Player
from tests.screens.test_narrow import targets
from tests.site.browser import PHONE

GOLF = WINS["golf"]


def phone(width, height):
    return PHONE | {"viewport": {"width": width, "height": height}}


def spot_for(twin, key):
    area = max((spot for spot in twin.frame.spots if spot.key == key), key=lambda spot: spot.area.height).area
    return area.x + area.width // 2, area.y + area.height // 2


def box_of(visitor, selector):
    return visitor.page.locator(selector).bounding_box()


@pytest.mark.parametrize("size", [(360, 640), (390, 844)], ids=str)
def test_cards_and_buttons_are_large_enough_for_a_finger_and_nothing_scrolls(visit, size):
    visitor = visit("#klondike/1", **phone(*size)).sees("KLONDIKE")
    canvas, (columns, rows) = box_of(visitor, "canvas"), visitor.size
    assert (columns, canvas["width"], canvas["y"] + canvas["height"]) == (40, *size)
    assert min(5 * canvas["width"] / columns, 3 * canvas["height"] / rows) >= 44
    visitor.page.tap("#more")
    controls = [each.bounding_box() for each in visitor.page.locator("nav :is(button, a):visible").all()]
    assert len(controls) == 9
    for box in controls:
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["x"] <= size[0] - box["width"] + 1
    assert visitor.page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == list(size)


@pytest.mark.parametrize("size", [(360, 640), (844, 390)], ids=["upright", "sideways"])
def test_a_phone_plays_by_touch_and_brings_up_its_keyboard_for_a_name(visit, size):
    visitor = visit(**phone(*size)).tap((6, 2)).sees("MAIN MENU").pause().tap("Klondike").sees("KLONDIKE")

    twin = Player("klondike", 1, size=visitor.size)
    visitor.follow("klondike/1").sees_table_of(twin).drag(twin.find("A ♥"), spot_for(twin, "F"))
    visitor.sees_table_of(twin.type("5F"))

    twin = Player("golf", GOLF["deal"], size=visitor.size)
    visitor.follow(f"golf/{GOLF['deal']}").sees_table_of(twin)
    for key in "".join(GOLF["keys"].split()):
        visitor.tap(spot_for(twin, key))
        twin.type(key)
    visitor.sees("Your name?" if size[0] > 400 else "name?")
    assert visitor.page.evaluate("document.activeElement.id") == "keys"
    visitor.page.keyboard.insert_text("Łucja")  # as a keyboard on the screen does, with no key
    visitor.sees("Lucja").pause().tap("OK" if size[0] < 400 else "Enter").sees("Shuffle")
    assert visitor.page.evaluate("document.activeElement.id") != "keys"


@pytest.mark.parametrize(
    ("size", "left"), [((390, 844), 500), ((844, 390), 170)], ids=["upright", "sideways"]
)
def test_the_keyboard_leaves_the_picture_its_size_and_the_field_and_the_buttons_in_view(visit, size, left):
    visitor = visit("#golf/2", **phone(*size)).sees("GOLF").type("H QY Ann").sees("Ann")
    before = box_of(visitor, "canvas")
    visitor.page.set_viewport_size({"width": size[0], "height": left})
    row = next(y for y, line in enumerate(visitor.text.splitlines()) if "Ann" in line)
    eventually(lambda: box_of(visitor, "canvas")["y"] < before["y"])
    assert (box_of(visitor, "canvas")["width"], 44 < visitor.point_of((0, row))[1] < left) == (
        before["width"],
        True,
    )
    last_button = box_of(visitor, "#more")
    assert last_button["y"] + last_button["height"] <= left + 1


def test_turning_the_phone_in_the_middle_of_a_drag_loses_nothing(visit):
    visitor = visit("#klondike/1", **PHONE).sees("KLONDIKE")
    twin = Player("klondike", 1, size=visitor.size)
    visitor.tap(targets(twin.frame)["N"]).sees_table_of(twin.type("N"))
    visitor.touch("Start", twin.find("A ♥")).touch("Move", (10, 20)).sees("From:5")
    visitor.page.set_viewport_size({"width": 844, "height": 390})
    visitor.sees_table_of(Player("klondike", 1).type("N")).touch("End").type("5F")
    visitor.page.set_viewport_size(PHONE["viewport"])
    visitor.sees_table_of(twin.type("5F")).sees("Errors 0")


def test_a_pinch_plays_no_card(visit):
    visitor = visit("#golf/1", **PHONE).sees("GOLF")
    twin = Player("golf", 1, size=visitor.size)
    hand = spot_for(twin, "H")
    visitor.touch("Start", hand).pause().touch("Start", hand, (5, 5)).touch("End")
    visitor.tap(hand).type("?").sees("HELP").type("Q").sees_table_of(twin.type("H"))


@pytest.mark.parametrize("size", [(640, 360), (1024, 768)], ids=["sideways", "tablet"])
def test_beside_eighty_columns_undo_menu_and_extras_are_buttons_for_a_finger(visit, size):
    visitor = visit("#golf/2", **phone(*size)).sees("GOLF").type("H").sees("φ")
    for name in ("Undo", "Menu", "Extras"):
        box = box_of(visitor, f"text={name}")
        assert min(box["width"], box["height"]) >= 44
    visitor.page.tap("text=Undo")
    visitor.sees("Moves 1").page.tap("text=Extras")
    visitor.sees("EXTRAS").page.wait_for_selector("button:disabled >> text=Undo")
    visitor.type("<Esc>").page.tap("text=Menu")
    lines = visitor.sees("MAIN MENU").pause().text.splitlines()
    x, y = visitor.point_of(
        (20, next(row for row, line in enumerate(lines) if " Golf " in line[:40] or "■ Golf" in line))
    )
    visitor.page.touchscreen.tap(x, y - 8 - box_of(visitor, "canvas")["height"] / 50)
    assert "ELIMINATE" not in visitor.pause().text


def test_an_upright_tablet_fills_its_screen(visit):
    visitor = visit("#klondike/1", **phone(768, 1024)).sees("KLONDIKE")
    canvas = box_of(visitor, "canvas")
    assert (visitor.size.columns, canvas["width"], canvas["y"] + canvas["height"]) == (40, 768, 1024)


def test_a_notice_covers_nothing_and_goes_at_esc(visit):
    visitor = visit("#golf/2", **PHONE).sees("GOLF")
    visitor.page.tap("#more")
    visitor.page.tap("#copy-link")
    visitor.page.wait_for_selector("#notice:not(:empty)")
    notice = box_of(visitor, "#notice")
    eventually(lambda: box_of(visitor, "canvas")["y"] >= notice["y"] + notice["height"] - 1)
    assert visitor.type("<Esc>").page.inner_text("#notice") == ""


def test_a_wish_for_reduced_motion_reaches_the_program(visit):
    visitor = visit("#sir-tommy/1", reduced_motion="reduce").sees("SIR TOMMY")
    assert "Moving cards" in visitor.type("<Tab>X").sees("OPTIONS").text


def test_space_after_the_extras_have_been_opened_and_closed_is_for_the_table(visit):
    visit("#klondike/1").sees("KLONDIKE").type("<Tab><Tab><Space>").sees(lambda text: "Score 0" not in text)

"""Back, Forward and reload, in Chromium."""

from tests.displays.desktop import eventually
from tests.player import WINS, Player


def back(visitor):
    visitor.page.go_back(wait_until="commit")
    return visitor


def forward(visitor):
    visitor.page.go_forward(wait_until="commit")
    return visitor


def has_entries(visitor, count):
    """The page moves through the history by itself a moment after the screen has changed."""
    eventually(lambda: visitor.page.evaluate("history.state?.trail.length") == count, 90)
    return visitor


def test_back_and_forward_go_through_the_screens_and_cost_no_move(visit):
    visitor = visit().enter("PATIENCE --deal 1").sees("MAIN MENU").type("K 5F").sees("Moves 1").type("?")
    has_entries(visitor, 4)
    assert visitor.page.title() == "Klondike, deal 1 · PATIENCE 10"
    back(visitor).sees("Moves 1")
    back(visitor).sees("MAIN MENU").is_at("#patience")
    back(visitor).is_at("").sees(lambda text: not text)
    assert visitor.page.title() == "PATIENCE 10 and PATIENCE ABROAD"
    forward(visitor).sees("MAIN MENU")
    forward(visitor).sees_table_of(Player("klondike", 1).type("5F")).is_at("#klondike/1")


def test_a_screen_that_was_closed_leaves_no_entry_to_go_back_to(visit):
    visitor = visit().enter("PATIENCE").sees("MAIN MENU").type("G H <Tab>")
    has_entries(visitor, 4).type("D5<Enter>").is_at("#golf/5")
    has_entries(visitor, 3).type("H QY<Esc> <F3>").is_at("#golf/5/H").type("Q").is_at("#golf/5")
    has_entries(visitor, 3).type("Q").is_at("#patience")
    back(has_entries(visitor, 2)).is_at("")


def test_back_from_an_address_that_was_typed_gives_the_screen_before(visit):
    visitor = visit("#abroad").sees("MAIN MENU").follow("nestor/7").sees("NESTOR")
    back(visitor).sees("A B R O A D").is_at("#abroad")
    forward(visitor).sees("NESTOR")


def test_a_reload_keeps_the_screen_and_a_name_is_never_lost(visit):
    visitor = visit("#golf/2").sees("GOLF").type(WINS["golf"]["keys"]).sees("Your name?")
    visitor.page.reload()
    visitor.sees("Your name?").type("Ann<Enter>").sees("Shuffle")
    visitor.page.reload()
    visitor.sees("You Have Won!").type("<F3><Right><Right>").sees(" 2/")
    eventually(lambda: '"step": 2' in visitor.page.evaluate("history.state.trail.at(-1).stages"), 90)
    visitor.page.reload()
    visitor.sees(" 2/").type("QQ").is_at("#patience").type("B").sees("BST SCREEN")
    has_entries(visitor, 3).type("G").sees("Ann")
    has_entries(visitor, 4).page.reload()
    back(visitor.sees("Ann")).sees(lambda text: "BST SCREEN" in text and "Ann" not in text)
    forward(visitor).sees("Ann")


def test_a_bad_link_stays_in_the_address_to_be_mended(visit):
    visitor = visit("#golf/x")
    has_entries(visitor, 1).is_at("#golf/x").follow("golf/2).").sees("GOLF").is_at("#golf/2")


def test_back_leaves_a_lesson_and_the_calendar_and_a_reload_keeps_the_daily_deal(visit):
    visitor = visit().enter("PATIENCE --deal 1").sees("MAIN MENU").type("<F2>").sees("DAILY DEALS")
    back(has_entries(visitor, 3)).sees("MAIN MENU")
    has_entries(visitor, 2).type("G").sees("Tab L: Lesson").type("<Tab>L").sees("The goal")
    back(has_entries(visitor, 4)).sees("Deal 1")
    has_entries(visitor, 3).type("<Tab>T").sees(", daily").type("H").sees(" 16")
    eventually(lambda: '"today"' in visitor.page.evaluate("history.state.trail.at(-1).stages"), 90)
    has_entries(visitor, 3).page.reload()
    visitor.sees(", daily").sees(" 16")

"""What the machine does for Back, Forward and reload, and for a change between screen and words."""

import pytest

from tests.player import WINS
from tests.site.tab import Tab

WIN = WINS["golf"]["keys"]


def go(tab, location):
    return tab.send(kind="link", **location, isReturn=True, isSameTrail=True)


def here(tab):
    return tab.last("way")["locations"][-1]


def back(tab):
    return go(tab, tab.last("way")["locations"][-2])


def reloaded(tab):
    return Tab(files=tab.files).send(kind="link", **here(tab)).let_solver_answer()


def test_back_goes_through_each_screen_in_turn():
    tab = Tab().enter("PATIENCE golf --deal 2").type("H QY<Esc> <F3> ?")
    assert tab.way == [("", 0), ("patience", 0), ("golf/2", 0), ("golf/2/H", 0), ("golf/2/H", 1)]
    assert tab.last("way")["locations"][2]["title"] == "Golf, deal 2 · PATIENCE 10"
    for text in ("REVIEW OF GOLF", "Game Over", "MAIN MENU", "C:\\>"):
        assert text in back(tab).text


def test_forward_takes_up_a_game_where_it_was_left_without_asking():
    tab = Tab("klondike/1").type("5F")
    game, text = tab.last("way")["locations"][-1], tab.text
    assert back(tab).send(kind="link", **game, isReturn=True).text == text


LOST = "H" * 17 + "QY<Esc>"
SCREENS = {
    "menu": "<Tab>K",
    "statistics": "H<F8>",
    "a game's statistics": LOST + "Q<F8><Enter><Right>",
    "past games": LOST + "Q<F8>G",
    "help": "H?F",
    "help's index": "H?I",
    "extras": "H<Tab>",
    "best scores": "<Tab>K B",
    "a table of scores": "<Tab>K BG",
    "setup": "<Tab>K U",
    "calendar": "<Tab>K <F2><Left>",
    "calendar's games": "<Tab>K <F2>G",
    "practice": LOST + "Q<F3>",
    "game over": "H5 QY<Esc>",
    "nothing played": "QY",
    "lesson's goal": "H<Tab>L",
    "lesson": "H<Tab>L<Enter>H",
    "review": LOST + "<F3>",
    "review's step": LOST + "<F3><Right><Right>",
    "review's graph": LOST + "<F3><Right>G",
    "review from the statistics": LOST + "Q<F8>G<Enter><End>?",
    "try again": LOST + "<F3>T",
    "offer": "H<Tab>K G",
}


def shown(tab):
    """The screen once all is still, without the status line's passing messages and the clock."""
    for _ in range(3):
        tab.time += 0.2
        tab.step().let_solver_answer()
    lines = tab.frame.lines()
    return "\n".join([*lines[:23], lines[24]])


@pytest.mark.parametrize("keys", SCREENS.values(), ids=SCREENS)
def test_forward_undoes_back_all_the_way_and_a_reload_keeps_the_screen(keys):
    tab = Tab("golf/2").type(keys).let_solver_answer()
    if "Go on?" in tab.text:
        tab.type("Y").let_solver_answer()
    screen, way = shown(tab), tab.last("way")["locations"]
    assert shown(reloaded(tab)) == screen
    for depth in range(1, len(way)):
        for _ in range(depth):
            back(tab)
        assert shown(tab) != screen
        for location in way[-depth:]:
            shown(go(tab, location))
        assert (shown(tab), here(tab)["role"]) == (screen, way[-1]["role"])


def test_forward_brings_back_a_question_and_what_was_typed():
    for keys in ("HQ", "H<F7>61"):
        tab = Tab("golf/2").type(keys)
        screen, box = tab.text, here(tab)
        assert back(tab).text != screen == go(tab, box).text


def test_back_from_the_question_about_discarding_gives_the_offer():
    assert "Resume" in back(Tab("golf/2").type("H<Tab>K G D")).text


def test_a_finished_game_that_is_shown_again_counts_once_and_can_be_reviewed():
    tab = reloaded(Tab("golf/2").type(WIN + "Ann<Enter>"))
    assert "You Have Won!" in tab.text
    assert "REVIEW OF GOLF" in tab.type("<F3>").text
    assert "You have played 1, and won 1" in tab.type("Q Q <F8>").text


def test_forward_to_a_dialog_keeps_the_deal_that_was_taken_meanwhile():
    tab = Tab("golf/2").type("H?")
    help_page = here(tab)
    back(tab).type("<F7>5<Enter>")
    assert "Deal 5" in back(go(tab, help_page)).text


def test_patsetup_has_a_link_and_survives_a_reload():
    tab = Tab().enter("PATSETUP")
    assert tab.way == [("", 0), ("patsetup", 0)]
    assert "SYSTEM SETUP" in reloaded(tab).text
    assert "C:\\>" in back(tab).text


@pytest.mark.parametrize("stages", ["[[", '[["program", "patience"], ["game"]]'])
def test_an_entry_of_another_release_is_opened_by_its_link(stages):
    assert "Deal 2" in Tab().send(kind="link", fragment="golf/2", stages=stages).text


@pytest.mark.parametrize("leave", [back, reloaded])
def test_a_name_is_asked_for_again(leave):
    tab = leave(Tab("golf/2").type(WIN + "An"))
    assert "Your name?" in Tab("golf/2", tab.files).text


@pytest.mark.parametrize(
    ("keys", "said", "shown"),
    [
        ("H5", "Golf, deal 2", "Moves 1"),
        (WIN, "Your name?", "Your name?"),
        (WIN + "Ann<Enter>", "Place 1 for Ann", "Best Scores Table"),
        (WIN + "Ann<Enter><F3><Right>", "Review of Golf", " 1/"),
        ("H <Tab>K", "Which game?", "MAIN MENU"),
        ("H <Tab>K G", "Unfinished game", "Resume"),
    ],
)
def test_words_and_the_screen_take_over_at_the_same_place(keys, said, shown):
    tab = Tab("golf/2").type(keys)
    way = tab.way
    assert said in tab.send(kind="front", inWords=True).said
    assert tab.way == way
    assert shown in tab.send(kind="front", inWords=False).text
    assert tab.way == way


def test_back_works_in_words():
    tab = (
        Tab()
        .send(kind="front", inWords=True)
        .send(kind="link", fragment="golf/2")
        .send(kind="line", text="h")
    )
    assert "Golf (unfinished)" in back(tab).said


def test_a_double_tap_at_the_prompt_opens_only_the_menu():
    tab = Tab().tap((20, 2))
    tab.time -= 0.8
    assert "MAIN MENU" in tab.tap((20, 11)).text
    assert "ACCORDION" in tab.tap((20, 11)).tap((20, 11)).text


def test_nothing_claims_to_be_saved_while_the_storage_fails():
    tab = Tab().enter("ABROAD").type("U O S")
    assert "Saved in" in tab.text
    assert "Saved" not in tab.send(kind="storage", trouble="It is full", hasLostStep=True).text
    assert "It is full, so these last only for this visit" in tab.type("O S").text
    assert "Saved in" in tab.send(kind="storage", trouble="", hasLostStep=False).type("O S").text


def test_the_page_hears_of_each_game_that_ends_once_its_name_is_given():
    tab = Tab("golf/2").type("QY").type("P" + WIN)
    assert not any(message["isShown"] for message in tab.received if message["kind"] == "result")
    assert tab.type("Ann<Enter>").last("result")["isShown"]


def test_back_leaves_a_setup_that_has_unsaved_changes():
    assert "MAIN MENU SCREEN" in back(Tab("patience").type("U PM")).text

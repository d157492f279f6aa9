"""What the machine does for Back, Forward and reload, and for a change between screen and words."""

import pytest

from tests.player import WINS
from tests.site.tab import Tab

WIN = WINS["golf"]["keys"]


def back(tab):
    return tab.send(kind="link", **tab.last("way")["locations"][-2], isReturn=True)


def reloaded(tab):
    return Tab(files=tab.files).send(kind="link", **tab.last("way")["locations"][-1])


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


@pytest.mark.parametrize("keys", ["<Tab>K", "<Tab>K B", "<Tab>K BG", "H QY<Esc>", WIN + "Ann<Enter>"])
def test_a_reload_at_a_menu_in_the_scores_or_after_a_game_gives_the_main_menu(keys):
    text = reloaded(Tab("golf/2").type(keys)).text
    assert ("MAIN MENU" in text, "PATIENCE 10" in text) == (True, True)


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
    assert "ACCORDION" in tab.tap((20, 11)).text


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

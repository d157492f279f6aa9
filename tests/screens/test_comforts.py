"""What makes an evening smooth: the extras that are always there, and the lasting options."""

import pytest

from programs.games.menus import GAMES
from programs.records.settings import Switch
from programs.records.statistics import Totals
from programs.screens.inks import Ink
from tests.player import WINS, Player
from tests.tools.gallery import SCREENS
from vga import Close, Visibility, WindowState

SURE = "Are You Sure?"


def totals(player):
    return player.totals


def entries(player):
    return [entry.name for entry in player.tables[player.round.game.name]]


def test_the_deals_number_shows_at_the_table_and_in_the_result():
    player = Player("golf", 617)
    assert "GOLF · Deal 617" in player.lines[0]
    assert "Golf, Deal 617" in player.type("QY").text


@pytest.mark.parametrize("name", [*GAMES, *(name for name in SCREENS if name.startswith("long-"))])
def test_without_the_title_bar_the_games_name_and_deal_show_on_free_felt(name):
    player = SCREENS[name]()
    before = player.lines[1:23]
    player.app.title_bar_shows = False
    after = player.wait(0).lines[1:23]
    assert player.round.game.title in "\n".join(after)
    assert f"Deal {player.round.deal.number}" in "\n".join(after)
    assert all(old in (" ", new) for old, new in zip("".join(before), "".join(after), strict=True))


@pytest.mark.parametrize(
    ("key", "same_deal"), [("<F9>", True), ("<F10>", False), ("<Tab>E", True), ("<Tab>G", False)]
)
def test_one_key_restarts_or_gives_up_and_asks_first_once_a_move_is_made(key, same_deal):
    untouched = Player("golf", 7).type(key)
    assert (SURE in untouched.text, untouched.round.deal.number == 7, totals(untouched)) == (
        False,
        same_deal,
        {},
    )
    player = Player("golf", 7).type("H" + key)
    assert (SURE in player.text, player.type("N").round.started) == (True, True)
    playing = player.type(key + "Y").round
    assert (playing.started, playing.deal.number == 7) == (False, same_deal)
    assert (totals(player), entries(player)) == ({"golf": Totals(played=1)}, [])
    assert not player.sitting.menu.unfinished_games()


def test_esc_at_the_name_prompt_declines_the_entry_and_the_game_still_counts():
    player = Player("golf", 2).type(WINS["golf"]["keys"] + "Ann<Esc>")
    assert ("Shuffle" in player.text, entries(player), totals(player)["golf"].won) == (True, [], 1)
    assert "name?" not in player.type("Q G").text


@pytest.mark.parametrize("box", ["Ann", "Ann<Enter>", "<Esc>"])
def test_tab_and_the_function_keys_work_on_each_result_box(box):
    player = Player("golf", 7).type("HQY" + box)
    assert "Options..." in player.click("Tab Extras").text
    assert "Hint" not in player.text
    assert "Played" in player.type("<Esc><F8>").text
    assert "This game is over" in player.type("C<F2>").status
    assert player.type("<F7>9<Enter>").round.deal.number == 9
    assert ("Game Over" in player.text, entries(player)) == (False, ["Ann"] * ("Ann" in box))
    assert player.type("HQY<Esc><F9>").round.deal.number == 9
    assert (player.round.started, totals(player)["golf"].played) == (False, 2)


def test_the_main_menu_opens_the_statistics_and_marks_unfinished_games():
    player = Player("golf", 1).type("H <F7>2<Enter> QY Q")
    assert [line.partition("■ ")[2][:4] for line in player.lines if "■" in line] == ["Golf", "unfi"]
    assert "Streak" in player.click("Statistics").text
    assert "■" not in player.type("C G DY QY Q").text
    assert "Played" in player.type("<F8>").text


@pytest.mark.parametrize(
    ("name", "piles", "sent"),
    [
        ("klondike", {"1": "2h AH", "2": "3H", "H": "AS"}, 3),
        ("klondike", {"1": "3H", "2": "9S", "F1": "AH 2H", "F3": "AC 2C", "F4": "AS 2S"}, 1),
        ("klondike", {"1": "3H", "2": "2s 9S", "F1": "AH 2H", "F3": "AC 2C", "F4": "AS"}, 0),
        ("canfield", {"1": "KD", "2": "AH", "3": "2H", "T": "9C QS", "F1": "QH KH"}, 0),
        ("canfield", {"1": "KH", "2": "AH", "F1": "QH", "F3": "QC", "F4": "QS"}, 1),
        ("florentine", {"1": "QC", "2": "KH", "F1": "QH"}, 0),
        ("beleaguered-castle", {"1": "4H 3H 2H", "F1": "AH", "F2": "AD", "F3": "AC", "F4": "AS"}, 2),
        ("sir-tommy", {"1": "9C 2C AH"}, 1),
        ("great-wall", {"A": "AH", "B": "KC " * 13}, 0),
        ("four-kingdoms", {"A": "AH", "B": "9C"}, 0),
    ],
)
def test_space_sends_home_the_safe_cards_and_no_others(name, piles, sent):
    player = Player.at(name, piles).type("<Space>")
    assert (player.round.moves, player.round.errors, "No card is safe" in player.status) == (
        sent,
        0,
        not sent,
    )


def test_the_status_line_says_when_finish_has_become_possible():
    player, words = Player("klondike", WINS["klondike"]["deal"]), iter(WINS["klondike"]["keys"].split())
    while "F5 Finish" not in player.status:
        assert "as good as won" in player.type("<F5>").status
        player.type(next(words) + "<Esc>")
    assert "Your name?" in player.click("F5 Finish").text


def test_finish_plays_a_hand_card_to_a_pile_to_reach_the_one_under_it():
    # N shows the 3 of hearts, on top of the 2, and the 4 of spades waits for the 3 under the 4 of hearts.
    piles = {"1": "3S 4H", "2": "4S", "Hand": "3h 2h", "F1": "AH", "F4": "AS 2S"}
    assert not Player.at("klondike", piles).type("<F5>").round.started
    assert Player.at("klondike", piles, "2H 3H").type("<F5>").round.won


def test_a_dragged_card_follows_the_pointer_and_goes_back_if_dropped_nowhere():
    player = Player.at("klondike", {"1": "2c 9H 8S", "2": "10C"})
    (x, y), (_, under) = player.find("9 ♥"), player.find("8 ♠")
    player.down((x, y)).hover((x + 30, y + 6))
    assert (player.find("9 ♥"), player.find("8 ♠")) == ((x + 30, y + 6), (x + 30, under + 6))
    assert player.up((0, 23)).find("9 ♥") == (x, y)


def test_lifting_a_card_from_canfields_talon_does_not_show_the_next():
    player = Player.at("canfield", {"T": "9D 4S", "F1": "AH"}).down("4 ♠").hover((40, 15))
    assert (player.find("4 ♠"), "9 ♦" in player.text) == ((40, 15), False)


def test_a_double_click_never_claims_a_kingdom():
    player = Player("four-kingdoms", 2).type("N" * 15 + "<Click 42,12><Click 42,12>")
    assert (player.round.position.marks, "Choose its Foundation" in player.status) == ("----", True)
    assert player.type("3").round.position.marks == "--C-"


def test_a_hint_that_has_nothing_to_offer_is_free():
    player = Player("monte-carlo", 1283512702).type("LP IM <F2>Y")
    assert "No hint" in player.status
    assert "Your name?" in player.type("QQY").text


def test_the_clock_stops_while_the_table_cannot_be_seen():
    player = Player("golf", 1).type("H").wait(5)
    player.loop.handle(Visibility(False))
    player.wait(100).loop.handle(Visibility(True))
    assert "Time 0:07" in player.wait(2).status


def test_the_window_is_remembered_as_it_was_left(tmp_path):
    player = Player("PATIENCE", folder=tmp_path)
    for event in (WindowState((700, 500)), WindowState((640, 480), True), Close()):
        player.loop.handle(event)
    left = Player("PATIENCE", folder=tmp_path).sitting.preferences
    assert (left.window_width, left.window_height, left.fullscreen) == (640, 480, True)


@pytest.mark.parametrize("keys", ["", "Ann<Enter>", "<Esc>"])
def test_no_box_covers_klondikes_reveal(keys):
    player = Player("klondike", 1)
    hidden = [card for key in "1234567" for card in player.round.position[key] if not card.face_up]
    text = player.type("NQQY" + keys).text
    assert [card for card in hidden if f"{str(card)[:-1]:<2}{str(card)[-1]}" not in text] == []


def test_undo_back_to_the_deal_is_off_at_first_and_counts_as_help_beyond_one(tmp_path):
    assert (
        'undoes only one move. For more, set the option "Undo to the deal"'
        in Player("golf", 1, folder=tmp_path).type("HH UU").status
    )
    Player("golf", 1, folder=tmp_path).type("<Tab>U")
    assert Player("golf", 1, folder=tmp_path).type("HH U U N QY<Enter>").tables["golf"]
    player = Player("golf", 3, folder=tmp_path).type("HHH U UY U")
    assert (player.round.position, player.frame.cell(0, 24)[0]) == (Player("golf", 3).round.position, " ")
    assert "Undo went too far" in player.type("QY").text
    assert "Undo to" not in Player("weddings", 1).type("<Tab>X").text


@pytest.mark.parametrize(("name", "fans"), [("klondike", True), ("canfield", True), ("vegas", False)])
def test_the_three_turned_cards_can_be_fanned(name, fans):
    player = Player.at(name, {"H": "5C 9D 4S 7H", "F1": "AH"})
    assert "4 ♠" not in player.text
    text = player.type("<Tab>3<Esc>").text
    assert [card in text for card in ("5 ♣", "9 ♦", "4 ♠", "7 ♥")] == [False, fans, fans, True]
    assert player.click("7 ♥").colours_at("7 ♥") == player.app.theme[Ink.CHOSEN_RED]


@pytest.mark.parametrize(
    ("name", "piles", "card", "moves"),
    [
        ("klondike", {"1": "9H", "2": "10C"}, "9 ♥", True),
        ("klondike", {"1": "9H", "2": "10C", "3": "10S"}, "9 ♥", False),
        ("klondike", {"1": "2c KH"}, "K ♥", True),
        ("klondike", {"1": "KH"}, "K ♥", False),
        ("klondike", {"1": "9D AH", "2": "2S"}, "A ♥", True),
        ("klondike", {"1": "3H", "2": "4S", "F1": "AH 2H"}, "3 ♥", False),
        ("nestor", {"1": "3C 9H", "2": "9S"}, "9 ♥", True),
        ("four-kingdoms", {"A": "AH", "B": "9C"}, "A ♥", False),
    ],
)
def test_one_click_moves_a_card_that_has_only_one_sensible_place(name, piles, card, moves):
    assert Player.at(name, piles).click(card).round.moves == 0
    assert Player.at(name, piles).type("<Tab>M<Esc>").click(card).round.moves == moves


def test_with_one_click_moves_a_double_click_moves_one_card_and_a_drag_still_chooses():
    player = Player.at("klondike", {"1": "9C 2H AH"}).type("<Tab>M<Esc> <Click 18,12><Click 18,12>")
    assert player.pile("1") == "9C 2H"
    player = Player.at("klondike", {"1": "9D AH", "2": "2S"}).type("<Tab>M<Esc>")
    target = player.find("2 ♠")
    assert player.down("A ♥").wait(1).hover(target).up(target).pile("2") == "2S AH"


def test_the_longest_title_leaves_out_the_programs_name_rather_than_run_into_it():
    title = Player("weddings", 2**31 - 1, off=[Switch.RULES]).lines[0]
    assert title.strip() == "WEDDINGS IN PARIS · Deal 2147483647, 4 rows, rules off  Tab Extras"

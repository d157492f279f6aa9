"""Klondike, turning one card."""

import json

import pytest

from programs.files.store.folder import MemoryFolder
from programs.games.menus import GAMES
from programs.records.calendar import Calendar
from tests.plain.listener import Listener
from tests.player import PROGRAMS, WINS, Player, run
from tests.site.tab import Tab

NAME = "klondike-turn-1"
WIN = WINS[NAME]


def test_it_turns_one_card_without_end_and_has_no_cheat():
    player = Player("klondike", 1, "--turn", "1").type("N" * 25 * 5 + "NC")
    assert (len(player.round.position["H"]), player.round.errors, player.round.cheats) == (1, 0, 0)
    assert "Cheat" not in player.text


def test_a_win_stays_off_the_table_and_has_statistics_of_its_own(tmp_path):
    player = Player("klondike", WIN["deal"], "--turn", "1", folder=tmp_path).type(WIN["keys"])
    assert "Not for the Best Scores Table" in player.text
    assert "Klondike, turn 1" in player.type("Q<F8>").text
    assert not list(tmp_path.glob("*.BST"))
    games = json.loads(run("PATIENCE", "--dir", tmp_path, "--statistics").stdout)["games"]
    assert (games[NAME]["won"], games["klondike"]["played"]) == (1, 0)


def test_its_games_go_through_a_backup(tmp_path):
    Player(NAME, WIN["deal"], folder=tmp_path / "old").type(WIN["keys"] + "S N")
    run("PATIENCE", "--dir", tmp_path / "old", "--backup", tmp_path / "all.zip", check=True)
    run("PATIENCE", "--dir", tmp_path / "new", "--import", tmp_path / "all.zip", check=True)
    totals = Player("PATIENCE", folder=tmp_path / "new").totals[NAME]
    assert (totals.won, totals.unfinished) == (1, 1)


@pytest.mark.parametrize(
    ("arguments", "name"),
    [((), NAME), (("--level", "easy"), NAME), (("--turn", "3"), "klondike"), (("--deal", "7"), "klondike")],
)
def test_the_option_decides_unless_a_deal_or_a_turn_is_named(arguments, name):
    folder = MemoryFolder()
    assert "Klondike, turn 1" in Player("PATIENCE", folder=folder).type("X1Q").text
    assert Player("klondike", None, *arguments, folder=folder).round.game.name == name


def test_the_option_takes_effect_at_the_next_deal_and_a_link_keeps_its_kind():
    player = Player("klondike", 1).type("N <Tab>1<Esc>")
    assert player.round.game.name == "klondike"
    assert player.type("<F10>Y").round.game.name == NAME
    tab = Tab(f"{NAME}/617").type("<F10>")
    assert "KLONDIKE, TURN 1" in tab.text
    assert tab.way[-1][0].startswith(f"{NAME}/")


def test_help_names_its_price_and_the_review_sends_a_command_that_turns_one():
    assert "no longer counts for your" in Player(NAME, 1).type("/").text
    assert f"PATIENCE {NAME} --deal 1" in Player(NAME, 1, "--replay", "NN").type("S").text


def test_an_unfinished_game_of_the_other_kind_is_still_marked_and_offered():
    player = Player("klondike", 1).type("5F <Tab>K X1Q")
    assert "■ Klondike, turn 1" in player.text
    assert "unfinished game of Klondike " in player.type("K").text
    assert player.type("N").round.game.name == NAME


def test_the_1993_style_brings_back_the_klondike_of_the_manual():
    player = Player("PATIENCE").type("X1 J1")
    assert "To get back" in player.status
    assert player.type("QK").round.game.name == "klondike"


def test_it_is_chosen_in_words():
    listener = Listener("PATIENCE")
    assert "Klondike, turn 1, deal" in listener.say("turn 1", "klondike")
    assert "Klondike, deal" in listener.say("turn 3", "new")


def test_it_does_not_change_which_game_a_day_suggests():
    with_it, without = (
        Calendar(0, games, {}) for games in (PROGRAMS["PATIENCE"].all_games, PROGRAMS["PATIENCE"].games)
    )
    assert all(with_it.game_of(day) is without.game_of(day) is not GAMES[NAME] for day in range(30))


@pytest.mark.parametrize("words", [("PATIENCE", "golf", "--turn", "1"), ("ABROAD", "--turn", "1")])
def test_turn_is_refused_for_any_other_game(words):
    done = run(*words, "--dump", "text")
    assert (done.returncode, "only for PATIENCE's klondike" in done.stderr) == (2, True)

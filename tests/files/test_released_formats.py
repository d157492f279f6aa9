"""Whatever a release stored must open whole in every later one. Never regenerate these samples."""

import shutil

import pytest

from programs.cards.card import FULL_DECK
from programs.cards.deal import Deal
from programs.cards.tally import Help
from programs.play.commands import Import, ShowPastGames
from programs.records.scores import Entry
from programs.records.settings import Paint, Preferences, Settings, Switch
from programs.records.statistics import Totals
from tests.player import DATA, WINS, Player
from tests.records import at


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(DATA / "format-1", tmp_path / "files")


def colours(digits):
    return {paint: int(digit, 16) for paint, digit in zip(Paint, digits, strict=True)}


def switches_but(*off):
    return frozenset(switch for switch in Switch if switch.name not in off)


def test_format_1_of_patiences_files(folder):
    player = Player("klondike", folder=folder).type("R")
    app = player.app
    assert player.tables["klondike"] == (Entry("Zoë", "", 0, 52, 87, 17, 200),)
    assert app.settings == Settings(
        colours("2afef5081be6194f5e7041f4fe1bf1e07e3"), switches_but("SOUND", "FLOAT"), 16, "H", "Q"
    )
    assert player.sitting.preferences == Preferences(no_move_message=True, last_name="Ann")
    assert player.totals["klondike"] == Totals(1, 1, 0, 1, 1, 200, 0, unfinished=1)
    assert "Cheat 1  Score 1  Moves 3  Errors 1  Time 0:12" in player.status
    assert player.type("<F6>").round.position == Player("klondike", 1).type("5F C 53 N 13").round.position


def test_format_1_of_abroads_files(folder):
    player = Player("four-kingdoms", folder=folder).type("R")
    app = player.app
    assert player.tables["tower-of-hanoy"] == (Entry("Björn", "12/25/26", 0, 1, 46, 10, 75),)
    assert app.settings == Settings(
        colours("19bef4084ee63b1e4ff145f4fe30f4f07e3"), switches_but(), 18, "N", "Q"
    )
    assert "Undo 04" in player.lines[24]
    assert (
        player.type("UU").round.position
        == Player("four-kingdoms", 1).type("P2 B2 LB GL MP UUU").round.position
    )


def test_a_sir_tommy_saved_with_the_ace_of_clubs_on_the_first_foundation_plays_on(folder):
    words = WINS["sir-tommy"]["keys"].split()
    player = Player("sir-tommy", folder=folder).type("R")
    twin = Player("sir-tommy", 23).type("".join(words[:20]))
    assert "┌─♥─┐" in player.text
    for keys in ("", "U" * 16, "<F6>" * 16, *words[20:-1]):
        assert player.type(keys).lines == twin.type(keys).lines
    assert player.type(words[-1]).round.won
    assert [player.pile(name)[:2] for name in ("F1", "F2", "F3", "F4")] == ["AH", "AD", "AC", "AS"]


def test_the_solver_wins_that_sir_tommy(folder):
    player = Player("sir-tommy", folder=folder).type("R<F4>Y")
    while "Playing on" in player.status:
        player.wait(1)
    assert player.round.won


def test_format_2_of_saved_games_in_an_old_folder(tmp_path):
    folder = shutil.copytree(DATA / "format-2", tmp_path / "files")
    player = Player("klondike", folder=folder).type("R")
    playing = player.round
    assert "Cheat 1  Score 1  Moves 4  Errors 1  Time 0:12" in player.status
    assert player.type("<F6><F6>").round.position == Player("klondike", 1).type("5F C 53 N 13").round.position
    assert playing.helped is Help.UNDO
    assert player.sitting.preferences == Preferences(
        last_name="Zoë",
        undoes_to_deal=True,
        fans_turned_cards=True,
        window_width=700,
        window_height=500,
        fullscreen=True,
    )
    assert Player("PATIENCE", folder=folder).app.message == ""
    assert "has now been entered" in Player("golf", folder=folder).status
    assert Entry("Zoë", "", 0, 0, 35, 13, 95) in player.tables["golf"]
    assert player.tables["nestor"] == (Entry("Eve", score=48),)
    assert player.totals == {"golf": Totals(1, 1, 0, 1, 1, 95, 0), "klondike": Totals(unfinished=1)}


def test_a_win_that_format_1_left_at_the_name_prompt_is_recorded(folder):
    player = Player("golf", folder=folder).type("Eve<Enter>")
    assert player.tables["golf"] == (Entry("Eve", "", 0, 0, 35, 13, 0),)
    assert player.totals["golf"].won == 1


def test_a_long_game_whose_trail_format_1_had_thinned_resumes_and_is_saved_again(folder):
    Player("canfield", folder=folder).type("R U NN")
    resumed = Player("canfield", folder=folder).type("R").round
    assert (resumed.log, resumed.position) == ("U N N ", Player("canfield", 1).type("N" * 231).round.position)


def test_format_1_of_past_games(folder):
    shutil.copytree(DATA / "past-games-1", folder, dirs_exist_ok=True)
    player = Player("ABROAD", folder=folder)
    kingdoms, weddings = player.sitting.command(ShowPastGames(0, 9))[0].games
    assert kingdoms[3:] == ("NP2UN", "12/25/26", False, False, 0, 2)
    assert (weddings.deal, weddings.game.options.rows) == (Deal(FULL_DECK), 5)
    assert player.type("<F8>G<Enter><End>").sitting.tally.position.marks == "-D--"


def test_format_3_of_saved_games_and_the_first_journal(tmp_path):
    folder = shutil.copytree(DATA / "format-3", tmp_path / "files")
    player = Player("klondike", folder=folder).type("R")
    assert "Cheat 1  Score 1  Moves 3  Errors 2  Time 0:12" in player.status
    assert player.type("<F6>").round.position == Player("klondike", 1).type("5F C 53 N 13").round.position
    assert player.totals == {
        "golf": Totals(2, 1, 0, 1, 1, 95, replayed=1),
        "klondike": Totals(unfinished=1),
        "nestor": Totals(1, helped=1),
    }
    assert "You Have Won!" in Player("golf", folder=folder).text
    assert "the solver helped" in Player("nestor", 1, folder=folder).type("23 QQY").text


@pytest.mark.parametrize("is_backup", [False, True])
def test_a_folder_and_a_backup_of_release_2_0_give_the_figures_that_it_gave(tmp_path, is_backup):
    folder = tmp_path / "files"
    if is_backup:
        Player("PATIENCE", folder=folder).sitting.command(Import(str(DATA / "backup-2.0.zip")))
    else:
        shutil.copytree(DATA / "release-2.0", folder)
    figures = {
        "golf": (6, 4, 0, 0, 4, 0, 0, 0, 2),
        "klondike": (0, 0, 0, 0, 0, None, 0, 0, 1),
        "pyramid": (1, 1, 0, 1, 1, 0, 0, 0, 0),
        "vegas": (1, 1, 0, 1, 1, 0, 208, 0, 0),
    }
    player = Player("PATIENCE", folder=folder)
    assert {game: totals[:9] for game, totals in player.totals.items()} == figures
    assert player.type("<F8>U").totals["nestor"][:3] == (1, 0, 1)
    assert Player("ABROAD", folder=folder).tables["sir-tommy"][0].name == "Ann"
    assert "the solver helped" in Player("golf", 12, folder=folder).type("H QY").text
    with at("2026-12-31T12:00"):
        assert "Run: 2 days" in Player("PATIENCE", None, "--today", folder=folder).text

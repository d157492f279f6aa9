import json

import pytest

from programs.cards import playthrough
from programs.cards.deal import numbered_deal
from programs.cards.tally import Help
from programs.files.store.folder import MemoryFolder
from programs.games.menus import GAMES
from programs.solver.search.budget import Budget
from programs.solver.solvability import solve
from tests.player import CASES, WINS, Player
from vga import Close

OFFER = "You have an unfinished game"


def state(playing):
    fields = (
        "deal",
        "position",
        "trail",
        "undoable",
        "undone",
        "moves",
        "errors",
        "cheats",
        "helped",
        "log",
        "seen",
    )
    return playing.game.options, playing.stopwatch.seconds, *(getattr(playing, field) for field in fields)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_was_never_closed_resumes_whole(game, tmp_path):
    case = [*(case for case in CASES if case["game"] == game), *[WINS[game]] * 3][2]
    first = Player(game, case["deal"], folder=tmp_path).type(
        case["keys"][: len(case["keys"]) // 2] + "<Esc>U"
    )
    second = Player(game, folder=tmp_path)
    assert OFFER in second.text
    assert state(second.type("R").round) == state(first.round)


def test_the_clock_stops_while_the_program_is_closed(tmp_path):
    Player("golf", 1, folder=tmp_path).type("H").wait(42).loop.handle(Close())
    assert (
        "Time 0:45"
        in Player("PATIENCE", folder=tmp_path).wait(999).type("G").wait(9).type("R").wait(3).status
    )


def test_help_and_options_are_remembered(tmp_path):
    Player("monte-carlo", 1, "--rows", "5", folder=tmp_path).type("14 AB <F2>Y")
    player = Player("monte-carlo", folder=tmp_path)
    assert "Deal 1, 5 rows" in player.text
    playing = player.type("R").round
    assert (playing.helped, playing.game.options.rows) == (Help.SOLVER, 5)


def test_an_explicit_deal_starts_afresh_and_leaves_the_unfinished_game(tmp_path):
    Player("golf", 1, folder=tmp_path).type("H")
    second = Player("golf", 2, folder=tmp_path)
    assert OFFER not in second.text
    second.type("HH")
    third = Player("golf", folder=tmp_path)
    deals = [third.type(key).text.partition("Deal ")[2][0] for key in ("", "O")]
    assert sorted(deals) == ["1", "2"]
    assert third.type("R").round.deal.number == int(deals[1])


def test_a_new_game_keeps_the_old_one_and_discarding_counts_it_as_played(tmp_path):
    Player("golf", 1, folder=tmp_path).type("H")
    player = Player("golf", folder=tmp_path).type("N B QYQ G")
    assert OFFER in player.text
    assert OFFER not in player.type("DY QYQ G").text
    assert player.totals["golf"].played == 1


def test_a_finished_or_untouched_game_is_not_offered(tmp_path):
    Player("golf", 1, folder=tmp_path).type("HQY<Enter>")
    Player("golf", 1, folder=tmp_path).loop.handle(Close())
    assert OFFER not in Player("golf", folder=tmp_path).text


def test_a_win_that_was_killed_at_the_name_prompt_is_not_lost(tmp_path):
    Player("golf", 2, folder=tmp_path).type(WINS["golf"]["keys"]).be_killed()
    player = Player("golf", folder=tmp_path).type("Ann<Enter>")
    assert player.tables["golf"][0].name == "Ann"
    assert player.totals["golf"].won == 1


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda saved: "{", "is damaged"),
        (lambda saved: json.dumps(saved | {"position": saved["position"][2:]}), "is damaged"),
        (lambda saved: json.dumps(saved | {"moves": -7}), "is damaged"),
        (lambda saved: json.dumps(saved | {"saved": 1e300}), "is damaged"),
        (lambda saved: json.dumps(saved | {"format": 4}), "is from a newer release"),
    ],
)
def test_an_unreadable_save_is_reported_and_kept(spoil, cause, tmp_path):
    Player("golf", 1, folder=tmp_path).type("H")
    (path,) = tmp_path.glob("*.SAV")
    path.write_text(spoilt := spoil(json.loads(path.read_text())))
    player = Player("golf", folder=tmp_path)
    assert cause in player.status
    player.type("HQY<Enter>")
    (kept,) = tmp_path.glob("GOLF-*")
    assert (kept.read_text(), kept.suffix) == (spoilt, ".BAD" if "damaged" in cause else ".SAV")


def test_the_log_has_all_that_was_played_and_replays_to_the_position(tmp_path):
    game = GAMES["canfield"]()
    *line, _ = solve(game, game.deal(numbered_deal(1).deck), Budget(600)).line
    first = Player("canfield", 1, folder=tmp_path).type("C U" + "N" * 200)
    first.round.go_back(0)
    first.type("".join(map(str, line)))
    (path,) = tmp_path.glob("*.SAV")
    assert json.loads(path.read_text())["log"].split() == ["C", "U", *"N" * 200, "<0", *map(str, line)]
    assert state(Player("canfield", folder=tmp_path).type("R").round) == state(first.round)


def test_a_log_that_grows_too_long_starts_anew_and_undo_reaches_back_past_it(tmp_path, monkeypatch):
    monkeypatch.setattr(playthrough, "LONGEST_LOG", 450)
    first = Player("tower-of-hanoy", 1, folder=tmp_path).type("32 23" * 80)
    assert 0 < len(first.round.log) < 30
    second = Player("tower-of-hanoy", folder=tmp_path).type("R")
    assert state(second.type("U" * 99).round) == state(first.type("U" * 99).round)


def test_a_save_whose_log_no_longer_replays_goes_on_from_its_position(tmp_path):
    keys = WINS["golf"]["keys"]
    first = Player("golf", 2, folder=tmp_path).type(keys[:20])
    (path,) = tmp_path.glob("*.SAV")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"log": "1 1 "}))
    second = Player("golf", folder=tmp_path).type("R")
    assert "Undo starts from here" in second.status
    assert second.round.tally[2:6] == first.round.tally[2:6]
    assert "nothing to undo" in second.type("U").status
    second.type(keys[20:30]).loop.handle(Close())
    third = Player("golf", folder=tmp_path).type(f"R {keys[30:]} Ann<Enter>")
    assert (third.totals["golf"].won, third.tables["golf"][0].moves) == (1, 35)


def test_only_the_game_that_is_offered_is_read(monkeypatch):
    folder = MemoryFolder()
    player = Player("golf", 1, folder=folder)
    for deal in range(2, 30):
        player.type(f"H <F7>{deal}<Enter>")
    read, real = [], folder.read
    monkeypatch.setattr(folder, "read", lambda name: read.append(name) or real(name))
    assert "Deal 28, left on" in Player("golf", folder=folder).text
    assert len([name for name in read if name.endswith(".SAV")]) == 1

import json

import pytest

from programs.cards.round import UNBROKEN_TRAIL
from programs.games.menus import GAMES
from tests.player import CASES, WINS, Player
from vga import Close

OFFER = "You have an unfinished game"


def state(playing):
    fields = ("deal", "position", "trail", "undoable", "undone", "moves", "errors", "cheats", "helped")
    return playing.game.options, playing.stopwatch.seconds, *(getattr(playing, field) for field in fields)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_was_never_closed_resumes_whole(game, tmp_path):
    case = [case for case in CASES if case["game"] == game][2]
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
    assert (playing.helped, playing.game.options.rows) == (True, 5)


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
    assert player.app.statistics.totals()["golf"].played == 1


def test_a_finished_or_untouched_game_is_not_offered(tmp_path):
    Player("golf", 1, folder=tmp_path).type("HQY<Enter>")
    Player("golf", 1, folder=tmp_path).loop.handle(Close())
    assert OFFER not in Player("golf", folder=tmp_path).text


def test_a_win_that_was_killed_at_the_name_prompt_is_not_lost(tmp_path):
    Player("golf", 2, folder=tmp_path).type(WINS["golf"]["keys"])
    player = Player("golf", folder=tmp_path).type("Ann<Enter>")
    assert player.app.scores.tables()["golf"][0].name == "Ann"
    assert player.app.statistics.totals()["golf"].won == 1


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda saved: "{", "is damaged"),
        (lambda saved: json.dumps(saved | {"position": saved["position"][2:]}), "is damaged"),
        (lambda saved: json.dumps(saved | {"undoable": 7}), "is damaged"),
        (lambda saved: json.dumps(saved | {"saved": 1e300}), "is damaged"),
        (lambda saved: json.dumps(saved | {"format": 2}), "is from a newer release"),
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


def test_a_saved_game_stops_growing(tmp_path):
    player = Player("klondike", 1, folder=tmp_path).type("N" * (3 * UNBROKEN_TRAIL))
    assert len(player.round.trail) <= 2 * UNBROKEN_TRAIL
    assert player.round.trail[0].before == player.round.game.deal(player.round.deal.deck)

"""What counts as a game, a win and help, across runs and programs."""

import json
import re

import pytest

from programs.cards.deal import numbered_deal
from programs.cards.tally import Help
from programs.files.journal.journal import Journal
from programs.files.store.disk import FileError
from programs.files.store.folder import MemoryFolder
from programs.records.settings import Paint, Switch
from programs.records.statistics import Totals
from tests.plain.listener import Listener
from tests.player import WINS, Player, run
from tests.records import add_games, at
from tests.site.tab import Tab
from vga import Close

WIN = WINS["golf"]["keys"]
LOSS = "H5HHHHHHHH"
WON_ONCE = Totals(played=1, won=1, streak=1, best_streak=1, best_seconds=0)


def golf_line(deal):
    return run("PATIENCE", "golf", "--deal", deal, "--solve", "--seconds", 60).stdout.partition("winnable")[2]


def names(player):
    return [entry.name for entry in player.tables["golf"]]


@pytest.mark.parametrize("keys", ["<F2>Y", "/Y", "<F3>Y", "<Tab>PY", "<Tab>U<Esc> HH U UY"])
def test_help_is_remembered_in_a_later_run_even_if_nothing_was_played(keys, tmp_path):
    Player("golf", 2, folder=tmp_path).type(keys)
    for path in tmp_path.glob("*.SAV"):
        path.unlink()
    player = Player("golf", 2, folder=tmp_path).type(WIN)
    assert "Not for the Best Scores Table" in player.text
    assert player.totals["golf"] == Totals(played=1, helped=1)


@pytest.mark.parametrize(("arguments", "keys"), [((), "<F4>Y"), (("--replay", LOSS), "MY")])
def test_so_is_a_demonstration_or_a_reviews_mistake(arguments, keys, tmp_path):
    Player("golf", 2, *arguments, folder=tmp_path).type(keys)
    player = Player("golf", 2, folder=tmp_path).type(WIN)
    assert ("the solver helped" in player.text, player.totals["golf"].won) == (True, 0)


def test_help_survives_a_reload(tmp_path):
    files = Tab("golf/2").type("<F2>Y").let_solver_answer().files
    assert "the solver helped" in Tab("golf/2", files).type(WIN).text


def test_help_goes_by_the_cards_and_not_by_the_deals_number(tmp_path):
    deck = " ".join(card.code for card in numbered_deal(2).deck)
    Player("golf", None, "--deck", deck, folder=tmp_path).type("<F4>")
    assert "the solver helped" in Player("golf", 2, folder=tmp_path).type(WIN).text


def test_help_reaches_a_game_of_the_same_deal_that_was_put_aside():
    player = Player("golf", 2).type("H<F7>2<Enter><F4>YQGR" + WIN.replace(" ", "").partition("H")[2])
    assert "the solver helped" in player.text
    assert player.totals["golf"] == Totals(played=1, helped=1, replayed=1)


def test_help_reaches_a_game_that_is_open_in_another_program(tmp_path):
    first = Player("golf", 2, folder=tmp_path).type(WIN[:9])
    Player("golf", 2, folder=tmp_path).type("<F2>Y")
    assert "the solver helped" in first.type(WIN[9:]).text


def test_help_does_not_reach_back_to_a_game_that_had_ended():
    player = Player("golf", 2).type(WIN + "Ann<Enter> P <F4>Y")
    assert (player.totals["golf"], names(player)) == (WON_ONCE._replace(replayed=1), ["Ann"])


def test_being_told_that_it_cannot_be_won_is_help():
    player = Player("golf", 1).type("<F3>Y")
    assert "it can't be won" in player.status
    assert "the solver helped" in player.type("HQY").text


def test_a_deal_counts_once_and_the_table_takes_every_game_of_it(tmp_path):
    player = Player("golf", 2, folder=tmp_path).type((WIN + "Ann<Enter> P") * 3)
    assert (player.totals["golf"], names(player)) == (WON_ONCE._replace(replayed=2), ["Ann"] * 3)


def test_a_memorised_deal_earns_no_money_and_no_best_time():
    keys = WINS["vegas"]["keys"]
    player = Player("vegas", 253).type(f"B N QQY P {keys}")
    assert player.totals["vegas"] == Totals(played=1, money=-52, replayed=1)


def test_an_unfinished_game_ends_the_streak_until_it_is_won():
    second, third = (golf_line(deal).split() for deal in (5, 12))
    player = Player("golf", 2).type(f"B {WIN} <F7>5<Enter> {second[0]} <F7>12<Enter> {''.join(third)}")
    assert player.totals["golf"] == WON_ONCE._replace(played=2, won=2, unfinished=1)
    player.type("QGR" + "".join(second[1:]))
    assert player.totals["golf"] == Totals(3, 3, 0, 3, 3, 0)


def test_a_win_with_help_leaves_the_streak_as_it_was():
    player = Player("golf", 2).type(f"B {WIN} <F7>5<Enter> <F4>Y")
    assert player.totals["golf"] == WON_ONCE._replace(played=2, helped=1)


def test_a_game_whose_file_was_deleted_counts_as_lost(tmp_path):
    Player("golf", 1, folder=tmp_path).type("H").loop.handle(Close())
    next(tmp_path.glob("*.SAV")).unlink()
    assert Player("PATIENCE", folder=tmp_path).totals["golf"] == Totals(played=1)


def test_the_command_line_the_screen_and_words_give_the_same_figures(tmp_path):
    player = Player("golf", 1, folder=tmp_path).type(
        f"B H QY <F7>2<Enter> {WIN} P {WIN} P {WIN} <F7>5<Enter> <F4>Y"
    )
    player.type("P H <F7>2<Enter> H <F7>1<Enter> H <F7>1<Enter> H")
    games = json.loads(run("PATIENCE", "--statistics", "--dir", tmp_path).stdout)["games"]
    assert [games["golf"][field] for field in Totals._fields[:9]] == [3, 1, 1, 1, 1, 0, 0, 2, 4]
    assert (len(games), games["vegas"]["played"]) == (11, 0)
    text = player.type("<F8>").text
    assert re.search(r"Golf +3 +1 +1 +1 +4 +- +5%", text)
    assert "Replayed 2  Unfinished 4" in player.type("<Enter>").text
    assert Listener("PATIENCE", folder=tmp_path).say("statistics") == (
        "Golf: played 3, won 1, and 1 with help, streak 1, longest 1, fastest 0 seconds,"
        " replayed 2, unfinished 4."
    )


def test_looking_at_empty_statistics_makes_no_file(tmp_path):
    assert (
        json.loads(run("ABROAD", "--statistics", "--dir", tmp_path).stdout)["games"]["weddings"]["won"] == 0
    )
    assert list(tmp_path.iterdir()) == []


def test_a_reset_keeps_the_past_games_and_the_help_and_can_be_undone():
    player = Player("golf", 2).type(f"B {WIN} <F7>5<Enter> <F2>Y <F7>1<Enter> H <F8>RY")
    assert player.totals == {"golf": Totals(unfinished=1)}
    assert "1 to 1 of 1" in player.type("<F8>G").text
    assert "the solver helped" in player.type("CC B <F7>5<Enter> HQY").text
    assert player.type("<F8>U").totals["golf"] == WON_ONCE._replace(played=2, streak=0, unfinished=1)
    assert "Undo reset" not in player.text


def test_giving_up_a_copy_that_another_has_gone_beyond_costs_nothing(tmp_path):
    ahead = Player("golf", 2, folder=tmp_path).type(WIN[:3])
    behind = Player("golf", folder=tmp_path).type("R")
    ahead.type(WIN[3:60])
    assert "gone further in another program" in behind.type("QY").text
    assert behind.totals["golf"] == Totals(unfinished=1)
    ahead.type(WIN[60:] + "Ann<Enter>")
    assert (ahead.totals["golf"], names(ahead), list(tmp_path.glob("GOLF-*"))) == (WON_ONCE, ["Ann"], [])


def test_giving_up_a_copy_that_took_another_way_says_that_the_better_ending_counts(tmp_path):
    ahead = Player("golf", 2, folder=tmp_path).type(WIN[:3])
    other = Player("golf", folder=tmp_path).type("R HHH")
    ahead.type(WIN[3:60])
    assert "The better ending will count" in other.type("QY").status
    other.type("Bob<Enter>")
    ahead.type(WIN[60:] + "Ann<Enter>")
    assert (ahead.totals["golf"], names(ahead)) == (WON_ONCE, ["Ann"])


def test_a_game_counts_once_however_many_others_end_between_its_endings():
    folder = MemoryFolder()
    first = Player("golf", 2, folder=folder).type(WIN[:-1])
    second = Player("golf", folder=folder).type("R")
    first.type(WIN[-1] + "Ann<Enter> S B" + "H QY S" * 205)
    assert "already recorded" in second.type(WIN[-1]).text
    totals = first.totals["golf"]
    assert (totals.played, totals.won, totals.replayed, names(first)) == (206, 1, 0, ["Ann"])


def test_a_win_that_was_killed_at_the_name_prompt_asks_for_its_name_before_the_deal_that_was_wanted(tmp_path):
    Player("golf", 1, folder=tmp_path).type("HQY Bob<Enter>")
    Player("golf", 2, folder=tmp_path).type(WIN).be_killed()
    assert "unfinished" not in Player("PATIENCE", folder=tmp_path).text
    player = Player("golf", 7, folder=tmp_path)
    assert ("You Have Won!" in player.text, "Your name?" in player.text, names(player)) == (
        True,
        True,
        ["Bob"],
    )
    assert "Deal 7" in player.type("Ann<Enter>").text
    assert ("has place 1" in player.status, names(player)) == (True, ["Ann", "Bob"])


@pytest.mark.parametrize("fragment", ["nestor/7", "golf/2/H"])
def test_a_changed_address_at_the_name_prompt_leaves_the_name_to_be_asked_for_later(fragment, tmp_path):
    tab = Tab("golf/2").type(WIN + "An").send(kind="link", fragment=fragment)
    assert "PATIENCE.BST" not in tab.files
    assert "Your name?" in tab.send(kind="link", fragment="golf/2").text
    assert tab.type("Ann<Enter>").files["PATIENCE.BST"].count(b"Ann") == 1


def test_closing_at_the_name_prompt_never_enters_a_name_that_was_only_offered(tmp_path):
    Player("golf", 1, folder=tmp_path).type(f"HQY Bob<Enter> <F7>2<Enter> {WIN}").loop.handle(Close())
    player = Player("golf", folder=tmp_path)
    assert ("Your name?" in player.text, names(player)) == (True, ["Bob"])


@pytest.mark.parametrize(
    ("word", "answer"),
    [("again", "You have won"), ("Help", "Type your name"), ("scores", "No scores yet"), ("look", "Talon")],
)
def test_in_words_a_command_at_the_name_prompt_does_its_job(word, answer):
    listener = Listener("golf", 2)
    listener.type(WIN)
    said = listener.say(word)
    assert (answer in said, said.endswith("Your name?")) == (True, True)
    assert "Place 1 for Help." in listener.say("name Help")


@pytest.mark.parametrize("word", ["exit", "quit", "menu", "new"])
def test_in_words_leaving_the_name_prompt_keeps_the_result_for_later(word, tmp_path):
    listener = Listener("golf", 2, folder=tmp_path)
    listener.type(WIN)
    listener.say(word)
    assert (listener.conversation.waits is None) == (word in ("exit", "quit"))
    later = Listener("golf", folder=tmp_path)
    assert later.opening.endswith("Your name?")
    assert "Place 1 for Ann." in later.say("Ann")


def test_a_game_that_is_played_on_from_a_review_survives_a_reload_with_its_help(tmp_path):
    tab = Tab("golf/2").type(f"{LOSS} QY<Esc><F3>").let_solver_answer().type("<Right>PY")
    reloaded = Tab(tab.way[-1][0], tab.files)
    assert "You have an unfinished game" in reloaded.text
    assert reloaded.type("R").frame.lines()[:23] == tab.frame.lines()[:23]
    assert "the solver helped" in reloaded.type("QY").text


def test_two_programs_that_each_save_another_setting_keep_both(tmp_path):
    first, second = (Player("PATIENCE", folder=tmp_path) for _ in range(2))
    first.type("U OS Q C<Enter> Q S")
    second.type("U OE Q B<Enter> Q S")
    factory, saved = first.sitting.factory_settings, Player("PATIENCE", folder=tmp_path).app.settings
    assert factory.switches - saved.switches == {Switch.SOUND, Switch.ERRORS}
    assert sum(saved.colours[paint] != factory.colours[paint] for paint in Paint) == 2
    assert second.app.settings == saved


@pytest.mark.parametrize("keys", ["QY", "1 QY"])
def test_a_deal_in_which_nothing_was_played_is_no_game(keys, tmp_path):
    player = Player("golf", 2, folder=tmp_path).type(keys)
    assert ("counts as no game" in player.text, "Shuffle" in player.text) == (True, True)
    assert (player.totals, list(tmp_path.iterdir())) == ({}, [])
    assert player.type(f"P {WIN}").totals["golf"] == WON_ONCE


@pytest.mark.parametrize("keys", ["Q", "<F9>", "<F10>"])
def test_are_you_sure_offers_finish_where_the_game_is_as_good_as_won(keys):
    assert "Finish" not in Player("golf", 2).type("H" + keys).text
    player = Player("golf", 2).type(WIN[:-1] + keys)
    assert "as good as won" in player.text
    assert player.click("Finish  ").totals["golf"].won == 1


def test_so_does_the_question_in_words():
    listener = Listener("golf", 2)
    listener.type(WIN[:-1])
    assert listener.say("quit").endswith("Yes, finish or no?")
    assert "You have won" in listener.say("finish")


def test_a_script_of_keys_is_saved_once_and_whole(monkeypatch):
    folder, written = MemoryFolder(), []
    monkeypatch.setattr(folder, "write_quickly", lambda *file: (written.append(file), folder.write(*file)))
    Player("klondike", 1, "--keys", "N" * 100, folder=folder)
    assert [json.loads(data)["log"] for _, data in written] == ["N " * 100]


def test_a_new_deal_looks_at_no_other_games_file(monkeypatch):
    player = Player("golf", 1).type("H <F7>2<Enter> H")
    for method in ("names", "read", "database"):
        monkeypatch.setattr(player.folder, method, None)
    assert player.type("<F7>3<Enter> H").round.deal.number == 3


@pytest.mark.parametrize("is_same_run", [True, False])
def test_a_clock_that_is_set_back_takes_no_win_away(is_same_run, tmp_path):
    with at("2026-03-17T12:00"):
        player = Player("golf", 2, folder=tmp_path).type(WIN + "Ann<Enter>")
    with at("2026-03-17T11:58"):
        player = player.type("P") if is_same_run else Player("golf", 2, folder=tmp_path)
        player.type("<F2>Y H QY")
        run("PATIENCE", "--import", tmp_path / "PATIENCE.JNL", "--dir", tmp_path)
    assert (player.totals["golf"], names(player)) == (WON_ONCE._replace(replayed=1), ["Ann"])


def test_a_result_that_waits_keeps_the_lack_of_help_that_it_ended_with(tmp_path, monkeypatch):
    def refuse(*_):
        raise FileError("Cannot write PATIENCE.JNL")

    with monkeypatch.context() as patch:
        patch.setattr(Journal, "add_ending", refuse)
        player = Player("golf", 2, folder=tmp_path).type(f"B {WIN}")
    Journal(player.folder, "PATIENCE").mark_help(player.round.game, player.round.deal, Help.SOLVER, 0)
    assert player.totals["golf"] == WON_ONCE


def test_a_win_with_the_rules_off_counts_as_helped():
    assert Player("golf", 2, off=[Switch.RULES]).type(WIN).totals["golf"] == Totals(played=1, helped=1)


def test_a_reset_takes_out_a_game_whose_file_was_deleted(tmp_path):
    Player("golf", 1, folder=tmp_path).type("H").loop.handle(Close())
    next(tmp_path.glob("*.SAV")).unlink()
    assert Player("PATIENCE", folder=tmp_path).type("<F8>RY").totals == {}


def test_the_overview_gives_the_rate_on_the_deals_that_the_player_plays():
    games = [(n, {"chosen": "easy", "ending": "won" if n < 3 else "quit"}) for n in range(1, 5)]
    add_games(folder := MemoryFolder(), "golf", [*games, (9, {"ending": "won", "helped": "solver"})])
    text = Player("PATIENCE", folder=folder).type("<F8>").text
    assert re.search(r"Golf +5 +2 +1 +0 +0 +easy +50% +60%", text)
    assert "Played 5, won 2, and 1 more with help." in text

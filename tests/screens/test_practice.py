"""Try again, and Practice."""

import shutil

from programs.files.journal.journal import Journal
from programs.files.store.disk import FileError
from programs.files.store.folder import DiskFolder, MemoryFolder
from tests.plain.listener import Listener
from tests.player import DATA, Player, run
from tests.screens.test_narrow import targets
from tests.site.tab import Tab
from vga import NARROW

NO_CARD_PLAYED = "H" * 17


def after_a_bad_game(folder=None):
    folder = folder or MemoryFolder()
    Player("golf", 1, folder=folder).type(NO_CARD_PLAYED + "QY Ann<Enter>").loop.end()
    return folder


def best_key(player):
    return str(player.puzzle._mark.better[0])


def test_try_again_hides_the_better_move_and_says_how_a_try_compares():
    player = Player("golf", 1, "--replay", NO_CARD_PLAYED).type("T")
    position = player.puzzle.tally.position
    assert ("Find a better move" in player.text, "Better:" in player.text) == (True, False)
    assert "That is what you played" in player.type("H").text
    assert "That is the move" in player.type(best_key(player)).text
    assert player.puzzle.tally.position == position
    assert player.type("<Enter>").puzzle.tally.position != position
    assert "Better:" in player.type("<F2>").text
    assert "REVIEW OF GOLF" in player.type("<Esc>").text


def test_a_try_that_is_neither_move_is_judged():
    player, headings = Player("sir-tommy", 6, "--replay", "H1" * 20), set()
    for _ in list(player.review.judged.marks)[:6]:
        for key in "234":
            headings.add(player.type(f"T H{key}").puzzle.lines[0])
            player.type("<Esc>")
        player.type("<Right>")
    assert {"That is the move", "That is about as good as the best"} <= headings


def test_a_refused_try_gets_its_reason_and_costs_nothing():
    player = Player("sir-tommy", 6, "--replay", "H1" * 20).type("T 12")
    assert player.app.message
    assert player.puzzle.lines[0] == "Find a better move"


def test_practice_finds_past_mistakes_brings_back_the_missed_and_touches_no_score():
    folder = after_a_bad_game()
    player = Player("PATIENCE", folder=folder)
    totals, tables = player.totals, player.tables
    missed = player.type("<F3>").puzzle.tally.position
    player.type("H").loop.end()
    player, solved = Player("PATIENCE", folder=folder).type("<F3>"), []
    while puzzle := player.puzzle:
        solved.append(puzzle.tally.position)
        player.type(best_key(player) + "<Enter>")
    assert (solved.index(missed), len(set(solved))) == (len(solved) - 1, len(solved))
    assert len(solved) > 2
    assert "no mistake of yours" in player.text
    assert (player.totals, player.tables) == (totals, tables)


def test_a_review_of_ones_own_game_leaves_its_verdict_in_the_journal_and_a_backup_carries_it(tmp_path):
    folder = after_a_bad_game(tmp_path / "a")
    player = Player("PATIENCE", folder=folder).type("<F8>G<Enter>")
    verdict = player.review.judged.verdict
    player.loop.end()
    run("PATIENCE", "--dir", folder, "--backup", tmp_path / "b.zip")
    for _ in range(2):
        run("PATIENCE", "--dir", tmp_path / "b", "--import", tmp_path / "b.zip")
    with DiskFolder(tmp_path / "b").database("PATIENCE.JNL") as database:
        assert [row[2:] for row in database.execute("SELECT * FROM verdicts")] == [tuple(verdict)]
        assert database.execute("SELECT count(*) FROM puzzles").fetchone() == (verdict.mistakes,)


def test_practice_works_by_touch():
    player = Player("PATIENCE", folder=after_a_bad_game(), size=NARROW).tap("Practice")
    assert all((found := targets(player.frame)).values())
    assert "That is the move" in player.tap(found[best_key(player)]).text
    assert "MAIN MENU" in player.tap("Back").text


def test_practice_works_in_words():
    listener = Listener("PATIENCE", folder=after_a_bad_game())
    assert "Find a better move. You played a turn of the Hand." in listener.say("practice")
    assert "That is what you played" in listener.say("h")
    assert "Better: " in listener.say("answer")
    assert "Find a better move" in listener.say("another")
    assert listener.say("done") == "Which game?"


def test_advice_that_is_asked_for_twice_gives_the_chance():
    player = Player("klondike", 1).type("/Y")
    assert "Advice:" in player.status
    assert "By advice your chance is about" in player.type("/").status
    assert "Advice:" in player.type("/").status


def test_advice_claims_only_that_it_found_nothing():
    player = Player.at("golf", {"1": "5C", "T": "9H"}).type("/Y")
    assert "no useful move was found" in player.status


def test_next_skips_a_puzzle_that_was_not_tried():
    player = Player("PATIENCE", folder=after_a_bad_game())
    assert len({player.type("<F3>").puzzle.tally.position for _ in range(3)}) == 3


def test_a_journal_that_cannot_be_written_is_reported(monkeypatch):
    def refuse(*_):
        raise FileError("Cannot write PATIENCE.JNL: it is read-only")

    player = Player("PATIENCE", folder=after_a_bad_game())
    monkeypatch.setattr(Journal, "note_verdict", refuse)
    assert "it is read-only" in player.type("<F3>").text


def test_a_second_try_waits_for_the_verdict_on_the_first():
    tab = Tab("golf/1/" + NO_CARD_PLAYED).let_solver_answer().type("T")
    assert "Thinking" in tab.type("25").text
    assert "That is the move" not in tab.let_solver_answer().text


def test_a_kingdom_that_was_claimed_and_undone_is_judged_as_claimed(monkeypatch):
    results = []
    for seconds in (-1, 60):
        monkeypatch.setattr("programs.solver.chance.judging._SLICE_SECONDS", seconds)
        results.append(Player("four-kingdoms", 3, "--replay", "NNNNNNNNH2NB2DBLDRLUNH3").review.judged)
    assert results[0].judgements == results[1].judgements != []


def test_a_journal_of_each_format_gives_its_puzzles(tmp_path):
    assert (
        "Find a better move"
        in Player("PATIENCE", folder=shutil.copytree(DATA / "journal-2", tmp_path / "2")).type("<F3>").text
    )
    earlier = Player("PATIENCE", folder=shutil.copytree(DATA / "format-3", tmp_path / "1"))
    assert "damaged" not in earlier.type("<F3>").text
    with earlier.folder.database("PATIENCE.JNL") as database:
        assert database.execute("SELECT count(*) FROM verdicts").fetchone()[0] > 0

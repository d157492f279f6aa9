import pickle
import re
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from programs.cards.deal import Deal, numbered_deal
from programs.cards.game import Options
from programs.games.menus import GAMES
from programs.play.links import fragment_of
from programs.site.solver import answer_pickled
from programs.solver.running.requests import LastWinnable, Request
from programs.solver.solvability import Outcome
from tests.player import DATA, WINS, Player, run
from tests.site.tab import ADDRESS, Tab

SCORES = (DATA / "format-1" / "PATIENCE.BST").read_bytes()


@pytest.mark.parametrize("line", ["PATIENCE", "patience", "  Patience.exe "])
def test_a_program_starts_in_any_letter_case_and_quits_to_the_prompt(line):
    tab = Tab().enter(line)
    assert tab.text == Player("PATIENCE").text
    assert "C:\\>" in tab.type("Q").text
    assert not tab.last("state")["isRunning"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("format c:", "Bad command or file name"),
        ("dir/w", "PATIENCE.EXE"),
        ("exit", "close the page"),
        ("patience --export PATIENCE.STA", "use COPY"),
        ("patience tower", "try ABROAD tower-of-hanoy"),
        ("patience golf --deal 0", "a deal is a number"),
        ("patience golf --deal 1 --solve", "--solve does not work at the prompt"),
        ("patience --version", "PATIENCE 2."),
        ('patience "golf', "no partner"),
        ("patience --import ../../etc/passwd", "Path not found"),
    ],
)
def test_the_prompt_answers(line, answer):
    assert answer in Tab().enter(line).text


def test_a_file_keeps_its_date_through_a_reload():
    files = Tab("golf/1").type("H QY Ann<Enter> P H").files
    listing = Tab(files=files).enter("DIR").text
    for name in ("PATIENCE JNL", "GOLF-.~1 SAV"):
        assert re.search(name + r" +\d+ \d\d-\d\d-\d\d", listing)


def test_help_lists_no_exit():
    text = Tab().enter("HELP").text
    assert ("UNDELETE" in text, "EXIT" in text) == (True, False)


def test_a_table_that_was_reset_comes_back_from_its_kept_copy():
    tab = Tab("golf/1").type("H QY Ann<Enter> Q BG RY QQ")
    assert b"Ann" not in tab.files["PATIENCE.BST"]
    assert b"Ann" in tab.enter("PATIENCE --import PATIENCE.001.BST").files["PATIENCE.BST"]


@pytest.mark.parametrize(("start", "keys"), [("VER", "YY"), ("PATIENCE", "Y<Enter> Y")])
def test_two_files_that_are_dropped_together_are_both_taken(start, keys):
    tab = Tab().enter(start)
    sent = {name: (DATA / "format-1" / name).read_bytes() for name in ("PATIENCE.BST", "ABROAD.BST")}
    tab.step(
        *({"kind": "file", "name": name, "size": len(data), "data": data} for name, data in sent.items())
    )
    assert sent.items() <= tab.type(keys).files.items()


def test_a_dropped_file_is_on_a_and_a_copy_to_a_is_a_download():
    tab = Tab().send(kind="file", name="../my: notes.txt", size=5, data=b"hello").type("N")
    assert "hello" in tab.enter("TYPE A:*.TXT").text
    assert b"THE MANUAL" in tab.enter("COPY ABROAD.DOC A:").last("download")["data"]


@pytest.mark.parametrize("where", ["", "klondike/1"])
def test_a_backup_goes_from_a_browser_to_a_desktop_and_on_to_another_browser(where, tmp_path):
    files = Tab("golf/1").type("H QY Ann<Enter> P H").files
    tab = Tab(where, files).send(kind="backup")
    assert "Wrote a backup of" in tab.text
    (file := tmp_path / "b.zip").write_bytes(tab.last("download")["data"])
    added = "1 game played, 1 unfinished game, 1 best score"
    assert added in run("PATIENCE", "--dir", tmp_path / "desktop", "--import", file).stdout
    run("PATIENCE", "--dir", tmp_path / "desktop", "--backup", file, "--force")
    other = Tab().send(kind="file", name="b.zip", size=file.stat().st_size, data=file.read_bytes())
    assert added in other.type("Y").text


def test_a_tap_near_a_command_runs_it_even_after_it_has_scrolled_away():
    tab = Tab().enter("patience --help").tap((0, 0)).tap((0, 0)).tap((40, 17))
    assert "PATIENCE ABROAD" in tab.text


def test_a_finger_that_just_misses_a_command_presses_it():
    x, y = Player("golf", 1).find("Hand", row=24)
    assert Tab("golf/1").tap((x, y - 1)).text == Player("golf", 1).type("H").text


@pytest.mark.parametrize(
    ("game", "deal", "keys", "shows"),
    [
        (GAMES["klondike"](), numbered_deal(617), None, "KLONDIKE · Deal 617"),
        (GAMES["klondike"](), numbered_deal(1), "5FN", "Mistake"),
        (GAMES["klondike"](), numbered_deal(1), "", "Mistake"),
        (GAMES["weddings"](Options(rows=5)), numbered_deal(2), None, "5 rows"),
        (GAMES["golf"](), Deal(numbered_deal(2).deck), None, "GOLF"),
    ],
)
def test_a_link_opens_what_it_was_made_from(game, deal, keys, shows):
    fragment = fragment_of(game, deal, keys)
    tab = Tab(quote(fragment))
    assert (shows in tab.text, tab.way[-1][0], tab.files) == (True, fragment, {})


@pytest.mark.parametrize(
    "fragment",
    [
        "chess/1",
        "golf/0",
        "golf/1-9",
        "golf/--help",
        "golf/1/ZZ",
        "golf~5/1",
        "--export=x",
        "%1b[2J",
        "x" * 200_000,
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_link_gets_a_message_and_the_prompt(fragment):
    tab = Tab(fragment)
    assert "This link cannot be opened" in tab.text
    assert (tab.last("state")["isRunning"], tab.files, tab.way) == (False, {}, [(fragment, 0)])
    assert "argument" not in tab.text


@given(st.text(max_size=20))
def test_any_link_opens_a_game_or_gets_a_message(rest):
    text = Tab("golf/" + rest).text
    assert "GOLF" in text or "cannot be opened" in text


@pytest.mark.parametrize("link", ["golf/2.", "golf/2)", "golf/2/).", "/GOLF/2/", "golf/2,", "golf/2%22"])
def test_punctuation_after_a_link_is_ignored(link):
    assert Tab(link).way[-1] == ("golf/2", 0)
    assert Tab("golf/2/H5).").way[-1] == ("golf/2/H5", 0)


def test_the_link_to_a_deal_offers_to_resume_it_or_to_start_it_anew():
    files = Tab("klondike/1").type("5F").files
    assert "Moves 1" in Tab("klondike/1", dict(files)).type("R").text
    assert Tab("klondike/1", dict(files)).type("N").frame.lines()[:23] == Player("klondike", 1).lines[:23]
    assert Tab("klondike/2", dict(files)).frame.lines()[:23] == Player("klondike", 2).lines[:23]


def test_a_review_is_sent_as_a_link():
    tab = Tab("klondike/1/5FN").type("S")
    assert tab.last("copy")["text"] == ADDRESS + "#klondike/1/5FN"


def test_the_clock_stops_in_a_hidden_tab_and_is_saved_as_it_stood():
    tab = Tab("klondike/1").type("5F").let_solver_answer()
    tab.time = 7
    tab.send(kind="visibility", visible=False)
    tab.time = 100
    assert "Time 0:07" in tab.send(kind="visibility", visible=True).text
    assert "Time 0:07" in Tab("klondike/1", tab.files).text


def test_nothing_is_sent_while_nothing_changes():
    assert Tab().enter("ABROAD").step().outcome == {
        "messages": [],
        "changes": [],
        "flags": [],
        "wait": None,
    }


def test_a_hint_is_asked_of_the_solver_and_esc_calls_it_off():
    assert "Hint:" in Tab("golf/2").type("<F2>Y").let_solver_answer().text
    tab = Tab("klondike/1").type("<F2>Y")
    job = tab.last("request")["job"]
    assert {"kind": "stop", "job": job} in tab.type("<Esc>").outcome["messages"]


def test_a_search_ends_once_it_is_not_wanted(monkeypatch):
    monkeypatch.setattr("programs.site.solver._SECONDS_BETWEEN_LOOKS", 0)
    question = LastWinnable((Player("klondike", 1).round.position,))
    request = pickle.dumps(Request("klondike", Options(), question, 600))

    def outcomes(is_wanted):
        return [verdict.outcome for _, verdict in pickle.loads(answer_pickled(request, is_wanted)).verdicts]

    assert Outcome.WINNABLE in outcomes(lambda: True)
    assert Outcome.WINNABLE not in outcomes(lambda: False)


def test_a_result_that_is_being_named_in_one_tab_is_left_alone_by_another():
    case = WINS["golf"]
    naming = Tab(f"golf/{case['deal']}").type(case["keys"])
    other = Tab(files=naming.files)
    other.other_tabs_flags = naming.outcome["flags"]
    assert "Your name?" not in other.enter("PATIENCE golf").text
    assert naming.type("Ann<Enter>").files["PATIENCE.BST"].count(b"Ann") == 1


def test_a_name_that_is_not_in_the_font_is_spelt_as_on_the_desktop():
    case = WINS["golf"]
    assert (
        b"Zo\x89 L"
        in Tab(f"golf/{case['deal']}").type(case["keys"] + "Zoë<Space>Ł<Enter>").files["PATIENCE.BST"]
    )


@pytest.mark.parametrize(
    ("name", "key"), [("PATIENCE.BST", "B"), ("PATIENCE.csv", "C"), ("PATIENCE.json", "J")]
)
def test_a_file_dropped_at_the_prompt_is_imported_and_exports_are_the_desktops(name, key, tmp_path):
    tab = (
        Tab()
        .send(kind="file", name="old.bst", size=len(SCORES), data=SCORES)
        .type(f"Y PATIENCE<Enter> BX{key}")
    )
    run("PATIENCE", "--dir", tmp_path / "desktop", "--import", DATA / "format-1" / "PATIENCE.BST")
    run("PATIENCE", "--dir", tmp_path / "desktop", "--export", tmp_path / name)
    assert tab.last("download") == {"kind": "download", "name": name, "data": (tmp_path / name).read_bytes()}


def test_a_file_that_is_too_large_is_refused_by_its_size():
    assert "9000000 bytes" in Tab().send(kind="file", name="a.bst", size=9_000_000, data=b"").text


def test_the_game_goes_on_in_words_and_files_come_and_go_by_the_prompt():
    tab = Tab("klondike/1").type("5F").send(kind="front", inWords=True)
    assert "Klondike, deal 1" in tab.said
    assert "DOS prompt" in tab.send(kind="line", text="exit").said
    tab.send(kind="file", name="Old.bst", size=len(SCORES), data=SCORES)
    assert "Nothing was changed" in tab.send(kind="line", text="no").said
    assert "Added" in tab.send(kind="line", text="patience --import old.BST").said
    assert tab.send(kind="line", text="patience --export mine.bst").last("download")["data"] == SCORES


def test_a_game_that_follows_the_link_to_a_review_is_stored():
    tab = Tab("golf/1/HH").type(f"PY <F7>2<Enter> {WINS['golf']['keys']} Ann<Enter>")
    assert b"Ann" in tab.files["PATIENCE.BST"]


def test_a_link_does_not_offer_the_same_deal_with_other_rows():
    files = Tab("monte-carlo~5/1").type("14 AB").files
    assert "unfinished game" in Tab("monte-carlo~5/1", dict(files)).text
    assert Tab("monte-carlo/1", dict(files)).frame.lines()[:23] == Player("monte-carlo", 1).lines[:23]


def test_in_words_a_program_imports_what_was_brought_in_and_exports_as_a_download():
    tab = Tab().send(kind="front", inWords=True).send(kind="line", text="patience")
    assert tab.send(kind="line", text="import").last("pick")
    assert "Say import OLD.BST" in tab.send(kind="file", name="Old.bst", size=len(SCORES), data=SCORES).said
    assert "Added" in tab.send(kind="line", text="import old.BST").said
    assert tab.send(kind="line", text="export mine.bst").last("download")["data"] == SCORES


def test_a_lesson_goes_on_in_words_and_back_on_the_screen():
    tab = Tab("golf/1").type("<Tab>L <Enter> H").send(kind="front", inWords=True)
    assert "Step 2 of 6" in tab.said
    assert "Step 3 of 6" in tab.send(kind="line", text="2").said
    assert "Step 3 of 6" in tab.send(kind="front", inWords=False).text


def test_a_daily_result_is_copied_with_its_link():
    tab = Tab("patience").type("<F2> GG P H QY<Esc> C")
    assert tab.last("state")["mayCopy"]
    heading, link = tab.type("S").last("copy")["text"].split(": lost, with a score of 35. ")
    assert heading.startswith("Golf, daily deal of 20")
    assert "GOLF" in Tab(link.removeprefix(ADDRESS + "#")).text


def test_a_reload_keeps_an_earlier_days_deal_a_daily_one_even_before_a_move():
    tab = Tab("patience").type("<F2><Left> GG P")
    title, reloaded = tab.frame.lines()[0], Tab().send(kind="link", **tab.last("way")["locations"][-1])
    assert (", daily" in title, reloaded.frame.lines()[0]) == (True, title)
    assert "of the past year" in " ".join(Tab("golf/2999-01-01").text.split())


def test_the_backup_button_acts_during_a_pause_and_restore_finds_that_backup():
    tab = Tab(files=Tab("golf/1").type("H QY Ann<Enter>").files).enter("TYPE PATIENCE.DOC")
    assert "Press any key" in tab.text
    assert tab.send(kind="backup").last("download")["name"] == "PATIENCE.ZIP"
    assert "Nothing was added" in tab.enter("RESTORE").text


def test_while_storage_fails_nothing_claims_to_be_kept(tmp_path):
    Player("golf", 2, folder=tmp_path).type("HQY Ann<Enter>")
    data, tab = (tmp_path / "PATIENCE.BST").read_bytes(), Tab("golf/3").type("HQY Bob<Enter> S H")
    tab.send(kind="storage", trouble="The browser's storage is full", hasLostStep=False)
    assert "kept" not in tab.type("<F7>").text
    assert "lasts only for this visit" in tab.type("<Esc><Tab>K").text
    tab.send(kind="file", name="OLD.BST", size=len(data), data=data).type("Y")
    assert ("Added 1" in tab.text, "kept" in tab.text, "is full" in tab.text) == (True, False, True)

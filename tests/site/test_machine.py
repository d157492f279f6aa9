import pickle
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from programs.cards.deal import Deal, numbered_deal
from programs.cards.game import Options
from programs.games.menus import GAMES
from programs.play.links import command_for, fragment_of
from programs.site.solver import answer_pickled
from programs.solver.running.requests import LastWinnable, Request
from programs.solver.verdict import Outcome
from tests.player import DATA, WINS, Player, run
from tests.site.tab import ADDRESS, Tab

SCORES = (DATA / "format-1" / "PATIENCE.BST").read_bytes()


@pytest.mark.parametrize("line", ["PATIENCE", "patience", "  Patience.exe "])
def test_a_program_starts_in_any_letter_case_and_quits_to_the_prompt(line, tmp_path):
    tab = Tab(tmp_path).enter(line)
    assert tab.text == Player("PATIENCE").text
    assert "C:\\>" in tab.type("Q").text
    assert not tab.last("state")["isRunning"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("format c:", "Bad command or file name"),
        ("dir", "PATIENCE.EXE"),
        ("patience tower", "try ABROAD tower-of-hanoy"),
        ("patience golf --deal 0", "a deal is a number"),
        ("patience golf --deal 1 --solve", "--solve works only on a desktop"),
        ("patience --version", "PATIENCE 2."),
        ('patience "golf', "no partner"),
        ("patience --import ../../etc/passwd", "Cannot read passwd"),
    ],
)
def test_the_prompt_answers(line, answer, tmp_path):
    assert answer in Tab(tmp_path).enter(line).text


def test_dir_lists_the_stored_files(tmp_path):
    assert "PATIENCE.BST 3,800" in " ".join(
        Tab(tmp_path, files={"PATIENCE.BST": SCORES}).enter("DIR").text.split()
    )


def test_a_tap_near_a_command_runs_it_even_after_it_has_scrolled_away(tmp_path):
    tab = Tab(tmp_path).enter("patience --help").tap((0, 0)).tap((40, 6))
    assert "PATIENCE ABROAD" in tab.text


def test_a_finger_that_just_misses_a_command_presses_it(tmp_path):
    x, y = Player("klondike", 1).find("Next")
    assert (
        Tab(tmp_path, "klondike/1").tap((x, y - 1)).frame.lines()[18]
        == Player("klondike", 1).type("N").lines[18]
    )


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
def test_a_link_opens_what_it_was_made_from(game, deal, keys, shows, tmp_path):
    fragment = fragment_of(game, deal, keys)
    tab = Tab(tmp_path, quote(fragment))
    assert (shows in tab.text, tab.last("fragment")["text"], tab.files) == (True, fragment, {})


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
def test_a_bad_link_gets_a_message_and_the_prompt(fragment, tmp_path):
    tab = Tab(tmp_path, fragment)
    assert "This link cannot be opened" in tab.text
    assert (tab.last("state")["isRunning"], tab.files) == (False, {})


@given(st.text())
def test_no_link_becomes_a_flag_of_its_choosing(rest):
    _, _, *flags = command_for("golf/" + rest)
    assert {flag.partition("=")[0] for flag in flags} <= {"--deal", "--deck", "--replay"}


def test_the_link_to_a_deal_offers_to_resume_it_or_to_start_it_anew(tmp_path):
    files = Tab(tmp_path, "klondike/1").type("5F").files
    assert "Moves 1" in Tab(tmp_path, "klondike/1", dict(files)).type("R").text
    assert Tab(tmp_path, "klondike/1", dict(files)).type("N").text == Player("klondike", 1).text
    assert Tab(tmp_path, "klondike/2", dict(files)).text == Player("klondike", 2).text


def test_a_review_is_sent_as_a_link(tmp_path):
    tab = Tab(tmp_path, "klondike/1/5FN").type("S")
    assert tab.last("copy")["text"] == ADDRESS + "#klondike/1/5FN"


def test_the_clock_stops_in_a_hidden_tab_and_is_saved_as_it_stood(tmp_path):
    tab = Tab(tmp_path, "klondike/1").type("5F").let_solver_answer()
    tab.time = 7
    tab.send(kind="visibility", visible=False)
    tab.time = 100
    assert "Time 0:07" in tab.send(kind="visibility", visible=True).text
    assert "Time 0:07" in Tab(tmp_path, "klondike/1", tab.files).text


def test_nothing_is_sent_while_nothing_changes(tmp_path):
    assert Tab(tmp_path).enter("ABROAD").step().outcome == {
        "messages": [],
        "changes": [],
        "flags": [],
        "wait": None,
    }


def test_a_hint_is_asked_of_the_solver_and_esc_calls_it_off(tmp_path):
    assert "Hint:" in Tab(tmp_path, "klondike/1").type("<F2>Y").let_solver_answer().text
    tab = Tab(tmp_path, "klondike/1").type("<F2>Y")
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


def test_a_result_that_is_being_named_in_one_tab_is_left_alone_by_another(tmp_path):
    case = WINS["golf"]
    naming = Tab(tmp_path, f"golf/{case['deal']}").type(case["keys"])
    other = Tab(tmp_path, files=naming.files)
    other.other_tabs_flags = naming.outcome["flags"]
    assert "Your name?" not in other.enter("PATIENCE golf").text
    assert naming.type("Ann<Enter>").files["PATIENCE.BST"].count(b"Ann") == 1


def test_a_name_that_is_not_in_the_font_is_spelt_as_on_the_desktop(tmp_path):
    case = WINS["golf"]
    assert (
        b"Zo\x89 L"
        in Tab(tmp_path, f"golf/{case['deal']}")
        .type(case["keys"] + "Zoë<Space>Ł<Enter>")
        .files["PATIENCE.BST"]
    )


@pytest.mark.parametrize(
    ("name", "key"), [("PATIENCE.BST", "B"), ("PATIENCE.csv", "C"), ("PATIENCE.json", "J")]
)
def test_a_file_dropped_at_the_prompt_is_imported_and_exports_are_the_desktops(name, key, tmp_path):
    tab = (
        Tab(tmp_path)
        .send(kind="file", name="old.bst", size=len(SCORES), data=SCORES)
        .type(f"Y<Enter> BX{key}")
    )
    run("PATIENCE", "--dir", tmp_path / "desktop", "--import", DATA / "format-1" / "PATIENCE.BST")
    run("PATIENCE", "--dir", tmp_path / "desktop", "--export", tmp_path / name)
    assert tab.last("download") == {"kind": "download", "name": name, "data": (tmp_path / name).read_bytes()}


def test_a_file_that_is_too_large_is_refused_by_its_size(tmp_path):
    assert "9000000 bytes" in Tab(tmp_path).send(kind="file", name="a.bst", size=9_000_000, data=b"").text


def test_the_game_goes_on_in_words_and_files_come_and_go_by_the_prompt(tmp_path):
    tab = Tab(tmp_path, "klondike/1").type("5F").send(kind="front", inWords=True)
    assert "Unfinished game" in tab.said
    assert "DOS prompt" in tab.send(kind="line", text="exit").said
    tab.send(kind="file", name="Old.bst", size=len(SCORES), data=SCORES)
    assert "Added" in tab.send(kind="line", text="patience --import old.BST").said
    assert tab.send(kind="line", text="patience --export mine.bst").last("download")["data"] == SCORES


def test_a_game_that_follows_the_link_to_a_review_is_stored(tmp_path):
    tab = Tab(tmp_path, "golf/1/HH").type(f"P <F7>2<Enter> {WINS['golf']['keys']} Ann<Enter>")
    assert b"Ann" in tab.files["PATIENCE.BST"]


def test_a_link_does_not_offer_the_same_deal_with_other_rows(tmp_path):
    files = Tab(tmp_path, "monte-carlo~5/1").type("14 AB").files
    assert "unfinished game" in Tab(tmp_path, "monte-carlo~5/1", dict(files)).text
    assert Tab(tmp_path, "monte-carlo/1", dict(files)).text == Player("monte-carlo", 1).text


def test_in_words_a_program_imports_what_was_brought_in_and_exports_as_a_download(tmp_path):
    tab = Tab(tmp_path).send(kind="front", inWords=True).send(kind="line", text="patience")
    assert tab.send(kind="line", text="import").last("pick")
    assert "Say import Old.bst" in tab.send(kind="file", name="Old.bst", size=len(SCORES), data=SCORES).said
    assert "Added" in tab.send(kind="line", text="import old.BST").said
    assert tab.send(kind="line", text="export mine.bst").last("download")["data"] == SCORES

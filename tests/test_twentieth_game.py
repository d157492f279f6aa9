"""A new game takes its file, its help and a line in a menu. This adds one to a copy of the source."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.files.old_files import old_file
from tests.player import DATA, ROOT

RULES = '''"""Pickup: take the eight cards off two piles."""

from programs.cards.deal import in_rows
from programs.cards.game import PILE_NUMBER_COMMAND, Game
from programs.cards.layout import columns, corner_pile, tableau_pile
from programs.cards.position import TALON, Position

PILES = ("1", "2")


class Pickup(Game):
    name = "pickup"
    menu_key = "J"
    title = "Jolly Pickup"
    summary = "Take every card."
    commands = (PILE_NUMBER_COMMAND,)
    singles = PILES

    def deal(self, deck):
        return Position({**in_rows(deck[:8], PILES), TALON: ()})

    def move(self, position, source, target):
        return position.moved(source, TALON)

    def score(self, position):
        return len(position[TALON])

    def is_won(self, position):
        return not position.count(PILES)

    def layout(self, position):
        for key, x in zip(PILES, columns(2, 9)):
            yield tableau_pile(position[key], x, key)
        yield corner_pile(position[TALON], 2, "Talon")
'''
HELP = "\n== pickup: Pickup\nObjective: Take all eight cards.\n"
WIN = "11112222"


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    root = tmp_path_factory.mktemp("source")
    programs = shutil.copytree(ROOT / "programs", root / "programs")
    shutil.copy(ROOT / "PATIENCE.DAT", root)
    (programs / "games" / "pickup.py").write_text(RULES)
    with (programs / "help" / "PATIENCE.txt").open("a") as pages:
        pages.write(HELP)
    with (programs / "games" / "patience_menu.py").open("a") as menu:
        menu.write("from programs.games.pickup import Pickup\nMENU += (Pickup,)\n")
    return root


@pytest.fixture
def patience(source, tmp_path):
    def run(*arguments, typed=""):
        script = "import sys, programs.launch; sys.exit(programs.launch.patience())"
        words = [sys.executable, "-c", script, *map(str, arguments), "--dir", tmp_path]
        return subprocess.check_output(words, cwd=source, input=typed, encoding="utf-8")

    return run


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("?", "Take all eight cards"),
        ("<F2>Y", "Hint:"),
        ("/Y", "Advice:"),
        ("<F4>Y", "You Have Won!"),
        ("<F5>", "You Have Won!"),
        ("<Tab>T", ", daily"),
        ("<Tab>O<Esc><F10>", "JOLLY PICKUP"),
        ("1QY<F3>HY", "Hindsight, with every card seen"),
        ("1<F8><Enter>", "Unfinished 1"),
        ("<Tab>L", "Jolly Pickup has no lesson"),
        ("<Tab>Y<Esc><F10>", "JOLLY PICKUP"),
        ("QYQ", "Jolly Pickup"),
        (f"{WIN}Ann<Enter>Q BJR J", "9999"),
    ],
)
def test_the_screen_and_the_coach_need_nothing_more(keys, shown, patience):
    assert shown in patience("pickup", "--keys", keys, "--dump", "text")


def test_it_is_saved_solved_and_played_in_words(patience):
    assert patience("pickup", "--deal", 1, "--solve").startswith("1 winnable")
    patience("pickup", "--keys", WIN[:4], "--dump", "text")
    assert "Place 1 for Ann" in patience("pickup", "--plain", typed=f"resume\n{WIN[4:]}\nAnn\n")
    assert json.loads(patience("--statistics"))["games"]["pickup"]["won"] == 1


@pytest.mark.parametrize("sample", ["format-1", "format-2"])
def test_every_stored_table_stays_readable_and_keeps_its_size(sample, patience, tmp_path):
    shutil.copytree(DATA / sample, tmp_path, dirs_exist_ok=True)
    patience("pickup", "--keys", WIN + "Bob<Enter>", "--dump", "text")
    scores = patience("--scores")
    assert ("Zoë" in scores or "Eve" in scores, "Bob" in scores) == (True, True)
    assert (tmp_path / "PATIENCE.BST").read_bytes() == (DATA / sample / "PATIENCE.BST").read_bytes()
    for name in ("out.bst", "out.csv"):
        patience("--export", tmp_path / name)
    assert ((tmp_path / "out.bst").stat().st_size, b"Bob" in (tmp_path / "out.csv").read_bytes()) == (
        3800,
        True,
    )


def test_a_file_of_1993_is_still_recognised(patience, tmp_path):
    (tmp_path / "OLD.BST").write_bytes(old_file(5, "PATIENCE", 35, "pascal")[1])
    assert "Added 35 entries" in patience("--import", tmp_path / "OLD.BST", "--reading", 1)

"""The screens that are kept as golden text and as pictures for the docs.

`python -m tests.tools.gallery` makes both afresh. Look at the pictures before you commit them.
"""

import os
import time
from unittest import mock

import pygame

from programs.files.store.folder import MemoryFolder
from programs.play.events import FolderListed
from programs.records.settings import Switch
from programs.solver.running.runners import AtOnce
from tests.dos.prompt import Prompt
from tests.files.old_files import old_file
from tests.player import DATA, ROOT, WINS, Player
from tests.records import add_daily, add_games, add_improving_klondike, at
from vga import NARROW, WIDE
from vga.window.geometry import letterboxed
from vga.window.painter import Painter, picture

GOLDEN, PICTURES = DATA / "golden", ROOT / "docs" / "pictures"
PICTURE_SIZE, GAP = (800, 600), 16


IN_1993 = "--style", "1993"


def midway(game, *arguments):
    """A third of the way through the game's winning case."""
    words = WINS[game]["keys"].split()
    return lambda: (
        Player(game, WINS[game]["deal"], *arguments)
        .type("".join(words[: len(words) // 3]) + "<Esc>")
        .wait(83)
    )


def won():
    player = Player("klondike", WINS["klondike"]["deal"], live=True, runner=AtOnce)
    return player.type("N").wait(214).type("U" + WINS["klondike"]["keys"]).wait(4.5)


def best_scores():
    folder = MemoryFolder()
    for deal, keys, name in ((1, "HH64", "Ann"), (3, "H7175H2656", "Björn")):
        Player("golf", deal, folder=folder).type(keys).wait(47).type(f"QY{name}<Enter>")
    return Player("golf", 2, folder=folder).type("5H").wait(95).type(WINS["golf"]["keys"][3:] + "Zoë<Enter>")


def statistics():
    folder = MemoryFolder()
    add_improving_klondike(folder, 160)
    add_games(
        folder,
        "golf",
        [(1, {"score": 9}), (2, {"ending": "won"}), (3, {"ending": "won", "helped": "solver"})],
    )
    Player("vegas", 1, folder=folder).type("N")
    return Player("PATIENCE", folder=folder).type("<F8>" + "<Down>" * 5)


def calendar():
    folder = MemoryFolder()
    for day in (2, 3, 4, 5, 9, 10, 15, 16, 17):
        add_daily(folder, "golf", f"2026-03-{day:02}")
    add_daily(folder, "golf", "2026-03-06", ending="quit")
    add_daily(folder, "golf", "2026-03-11", played_on="2026-03-15")
    return Player("PATIENCE", folder=folder).type("<F2>")


def old_scores():
    folder = MemoryFolder()
    folder.write("ABROAD.BST", old_file(7, "ABROAD", 3)[1])
    return Player("ABROAD", folder=folder).type("BF")


def directory():
    with mock.patch("time.localtime", lambda _: time.gmtime(740_508_600)):
        return Prompt().enter("CLS", "dir", "copy patience.doc a:").write("klondike")


def file_box():
    player = Player("PATIENCE").type("BI")
    files = ("OLD.BST", "PATIENCE.ZIP")
    player.app.show([FolderListed("/games", ("..", "Documents", "DOS games", "Downloads"), files, False)])
    return player.type("<Down><Down>")


def fanned():
    player = Player("klondike", 617)
    player.app.title_bar_shows = False
    return player.type("<Tab>3<Esc> NN")


def dragging():
    player = midway("klondike")()
    return player.down("9 ♦").hover((36, 12))


def heaped_castle():
    keys = "".join(f"{pile}1" * 6 for pile in "3457") + "62" * 6 + "82" * 5
    return Player("beleaguered-castle", 1, off=[Switch.RULES]).type(keys)


HASTY_KLONDIKE = "2F74NNNNNH3NNH7HFH5H5HFNH6NNNH54534454F73NH3NNNNNNNH1HFNHFNNNN"
"""In deal 8, the 2♣ at step 39 is taken too soon, and the K♥ never shows again."""
SCREENS = {
    "patience-menu": lambda: Player("PATIENCE").type("<Right>"),
    "abroad-menu": lambda: Player("ABROAD"),
    **{game: midway(game) for game in WINS},
    "1993-menu": lambda: Player("PATIENCE", None, *IN_1993).type("<Right>"),
    "1993-abroad-menu": lambda: Player("ABROAD", None, *IN_1993),
    "1993-klondike": midway("klondike", *IN_1993),
    "1993-florentine": midway("florentine", *IN_1993),
    "1993-won": lambda: Player("golf", 2, *IN_1993).type(WINS["golf"]["keys"]),
    "1993-bst-menu": lambda: Player("PATIENCE", None, *IN_1993).type("B"),
    "1993-setup": lambda: Player("ABROAD", None, *IN_1993).type("U"),
    "1993-help": lambda: Player("golf", 2, *IN_1993).type("?"),
    "won": won,
    "patience-setup": lambda: Player("PATIENCE").type("UC"),
    "abroad-setup": lambda: Player("ABROAD").type("U"),
    "best-scores": best_scores,
    "statistics": statistics,
    "game-statistics": lambda: statistics().type("<Enter>"),
    "calendar": calendar,
    "lesson": lambda: Player("sir-tommy", None, "--lesson").type("<Enter> HF H1"),
    "lit-places": lambda: Player("beleaguered-castle", 3).type("<Tab>I<Esc> 3"),
    "options": lambda: Player("pyramid", 3).type("<Tab>Y"),
    "help-index": lambda: Player("canfield", 1).type("?I"),
    "old-scores": old_scores,
    "columns": lambda: old_scores().type("O<Right>"),
    "help": lambda: Player("canfield", 1).type("?F"),
    "extras": lambda: Player("pyramid", 3).type("<Tab>"),
    "reveal": lambda: Player("klondike", 1).type("5F").wait(9).type("QQYAnn<Enter>"),
    "fanned-24-rows": fanned,
    "hint": lambda: Player("klondike", 6).type("<F2>Y"),
    "review": lambda: Player("klondike", 8).type(HASTY_KLONDIKE + "QQY<F3>"),
    "mistake": lambda: Player("golf", 2).type("H5 HHHHHHHH QY <F3>MY"),
    "puzzle": lambda: Player("golf", 2).type("H5 HHHHHHHH QY <F3>TY"),
    "sending": lambda: Player("klondike", WINS["klondike"]["deal"]).type(WINS["klondike"]["keys"] + "<F3>S"),
    "dragging": dragging,
    "can-finish": lambda: Player("canfield", WINS["canfield"]["deal"]).type(
        "".join(WINS["canfield"]["keys"].split()[:-9]) + "<Esc>"
    ),
    "unfinished": lambda: Player("golf", 1).type("H <F7>2<Enter> QY Q"),
    "long-accordion": lambda: Player("accordion", 1).type("H" * 52),
    "long-eliminate": lambda: Player("eliminate", 1).type("7 3 4 6 8 0 5 H H H H H H H H <Esc>"),
    "long-stacker": lambda: Player("stacker", 1).type("H" * 10),
    "long-sir-tommy": lambda: Player("sir-tommy", 1).type("H1" * 26 + "H2" * 15 + "H3" * 9),
    **{
        name: lambda key=key: Player("PATIENCE", 1).type(f"UP{key} QY K N 4")
        for name, key in (("high-contrast", "H"), ("monochrome", "M"), ("red-blind", "R"))
    },
    "prompt": lambda: Prompt(),
    "directory": directory,
    "file-box": file_box,
    "long-castle": heaped_castle,
}


NARROW_SCREENS = ("patience-menu", "klondike", "extras", "calendar")


def frame_of(name, size=WIDE):
    """A screen may show the date or the time left in the day, so the clock stands still until it is drawn."""
    with at("2026-03-17T18:00"):
        return SCREENS[name]().resize(size).frame


def draw_side_by_side(frames, path):
    pictures = [picture(frame) for frame in frames]
    width, height = pictures[0].get_size()
    surface = pygame.Surface(((width + GAP) * len(pictures) - GAP, height), pygame.SRCALPHA)
    surface.blits((each, (index * (width + GAP), 0)) for index, each in enumerate(pictures))
    pygame.image.save(surface, path)


def as_text(frame):
    """The characters, then the attributes in hex."""
    attributes, width = frame.memory[1::2].hex(), 2 * frame.size.columns
    rows = [attributes[start : start + width] for start in range(0, len(attributes), width)]
    return "".join(line + "|\n" for line in (*frame.lines(), *rows))


def narrow_text():
    return "".join(line + "|\n" for name in SCREENS for line in frame_of(name, NARROW).lines())


def main():
    os.environ["TZ"] = "UTC"  # As in the tests.
    time.tzset()
    for folder in (GOLDEN, PICTURES):
        folder.mkdir(exist_ok=True)
    docs = "".join(
        page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/**/*.md"))
    )
    for name in SCREENS:
        frame, surface = frame_of(name), pygame.Surface(PICTURE_SIZE, depth=32)
        (GOLDEN / f"{name}.txt").write_text(as_text(frame), encoding="utf-8")
        if f"pictures/{name}.png" in docs:
            Painter(surface, letterboxed(*PICTURE_SIZE)).paint(frame)
            pygame.image.save(surface, PICTURES / f"{name}.png")
    (GOLDEN / "narrow.txt").write_text(narrow_text(), encoding="utf-8")
    draw_side_by_side([frame_of(name, NARROW) for name in NARROW_SCREENS], PICTURES / "narrow.png")


if __name__ == "__main__":
    main()

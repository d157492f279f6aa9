import json
import re

from programs.files.store.folder import DiskFolder, MemoryFolder
from tests.plain.listener import Listener
from tests.player import Player, run
from tests.records import add_games, add_improving_klondike
from vga import NARROW

WON = {"ending": "won", "score": 52}
GAMES = [
    *((deal, {"score": deal}) for deal in range(1, 6)),
    (6, WON | {"seconds": 100, "moves": 80}),
    (7, WON | {"seconds": 200, "moves": 101}),
    (8, WON | {"seconds": 300, "moves": 110, "chosen": "easy"}),
    (9, {"score": 10, "chosen": "today"}),
    (10, {"score": 20, "chosen": "by_player"}),
    (11, WON | {"helped": "solver", "seconds": 1, "moves": 1}),
    (1, WON | {"seconds": 2, "moves": 2}),
]


def test_the_page_words_and_the_command_line_have_the_same_figures(tmp_path):
    add_games(DiskFolder(tmp_path), "klondike", GAMES)
    figures = json.loads(run("PATIENCE", "--statistics", "--dir", tmp_path).stdout)["games"]["klondike"]
    rates = {"shuffled": (7, 2), "easy": (1, 1), "daily": (1, 0), "other": (1, 0)}
    assert {kind: (rate["played"], rate["won"]) for kind, rate in figures["deals"].items()} == rates
    fields = "average_seconds", "best_seconds", "average_moves", "best_moves", "average_score", "best_score"
    assert [figures[field] for field in fields] == [200, 100, 97, 80, 20.1, 52]
    assert [(period["games"], period["won"]) for period in figures["trend"]] == [(5, 0), (5, 3)]
    assert [each["games"] for each in figures["scores"]] == [5, 1, 1, 0, 0, 0, 0, 3]

    player = Player("PATIENCE", folder=tmp_path).type("<F8>")
    advice, on_easy, on_daily = (
        f"{figures['deals'][kind]['advice_win_rate']:.0%}" for kind in ("shuffled", "easy", "daily")
    )
    assert figures["deals"]["other"]["advice_win_rate"] is None
    assert advice < on_daily < on_easy
    assert re.search(f"Klondike +11 +3 +1 +0 +0 +shuffled +29% +{advice}", player.text)
    text = " ".join(player.click("Klondike").text.split())
    for row in (
        f"Shuffled 7 2 29% {advice}",
        f"Easy 1 1 100% {on_easy}",
        f"Daily 1 0 0% {on_daily}",
        "Other 1 0 0% -",
        "win 3:20 1:40",
        "win 97 80",
        "Score 20.1 52",
    ):
        assert row in text
    said = Listener("PATIENCE", folder=tmp_path).say("statistics klondike")
    for phrase in (
        f"29%, where advice wins {advice}",
        f"Easy deals: won 1 of 1, where advice wins {on_easy}",
        "97 moves",
        "latest: 0%, 60%",
    ):
        assert phrase in said


def test_a_past_game_is_a_key_or_a_tap_from_its_review_which_tells_how_well_it_was_chosen():
    player = Player("nestor", 1).type("B 12 <F7>2<Enter> <Tab>K G <F7>2<Enter> H5 HHHHHHHH QY Q")
    assert "Review a game" in player.type("<F8>").click("Golf").text
    assert player.type("1").review.deal.number == 2
    assert re.search(r"You made \d+ mistakes? and \d+ slips? in 1", player.type("Q").text)
    assert "1 to 1 of 1" in player.type("G").text
    assert player.type("C").resize(NARROW).tap("Page").tap("Lost").review


def test_one_game_is_reset_alone_and_brought_back_alone():
    folder = MemoryFolder()
    for name in ("klondike", "vegas", "golf"):
        add_games(folder, name, GAMES)
    player = Player("PATIENCE", folder=folder).type("<F8>").click("Klondike").type("RY")
    assert ("Played 0" in player.text, set(player.totals)) == (True, {"vegas", "golf"})
    assert "Undo reset" not in player.type("<Left>").lines[24]
    player.type("RY <Right> U")
    assert set(player.totals) == {"klondike", "vegas"}
    assert re.search(r"Golf +0 +0", player.type("C").text)
    assert re.search(r"Golf +11 +3", player.type("U").text)
    listener = Listener("PATIENCE", folder=folder)
    assert "Golf: played 0" in listener.say("reset statistics golf", "yes")
    assert listener.say("undo reset golf").startswith("Golf: played 11")


def test_the_trend_rises_with_the_player():
    add_improving_klondike(folder := MemoryFolder(), 1600)
    player = Player("PATIENCE", folder=folder).type("<F8>").click("Klondike")
    (left, foot), (right, _) = player.find("first"), player.find("latest")
    heights = [sum(line[x] in "▄█" for line in player.lines[foot - 4 : foot]) for x in (left, right + 5)]
    assert heights[0] < heights[1]

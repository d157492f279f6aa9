"""Data folders of a new player and of a keen one, and what the same steps cost in each."""

import random
import statistics
import time

from programs.cards.deal import numbered_deal
from programs.files.journal.database import Database
from programs.files.journal.rows import dealt_row, put_help, put_row
from programs.files.store.folder import DiskFolder
from programs.games.menus import GAMES
from tests.player import WINS, Player, run

NEW, KEEN = (10, 10), (20_000, 500)
"""Each is so many games in the journal, and so many unfinished."""
_ROUNDS = 31


def make(path, ended, unfinished):
    """All the games are Klondike, which is the worst case for choosing Klondike."""
    chance, game = random.Random(1), GAMES["klondike"]()
    keys, start = WINS["klondike"]["keys"].replace(" ", ""), time.time() - 600 * ended
    with Database(DiskFolder(path), "PATIENCE").transaction(writes=True) as journal:
        for number in range(ended):
            when, is_helped = start + 600 * number, chance.random() < 0.1
            row = dealt_row(f"KLONDIKE-{chance.getrandbits(48):012X}", game, numbered_deal(10**6 + number))
            ending, helped = chance.choice(("won", "quit", "given up")), "solver" if is_helped else None
            row = row._replace(chosen="shuffle", score=number % 53)
            put_row(
                journal, row._replace(begun=when, ended=when + 300, ending=ending, helped=helped, keys=keys)
            )
            if is_helped:
                put_help(journal, game.name, row.deal_key, "solver", when)
    player = Player("klondike", 1000, folder=path)
    for deal in range(1001, 1000 + unfinished):
        player.type(f"N <F7>{deal}<Enter>")
    player.type("N").loop.close()
    return path


def _milliseconds(player, keys):
    start = time.perf_counter()
    player.type(keys).frame  # noqa: B018 (drawing is part of the cost)
    return 1000 * (time.perf_counter() - start)


def steps(folders):
    """For each folder, the median milliseconds of each step. Each round is a new run, and they take turns."""
    times = [{"key": [], "deal": [], "end": [], "statistics": [], "page": []} for _ in folders]
    for deal in range(1, _ROUNDS + 1):
        for folder, samples in zip(folders, times, strict=True):
            player = Player("klondike", deal, folder=folder, live=True)
            samples["key"] += [_milliseconds(player, "N") for _ in range(30)]
            samples["end"].append(_milliseconds(player.type("QQ"), "Y"))
            samples["deal"].append(_milliseconds(player.type("<Esc>" * ("Your name?" in player.text)), "S"))
            samples["statistics"].append(_milliseconds(player, "<F8>"))
            samples["page"].append(_milliseconds(player, "<Enter>"))
    return [{step: statistics.median(values) for step, values in samples.items()} for samples in times]


def backups(scratch):
    """The seconds that the commands take which write the keen player's backup, and import it twice."""
    file = scratch / "keen.zip"
    for flag, folder in (("--backup", "keen"), ("--import", "moved"), ("--import", "moved")):
        start = time.perf_counter()
        run("PATIENCE", flag, file, "--dir", scratch / folder, check=True)
        yield time.perf_counter() - start


def growth(folder):
    """How many times as long ten times as many keys take, and ten times as many unfinished games."""

    def seconds(name, keys):
        times = []
        for attempt in range(3):
            start = time.perf_counter()
            Player("klondike", 1, "--keys", keys, folder=folder / f"{name} {attempt}").loop.close()
            times.append(time.perf_counter() - start)
        return min(times)

    def left_games(count):
        return "".join(f"N<F7>{deal}<Enter>" for deal in range(2, count + 2))

    return (
        seconds("many keys", "N" * 100_000) / seconds("few keys", "N" * 10_000),
        seconds("many games", left_games(500)) / seconds("few games", left_games(50)),
    )

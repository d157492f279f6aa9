"""Made-up records: a clock that stands where a test puts it, and journals full of games."""

import random
from contextlib import contextmanager
from datetime import UTC, datetime
from unittest import mock

from programs.cards.deal import Chosen, numbered_deal
from programs.files.journal.database import Database
from programs.files.journal.rows import dealt_row, put_row
from programs.games.menus import GAMES, program_of
from programs.play.daily_deals import daily_deal
from programs.records.calendar import day_of


def moment(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@contextmanager
def at(text):
    with mock.patch("time.time", lambda: moment(text).timestamp()):
        yield


def add_games(folder, name, games):
    """Each game is a deal's number, and the columns in which it differs from a shuffled, lost one."""
    game = GAMES[name]()
    with Database(folder, program_of(name)).transaction(writes=True) as database:
        (count,) = database.execute("SELECT count(*) FROM games").fetchone()
        for index, (deal, columns) in enumerate(games, count):
            when = moment("2026-01-01T12:00").timestamp() + 600 * index
            usual = {
                "chosen": Chosen.SHUFFLE,
                "begun": when,
                "ended": when + 300,
                "ending": "quit",
                "token": "t",
            }
            row = dealt_row(f"{name}-{index:012X}".upper(), game, numbered_deal(deal))
            put_row(database, row._replace(**usual | columns))


def add_improving_klondike(folder, count):
    chance = random.Random(1)

    def game(index):
        is_won = chance.random() < 0.1 + 0.4 * index / count
        return index + 1, {
            "chosen": chance.choice([Chosen.SHUFFLE] * 4 + [Chosen.EASY, Chosen.MEDIUM]),
            "ending": "won" if is_won else "quit",
            "score": 52 if is_won else int(chance.triangular(0, 30, 6)),
            "moves": chance.randrange(70, 120) if is_won else chance.randrange(10, 60),
            "seconds": chance.randrange(150, 500),
            "keys": "N",
        }

    add_games(folder, "klondike", map(game, range(count)))


def add_daily(folder, name, date, played_on=None, **columns):
    when = moment(f"{played_on or date}T12:00").timestamp()
    deal = daily_deal(GAMES[name](), day_of(moment(date).date())).number
    usual = {
        "chosen": Chosen.TODAY,
        "begun": when,
        "ended": when + 200,
        "ending": "won",
        "moves": 35,
        "seconds": 200,
    }
    add_games(folder, name, [(deal, usual | columns)])

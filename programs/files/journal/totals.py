"""The queries that give the statistics."""

from collections.abc import Collection
from itertools import groupby
from operator import itemgetter
from sqlite3 import Connection

from programs.cards.game import STANDARD, Game
from programs.files.journal.release_1.balances import opening_of
from programs.files.journal.resets import RESET_GAMES, RESET_IDS
from programs.files.journal.reviews import choices_in
from programs.records.details import Details, details_of
from programs.records.statistics import HELPED, LOST, UNCOUNTED, UNFINISHED, WON, Progress, Totals

_INCLUDED = "SELECT id FROM balance_games WHERE is_included(id)"
_OUTCOMES = f"""
SELECT deal_key,
    CASE
        WHEN begun = 0 OR id IN ({RESET_IDS} UNION ALL {_INCLUDED}) THEN {UNCOUNTED}
        WHEN ending IS NULL THEN CASE WHEN is_saved(id) THEN {UNFINISHED} ELSE {LOST} END
        WHEN ending != 'won' THEN {LOST}
        WHEN helped IS NOT NULL OR NOT rules THEN {HELPED}
        ELSE {WON}
    END,
    CASE WHEN rows = {STANDARD.rows} AND length(deal) <= 10 THEN seconds END,
    dollars, CASE WHEN rows = {STANDARD.rows} THEN chosen ELSE '' END{{}}
FROM games WHERE place IS NOT NULL {{}} ORDER BY game, place, id
"""
_RESET_OF_OLD_RELEASES = f"""
SELECT * FROM ({RESET_GAMES}) WHERE member IN (SELECT id FROM balances UNION SELECT id FROM balance_games)
"""
_OTHER_WINS = """
SELECT count(*), min(CASE WHEN helped IS NULL AND rules AND deal IS NOT NULL THEN seconds END)
FROM games WHERE game = ? AND id != ? AND ending = 'won'
"""
_COUNTED_GAME = itemgetter(slice(5))
# Nobody knows when these were begun, so they have no place in a streak.
_LEFT_BY_OLD_RELEASES = "SELECT game FROM games WHERE ending IS NULL AND begun IS NULL AND is_saved(id)"


def totals_of(database: Connection, saved_ids: Collection[str]) -> dict[str, Totals]:
    totals = _before_the_games(database, saved_ids)
    for game, rows in groupby(database.execute(_OUTCOMES.format(", game", "")), itemgetter(-1)):
        totals[game] = totals.get(game, Totals()).after(map(_COUNTED_GAME, rows))
    return totals


def details_in(database: Connection, saved_ids: Collection[str], game: type[Game]) -> Details:
    totals = _before_the_games(database, saved_ids).get(game.name, Totals())
    rows = database.execute(_OUTCOMES.format(", score, moves", "AND game = ?"), (game.name,)).fetchall()
    totals = totals.after(map(_COUNTED_GAME, rows))
    return details_of(totals, rows, choices_in(database, game.name), game.high_score_wins)


def progress_in(database: Connection, saved_ids: Collection[str], game: str, game_id: str) -> Progress:
    opening = _before_the_games(database, saved_ids).get(game, Totals())
    rows = database.execute(_OUTCOMES.format(", id", "AND game = ?"), (game,)).fetchall()
    before = opening.after(row[:-1] for row in rows if row[-1] != game_id)
    return Progress(
        before,
        opening.after(map(_COUNTED_GAME, rows)),
        *database.execute(_OTHER_WINS, (game, game_id)).fetchone(),
    )


def _before_the_games(database: Connection, saved_ids: Collection[str]) -> dict[str, Totals]:
    database.create_function("is_saved", 1, saved_ids.__contains__)
    totals, included = opening_of(database, set(database.execute(_RESET_OF_OLD_RELEASES)))
    database.create_function("is_included", 1, included.__contains__)
    for (game,) in database.execute(_LEFT_BY_OLD_RELEASES):
        figures = totals.get(game, Totals())
        totals[game] = figures._replace(unfinished=figures.unfinished + 1)
    return totals

"""One program's journal: a row for each game, and for each deal that has had help."""

import json
import time
from collections.abc import Collection, Iterable, Mapping
from sqlite3 import Connection

from programs.cards.deal import Chosen, Deal, numbered_deal
from programs.cards.game import Game, Options
from programs.cards.tally import Help
from programs.files.journal import resets
from programs.files.journal.database import Database
from programs.files.journal.merging import endings_of
from programs.files.journal.reviews import DUE_PUZZLES, IS_UNJUDGED, TOKEN, DuePuzzle, put_review
from programs.files.journal.rows import (
    COLUMNS,
    HowEnded,
    Row,
    deal_key,
    entries_in,
    find_help,
    find_row,
    is_entry_of,
    outranks,
    put_help,
    put_row,
)
from programs.files.journal.totals import details_in, progress_in, totals_of
from programs.files.saves.card_text import parse_pile
from programs.files.store.disk import Damaged
from programs.files.store.folder import Folder
from programs.games.menus import GAMES
from programs.records.details import Details
from programs.records.reviews import ReviewSummary
from programs.records.scores import Entry
from programs.records.statistics import PastGame, Progress, Totals

_PAST_GAMES = "FROM games WHERE keys IS NOT NULL AND (:game IS NULL OR game = :game)"
_IS_NUMBERED = "length(deal) <= 10"
_HAS_KEYS = "game = ? AND deal_key = ? AND keys = ?"


class Journal:
    """Every method may raise FileError, and then has changed nothing."""

    def __init__(self, folder: Folder, program: str) -> None:
        self._folder = folder
        self._database = Database(folder, program)

    @property
    def complaints(self) -> list[str]:
        """What was wrong with the old files, when the journal was last opened."""
        return [f"{error}, so it is left out" for error in self._database.unreadable_old_files.values()]

    def help_with(self, game: Game, deal: Deal) -> Help | None:
        with self._database.transaction() as database:
            return find_help(database, game.name, deal_key(game, deal))

    def mark_help(self, game: Game, deal: Deal, kind: Help, given: float) -> None:
        with self._database.transaction(writes=True) as database:
            put_help(database, game.name, deal_key(game, deal), kind.name.lower(), given)

    def unfinished_ids(self) -> set[str]:
        with self._database.transaction() as database:
            return {game_id for (game_id,) in database.execute("SELECT id FROM games WHERE ending IS NULL")}

    def add_unfinished(self, rows: Iterable[Row]) -> None:
        with self._database.transaction(writes=True) as database:
            _put_unfinished(database, rows)

    def add_ending(self, row: Row, others: Iterable[Row] = ()) -> bool:
        """Add an ending, and return whether it counts.

        It does not if the game already has an ending that is as good. The `others` are the saved games that
        the journal lacks. They go in with it, so that all are in the order in which they were begun.
        """
        with self._database.transaction(writes=True) as database:
            _put_unfinished(database, [*others, row._replace(ending=None, ended=None, token=None, keys=None)])
            return _put_ending(database, row)

    def has_entry_for(self, row: Row) -> bool:
        """Return whether this very ending has been given a name for the Best Scores Table."""
        with self._database.transaction() as database:
            known = endings_of(database, [row.id]).get(row.id)
        entries = entries_in(known.entries) if known and known.row.token == row.token else []
        return any(is_entry_of(row, entry) for entry in entries)

    def note_entry(self, game_id: str, entry: Entry) -> list[Entry]:
        """Note a game's entry in the Best Scores Table, and return those of its worse endings."""
        with self._database.transaction(writes=True) as database:
            found = database.execute("SELECT entries FROM games WHERE id = ?", (game_id,)).fetchone()
            others = (
                [Entry(*other) for other in json.loads(found[0]) if Entry(*other) != entry] if found else []
            )
            database.execute(
                "UPDATE games SET entries = ? WHERE id = ?", (json.dumps([*others, entry]), game_id)
            )
        return others

    def totals(self, saved_ids: Collection[str]) -> dict[str, Totals]:
        """An unfinished game that is not among `saved_ids` can never be won, and counts as lost."""
        with self._database.transaction() as database:
            return totals_of(database, saved_ids)

    def details(self, saved_ids: Collection[str], game: type[Game]) -> Details:
        with self._database.transaction() as database:
            return details_in(database, saved_ids, game)

    def progress(self, saved_ids: Collection[str], game: str, game_id: str) -> Progress:
        with self._database.transaction() as database:
            return progress_in(database, saved_ids, game, game_id)

    def has_played(self, game: str, but_for: str) -> bool:
        query = "SELECT 1 FROM games WHERE game = :game AND id != :id"
        query += " UNION ALL SELECT 1 FROM balances WHERE game = :game AND played LIMIT 1"
        with self._database.transaction() as database:
            return bool(database.execute(query, {"game": game, "id": but_for}).fetchone())

    def times_played(self, game: Game) -> dict[int, int]:
        """Return how many games each numbered deal has had."""
        query = (
            f"SELECT deal, count(*) FROM games WHERE game = ? AND rows = ? AND {_IS_NUMBERED} GROUP BY deal"
        )
        with self._database.transaction() as database:
            return {int(deal): n for deal, n in database.execute(query, (game.name, game.options.rows))}

    def numbered_games(self, since: float) -> list[Row]:
        """Return the games of numbered deals that were not shuffled and were played since that time, oldest
        first.
        """
        query = f"SELECT {COLUMNS} FROM games"
        query += f" WHERE ifnull(ended, begun) >= max(?, 1) AND chosen != ? AND {_IS_NUMBERED}"
        query += " ORDER BY place"
        with self._database.transaction() as database:
            return list(map(Row._make, database.execute(query, (since, Chosen.SHUFFLE))))

    def past_games(self, first: int, count: int, game: str | None = None) -> list[PastGame]:
        """Return some of the games that can be reviewed, newest first."""
        query = f"SELECT {COLUMNS} {_PAST_GAMES} ORDER BY ended DESC, rowid DESC LIMIT :count OFFSET :first"
        with self._database.transaction() as database:
            rows = database.execute(query, {"game": game, "count": count, "first": first})
            return [_past_game(Row(*row)) for row in rows]

    def count_past_games(self, game: str | None = None) -> int:
        with self._database.transaction() as database:
            return int(database.execute(f"SELECT count(*) {_PAST_GAMES}", {"game": game}).fetchone()[0])

    def has_game(self, game: Game, deal: Deal, keys: str) -> bool:
        with self._database.transaction() as database:
            query = f"SELECT 1 FROM games WHERE {_HAS_KEYS}"
            return bool(database.execute(query, (game.name, deal_key(game, deal), keys)).fetchone())

    def note_review(
        self, game: Game, deal: Deal, keys: str, summary: ReviewSummary, marks: Mapping[int, bool]
    ) -> None:
        """Keep the review for each of the player's own games that had these keys and is not yet judged."""
        query = f"SELECT id, {TOKEN} FROM games WHERE {_HAS_KEYS} AND {IS_UNJUDGED}"
        with self._database.transaction() as database:
            endings = database.execute(query, (game.name, deal_key(game, deal), keys)).fetchall()
        for game_id, token in endings:
            with self._database.transaction(writes=True) as database:
                put_review(database, game_id, token, summary, marks)

    def unjudged_games(self, count: int) -> list[PastGame]:
        """Return the newest games that this coach has not judged."""
        query = f"SELECT {COLUMNS} FROM games WHERE keys IS NOT NULL AND rules AND {IS_UNJUDGED}"
        with self._database.transaction() as database:
            rows = database.execute(f"{query} ORDER BY ended DESC LIMIT ?", (count,))
            return [_past_game(Row(*row)) for row in rows]

    def due_puzzles(self, tried_before: float) -> list[DuePuzzle]:
        """Return the unsolved puzzles: mistakes before slips, and of each those that have waited longest."""
        with self._database.transaction() as database:
            found = database.execute(DUE_PUZZLES, (tried_before,)).fetchall()
            games = {game_id: find_row(database, game_id) for game_id, _, _ in found}
            past = {game_id: _past_game(row) for game_id, row in games.items() if row}
            return [DuePuzzle(past[game_id], play, bool(by_score)) for game_id, play, by_score in found]

    def note_try(self, game_id: str, play: int, is_solved: bool | None, when: float) -> None:
        """With `is_solved` as None, the puzzle was only passed over."""
        with self._database.transaction(writes=True) as database:
            change = "UPDATE puzzles SET solved = ifnull(?, solved), tried = ? WHERE id = ? AND play = ?"
            database.execute(change, (is_solved, when, game_id, play))

    def has_reset(self, game: str | None = None) -> bool:
        with self._database.transaction() as database:
            return resets.has_reset(database, game)

    def reset_all(self, saved_ids: Collection[str]) -> list[str]:
        """Damaged files are set aside, and their names returned."""
        kept_as, unreadable = [], self._database.unreadable_old_files
        with self._folder.locked():
            try:
                self.reset(None, saved_ids)
            except Damaged:
                kept_as.append(self._folder.set_aside(self._database.name))
                self.reset(None, saved_ids)
            for name in [name for name, error in unreadable.items() if isinstance(error, Damaged)]:
                kept_as.append(self._folder.set_aside(name))
                del unreadable[name]
        return kept_as

    def reset(self, game: str | None, saved_ids: Collection[str]) -> None:
        """Take all that has ended out of the statistics, of one game or of every one."""
        with self._database.transaction(writes=True) as database:
            totals_of(database, saved_ids)  # Damage that only counting would meet must show now.
            resets.add_reset(database, game, saved_ids)

    def undo_reset(self, game: str | None = None) -> None:
        with self._database.transaction(writes=True) as database:
            resets.undo_last_reset(database, game)


def _put_unfinished(database: Connection, rows: Iterable[Row]) -> None:
    for row in sorted(rows, key=lambda each: each.begun or 0):
        if not find_row(database, row.id):
            put_row(database, row)
        if row.helped:
            put_help(database, row.game, row.deal_key, row.helped, time.time())


def _put_ending(database: Connection, row: Row) -> bool:
    known = find_row(database, row.id)
    if known and known.token == row.token:
        if known.deal is None:
            put_row(database, row._replace(begun=known.begun))
        return True
    if known and known.ending and not outranks(row, known):
        return False
    put_row(database, row)
    return True


def _past_game(row: Row) -> PastGame:
    game, cards = GAMES[row.game](Options(bool(row.rules), row.rows)), row.deal or ""
    deal = numbered_deal(int(cards)) if cards.isdecimal() else Deal(parse_pile(cards))
    date, won = time.strftime("%m/%d/%y", time.localtime(row.ended)), row.ending == HowEnded.WON
    return PastGame(row.id, game, deal, row.keys or "", date, won, bool(row.helped), row.score, row.moves)

"""Makes a journal's tables, and brings those of an earlier format up to date."""

from pathlib import Path
from sqlite3 import Connection

FORMAT = 3
APPLICATION_ID = int.from_bytes(b"PT93")
_NEW_IN_FORMAT_2 = (
    "verdicts (id, token, choices, slips, mistakes, luck, is_by_score)",
    "puzzles (id, token, play, tried, solved)",
)


def bring_up_to_date(database: Connection) -> None:
    """The journal may be blank. All of this is part of the caller's transaction."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    for table in _NEW_IN_FORMAT_2 if version == 1 else ():
        database.execute(f"CREATE TABLE {table}")
    for index in _names_of(database, "index"):
        database.execute(f'DROP INDEX "{index}"')
    for table in (tables := _names_of(database, "table")):
        database.execute(f'ALTER TABLE "{table}" RENAME TO "former_{table}"')
    _run(database, "schema.sql")
    if version:
        _run(database, "upgrade.sql")
    for table in tables:
        database.execute(f'DROP TABLE "former_{table}"')
    database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    database.execute(f"PRAGMA user_version = {FORMAT}")


def _names_of(database: Connection, kind: str) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = ? AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in database.execute(query, (kind,))]


def _run(database: Connection, script: str) -> None:
    """`executescript` is avoided, because it would commit the transaction."""
    for statement in Path(__file__).with_name(script).read_text(encoding="utf-8").split(";\n"):
        database.execute(statement)

-- The journal holds facts about games, from which the statistics are worked out. It also keeps what the coach
-- made of each game, since that is slow to work out again. Times are seconds since 1970.

-- Each game has one row, whichever program, tab or copy played it.
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY NOT NULL,
    game TEXT NOT NULL,
    rules INTEGER NOT NULL,
    rows INTEGER NOT NULL,
    deal TEXT,  -- The deal's number, or its 52 cards. It is null if only an old .STA tells of the game.
    deal_key INTEGER,  -- Games that start from the same cards have the same key.
    chosen TEXT NOT NULL,
    begun REAL,  -- It is 0 for a game that an old release ended, and null for one that it left unfinished.
    ended REAL,
    ending TEXT CHECK (ending IN ('won', 'quit', 'given up')),
    token TEXT,  -- It tells the ending that counts from those of other copies.
    helped TEXT,
    cheats_or_piles INTEGER NOT NULL,
    score INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    errors INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    dollars INTEGER NOT NULL,
    in_balance INTEGER NOT NULL DEFAULT 0,  -- It is 1 if an opening balance includes this ending.
    balance TEXT,  -- The id of the last balance whose .STA named this game.
    refund INTEGER,  -- A balance includes a worse ending than this one, with so many dollars.
    reset INTEGER,  -- The number of the reset that took the game out of the statistics.
    entries TEXT NOT NULL DEFAULT '[]',  -- Its entries in the Best Scores Table as JSON. Only the best stays there.
    keys TEXT  -- The keys that play the game again. The longest column goes last, where a count need not read it.
);
CREATE INDEX IF NOT EXISTS past_games ON games (ended) WHERE keys IS NOT NULL;
CREATE INDEX IF NOT EXISTS refunded_games ON games (game) WHERE refund IS NOT NULL;
CREATE INDEX IF NOT EXISTS reset_games ON games (reset) WHERE reset IS NOT NULL;
CREATE INDEX IF NOT EXISTS unfinished_games ON games (id) WHERE ending IS NULL;

-- Each deal that has had help has one row, with the first help that it had.
CREATE TABLE IF NOT EXISTS help (
    game TEXT NOT NULL,
    deal_key INTEGER NOT NULL,
    kind TEXT NOT NULL,
    given REAL NOT NULL,
    PRIMARY KEY (game, deal_key)
);

-- A game that the coach has judged has one row, for the ending with that token.
CREATE TABLE IF NOT EXISTS verdicts (
    id TEXT NOT NULL,
    token TEXT NOT NULL,
    choices INTEGER NOT NULL,
    slips INTEGER NOT NULL,
    mistakes INTEGER NOT NULL,
    luck REAL NOT NULL,
    is_by_score INTEGER NOT NULL,
    habits TEXT NOT NULL DEFAULT '{}',  -- The points that each habit cost, as JSON.
    coach INTEGER NOT NULL DEFAULT 1,  -- The version of the coach. An earlier one's verdict does not count.
    PRIMARY KEY (id, token)
);

-- Each of its slips and mistakes is a puzzle.
CREATE TABLE IF NOT EXISTS puzzles (
    id TEXT NOT NULL,
    token TEXT NOT NULL,
    play INTEGER NOT NULL,  -- It counts from 0.
    tried REAL NOT NULL DEFAULT 0,
    solved INTEGER NOT NULL DEFAULT 0,  -- It is 1 if the last time that it was set, the first try was good.
    is_mistake INTEGER NOT NULL DEFAULT 1,
    is_by_score INTEGER NOT NULL DEFAULT 0,
    coach INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (id, token, play)
);

-- The totals of an old .STA are an opening balance, whose id is the file's checksum.
CREATE TABLE IF NOT EXISTS balances (
    id TEXT NOT NULL,
    game TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    helped INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    best_seconds INTEGER,
    money INTEGER NOT NULL,
    superseded INTEGER NOT NULL DEFAULT 0,  -- It is 1 if a later state of the same .STA was taken in too.
    reset INTEGER,
    PRIMARY KEY (id, game)
);

-- Each .STA and .REV beside the journal has the checksum that it had when it was last taken in.
CREATE TABLE IF NOT EXISTS old_files (name TEXT PRIMARY KEY NOT NULL, checksum TEXT NOT NULL);

-- The journal holds facts about games, from which the statistics are worked out. It also keeps what the coach
-- made of each game, since that is slow to work out again. Times are seconds since 1970.

-- Each game has one row, whichever program, tab or copy played it.
CREATE TABLE games (
    id TEXT PRIMARY KEY NOT NULL,
    game TEXT NOT NULL,
    rules INTEGER NOT NULL,
    rows INTEGER NOT NULL,
    deal TEXT,  -- The deal's number, or its 52 cards. It is null if only an old .STA tells of the game.
    deal_key INTEGER,  -- Games that start from the same cards have the same key.
    chosen TEXT NOT NULL,
    begun REAL,  -- It is 0 for a game that an old release ended, and null for one that it left unfinished.
    place REAL,  -- It orders the games. It is `begun`, raised where need be to follow the games before it.
    ended REAL,
    zone INTEGER NOT NULL DEFAULT 0,  -- The player's clock was so many seconds ahead of Greenwich's.
    ending TEXT CHECK (ending IN ('won', 'quit', 'given up')),
    token TEXT,  -- It tells the ending that counts from those of other copies.
    helped TEXT,
    cheats_or_piles INTEGER NOT NULL,
    score INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    errors INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    dollars INTEGER NOT NULL,
    entries TEXT NOT NULL DEFAULT '[]',  -- Its entries in the Best Scores Table as JSON. Only the best stays there.
    keys TEXT  -- The keys that play the game again. The longest column goes last, where a count need not read it.
);
CREATE INDEX past_games ON games (ended) WHERE keys IS NOT NULL;
CREATE INDEX games_in_order ON games (game, place);
CREATE INDEX unfinished_games ON games (id) WHERE ending IS NULL;

-- Each deal that has had help has one row, with the first help that it had.
CREATE TABLE help (
    game TEXT NOT NULL,
    deal_key INTEGER NOT NULL,
    kind TEXT NOT NULL,
    given REAL NOT NULL,
    PRIMARY KEY (game, deal_key)
);

-- A game that the coach has judged has one row, for the ending with that token.
CREATE TABLE verdicts (
    id TEXT NOT NULL,
    token TEXT NOT NULL,
    choices INTEGER NOT NULL,
    slips INTEGER NOT NULL,
    mistakes INTEGER NOT NULL,
    luck REAL NOT NULL,
    is_by_score INTEGER NOT NULL,
    habits TEXT NOT NULL,  -- The points that each habit cost, as JSON.
    coach INTEGER NOT NULL,  -- The version of the coach. An earlier one's verdict does not count.
    PRIMARY KEY (id, token)
);

-- Each of its slips and mistakes is a puzzle.
CREATE TABLE puzzles (
    id TEXT NOT NULL,
    token TEXT NOT NULL,
    play INTEGER NOT NULL,  -- It counts from 0.
    tried REAL NOT NULL DEFAULT 0,
    solved INTEGER NOT NULL DEFAULT 0,  -- It is 1 if the last time that it was set, the first try was good.
    is_mistake INTEGER NOT NULL,
    is_by_score INTEGER NOT NULL,
    coach INTEGER NOT NULL,
    PRIMARY KEY (id, token, play)
);

-- A reset of the statistics has a row for each game that it touched, since each can be undone alone.
CREATE TABLE resets (
    id TEXT NOT NULL,
    game TEXT NOT NULL,
    place REAL NOT NULL,  -- It orders the resets.
    undone INTEGER NOT NULL,
    PRIMARY KEY (id, game)
);

-- Each game or balance that a reset took out is a member of it.
CREATE TABLE reset_members (
    id TEXT NOT NULL,
    game TEXT NOT NULL,
    member TEXT NOT NULL,
    PRIMARY KEY (id, game, member)
) WITHOUT ROWID;

-- The totals of an old .STA are an opening balance, whose id is the file's checksum.
CREATE TABLE balances (
    id TEXT NOT NULL,
    game TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    helped INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    best_seconds INTEGER,
    money INTEGER NOT NULL,
    PRIMARY KEY (id, game)
);

-- A .STA names the last 200 games that it counted.
CREATE TABLE balance_games (
    balance TEXT NOT NULL,
    id TEXT NOT NULL,
    position INTEGER,  -- It counts from the oldest. A journal of format 2 did not keep it.
    refund INTEGER,  -- The dollars of the counted ending, if that is known to be a loss.
    PRIMARY KEY (balance, id)
);

-- These two balances are states of one record.
CREATE TABLE balance_links (one TEXT NOT NULL, other TEXT NOT NULL, PRIMARY KEY (one, other));

-- Each .STA and .REV beside the journal has the checksum that it had when it was last taken in.
CREATE TABLE old_files (name TEXT PRIMARY KEY NOT NULL, checksum TEXT NOT NULL);

-- This turns a journal of format 1 or 2 into format 3. The old tables have been given "former_" in front,
-- and the new ones have been made.

-- The dates of those formats were Greenwich's, so the zone stays 0.
INSERT INTO games (
    id, game, rules, rows, deal, deal_key, chosen, begun, place, ended, ending, token, helped, cheats_or_piles,
    score, moves, errors, seconds, dollars, entries, keys
) SELECT
    id, game, rules, rows, deal, deal_key, chosen, begun, begun, ended, ending, token, helped, cheats_or_piles,
    score, moves, errors, seconds, dollars, entries, keys
FROM former_games ORDER BY rowid;

INSERT INTO help SELECT * FROM former_help;

INSERT INTO old_files SELECT * FROM former_old_files;

INSERT INTO verdicts SELECT *, '{}', 1 FROM former_verdicts;

INSERT INTO puzzles SELECT *, 1, 0, 1 FROM former_puzzles;

INSERT INTO balances
SELECT id, game, played, won, helped, streak, best_streak, best_seconds, money FROM former_balances;

INSERT INTO balance_games
SELECT balance, id, NULL, ifnull(refund, CASE WHEN begun = 0 AND ending != 'won' THEN dollars END)
FROM former_games WHERE balance IS NOT NULL;

-- A balance that was superseded is an earlier state of the one that is nearest to it in size.
INSERT OR IGNORE INTO balance_links SELECT earlier, later FROM (
    SELECT one.id AS earlier, other.id AS later, min(other.played)
    FROM former_balances AS one JOIN former_balances AS other USING (game)
    WHERE one.superseded AND NOT other.superseded AND other.played >= one.played GROUP BY one.id, game
);

-- A reset had only a number. Its first game goes into its id, so that two copies of a journal agree on that.
CREATE TEMPORARY TABLE numbered AS
SELECT reset, game, id FROM former_games WHERE reset IS NOT NULL
UNION ALL SELECT reset, game, id FROM former_balances WHERE reset IS NOT NULL;

INSERT INTO reset_members SELECT name, game, id FROM numbered
JOIN (SELECT reset, min(id) || '/' || count(*) AS name FROM numbered GROUP BY reset) USING (reset);

INSERT INTO resets SELECT DISTINCT name, game, reset, 0 FROM numbered
JOIN (SELECT reset, min(id) || '/' || count(*) AS name FROM numbered GROUP BY reset) USING (reset);

DROP TABLE numbered;

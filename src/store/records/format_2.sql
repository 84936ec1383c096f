-- Totals are counted from the games, so that they follow a deletion or an import.
ALTER TABLE boards DROP COLUMN games;
ALTER TABLE boards DROP COLUMN wins;
ALTER TABLE boards DROP COLUMN streak;
ALTER TABLE boards DROP COLUMN best_streak;
ALTER TABLE boards DROP COLUMN best_ms;
-- The luck rule is one of the rules in `style`, which leaves it out when it is classic.
ALTER TABLE boards ADD COLUMN luck TEXT AS (coalesce(style ->> 'luck', 'classic'));

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE
) STRICT;

-- Rebuilt for AUTOINCREMENT: a deleted game's id stays free for its return.
CREATE TABLE new_games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    board INTEGER NOT NULL REFERENCES boards,
    started_ns INTEGER NOT NULL,
    won INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,
    bbbv INTEGER NOT NULL,
    bbbv_solved INTEGER NOT NULL,
    clicks INTEGER NOT NULL,
    abandoned INTEGER NOT NULL DEFAULT 0,
    paused INTEGER NOT NULL DEFAULT 0,
    no_flags INTEGER NOT NULL DEFAULT 0,
    source INTEGER NOT NULL DEFAULT 0,
    dating INTEGER NOT NULL DEFAULT 0,
    player INTEGER REFERENCES players,
    fingerprint INTEGER
) STRICT;
INSERT INTO new_games (id, board, started_ns, won, ranked, time_ms, bbbv, bbbv_solved, clicks)
    SELECT * FROM games;
DROP TABLE games;
ALTER TABLE new_games RENAME TO games;
CREATE INDEX games_by_board ON games (board, started_ns);
CREATE INDEX games_by_fingerprint ON games (fingerprint, dating, started_ns);

CREATE TABLE continuations (
    game INTEGER PRIMARY KEY REFERENCES games,
    bytes BLOB NOT NULL
) STRICT;

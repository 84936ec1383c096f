-- The recordings stand apart, so that listing games reads few pages.
CREATE TABLE boards (
    id INTEGER PRIMARY KEY,
    spec TEXT NOT NULL,
    style TEXT NOT NULL,
    games INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,
    best_streak INTEGER NOT NULL DEFAULT 0,
    best_ms INTEGER,
    UNIQUE (spec, style)
) STRICT;
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    board INTEGER NOT NULL REFERENCES boards,
    started_ns INTEGER NOT NULL,
    won INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,
    bbbv INTEGER NOT NULL,
    bbbv_solved INTEGER NOT NULL,
    clicks INTEGER NOT NULL
) STRICT;
CREATE INDEX games_by_board ON games (board, started_ns);
CREATE TABLE recordings (
    game INTEGER PRIMARY KEY REFERENCES games,
    bytes BLOB NOT NULL
) STRICT;

-- It was dealt as a ranked game and lost its ranking, so it counts against the win rate.
ALTER TABLE games ADD COLUMN aided INTEGER NOT NULL DEFAULT 0;
-- Only its figures are known, from another program's table of results. Its recording is empty.
ALTER TABLE games ADD COLUMN lacks_replay INTEGER NOT NULL DEFAULT 0;
-- Finds the game that a row of such a table describes.
CREATE INDEX games_by_result ON games (board, bbbv, time_ms) WHERE source = 2;

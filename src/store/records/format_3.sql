-- A deleted game keeps its rows, so that it can be put back.
ALTER TABLE games ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;
-- The mines of this abandoned game were given out, so it cannot go on as a ranked one.
ALTER TABLE games ADD COLUMN seen INTEGER NOT NULL DEFAULT 0;
-- It is under a name, and counted as the player's by the rule of format 2.
ALTER TABLE games ADD COLUMN counted INTEGER NOT NULL DEFAULT 0;

CREATE TABLE log (
    topic INTEGER NOT NULL,
    at_ns INTEGER NOT NULL,
    fact TEXT NOT NULL,
    PRIMARY KEY (topic, at_ns, fact)
) STRICT, WITHOUT ROWID;

-- Players.

-- The journey.

-- Matches on one screen.

-- A round is stored once. The rows of its other players name the game that has its header, inputs and seats.
ALTER TABLE games ADD COLUMN record_of INTEGER REFERENCES games ON DELETE CASCADE;
CREATE INDEX games_by_record ON games (record_of) WHERE record_of IS NOT NULL;

-- Who had each board of a round: a player or a bot. `device` and `bot` are JSON.
CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    board INTEGER NOT NULL,
    player TEXT REFERENCES players ON UPDATE CASCADE ON DELETE CASCADE,
    device TEXT,
    bot TEXT,
    -- The first board of its team, or else its own.
    side INTEGER NOT NULL,
    -- Both are null until the round has a winner.
    won INTEGER,
    ends_match INTEGER,
    PRIMARY KEY (game, board)
) STRICT;

-- The figures of the rounds before an unfinished one, as JSON.
CREATE TABLE earlier_rounds (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, rounds TEXT NOT NULL) STRICT;

-- The lobby as it was last left. `lobby` has one row at most, and `seat` is JSON.
CREATE TABLE lobby (
    host TEXT NOT NULL DEFAULT '' REFERENCES players ON UPDATE CASCADE ON DELETE SET DEFAULT,
    mode TEXT NOT NULL
) STRICT;
CREATE TABLE lobby_seats (
    place INTEGER PRIMARY KEY,
    player TEXT REFERENCES players ON UPDATE CASCADE ON DELETE CASCADE,
    seat TEXT NOT NULL
) STRICT;

-- Games that came to nothing lose their places.
UPDATE games SET ranked = 0 WHERE finished = 1 AND ranked = 1 AND (score = 0 OR lines = 0) AND EXISTS (
    SELECT 1 FROM rule_sets WHERE id = rule_set AND CASE WHEN json_valid(rules) THEN CASE
        WHEN rules ->> 'ranked_by' IN ('score', 'grade') THEN score = 0
        WHEN rules ->> 'ranked_by' IN ('lines', 'survival') THEN lines = 0
    END END
);

-- The ladder.

CREATE TABLE puzzle_ratings (
    player TEXT PRIMARY KEY REFERENCES players ON UPDATE CASCADE ON DELETE CASCADE,
    points INTEGER NOT NULL,
    puzzles INTEGER NOT NULL
) STRICT;

-- What each player has made of each built-in puzzle. Times are in milliseconds since 1970, UTC.
CREATE TABLE puzzle_results (
    player TEXT NOT NULL REFERENCES players ON UPDATE CASCADE ON DELETE CASCADE,
    puzzle INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    played INTEGER NOT NULL,
    -- Null for a puzzle that is not to return.
    due INTEGER,
    successes INTEGER NOT NULL,
    PRIMARY KEY (player, puzzle)
) STRICT;

-- The mistakes that have been tried as puzzles, or that a deeper search has found not to make one.
CREATE TABLE own_puzzles (
    player TEXT NOT NULL REFERENCES players ON UPDATE CASCADE ON DELETE CASCADE,
    -- The fingerprint of a review, and a placement in it.
    review INTEGER NOT NULL,
    piece INTEGER NOT NULL,
    due INTEGER,
    successes INTEGER NOT NULL,
    PRIMARY KEY (player, review, piece)
) STRICT;

-- The mastery of each opener, and the best of each drill and trainer.
CREATE TABLE training_figures (
    player TEXT NOT NULL REFERENCES players ON UPDATE CASCADE ON DELETE CASCADE,
    name TEXT NOT NULL,
    value INTEGER NOT NULL,
    PRIMARY KEY (player, name)
) STRICT;

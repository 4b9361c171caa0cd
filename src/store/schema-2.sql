-- A match from outside, or a single game as a match of one round. None of these is ever ranked.
CREATE TABLE imported_matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- When it was played, or else imported: milliseconds since 1970, UTC.
    date INTEGER NOT NULL
) STRICT;
CREATE INDEX imported_matches_by_date ON imported_matches (date);

CREATE TABLE imported_rounds (
    id INTEGER PRIMARY KEY,
    imported_match INTEGER NOT NULL REFERENCES imported_matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    -- A hash of what was played, by which the same round is known when it comes again.
    fingerprint INTEGER NOT NULL UNIQUE,
    record TEXT NOT NULL
) STRICT;
CREATE INDEX imported_rounds_by_match ON imported_rounds (imported_match, number);

-- One board of a round.
CREATE TABLE imported_games (
    round INTEGER NOT NULL REFERENCES imported_rounds ON DELETE CASCADE,
    board INTEGER NOT NULL,
    name TEXT NOT NULL,
    pieces INTEGER NOT NULL,
    lines INTEGER NOT NULL,
    attack INTEGER NOT NULL,
    -- Whether the totals equal those that the file stated.
    verified INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (round, board)
) STRICT;

-- The name that each player has in imported games.
CREATE TABLE imported_names (
    player TEXT PRIMARY KEY REFERENCES players ON UPDATE CASCADE ON DELETE CASCADE,
    name TEXT NOT NULL
) STRICT;

-- From 0 to 100. Null until the game has been reviewed.
ALTER TABLE games ADD COLUMN accuracy INTEGER;

-- A cache: without its row, a board is reviewed again.
CREATE TABLE reviews (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- A hash of the record and the board.
    fingerprint INTEGER NOT NULL UNIQUE,
    -- The version of the coach that made it.
    coach INTEGER NOT NULL,
    -- Who played the board: the player of a game played here, or else the name that the record gives it.
    player TEXT REFERENCES players ON UPDATE CASCADE ON DELETE CASCADE,
    name TEXT,
    -- The mode and its aim. Only reviews of one kind are compared.
    kind TEXT NOT NULL,
    accuracy INTEGER,
    board INTEGER NOT NULL,
    record TEXT NOT NULL,
    judgements TEXT NOT NULL
) STRICT;

-- The reviews of each player's own boards.
CREATE VIEW own_reviews AS
    SELECT reviews.*, coalesce(reviews.player, imported_names.player) AS owner
    FROM reviews LEFT JOIN imported_names USING (name);

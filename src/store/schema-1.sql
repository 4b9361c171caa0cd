-- "MINO": tells this file from another program's database.
PRAGMA application_id = 1296649807;

-- The empty name is Anonymous.
CREATE TABLE players (name TEXT PRIMARY KEY) STRICT;
INSERT INTO players VALUES ('');

-- One score table: a mode's id, with its rules as JSON.
CREATE TABLE rule_sets (id INTEGER PRIMARY KEY, mode TEXT NOT NULL, rules TEXT NOT NULL) STRICT;
CREATE INDEX rule_sets_by_mode ON rule_sets (mode);

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player TEXT NOT NULL REFERENCES players ON UPDATE CASCADE ON DELETE CASCADE,
    rule_set INTEGER NOT NULL REFERENCES rule_sets,
    finished INTEGER NOT NULL,
    -- For an unfinished game: whether it may still be ranked.
    ranked INTEGER NOT NULL,
    -- Smaller is better, whatever the mode's measure.
    standing INTEGER NOT NULL,
    score INTEGER NOT NULL,
    lines INTEGER,
    pieces INTEGER,
    time INTEGER,
    -- Milliseconds since 1970, UTC.
    date INTEGER NOT NULL,
    -- The name that an imported line had. Null for a game that was played here.
    imported_as TEXT
) STRICT;
CREATE INDEX games_by_standing ON games (finished, rule_set, ranked DESC, standing, score DESC);
CREATE INDEX games_by_player ON games (player, finished, rule_set, ranked DESC, standing, score DESC);
-- It holds all that a player's totals need, so they are summed without reading the games.
CREATE INDEX games_by_date ON games (player, finished, rule_set, date, id, lines, pieces, time);

-- A game's record, less its rules and inputs.
CREATE TABLE headers (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, record TEXT NOT NULL) STRICT;

-- The inputs, in the parts that they were saved in. `board` is 1 for the second board of a versus round.
CREATE TABLE inputs (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    board INTEGER NOT NULL,
    words TEXT NOT NULL
) STRICT;
CREATE INDEX inputs_by_game ON inputs (game);

-- A cache: without its row, a game is played from its start.
CREATE TABLE checkpoints (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, seal INTEGER NOT NULL, snapshot TEXT NOT NULL) STRICT;

CREATE TABLE lessons_done (
    player TEXT NOT NULL REFERENCES players ON UPDATE CASCADE ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    PRIMARY KEY (player, lesson)
) STRICT;

-- How often each player has made each placement, and how often with too many presses.
CREATE TABLE finesse (
    player TEXT NOT NULL REFERENCES players ON UPDATE CASCADE ON DELETE CASCADE,
    placement TEXT NOT NULL,
    tries INTEGER NOT NULL,
    faults INTEGER NOT NULL,
    PRIMARY KEY (player, placement)
) STRICT;

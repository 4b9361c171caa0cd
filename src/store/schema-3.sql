-- What playing a finished game again has shown. All of it can be worked out anew from the record.
-- `analysed` is 0 at first, 1 once the figures have been counted, and 2 once the coach has seen the game or refused it.
ALTER TABLE games ADD COLUMN analysed INTEGER NOT NULL DEFAULT 0;
-- The milliseconds that the player's own board ran.
ALTER TABLE games ADD COLUMN played INTEGER;
ALTER TABLE games ADD COLUMN keys INTEGER;
-- The placements whose finesse was judged, the faults among them, and a JSON object of the faults by placement.
ALTER TABLE games ADD COLUMN judged INTEGER;
ALTER TABLE games ADD COLUMN faults INTEGER;
ALTER TABLE games ADD COLUMN fault_counts TEXT;
ALTER TABLE games ADD COLUMN attack INTEGER;
-- A JSON list of the milliseconds at each tenth line.
ALTER TABLE games ADD COLUMN splits TEXT;
-- For a rated round: the bot's level, and how the round came out.
ALTER TABLE games ADD COLUMN bot_level INTEGER;
ALTER TABLE games ADD COLUMN duel_result TEXT;
-- The kind of error that cost most.
ALTER TABLE games ADD COLUMN theme TEXT;

-- It holds all that a player's totals and charts need, so those are made without reading the games.
DROP INDEX games_by_date;
CREATE INDEX games_by_date ON games (
    player, finished, rule_set, date, id, lines, pieces, time,
    imported_as, score, standing, ranked, analysed, played, keys, judged, faults, attack, accuracy
);
CREATE INDEX games_to_analyse ON games (date) WHERE finished = 1 AND analysed < 2;
CREATE INDEX rated_games ON games (player, date) WHERE bot_level IS NOT NULL;

ALTER TABLE imported_games ADD COLUMN analysed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE imported_games ADD COLUMN played INTEGER;
ALTER TABLE imported_games ADD COLUMN keys INTEGER;
ALTER TABLE imported_games ADD COLUMN judged INTEGER;
ALTER TABLE imported_games ADD COLUMN faults INTEGER;
ALTER TABLE imported_games ADD COLUMN fault_counts TEXT;
ALTER TABLE imported_games ADD COLUMN accuracy INTEGER;
ALTER TABLE imported_games ADD COLUMN theme TEXT;

-- Each player's own boards in imported rounds, with the columns that a chart reads from `games`.
CREATE VIEW own_imported_games AS
    SELECT g.rowid AS id, n.player, m.date, g.lines, g.pieces, g.played AS time, 0 AS score, 0 AS standing, 0 AS ranked,
        g.analysed, g.played, g.keys, g.judged, g.faults, g.fault_counts, g.attack, g.accuracy, g.theme,
        EXISTS (SELECT 1 FROM imported_games other WHERE other.round = g.round AND other.board != g.board) AS has_rivals
    FROM imported_games g JOIN imported_names n USING (name)
    JOIN imported_rounds r ON r.id = g.round JOIN imported_matches m ON m.id = r.imported_match;

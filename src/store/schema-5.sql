-- The order in which games were last played. It equals `date`, unless the clock has gone back: it only ever rises.
-- An imported score has 0.
ALTER TABLE games ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0;

DROP INDEX games_by_date;
DROP INDEX games_to_analyse;
DROP INDEX rated_games;
UPDATE games SET sequence = date WHERE imported_as IS NULL;

-- A replay of another game states placements and no keys, so these figures were counted from nothing.
UPDATE imported_games SET keys = NULL, judged = NULL, faults = NULL, fault_counts = NULL
    WHERE round IN (SELECT id FROM imported_rounds WHERE instr(record, ':place='));
UPDATE games SET keys = NULL, judged = NULL, faults = NULL, fault_counts = NULL
    WHERE id IN (SELECT game FROM inputs WHERE instr(words, ':place='));
-- Analysis gave such a solo game an attack that it never made.
UPDATE imported_games SET attack = 0 WHERE analysed > 0
    AND round IN (SELECT id FROM imported_rounds WHERE instr(record, ':place='))
    AND round NOT IN (SELECT round FROM imported_games WHERE board > 0);

-- The coach has changed, so these games wait for it again. Each shows its old accuracy until then.
UPDATE games SET analysed = 1 WHERE analysed = 2 AND accuracy IS NOT NULL;
UPDATE imported_games SET analysed = 1 WHERE analysed = 2 AND accuracy IS NOT NULL;

CREATE INDEX games_by_sequence ON games (sequence);
CREATE INDEX rated_games ON games (player, sequence) WHERE bot_level IS NOT NULL;
-- It holds all that a player's totals and charts need, so those are made without reading the games.
CREATE INDEX games_in_order ON games (
    player, finished, rule_set, sequence, date, id, lines, pieces, time,
    imported_as, score, standing, ranked, analysed, played, keys, judged, faults, attack, accuracy
);

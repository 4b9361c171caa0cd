-- Players.

-- The journey.

-- Matches on one screen.

-- Games that came to nothing lose their places.
UPDATE games SET ranked = 0 WHERE finished = 1 AND ranked = 1 AND (score = 0 OR lines = 0) AND EXISTS (
    SELECT 1 FROM rule_sets WHERE id = rule_set AND CASE WHEN json_valid(rules) THEN CASE
        WHEN rules ->> 'ranked_by' IN ('score', 'grade') THEN score = 0
        WHEN rules ->> 'ranked_by' IN ('lines', 'survival') THEN lines = 0
    END END
);

-- The ladder.

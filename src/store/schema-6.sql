-- Players.

-- The journey.

-- Matches on one screen.

-- Gentle games.

-- The ladder.

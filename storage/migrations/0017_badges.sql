-- The key of each badge that a player has earned: a landmark's, or that of a game's feat.
CREATE TABLE badges (
    player_id INTEGER NOT NULL REFERENCES players,
    badge     TEXT NOT NULL,
    PRIMARY KEY (player_id, badge)
) STRICT, WITHOUT ROWID;

-- Earlier play has earned them too, so that nobody's fiftieth win is called their first.
WITH night_winners AS (
    SELECT player_id FROM night_places
    WHERE place = 1 AND night_id IN (SELECT night_id FROM night_places WHERE place > 1)
), wins AS (
    -- The wins of one run all have the same number of losses before them.
    SELECT player_id, won, sum(NOT won) OVER (PARTITION BY player_id ORDER BY id) AS run FROM results
), days AS (
    SELECT player_id, day - row_number() OVER (PARTITION BY player_id ORDER BY day) AS run
    FROM daily_goes WHERE points IS NOT NULL
), earned (player_id, badge) AS (
    SELECT player_id, 'first-win' FROM results WHERE won
    UNION SELECT player_id, 'first-win' FROM practice_results WHERE won
    UNION SELECT player_id, 'first-win' FROM night_winners
    UNION SELECT player_id, 'night-won' FROM night_winners
    UNION SELECT player_id, 'five-in-a-row' FROM wins WHERE won GROUP BY player_id, run HAVING count(*) >= 5
    UNION SELECT player_id, 'fifty-wins' FROM results WHERE won GROUP BY player_id HAVING count(*) >= 50
    UNION SELECT player_id, 'full-week' FROM days GROUP BY player_id, run HAVING count(*) >= 7
    UNION SELECT player_id, 'swept-loner' FROM figures WHERE (game, figure) = ('euchre', 'loners swept')
)
INSERT INTO badges
SELECT player_id, badge FROM earned JOIN players ON players.id = player_id WHERE user_id IS NOT NULL;

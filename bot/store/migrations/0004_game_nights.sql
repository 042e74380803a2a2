-- A game's place under the daily cap is decided once, when it ends.
ALTER TABLE results DROP COLUMN cap;

-- See `Result.played`.
ALTER TABLE results ADD COLUMN played INTEGER NOT NULL DEFAULT 1;
UPDATE results SET played = 0 WHERE rounds = 0;
CREATE INDEX unplayed_by_user ON results (user_id) WHERE NOT played;

-- A champion who has deleted their data keeps their line on that season's board of tactics too.
INSERT INTO tallies (scope, period, user_id, games, wins, draws, wars, luck, streak, best_streak, biggest_pot, rate)
WITH theirs AS (
    SELECT *, verdict = 'win' AS won, sum(verdict != 'win') OVER (PARTITION BY former ORDER BY id) AS run
    FROM results WHERE former NOT NULL AND game = 'tactics' AND ranked AND NOT voided AND NOT unearned
), runs AS (
    SELECT *, sum(won) OVER (PARTITION BY former, run) AS length, max(run) OVER (PARTITION BY former) AS last_run
    FROM theirs
)
SELECT guild_id, 'season ' || season || ' tactics', former, count(*), sum(won), sum(verdict = 'draw'), sum(wars), 0,
    sum(won AND run = last_run), max(length), 0, iif(count(*) >= 10, avg(won), NULL)
FROM runs GROUP BY former;

CREATE INDEX games_by_channel ON games (channel_id);

ALTER TABLE tournaments ADD COLUMN host_played INTEGER NOT NULL DEFAULT 1;

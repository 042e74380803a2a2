-- When a privacy choice was made, for as long as a restore could undo it. See `bot.store.sqlite.logbook`.
ALTER TABLE users ADD COLUMN chosen_at INTEGER;
CREATE INDEX recent_choices ON users (chosen_at) WHERE chosen_at NOT NULL;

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

-- Each daily deal that is not stored yet follows from this. The letter keeps SQLite from reading it as a number.
INSERT INTO meta VALUES ('daily_secret', 'k' || lower(hex(randomblob(32))));

-- `ways` is how many ways of playing a deal make each score, as JSON. Both are NULL until they have been counted.
ALTER TABLE daily_deals ADD COLUMN ways TEXT;
ALTER TABLE daily_deals ADD COLUMN best INTEGER;

-- A try that was finished on the day after its deal's.
ALTER TABLE daily_tries ADD COLUMN late INTEGER NOT NULL DEFAULT 0;

-- The channels where somebody has shared a day's score.
CREATE TABLE daily_shares (
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    guild_id INTEGER,
    PRIMARY KEY (user_id, day, channel_id)
) WITHOUT ROWID;

-- A channel's weekly game night. `body` has the other fields of a `Series`.
CREATE TABLE series (
    channel_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    shard_key INTEGER NOT NULL,
    body TEXT NOT NULL
);

ALTER TABLE guilds ADD COLUMN zone TEXT;

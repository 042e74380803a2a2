-- The people of an invitation leave its JSON, so that every person in the database is in a column.
-- user_id is NULL for a bot seat, and for someone who deleted their data, whose names are empty too.
CREATE TABLE guests (
    invitation_id INTEGER NOT NULL REFERENCES invitations ON DELETE CASCADE,
    position INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    bot INTEGER NOT NULL,
    answer TEXT NOT NULL CHECK (answer IN ('in', 'pending', 'declined')),
    PRIMARY KEY (invitation_id, position)
) WITHOUT ROWID;
CREATE INDEX guests_by_user ON guests (user_id);

-- A damaged invitation could never be answered, and must not stop the upgrade.
DELETE FROM invitations WHERE NOT json_valid(body);

INSERT INTO guests
SELECT i.id, p.key, json_extract(p.value, '$.id'), json_extract(p.value, '$.name'),
    json_extract(p.value, '$.username'), json_extract(p.value, '$.bot'),
    CASE WHEN json_extract(p.value, '$.id') IN (SELECT value FROM json_each(i.body, '$.pending'))
        THEN 'pending' ELSE 'in' END
FROM invitations i, json_each(i.body, '$.players') p;

INSERT INTO guests
SELECT i.id, json_array_length(i.body, '$.players') + p.key, json_extract(p.value, '$.id'),
    json_extract(p.value, '$.name'), json_extract(p.value, '$.username'), json_extract(p.value, '$.bot'), 'declined'
FROM invitations i, json_each(i.body, '$.declined') p;

UPDATE invitations SET body = json_remove(body, '$.id', '$.expires_at', '$.players', '$.pending', '$.declined');

ALTER TABLE snubs RENAME TO unaccepted;

-- A game's progress now has the model's own field names. A damaged row is left for the bot to refuse.
UPDATE games SET progress = json_set(
    json_remove(progress, '$.clocks', '$.cards_down'),
    '$.now', json_extract(progress, '$.clocks[0]'),
    '$.moved_at', json_extract(progress, '$.clocks[1]'),
    '$.first_flip_at', json_extract(progress, '$.clocks[2]'),
    '$.stakes_laid', json_extract(progress, '$.cards_down')
) WHERE json_valid(progress);

-- Times on a live game or an invitation are play time, which stands still in an outage. `lag` is how far it was behind.
ALTER TABLE heartbeats ADD COLUMN lag REAL NOT NULL DEFAULT 0;

-- Modulo the count of shards, the shard that serves a row. A server without the bot has one, though it has no guild_id.
ALTER TABLE games ADD COLUMN shard_key INTEGER NOT NULL DEFAULT 0;
ALTER TABLE invitations ADD COLUMN shard_key INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN shard_key INTEGER NOT NULL DEFAULT 0;
ALTER TABLE posts ADD COLUMN shard_key INTEGER NOT NULL DEFAULT 0;
UPDATE games SET shard_key = guild_id >> 22 WHERE guild_id;
UPDATE invitations SET shard_key = guild_id >> 22, body = json_set(body, '$.place.shard_key', guild_id >> 22)
WHERE guild_id;
UPDATE tournaments SET shard_key = guild_id >> 22;
UPDATE posts SET shard_key = guild_id >> 22 WHERE guild_id;

-- Set by a process that changes an invitation which another serves, for that one to show it.
ALTER TABLE invitations ADD COLUMN unshown INTEGER NOT NULL DEFAULT 0;
CREATE INDEX unshown_invitations ON invitations (id) WHERE unshown;

-- The seat of whoever started a game, for as long as it is live.
ALTER TABLE seats ADD COLUMN hosting INTEGER NOT NULL DEFAULT 0;
CREATE INDEX hosting_seats ON seats (user_id) WHERE hosting;

-- The latest game that began as a rematch of this one.
ALTER TABLE games ADD COLUMN rematch INTEGER;

-- Deletions under format 1 may have left copies in the file, so it is due a scrub.
INSERT INTO meta SELECT 'erasures', 1 FROM meta WHERE key = 'last_id' AND value > 0;

-- A server's usual rules: the options that it has saved, as JSON.
ALTER TABLE guilds ADD COLUMN usual TEXT NOT NULL DEFAULT '{}';

-- `odds` is NULL under rules that have none. `correct` is NULL unless the game was played to its end.
CREATE TABLE predictions (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    seat INTEGER NOT NULL,
    odds REAL,
    correct INTEGER,
    voided INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX predictions_by_user ON predictions (user_id, correct);

-- Where each was earned, so that it goes with a void or with that server's data. A season's has no game.
CREATE TABLE badges (
    user_id INTEGER NOT NULL,
    badge TEXT NOT NULL,
    guild_id INTEGER,
    game_id INTEGER,
    voided INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, badge)
) WITHOUT ROWID;
CREATE INDEX badges_by_game ON badges (game_id);

-- The badges that the stored records prove, so that nobody's hundredth win is announced as their first.
INSERT OR IGNORE INTO badges (user_id, badge, guild_id, game_id)
SELECT user_id, 'first-win', guild_id, game_id FROM results
WHERE user_id IS NOT NULL AND verdict = 'win' AND NOT voided ORDER BY id;

INSERT INTO badges (user_id, badge, guild_id, game_id)
SELECT user_id, 'streak', NULL, NULL FROM tallies WHERE scope = 0 AND period = 'career' AND best_streak >= 5
UNION ALL
SELECT user_id, 'veteran', NULL, NULL FROM tallies WHERE scope = 0 AND period = 'career' AND games >= 50;

INSERT OR IGNORE INTO badges (user_id, badge, guild_id, game_id)
SELECT user_id, 'tournament', guild_id, NULL FROM entrants JOIN tournaments ON id = tournament_id AND champion = position
WHERE user_id IS NOT NULL;

-- `season_ends_at` is by the wall clock, and NULL while seasons end by hand.
ALTER TABLE guilds ADD COLUMN rollover TEXT NOT NULL DEFAULT 'manual';
ALTER TABLE guilds ADD COLUMN season_ends_at REAL;
ALTER TABLE guilds ADD COLUMN results_channel INTEGER;
ALTER TABLE guilds ADD COLUMN champion_role INTEGER;
CREATE INDEX ending_seasons ON guilds (season_ends_at) WHERE season_ends_at IS NOT NULL;

-- `role_id` is a role that the bot gave for this crown, and has not taken back. `first` is whether it earned the badge.
CREATE TABLE crowns (
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    first INTEGER NOT NULL DEFAULT 0,
    role_id INTEGER,
    PRIMARY KEY (guild_id, season, user_id)
) WITHOUT ROWID;
CREATE INDEX crowns_by_user ON crowns (user_id);

-- Seasons that have closed, and have yet to be announced.
CREATE TABLE closings (
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season)
) WITHOUT ROWID;

INSERT INTO crowns (guild_id, season, user_id)
SELECT scope, CAST(substr(period, 8) AS INTEGER), user_id FROM guilds CROSS JOIN tallies t ON scope = guilds.id
WHERE period LIKE 'season %' AND period != 'season ' || season AND wins > 0
    AND wins = (SELECT max(wins) FROM tallies WHERE scope = t.scope AND period = t.period);

INSERT OR IGNORE INTO badges (user_id, badge, guild_id) SELECT user_id, 'season', guild_id FROM crowns;

-- People whom a moderator has taken off a server's leaderboards.
CREATE TABLE exclusions (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

-- On the day's results of somebody who has deleted their data, until that day is over: see `scoring.trace_of`.
ALTER TABLE results ADD COLUMN trace INTEGER;
CREATE INDEX traced_results ON results (ended_at) WHERE trace IS NOT NULL;

-- The final's own rules if it has any, and the positions in the draw of those who have withdrawn, as JSON.
ALTER TABLE tournaments ADD COLUMN final TEXT NOT NULL DEFAULT 'null';
ALTER TABLE tournaments ADD COLUMN withdrawn TEXT NOT NULL DEFAULT '[]';
ALTER TABLE tournaments ADD COLUMN held_up INTEGER NOT NULL DEFAULT 0;

-- Tournaments that have just ended, until their champion has been posted and their threads archived.
CREATE TABLE endings (
    tournament_id INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    crowning_id INTEGER NOT NULL,
    earned_badge INTEGER NOT NULL
);

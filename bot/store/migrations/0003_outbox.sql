-- What must reach Discord because of a commit. `kind` names a class of `bot.model.letters`, and `body` has its fields.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE DEFAULT (hex(randomblob(12))),
    kind TEXT NOT NULL,
    body TEXT NOT NULL DEFAULT '{}',
    channel_id INTEGER NOT NULL,
    guild_id INTEGER,
    shard_key INTEGER NOT NULL,
    look TEXT NOT NULL DEFAULT '{}',
    delay REAL NOT NULL DEFAULT 0
);

-- The people that a letter names. user_id is NULL for someone who deleted their data, whose names are empty too.
CREATE TABLE outbox_people (
    letter_id INTEGER NOT NULL REFERENCES outbox ON DELETE CASCADE,
    position INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    PRIMARY KEY (letter_id, position)
) WITHOUT ROWID;

-- What format 2 had still to send. A post's key gives the nonce that it had, in case it was sent a moment ago.
INSERT INTO outbox (key, kind, body, channel_id, guild_id, shard_key, look)
SELECT channel_id || '.' || crowning_id || '.0', 'Crowning',
    json_object('tournament_id', id, 'earned_badge', earned_badge), channel_id, guild_id, shard_key, look
FROM endings JOIN tournaments ON id = tournament_id WHERE champion IS NOT NULL;

INSERT INTO outbox (kind, channel_id, guild_id, shard_key, delay)
SELECT DISTINCT 'ArchiveThread', json_extract(m.value, '$.channel_id'), t.guild_id, t.shard_key, 30
FROM endings JOIN tournaments t ON t.id = tournament_id, json_each(t.matches) m
WHERE json_extract(m.value, '$.channel_id') != t.channel_id;

-- A role that has been given is passed again too, as its crown may move now that crowns follow the ledger.
INSERT INTO outbox (kind, channel_id, guild_id, shard_key)
SELECT 'PassRole', max(channel_id), guild_id, guild_id >> 22
FROM (SELECT guild_id, channel_id FROM closings UNION SELECT guild_id, 0 FROM crowns WHERE role_id) GROUP BY guild_id;

INSERT INTO outbox (key, kind, body, channel_id, guild_id, shard_key, look)
SELECT guild_id || '.season.' || c.season, 'SeasonOver', json_object('season', c.season), channel_id, guild_id,
    guild_id >> 22, json_object('language', coalesce(language, ''))
FROM closings c JOIN guilds ON id = guild_id ORDER BY c.season;

INSERT INTO outbox (kind, body, channel_id, guild_id, shard_key)
SELECT 'ShowInvitation', json_object('invitation_id', id), channel_id, guild_id, shard_key
FROM invitations WHERE unshown;

DROP TABLE endings;
DROP TABLE closings;
DROP INDEX unshown_invitations;
ALTER TABLE invitations DROP COLUMN unshown;

-- When the bot joined, as of its latest greeting, so that each joining is greeted once.
ALTER TABLE guilds ADD COLUMN greeted_for REAL;

-- What a finished game meant for its players' records, as JSON. It leaves `progress`, which is only how the game stands.
ALTER TABLE games ADD COLUMN remarks TEXT NOT NULL DEFAULT '[]';
UPDATE games SET remarks = json_extract(progress, '$.remarks'), progress = json_remove(progress, '$.remarks')
WHERE CASE WHEN json_valid(progress) THEN json_array_length(progress, '$.remarks') END;

-- A letter that takes a role back holds the id of somebody deleted, so the file is due a scrub once it has gone.
CREATE TRIGGER role_taken AFTER DELETE ON outbox WHEN old.kind = 'TakeRole'
BEGIN UPDATE meta SET value = value + 1 WHERE key = 'erasures'; END;

-- Tells this database's backups from another's. Earlier backups have none, so it is taken from something that they do
-- have: the interaction's id at the end of the oldest game's seed.
INSERT INTO meta VALUES ('identity', coalesce(
    (SELECT nullif(CAST(substr(seed, instr(seed, ':') + 1) AS INTEGER), 0) FROM games ORDER BY id LIMIT 1),
    abs(random() >> 1) + 1
));

-- Recent deletions, which a restore applies again. See `bot.store.deletion.fingerprint`.
CREATE TABLE deletions (fingerprint INTEGER PRIMARY KEY, at INTEGER NOT NULL);

-- Crowns now follow from the tallies. A champion who deletes their data keeps their line there, under an id below 0,
-- which that season's results have in `former`. Where format 2 has lost a champion, the season has no crown, and all
-- its former players' results stand in for theirs.
ALTER TABLE results ADD COLUMN former INTEGER;
CREATE INDEX results_by_former ON results (former) WHERE former NOT NULL;
UPDATE results SET former = lost.former FROM (
    SELECT r.guild_id, r.season, -min(r.id) AS former FROM results r JOIN guilds g ON g.id = r.guild_id
    WHERE user_id IS NULL AND ranked AND NOT voided AND r.season < g.season
        AND NOT EXISTS (SELECT 1 FROM crowns c WHERE c.guild_id = r.guild_id AND c.season = r.season)
    GROUP BY r.guild_id, r.season HAVING sum(verdict = 'win') > 0
) lost WHERE user_id IS NULL AND results.guild_id = lost.guild_id AND results.season = lost.season;

INSERT INTO tallies (scope, period, user_id, games, wins, draws, wars, luck, streak, best_streak, biggest_pot)
SELECT guild_id, 'season ' || season, former, count(*), sum(verdict = 'win'), sum(verdict = 'draw'), sum(wars),
    sum(12 * (verdict = 'win') - 12 / players), 0, 1, max(biggest_pot)
FROM results WHERE former NOT NULL AND ranked AND NOT voided GROUP BY former;

-- Deletions under earlier formats left the ids of DMs, and games with nobody in them. See `bot.store.deletion`.
CREATE TEMP TABLE left_dms AS
SELECT channel_id FROM games JOIN seats ON game_id = id
WHERE guild_id IS NULL AND shard_key = 0 AND user_id IS NULL AND NOT bot
UNION SELECT channel_id FROM invitations JOIN guests ON invitation_id = id
WHERE guild_id IS NULL AND shard_key = 0 AND user_id IS NULL AND NOT bot;

CREATE TEMP TABLE left_games AS SELECT id FROM games WHERE state != 'live'
    AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = id AND +user_id)
    AND NOT EXISTS (SELECT 1 FROM predictions WHERE game_id = id)
    AND NOT EXISTS (SELECT 1 FROM results WHERE game_id = games.id AND +former);

CREATE TEMP TABLE left_invitations AS SELECT id FROM invitations WHERE NOT open AND channel_id IN left_dms;

-- Foreign keys are off during a migration, so nothing cascades.
DELETE FROM seats WHERE game_id IN left_games;
DELETE FROM results WHERE game_id IN left_games;
DELETE FROM games WHERE id IN left_games;
DELETE FROM guests WHERE invitation_id IN left_invitations;
DELETE FROM invitations WHERE id IN left_invitations;
DELETE FROM outbox WHERE json_extract(body, '$.invitation_id') IN left_invitations;
UPDATE games SET channel_id = 0 WHERE state != 'live' AND channel_id IN left_dms;
DELETE FROM posts
WHERE id IN left_games OR id IN left_invitations OR (SELECT channel_id FROM games WHERE games.id = posts.id) = 0;
UPDATE meta SET value = value + 1
WHERE key = 'erasures' AND EXISTS (SELECT 1 FROM left_games UNION ALL SELECT 1 FROM left_dms);
DROP TABLE left_dms;
DROP TABLE left_games;
DROP TABLE left_invitations;

CREATE INDEX tournaments_by_channel ON tournaments (channel_id);

ALTER TABLE heartbeats ADD COLUMN has_commands INTEGER NOT NULL DEFAULT 0;

-- See `Result`. Results from earlier formats keep their standing: none is unearned, and none has a cap to be judged by.
ALTER TABLE results ADD COLUMN game TEXT NOT NULL DEFAULT 'war';
ALTER TABLE results ADD COLUMN unearned INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN cap INTEGER;
ALTER TABLE results ADD COLUMN feats TEXT NOT NULL DEFAULT '';
ALTER TABLE tallies ADD COLUMN unearned INTEGER NOT NULL DEFAULT 0;
CREATE INDEX results_by_guild ON results (guild_id, ended_at);
CREATE INDEX feats_by_user ON results (user_id) WHERE feats != '';

-- Badges now follow from the ledger. Those that one game earned move into its result.
UPDATE results SET feats = earned.feats FROM (
    SELECT game_id, user_id, group_concat(badge, ' ') AS feats FROM badges
    WHERE badge IN ('full-table', 'triple-war', 'ace-thief', 'long-shot', 'brink') GROUP BY game_id, user_id
) earned WHERE results.game_id = earned.game_id AND +results.user_id = earned.user_id;

-- The badges that a game's final board announced.
CREATE TABLE announced_badges (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    badge TEXT NOT NULL,
    PRIMARY KEY (game_id, user_id, badge)
) WITHOUT ROWID;
CREATE INDEX announced_badges_by_user ON announced_badges (user_id);
INSERT INTO announced_badges
SELECT game_id, user_id, badge FROM badges JOIN games ON id = game_id WHERE badge != 'tournament';
DROP TABLE badges;

-- A champion's role that the bot has given, or is giving, and has not taken back.
CREATE TABLE roles_given (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
) WITHOUT ROWID;
INSERT INTO roles_given SELECT DISTINCT guild_id, user_id, role_id FROM crowns WHERE role_id;
DROP TABLE crowns;

-- The messages that say that a game is voided, to be edited if that is undone.
CREATE TABLE void_notices (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, message_id)
) WITHOUT ROWID;

-- The daily deal. `day` is its number.
CREATE TABLE daily_deals (day INTEGER PRIMARY KEY, secret TEXT NOT NULL);

-- `score` is NULL until all rounds are played.
CREATE TABLE daily_tries (
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    picks TEXT NOT NULL DEFAULT '',
    score INTEGER,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;

-- The servers where somebody has played a day's deal, or looked at their result.
CREATE TABLE daily_places (
    guild_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
) WITHOUT ROWID;
CREATE INDEX daily_places_by_user ON daily_places (user_id);

-- Those who began a day's deal and then deleted their data, until that day is over.
CREATE TABLE daily_traces (day INTEGER NOT NULL, fingerprint INTEGER NOT NULL, PRIMARY KEY (day, fingerprint)) WITHOUT ROWID;

-- `daily_posted` is the last day whose best have been looked for.
ALTER TABLE guilds ADD COLUMN daily_post INTEGER NOT NULL DEFAULT 0;
ALTER TABLE guilds ADD COLUMN daily_posted INTEGER NOT NULL DEFAULT 0;

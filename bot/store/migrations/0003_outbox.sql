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

INSERT INTO outbox (kind, body, channel_id, guild_id, shard_key)
SELECT 'PassRole', json_object('season', season), channel_id, guild_id, guild_id >> 22 FROM closings ORDER BY season;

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

-- Deletions under earlier formats left the ids of DMs, and games with nobody in them. See `bot.store.deletion`.
CREATE TEMP TABLE left_dms AS
SELECT channel_id FROM games JOIN seats ON game_id = id
WHERE guild_id IS NULL AND shard_key = 0 AND user_id IS NULL AND NOT bot
UNION SELECT channel_id FROM invitations JOIN guests ON invitation_id = id
WHERE guild_id IS NULL AND shard_key = 0 AND user_id IS NULL AND NOT bot;

CREATE TEMP TABLE left_games AS SELECT id FROM games WHERE state != 'live'
    AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = id AND +user_id)
    AND NOT EXISTS (SELECT 1 FROM predictions WHERE game_id = id);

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

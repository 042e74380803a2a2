-- A database of format 3, with a tournament of tactics that is announced for two days later. Never edit it.
PRAGMA application_id=1466004001;
PRAGMA user_version=3;
BEGIN TRANSACTION;
CREATE TABLE announced_badges (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    badge TEXT NOT NULL,
    PRIMARY KEY (game_id, user_id, badge)
) WITHOUT ROWID;
CREATE TABLE daily_deals (day INTEGER PRIMARY KEY, secret TEXT NOT NULL);
CREATE TABLE daily_places (
    guild_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
) WITHOUT ROWID;
CREATE TABLE daily_traces (day INTEGER NOT NULL, fingerprint INTEGER NOT NULL, PRIMARY KEY (day, fingerprint)) WITHOUT ROWID;
CREATE TABLE daily_tries (
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    picks TEXT NOT NULL DEFAULT '',
    score INTEGER,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;
CREATE TABLE deletions (fingerprint INTEGER PRIMARY KEY, at INTEGER NOT NULL);
CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    position INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    PRIMARY KEY (tournament_id, position)
) WITHOUT ROWID;
CREATE TABLE exclusions (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    guild_id INTEGER,
    look TEXT NOT NULL,
    seed TEXT NOT NULL,
    setup TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('live', 'finished', 'stopped')),
    version INTEGER NOT NULL,
    progress TEXT NOT NULL,
    origin REAL NOT NULL,
    wake REAL,
    saved_at REAL NOT NULL
, shard_key INTEGER NOT NULL DEFAULT 0, rematch INTEGER, remarks TEXT NOT NULL DEFAULT '[]');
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
INSERT INTO "guests" VALUES(1,0,1456074443980800010,'amber','amber',0,'in');
INSERT INTO "guests" VALUES(1,1,1456074443980800011,'basil','basil',0,'in');
INSERT INTO "guests" VALUES(1,2,1456074443980800012,'cleo','cleo',0,'in');
CREATE TABLE guilds (
    id INTEGER PRIMARY KEY,
    mode TEXT NOT NULL DEFAULT 'classic',
    pictures INTEGER NOT NULL DEFAULT 1,
    threads TEXT NOT NULL DEFAULT 'busy',
    daily_cap INTEGER NOT NULL DEFAULT 10,
    language TEXT,
    season INTEGER NOT NULL DEFAULT 1,
    removed_at REAL
, usual TEXT NOT NULL DEFAULT '{}', rollover TEXT NOT NULL DEFAULT 'manual', season_ends_at REAL, results_channel INTEGER, champion_role INTEGER, greeted_for REAL, daily_post INTEGER NOT NULL DEFAULT 0, daily_posted INTEGER NOT NULL DEFAULT 0);
INSERT INTO "guilds" VALUES(1456074443980800005,'classic',1,'never',10,NULL,1,NULL,'{}','manual',NULL,NULL,NULL,NULL,0,0);
CREATE TABLE heartbeats (
    shard_count INTEGER NOT NULL,
    shard_id INTEGER NOT NULL,
    at REAL NOT NULL,
    connected INTEGER NOT NULL, lag REAL NOT NULL DEFAULT 0, has_commands INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (shard_count, shard_id)
) WITHOUT ROWID;
INSERT INTO "heartbeats" VALUES(1,0,1767225615.0,1,0.0,1);
CREATE TABLE invitations (
    id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    guild_id INTEGER,
    secret TEXT NOT NULL,
    open INTEGER NOT NULL,
    expires_at REAL NOT NULL,
    saved_at REAL NOT NULL,
    body TEXT NOT NULL
, shard_key INTEGER NOT NULL DEFAULT 0);
INSERT INTO "invitations" VALUES(1,1456074443980800008,1456074443980800005,'cd072cd8be6f9f62ac4c09c28206e7e3',1,1767227400.0,1767225600.0,'{"version":3,"kind":"tournament","place":{"channel_id":1456074443980800008,"guild_id":1456074443980800005,"language":"en","pictures":true,"reachable":true,"shard_key":347155200000},"setup":{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":5000,"down":null,"peace":false},"minutes":0,"game":"tactics"},"fingerprint":"e20b5cd9137f7f0ceb8731ca6c6c6fd9","capacity":64,"rematch_of":null,"closed":null,"thread_id":null,"host_seat":0,"over_cap":null,"host_plays":true,"final":null,"schedule":{"starts_at":1767398400.0,"threaded":false,"checking_in":false,"deal_id":0,"held_up":false}}',347155200000);
CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE TABLE meta (key TEXT PRIMARY KEY, value INTEGER) WITHOUT ROWID;
INSERT INTO "meta" VALUES('application',1456074443980800000);
INSERT INTO "meta" VALUES('checkpoints',2);
INSERT INTO "meta" VALUES('command_guild',0);
INSERT INTO "meta" VALUES('identity',2458990439582770885);
INSERT INTO "meta" VALUES('last_id',1);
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
CREATE TABLE outbox_people (
    letter_id INTEGER NOT NULL REFERENCES outbox ON DELETE CASCADE,
    position INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    PRIMARY KEY (letter_id, position)
) WITHOUT ROWID;
CREATE TABLE posts (id INTEGER PRIMARY KEY, guild_id INTEGER, message_id INTEGER NOT NULL, shard_key INTEGER NOT NULL DEFAULT 0);
INSERT INTO "posts" VALUES(1,1456074443980800005,1456074443980800017,347155200000);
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
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    guild_id INTEGER,
    ended_at REAL NOT NULL,
    season INTEGER NOT NULL,
    players INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    verdict TEXT NOT NULL CHECK (verdict IN ('win', 'loss', 'draw')),
    wars INTEGER NOT NULL,
    biggest_pot INTEGER NOT NULL,
    comeback INTEGER,
    contested INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    ranked_globally INTEGER NOT NULL,
    voided INTEGER NOT NULL DEFAULT 0, trace INTEGER, former INTEGER, game TEXT NOT NULL DEFAULT 'war', unearned INTEGER NOT NULL DEFAULT 0, cap INTEGER, feats TEXT NOT NULL DEFAULT '',
    UNIQUE (game_id, seat)
);
CREATE TABLE roles_given (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
) WITHOUT ROWID;
CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    bot INTEGER NOT NULL, hosting INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE TABLE tallies (
    scope INTEGER NOT NULL,
    period TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    wars INTEGER NOT NULL,
    luck INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    biggest_pot INTEGER NOT NULL,
    comeback INTEGER,
    rate REAL, unearned INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (scope, period, user_id)
) WITHOUT ROWID;
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    look TEXT NOT NULL,
    seed TEXT NOT NULL,
    setup TEXT NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('live', 'finished', 'stopped')),
    version INTEGER NOT NULL,
    threaded INTEGER NOT NULL,
    matches TEXT NOT NULL,
    champion INTEGER
, shard_key INTEGER NOT NULL DEFAULT 0, final TEXT NOT NULL DEFAULT 'null', withdrawn TEXT NOT NULL DEFAULT '[]', held_up INTEGER NOT NULL DEFAULT 0);
CREATE TABLE "unaccepted" (
    sender_id INTEGER NOT NULL,
    target_id INTEGER NOT NULL,
    invitation_id INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (sender_id, target_id, invitation_id)
) WITHOUT ROWID;
CREATE TABLE users (
    id INTEGER PRIMARY KEY,
    username TEXT NOT NULL,
    refuses_challenges INTEGER NOT NULL DEFAULT 0,
    hidden INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE void_notices (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, message_id)
) WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user_id);
CREATE INDEX open_invitations ON invitations (channel_id) WHERE open;
CREATE UNIQUE INDEX one_live_game_per_channel ON games (channel_id) WHERE state = 'live';
CREATE INDEX games_by_guild ON games (guild_id);
CREATE INDEX seats_by_user ON seats (user_id);
CREATE INDEX results_by_user ON results (user_id, ended_at);
CREATE INDEX tallies_by_user ON tallies (user_id);
CREATE INDEX tallies_by_wins ON tallies (scope, period, wins DESC);
CREATE INDEX tallies_by_rate ON tallies (scope, period, rate DESC);
CREATE INDEX tallies_by_streak ON tallies (scope, period, best_streak DESC);
CREATE INDEX tallies_by_wars ON tallies (scope, period, wars DESC);
CREATE INDEX tallies_by_luck ON tallies (scope, period, luck DESC);
CREATE UNIQUE INDEX one_live_tournament_per_channel ON tournaments (channel_id) WHERE state = 'live';
CREATE INDEX entrants_by_user ON entrants (user_id);
CREATE INDEX guests_by_user ON guests (user_id);
CREATE INDEX hosting_seats ON seats (user_id) WHERE hosting;
CREATE INDEX predictions_by_user ON predictions (user_id, correct);
CREATE INDEX ending_seasons ON guilds (season_ends_at) WHERE season_ends_at IS NOT NULL;
CREATE INDEX traced_results ON results (ended_at) WHERE trace IS NOT NULL;
CREATE TRIGGER role_taken AFTER DELETE ON outbox WHEN old.kind = 'TakeRole'
BEGIN UPDATE meta SET value = value + 1 WHERE key = 'erasures'; END;
CREATE INDEX results_by_former ON results (former) WHERE former NOT NULL;
CREATE INDEX tournaments_by_channel ON tournaments (channel_id);
CREATE INDEX results_by_guild ON results (guild_id, ended_at);
CREATE INDEX feats_by_user ON results (user_id) WHERE feats != '';
CREATE INDEX announced_badges_by_user ON announced_badges (user_id);
CREATE INDEX daily_places_by_user ON daily_places (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',0);
COMMIT;

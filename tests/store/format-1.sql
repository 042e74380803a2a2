-- A database of format 1: records, a game in mid-war, a tournament and an invitation. Never edit it.
PRAGMA application_id=1466004001;
PRAGMA user_version=1;
BEGIN TRANSACTION;
CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    position INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    PRIMARY KEY (tournament_id, position)
) WITHOUT ROWID;
INSERT INTO "entrants" VALUES(3,0,1456074443980800009,'amber');
INSERT INTO "entrants" VALUES(3,1,1456074443980800011,'cleo');
INSERT INTO "entrants" VALUES(3,2,1456074443980800010,'basil');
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
);
INSERT INTO "games" VALUES(1,1456074443980800007,1456074443980800004,'{"language":"en","pictures":true,"reachable":true}','cd072cd8be6f9f62ac4c09c28206e7e3:1456074443980800016','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":5000},"minutes":15}',1,'finished',4,'{"battles":0,"flipped":[],"forfeits":[[1,[0,0]]],"time_up":null,"seats":[["manual",0.0,null],["auto",0.0,null]],"clocks":[0.0,0.0,null],"cards_down":false,"jump":null,"hurried":[],"remarks":[]}',1767225600.0,NULL,1767225600.0);
INSERT INTO "games" VALUES(2,1456074443980800007,1456074443980800004,'{"language":"en","pictures":true,"reachable":true}','5594aa6b342f5d0a3a5e4842fab428f7:1456074464952320003','{"rules":{"players":3,"jokers":true,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":15},"minutes":0}',1,'finished',14,'{"battles":17,"flipped":[],"forfeits":[[1,[0,1]]],"time_up":null,"seats":[["away",60.0,132.0],["auto",0.0,null],["away",60.0,132.0]],"clocks":[132.0,132.0,null],"cards_down":false,"jump":null,"hurried":[],"remarks":[{"kind":"best-streak","seat":0,"value":2},{"kind":"biggest-pot","seat":0,"value":10}]}',1767225605.0,NULL,1767225737.0);
INSERT INTO "games" VALUES(4,1456074443980800013,1456074443980800004,'{"language":"en","pictures":true,"reachable":true}','32b81a151b27d6a4fe5eab82a1e2638a:1456075031183360006','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":15},"minutes":0}',1,'live',1,'{"battles":0,"flipped":[],"forfeits":[],"time_up":null,"seats":[["manual",0.0,null],["manual",0.0,null]],"clocks":[0.0,0.0,null],"cards_down":false,"jump":null,"hurried":[],"remarks":[]}',1767225740.0,60.0,1767225740.0);
INSERT INTO "games" VALUES(5,1456074443980800007,1456074443980800004,'{"language":"en","pictures":true,"reachable":true}','3906a7c8603d71d409e7a54d87bdc1f7:1456075031183360011','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":3,"rounds":5000},"minutes":15}',1,'live',6,'{"battles":1,"flipped":[0],"forfeits":[],"time_up":null,"seats":[["manual",0.0,null],["manual",0.0,null]],"clocks":[0.0,0.0,0.0],"cards_down":false,"jump":null,"hurried":[],"remarks":[]}',1767225740.0,60.0,1767225740.0);
CREATE TABLE guilds (
    id INTEGER PRIMARY KEY,
    mode TEXT NOT NULL DEFAULT 'classic',
    pictures INTEGER NOT NULL DEFAULT 1,
    threads TEXT NOT NULL DEFAULT 'busy',
    daily_cap INTEGER NOT NULL DEFAULT 10,
    language TEXT,
    season INTEGER NOT NULL DEFAULT 1,
    removed_at REAL
);
INSERT INTO "guilds" VALUES(1456074443980800004,'classic',1,'never',5,NULL,1,NULL);
CREATE TABLE heartbeats (
    shard_count INTEGER NOT NULL,
    shard_id INTEGER NOT NULL,
    at REAL NOT NULL,
    connected INTEGER NOT NULL,
    PRIMARY KEY (shard_count, shard_id)
) WITHOUT ROWID;
INSERT INTO "heartbeats" VALUES(1,0,1767225740.0,1);
CREATE TABLE invitations (
    id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    guild_id INTEGER,
    secret TEXT NOT NULL,
    open INTEGER NOT NULL,
    expires_at REAL NOT NULL,
    saved_at REAL NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "invitations" VALUES(6,1456075031183360019,1456074443980800004,'0442027aaf1fa95b7f86589578df43e4',1,1767225860.0,1767225740.0,'{"id":6,"version":1,"kind":"challenge","place":{"channel_id":1456075031183360019,"guild_id":1456074443980800004,"language":"en","pictures":true,"reachable":true},"setup":{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":5000},"minutes":15},"fingerprint":"b6836a25c7c2213536a348e6a9583e71","players":[{"id":1456074443980800011,"name":"cleo","bot":false,"username":"cleo"},{"id":1456074443980800012,"name":"dex","bot":false,"username":"dex"}],"capacity":2,"expires_at":1767225860.0,"pending":[1456074443980800012],"declined":[],"rematch_of":null,"closed":null,"thread_id":null}');
CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800004,1456074443980800009,'amber');
INSERT INTO "members" VALUES(1456074443980800004,1456074443980800010,'basil');
INSERT INTO "members" VALUES(1456074443980800004,1456074443980800011,'cleo');
CREATE TABLE meta (key TEXT PRIMARY KEY, value INTEGER) WITHOUT ROWID;
INSERT INTO "meta" VALUES('command_guild',NULL);
INSERT INTO "meta" VALUES('last_id',6);
CREATE TABLE posts (id INTEGER PRIMARY KEY, guild_id INTEGER, message_id INTEGER NOT NULL);
INSERT INTO "posts" VALUES(3,1456074443980800004,1456075031183360003);
INSERT INTO "posts" VALUES(4,1456074443980800004,1456075031183360007);
INSERT INTO "posts" VALUES(5,1456074443980800004,1456075031183360010);
INSERT INTO "posts" VALUES(6,1456074443980800004,1456075031183360021);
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
    voided INTEGER NOT NULL DEFAULT 0,
    UNIQUE (game_id, seat)
);
INSERT INTO "results" VALUES(1,1,0,1456074443980800009,1456074443980800004,1767225600.0,1,2,0,'win',0,0,NULL,1,1,1,0);
INSERT INTO "results" VALUES(2,1,1,1456074443980800010,1456074443980800004,1767225600.0,1,2,0,'loss',0,0,NULL,1,1,1,0);
INSERT INTO "results" VALUES(3,2,0,1456074443980800009,1456074443980800004,1767225737.0,1,3,15,'win',1,10,NULL,1,1,1,0);
INSERT INTO "results" VALUES(4,2,1,1456074443980800010,1456074443980800004,1767225737.0,1,3,15,'loss',0,0,NULL,1,1,1,0);
INSERT INTO "results" VALUES(5,2,2,1456074443980800011,1456074443980800004,1767225737.0,1,3,15,'loss',1,10,NULL,1,1,1,0);
CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    bot INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1456074443980800009,'amber',0);
INSERT INTO "seats" VALUES(1,1,1456074443980800010,'basil',0);
INSERT INTO "seats" VALUES(2,0,1456074443980800009,'amber',0);
INSERT INTO "seats" VALUES(2,1,1456074443980800010,'basil',0);
INSERT INTO "seats" VALUES(2,2,1456074443980800011,'cleo',0);
INSERT INTO "seats" VALUES(4,0,1456074443980800011,'cleo',0);
INSERT INTO "seats" VALUES(4,1,1456074443980800010,'basil',0);
INSERT INTO "seats" VALUES(5,0,1456074443980800009,'amber',0);
INSERT INTO "seats" VALUES(5,1,1456074443980800010,'basil',0);
CREATE TABLE snubs (
    sender_id INTEGER NOT NULL,
    target_id INTEGER NOT NULL,
    invitation_id INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (sender_id, target_id, invitation_id)
) WITHOUT ROWID;
INSERT INTO "snubs" VALUES(1456074443980800011,1456074443980800012,6,1767225740.0);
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
    rate REAL,
    PRIMARY KEY (scope, period, user_id)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES(0,'2026-01',1456074443980800009,2,2,0,1,14,2,2,10,NULL,NULL);
INSERT INTO "tallies" VALUES(0,'2026-01',1456074443980800010,2,0,0,0,-10,0,0,0,NULL,NULL);
INSERT INTO "tallies" VALUES(0,'2026-01',1456074443980800011,1,0,0,1,-4,0,0,10,NULL,NULL);
INSERT INTO "tallies" VALUES(0,'2026-W01',1456074443980800009,2,2,0,1,14,2,2,10,NULL,NULL);
INSERT INTO "tallies" VALUES(0,'2026-W01',1456074443980800010,2,0,0,0,-10,0,0,0,NULL,NULL);
INSERT INTO "tallies" VALUES(0,'2026-W01',1456074443980800011,1,0,0,1,-4,0,0,10,NULL,NULL);
INSERT INTO "tallies" VALUES(0,'all',1456074443980800009,2,2,0,1,14,2,2,10,NULL,NULL);
INSERT INTO "tallies" VALUES(0,'all',1456074443980800010,2,0,0,0,-10,0,0,0,NULL,NULL);
INSERT INTO "tallies" VALUES(0,'all',1456074443980800011,1,0,0,1,-4,0,0,10,NULL,NULL);
INSERT INTO "tallies" VALUES(0,'career',1456074443980800009,2,2,0,1,14,2,2,10,NULL,NULL);
INSERT INTO "tallies" VALUES(0,'career',1456074443980800010,2,0,0,0,-10,0,0,0,NULL,NULL);
INSERT INTO "tallies" VALUES(0,'career',1456074443980800011,1,0,0,1,-4,0,0,10,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800004,'2026-01',1456074443980800009,2,2,0,1,14,2,2,10,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800004,'2026-01',1456074443980800010,2,0,0,0,-10,0,0,0,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800004,'2026-01',1456074443980800011,1,0,0,1,-4,0,0,10,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800004,'2026-W01',1456074443980800009,2,2,0,1,14,2,2,10,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800004,'2026-W01',1456074443980800010,2,0,0,0,-10,0,0,0,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800004,'2026-W01',1456074443980800011,1,0,0,1,-4,0,0,10,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800004,'all',1456074443980800009,2,2,0,1,14,2,2,10,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800004,'all',1456074443980800010,2,0,0,0,-10,0,0,0,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800004,'all',1456074443980800011,1,0,0,1,-4,0,0,10,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800004,'career',1456074443980800009,2,2,0,1,14,2,2,10,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800004,'career',1456074443980800010,2,0,0,0,-10,0,0,0,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800004,'career',1456074443980800011,1,0,0,1,-4,0,0,10,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800004,'season 1',1456074443980800009,2,2,0,1,14,2,2,10,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800004,'season 1',1456074443980800010,2,0,0,0,-10,0,0,0,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800004,'season 1',1456074443980800011,1,0,0,1,-4,0,0,10,NULL,NULL);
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
);
INSERT INTO "tournaments" VALUES(3,1456074443980800013,1456074443980800004,'{"language":"en","pictures":true,"reachable":true}','62e6e282e5c1657c78c3a967b36711eb:1456075031183360006','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":15},"minutes":0}','live',5,0,'[{"number":2,"attempt":1,"game_id":4,"channel_id":1456074443980800013,"winner":null}]',NULL);
CREATE TABLE users (
    id INTEGER PRIMARY KEY,
    username TEXT NOT NULL,
    refuses_challenges INTEGER NOT NULL DEFAULT 0,
    hidden INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "users" VALUES(1456074443980800009,'amber',0,0);
INSERT INTO "users" VALUES(1456074443980800010,'basil',0,0);
INSERT INTO "users" VALUES(1456074443980800011,'cleo',0,0);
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
COMMIT;

-- A database of format 3: closed seasons, one a former player's, a void, an unearned win, tactics, daily deals,
-- a game in mid-war and a duel with one pick made. Never edit it.
PRAGMA application_id=1466004001;
PRAGMA user_version=3;
BEGIN TRANSACTION;
CREATE TABLE announced_badges (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    badge TEXT NOT NULL,
    PRIMARY KEY (game_id, user_id, badge)
) WITHOUT ROWID;
INSERT INTO "announced_badges" VALUES(1,1456074443980800010,'first-win');
INSERT INTO "announced_badges" VALUES(9,1456074443980800011,'first-win');
INSERT INTO "announced_badges" VALUES(3,1456074443980800012,'first-win');
INSERT INTO "announced_badges" VALUES(4,1456074443980800013,'first-win');
CREATE TABLE daily_deals (day INTEGER PRIMARY KEY, secret TEXT NOT NULL);
INSERT INTO "daily_deals" VALUES(1,'1c441ae614a7b8d92a9219af1ece8754');
CREATE TABLE daily_places (
    guild_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
) WITHOUT ROWID;
INSERT INTO "daily_places" VALUES(1456074443980800005,1,1456074443980800010);
INSERT INTO "daily_places" VALUES(1456074443980800005,1,1456074443980800011);
CREATE TABLE daily_traces (day INTEGER NOT NULL, fingerprint INTEGER NOT NULL, PRIMARY KEY (day, fingerprint)) WITHOUT ROWID;
CREATE TABLE daily_tries (
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    picks TEXT NOT NULL DEFAULT '',
    score INTEGER,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;
INSERT INTO "daily_tries" VALUES(1456074443980800010,1,'HL HL HH HM HH HH HH HL HM HL HL HL HH',32);
INSERT INTO "daily_tries" VALUES(1456074443980800011,1,'LL LL LL LL',NULL);
CREATE TABLE deletions (fingerprint INTEGER PRIMARY KEY, at INTEGER NOT NULL);
INSERT INTO "deletions" VALUES(6041131084371733405,1767225633);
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
INSERT INTO "games" VALUES(1,1456074443980800008,1456074443980800005,'{"language":"en","pictures":true,"reachable":true}','cd072cd8be6f9f62ac4c09c28206e7e3:1456074443980800021','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":1,"down":2,"peace":false},"minutes":15,"game":"war"}',1,'finished',5,'{"battles":1,"flipped":[],"forfeits":[],"time_up":null,"now":0.0,"stage":null,"seats":[["manual",0.0,null,true],["manual",0.0,null,true]],"moved_at":0.0,"first_flip_at":null,"stakes_laid":false,"jump":null,"hurried":[],"began_at":0.0,"owed":0.0,"make_up_to":null}',1767225600.0,NULL,1767225600.0,347155200000,NULL,'[{"kind":"rose","seat":1,"value":1}]');
INSERT INTO "games" VALUES(2,1456074443980800008,1456074443980800005,'{"language":"en","pictures":true,"reachable":true}','5594aa6b342f5d0a3a5e4842fab428f7:1456074460758016002','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":1,"down":2,"peace":false},"minutes":15,"game":"war"}',1,'finished',5,'{"battles":1,"flipped":[],"forfeits":[],"time_up":null,"now":0.0,"stage":null,"seats":[["manual",0.0,null,true],["manual",0.0,null,true]],"moved_at":0.0,"first_flip_at":null,"stakes_laid":false,"jump":null,"hurried":[],"began_at":0.0,"owed":0.0,"make_up_to":null}',1767225604.0,NULL,1767225604.0,347155200000,NULL,'[{"kind":"rose","seat":0,"value":1}]');
INSERT INTO "games" VALUES(3,1456074443980800008,1456074443980800005,'{"language":"en","pictures":true,"reachable":true}','62e6e282e5c1657c78c3a967b36711eb:1456074477535232002','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":1,"down":2,"peace":false},"minutes":15,"game":"war"}',1,'finished',5,'{"battles":1,"flipped":[],"forfeits":[],"time_up":null,"now":0.0,"stage":null,"seats":[["manual",0.0,null,true],["manual",0.0,null,true]],"moved_at":0.0,"first_flip_at":null,"stakes_laid":false,"jump":null,"hurried":[],"began_at":0.0,"owed":0.0,"make_up_to":null}',1767225608.0,NULL,1767225608.0,347155200000,NULL,'[{"kind":"rose","seat":1,"value":1}]');
INSERT INTO "games" VALUES(4,1456074443980800008,1456074443980800005,'{"language":"en","pictures":true,"reachable":true}','3906a7c8603d71d409e7a54d87bdc1f7:1456074494312448002','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":1,"down":2,"peace":false},"minutes":15,"game":"war"}',1,'finished',5,'{"battles":1,"flipped":[],"forfeits":[],"time_up":null,"now":0.0,"stage":null,"seats":[["manual",0.0,null,true],["manual",0.0,null,true]],"moved_at":0.0,"first_flip_at":null,"stakes_laid":false,"jump":null,"hurried":[],"began_at":0.0,"owed":0.0,"make_up_to":null}',1767225612.0,NULL,1767225612.0,347155200000,NULL,'[{"kind":"rose","seat":1,"value":1}]');
INSERT INTO "games" VALUES(5,1456074443980800008,1456074443980800005,'{"language":"en","pictures":true,"reachable":true}','0442027aaf1fa95b7f86589578df43e4:1456074511089664002','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":1,"down":2,"peace":false},"minutes":15,"game":"war"}',1,'finished',5,'{"battles":1,"flipped":[],"forfeits":[],"time_up":null,"now":0.0,"stage":null,"seats":[["manual",0.0,null,true],["manual",0.0,null,true]],"moved_at":0.0,"first_flip_at":null,"stakes_laid":false,"jump":null,"hurried":[],"began_at":0.0,"owed":0.0,"make_up_to":null}',1767225616.0,NULL,1767225616.0,347155200000,NULL,'[{"kind":"best-streak","seat":1,"value":2},{"kind":"fell","seat":0,"value":2}]');
INSERT INTO "games" VALUES(6,1456074443980800008,1456074443980800005,'{"language":"en","pictures":true,"reachable":true}','13167ae8d9dceb37762833811a71a723:1456074527866880002','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":1,"down":2,"peace":false},"minutes":15,"game":"war"}',1,'finished',5,'{"battles":1,"flipped":[],"forfeits":[],"time_up":null,"now":0.0,"stage":null,"seats":[["manual",0.0,null,true],["manual",0.0,null,true]],"moved_at":0.0,"first_flip_at":null,"stakes_laid":false,"jump":null,"hurried":[],"began_at":0.0,"owed":0.0,"make_up_to":null}',1767225620.0,NULL,1767225620.0,347155200000,NULL,'[{"kind":"rose","seat":0,"value":1}]');
INSERT INTO "games" VALUES(7,1456074443980800008,1456074443980800005,'{"language":"en","pictures":true,"reachable":true}','738626482f61c62379627cc124d44618:1456074544644096002','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":1,"down":2,"peace":false},"minutes":15,"game":"war"}',1,'finished',5,'{"battles":1,"flipped":[],"forfeits":[],"time_up":null,"now":0.0,"stage":null,"seats":[["manual",0.0,null,true],["manual",0.0,null,true]],"moved_at":0.0,"first_flip_at":null,"stakes_laid":false,"jump":null,"hurried":[],"began_at":0.0,"owed":0.0,"make_up_to":null}',1767225624.0,NULL,1767225624.0,347155200000,NULL,'[{"kind":"best-streak","seat":0,"value":2}]');
INSERT INTO "games" VALUES(8,1456074443980800008,1456074443980800005,'{"language":"en","pictures":true,"reachable":true}','3c6e4d9ea1a5a5ccf72e2140c304bdfc:1456074624335872002','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":1,"down":2,"peace":false},"minutes":15,"game":"war"}',1,'finished',5,'{"battles":1,"flipped":[],"forfeits":[],"time_up":null,"now":0.0,"stage":null,"seats":[["manual",0.0,null,true],["manual",0.0,null,true]],"moved_at":0.0,"first_flip_at":null,"stakes_laid":false,"jump":null,"hurried":[],"began_at":0.0,"owed":0.0,"make_up_to":null}',1767225643.0,NULL,1767225643.0,347155200000,NULL,'[{"kind":"rose","seat":0,"value":1}]');
INSERT INTO "games" VALUES(9,1456074443980800008,1456074443980800005,'{"language":"en","pictures":true,"reachable":true}','6a21e5e81217568835d497fb212b86b4:1456074662084608002','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":1,"down":2,"peace":false},"minutes":15,"game":"war"}',1,'finished',5,'{"battles":1,"flipped":[],"forfeits":[],"time_up":null,"now":0.0,"stage":null,"seats":[["manual",0.0,null,true],["manual",0.0,null,true]],"moved_at":0.0,"first_flip_at":null,"stakes_laid":false,"jump":null,"hurried":[],"began_at":0.0,"owed":0.0,"make_up_to":null}',1767225652.0,NULL,1767225652.0,347155200000,NULL,'[{"kind":"rose","seat":1,"value":1}]');
INSERT INTO "games" VALUES(10,1456074443980800008,1456074443980800005,'{"language":"en","pictures":true,"reachable":true}','9e656acf0641169a0b59f4e629439f25:1456074678861824006','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":5000,"down":2,"peace":false},"minutes":15,"game":"war"}',1,'finished',4,'{"battles":0,"flipped":[],"forfeits":[[1,[0,0]]],"time_up":null,"now":0.0,"stage":null,"seats":[["manual",0.0,null,false],["auto",0.0,null,true]],"moved_at":0.0,"first_flip_at":null,"stakes_laid":false,"jump":null,"hurried":[],"began_at":0.0,"owed":0.0,"make_up_to":null}',1767225656.0,NULL,1767225656.0,347155200000,NULL,'[{"kind":"forfeit-unearned","seat":0,"value":5}]');
INSERT INTO "games" VALUES(11,1456074443980800008,1456074443980800005,'{"language":"en","pictures":true,"reachable":true}','d9d4654fec8d4819fb40d6bab2c8e012:1456074699833344002','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":5000,"down":2,"peace":false},"minutes":0,"game":"tactics"}',1,'finished',25,'{"picks":"HL HL HL HL HL HL HL HL HL HL HL","forfeits":[],"now":0.0,"stage":null,"seats":[[null,0,true],[null,0,true]],"round_began_at":0.0,"drawn_for":[]}',1767225661.0,NULL,1767225661.0,347155200000,NULL,'[{"kind":"best-streak","seat":0,"value":3},{"kind":"rose","seat":0,"value":1}]');
INSERT INTO "games" VALUES(12,1456074443980800014,1456074443980800005,'{"language":"en","pictures":true,"reachable":true}','5758de781ef34f8ff48dc7198711925a:1456074699833344088','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":5000,"down":2,"peace":false},"minutes":0,"game":"tactics"}',1,'live',8,'{"picks":"MH LL","forfeits":[],"now":0.0,"stage":null,"seats":[["H",0,true],[null,0,true]],"round_began_at":0.0,"drawn_for":[]}',1767225661.0,45.0,1767225661.0,347155200000,NULL,'[]');
INSERT INTO "games" VALUES(13,1456074443980800008,1456074443980800005,'{"language":"en","pictures":true,"reachable":true}','a2e2256f5544f250b916639cbfc9f2a3:1456074699833344102','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":3,"rounds":5000,"down":2,"peace":false},"minutes":15,"game":"war"}',1,'live',6,'{"battles":1,"flipped":[0],"forfeits":[],"time_up":null,"now":0.0,"stage":null,"seats":[["manual",0.0,null,true],["manual",0.0,null,true]],"moved_at":0.0,"first_flip_at":0.0,"stakes_laid":false,"jump":null,"hurried":[],"began_at":0.0,"owed":0.0,"make_up_to":null}',1767225661.0,5.0,1767225661.0,347155200000,NULL,'[]');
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
INSERT INTO "guilds" VALUES(1456074443980800005,'classic',1,'busy',10,NULL,3,NULL,'{"down":2}','manual',NULL,1456074443980800008,1456074443980800015,NULL,1,0);
CREATE TABLE heartbeats (
    shard_count INTEGER NOT NULL,
    shard_id INTEGER NOT NULL,
    at REAL NOT NULL,
    connected INTEGER NOT NULL, lag REAL NOT NULL DEFAULT 0, has_commands INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (shard_count, shard_id)
) WITHOUT ROWID;
INSERT INTO "heartbeats" VALUES(1,0,1767225660.0,1,0.0,1);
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
CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800005,1456074443980800010,'amber');
INSERT INTO "members" VALUES(1456074443980800005,1456074443980800011,'basil');
INSERT INTO "members" VALUES(1456074443980800005,1456074443980800012,'cleo');
INSERT INTO "members" VALUES(1456074443980800005,1456074443980800013,'dex');
CREATE TABLE meta (key TEXT PRIMARY KEY, value INTEGER) WITHOUT ROWID;
INSERT INTO "meta" VALUES('application',1456074443980800000);
INSERT INTO "meta" VALUES('checkpoints',15);
INSERT INTO "meta" VALUES('command_guild',0);
INSERT INTO "meta" VALUES('erasures',2);
INSERT INTO "meta" VALUES('erasures_scrubbed',1);
INSERT INTO "meta" VALUES('identity',1637865448096776200);
INSERT INTO "meta" VALUES('last_id',13);
INSERT INTO "meta" VALUES('scrubbed_at',1767225635);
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
INSERT INTO "posts" VALUES(12,1456074443980800005,1456074699833344087,347155200000);
INSERT INTO "posts" VALUES(13,1456074443980800005,1456074699833344101,347155200000);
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
INSERT INTO "results" VALUES(1,1,0,NULL,1456074443980800005,1767225600.0,1,2,1,'loss',0,0,NULL,1,1,1,0,10585,-1,'war',0,10,'');
INSERT INTO "results" VALUES(2,1,1,1456074443980800010,1456074443980800005,1767225600.0,1,2,1,'win',0,2,NULL,1,1,1,0,NULL,NULL,'war',0,10,'');
INSERT INTO "results" VALUES(3,2,0,NULL,1456074443980800005,1767225604.0,1,2,1,'win',0,2,NULL,1,1,1,0,10585,-1,'war',0,10,'');
INSERT INTO "results" VALUES(4,2,1,1456074443980800011,1456074443980800005,1767225604.0,1,2,1,'loss',0,0,NULL,1,1,1,0,NULL,NULL,'war',0,10,'');
INSERT INTO "results" VALUES(5,3,0,NULL,1456074443980800005,1767225608.0,1,2,1,'loss',0,0,NULL,1,1,1,0,10585,-1,'war',0,10,'');
INSERT INTO "results" VALUES(6,3,1,1456074443980800012,1456074443980800005,1767225608.0,1,2,1,'win',0,2,NULL,1,1,1,0,NULL,NULL,'war',0,10,'');
INSERT INTO "results" VALUES(7,4,0,NULL,1456074443980800005,1767225612.0,1,2,1,'loss',0,0,NULL,1,1,1,0,10585,-1,'war',0,10,'');
INSERT INTO "results" VALUES(8,4,1,1456074443980800013,1456074443980800005,1767225612.0,1,2,1,'win',0,2,NULL,1,1,1,0,NULL,NULL,'war',0,10,'');
INSERT INTO "results" VALUES(9,5,0,NULL,1456074443980800005,1767225616.0,1,2,1,'loss',0,0,NULL,1,1,1,0,10585,-1,'war',0,10,'');
INSERT INTO "results" VALUES(10,5,1,1456074443980800010,1456074443980800005,1767225616.0,1,2,1,'win',0,2,NULL,1,1,1,0,NULL,NULL,'war',0,10,'');
INSERT INTO "results" VALUES(11,6,0,NULL,1456074443980800005,1767225620.0,1,2,1,'win',0,2,NULL,1,1,1,0,10585,-1,'war',0,10,'');
INSERT INTO "results" VALUES(12,6,1,1456074443980800011,1456074443980800005,1767225620.0,1,2,1,'loss',0,0,NULL,1,1,1,0,NULL,NULL,'war',0,10,'');
INSERT INTO "results" VALUES(13,7,0,NULL,1456074443980800005,1767225624.0,1,2,1,'win',0,2,NULL,1,1,1,0,10585,-1,'war',0,10,'');
INSERT INTO "results" VALUES(14,7,1,1456074443980800012,1456074443980800005,1767225624.0,1,2,1,'loss',0,0,NULL,1,1,1,0,NULL,NULL,'war',0,10,'');
INSERT INTO "results" VALUES(15,8,0,1456074443980800012,1456074443980800005,1767225643.0,2,2,1,'win',0,2,NULL,1,1,1,0,NULL,NULL,'war',0,10,'');
INSERT INTO "results" VALUES(16,8,1,1456074443980800013,1456074443980800005,1767225643.0,2,2,1,'loss',0,0,NULL,1,1,1,0,NULL,NULL,'war',0,10,'');
INSERT INTO "results" VALUES(17,9,0,1456074443980800010,1456074443980800005,1767225652.0,3,2,1,'loss',0,0,NULL,1,1,1,1,NULL,NULL,'war',0,10,'');
INSERT INTO "results" VALUES(18,9,1,1456074443980800011,1456074443980800005,1767225652.0,3,2,1,'win',0,2,NULL,1,1,1,1,NULL,NULL,'war',0,10,'');
INSERT INTO "results" VALUES(19,10,0,1456074443980800012,1456074443980800005,1767225656.0,3,2,0,'win',0,0,NULL,1,1,1,0,NULL,NULL,'war',1,10,'');
INSERT INTO "results" VALUES(20,10,1,1456074443980800011,1456074443980800005,1767225656.0,3,2,0,'loss',0,0,NULL,1,1,1,0,NULL,NULL,'war',0,10,'');
INSERT INTO "results" VALUES(21,11,0,1456074443980800010,1456074443980800005,1767225661.0,3,2,11,'win',0,0,NULL,1,1,1,0,NULL,NULL,'tactics',0,10,'');
INSERT INTO "results" VALUES(22,11,1,1456074443980800011,1456074443980800005,1767225661.0,3,2,11,'loss',0,0,NULL,1,1,1,0,NULL,NULL,'tactics',0,10,'');
CREATE TABLE roles_given (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
) WITHOUT ROWID;
INSERT INTO "roles_given" VALUES(1456074443980800005,1456074443980800012,1456074443980800015);
CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    bot INTEGER NOT NULL, hosting INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,NULL,'',0,0);
INSERT INTO "seats" VALUES(1,1,1456074443980800010,'amber',0,0);
INSERT INTO "seats" VALUES(2,0,NULL,'',0,0);
INSERT INTO "seats" VALUES(2,1,1456074443980800011,'basil',0,0);
INSERT INTO "seats" VALUES(3,0,NULL,'',0,0);
INSERT INTO "seats" VALUES(3,1,1456074443980800012,'cleo',0,0);
INSERT INTO "seats" VALUES(4,0,NULL,'',0,0);
INSERT INTO "seats" VALUES(4,1,1456074443980800013,'dex',0,0);
INSERT INTO "seats" VALUES(5,0,NULL,'',0,0);
INSERT INTO "seats" VALUES(5,1,1456074443980800010,'amber',0,0);
INSERT INTO "seats" VALUES(6,0,NULL,'',0,0);
INSERT INTO "seats" VALUES(6,1,1456074443980800011,'basil',0,0);
INSERT INTO "seats" VALUES(7,0,NULL,'',0,0);
INSERT INTO "seats" VALUES(7,1,1456074443980800012,'cleo',0,0);
INSERT INTO "seats" VALUES(8,0,1456074443980800012,'cleo',0,0);
INSERT INTO "seats" VALUES(8,1,1456074443980800013,'dex',0,0);
INSERT INTO "seats" VALUES(9,0,1456074443980800010,'amber',0,0);
INSERT INTO "seats" VALUES(9,1,1456074443980800011,'basil',0,0);
INSERT INTO "seats" VALUES(10,0,1456074443980800012,'cleo',0,0);
INSERT INTO "seats" VALUES(10,1,1456074443980800011,'basil',0,0);
INSERT INTO "seats" VALUES(11,0,1456074443980800010,'amber',0,0);
INSERT INTO "seats" VALUES(11,1,1456074443980800011,'basil',0,0);
INSERT INTO "seats" VALUES(12,0,1456074443980800012,'cleo',0,1);
INSERT INTO "seats" VALUES(12,1,1456074443980800013,'dex',0,0);
INSERT INTO "seats" VALUES(13,0,1456074443980800010,'amber',0,1);
INSERT INTO "seats" VALUES(13,1,1456074443980800011,'basil',0,0);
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
INSERT INTO "tallies" VALUES(0,'2026-01',1456074443980800010,4,3,0,0,6,1,2,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'2026-01',1456074443980800011,5,1,0,0,-12,0,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'2026-01',1456074443980800012,3,2,0,0,6,1,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'2026-01',1456074443980800013,2,1,0,0,0,0,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'2026-01 tactics',1456074443980800010,1,1,0,0,0,1,1,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'2026-01 tactics',1456074443980800011,1,0,0,0,0,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'2026-W01',1456074443980800010,4,3,0,0,6,1,2,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'2026-W01',1456074443980800011,5,1,0,0,-12,0,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'2026-W01',1456074443980800012,3,2,0,0,6,1,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'2026-W01',1456074443980800013,2,1,0,0,0,0,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'2026-W01 tactics',1456074443980800010,1,1,0,0,0,1,1,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'2026-W01 tactics',1456074443980800011,1,0,0,0,0,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'all',1456074443980800010,4,3,0,0,6,1,2,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'all',1456074443980800011,5,1,0,0,-12,0,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'all',1456074443980800012,3,2,0,0,6,1,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'all',1456074443980800013,2,1,0,0,0,0,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'all tactics',1456074443980800010,1,1,0,0,0,1,1,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'all tactics',1456074443980800011,1,0,0,0,0,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'career',1456074443980800010,3,3,0,0,12,3,3,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'career',1456074443980800011,4,0,0,0,-18,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'career',1456074443980800012,4,3,0,0,6,1,1,2,NULL,NULL,1);
INSERT INTO "tallies" VALUES(0,'career',1456074443980800013,2,1,0,0,0,0,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'career tactics',1456074443980800010,1,1,0,0,0,1,1,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'career tactics',1456074443980800011,1,0,0,0,0,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'2026-01',1456074443980800010,3,3,0,0,12,3,3,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'2026-01',1456074443980800011,4,0,0,0,-18,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'2026-01',1456074443980800012,3,2,0,0,6,1,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'2026-01',1456074443980800013,2,1,0,0,0,0,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'2026-01 tactics',1456074443980800010,1,1,0,0,0,1,1,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'2026-01 tactics',1456074443980800011,1,0,0,0,0,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'2026-W01',1456074443980800010,3,3,0,0,12,3,3,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'2026-W01',1456074443980800011,4,0,0,0,-18,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'2026-W01',1456074443980800012,3,2,0,0,6,1,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'2026-W01',1456074443980800013,2,1,0,0,0,0,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'2026-W01 tactics',1456074443980800010,1,1,0,0,0,1,1,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'2026-W01 tactics',1456074443980800011,1,0,0,0,0,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'all',1456074443980800010,3,3,0,0,12,3,3,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'all',1456074443980800011,4,0,0,0,-18,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'all',1456074443980800012,3,2,0,0,6,1,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'all',1456074443980800013,2,1,0,0,0,0,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'all tactics',1456074443980800010,1,1,0,0,0,1,1,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'all tactics',1456074443980800011,1,0,0,0,0,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'career',1456074443980800010,3,3,0,0,12,3,3,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'career',1456074443980800011,4,0,0,0,-18,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'career',1456074443980800012,4,3,0,0,6,1,1,2,NULL,NULL,1);
INSERT INTO "tallies" VALUES(1456074443980800005,'career',1456074443980800013,2,1,0,0,0,0,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'career tactics',1456074443980800010,1,1,0,0,0,1,1,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'career tactics',1456074443980800011,1,0,0,0,0,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 1',-1,7,3,0,0,-6,2,2,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 1',1456074443980800010,2,2,0,0,12,2,2,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 1',1456074443980800011,2,0,0,0,-12,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 1',1456074443980800012,2,1,0,0,0,0,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 1',1456074443980800013,1,1,0,0,6,1,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 2',1456074443980800012,1,1,0,0,6,1,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 2',1456074443980800013,1,0,0,0,-6,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 3',1456074443980800010,1,1,0,0,0,1,1,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 3',1456074443980800011,2,0,0,0,-6,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 3 tactics',1456074443980800010,1,1,0,0,0,1,1,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 3 tactics',1456074443980800011,1,0,0,0,0,0,0,0,NULL,NULL,0);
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
INSERT INTO "users" VALUES(1456074443980800010,'amber',0,0);
INSERT INTO "users" VALUES(1456074443980800011,'basil',0,0);
INSERT INTO "users" VALUES(1456074443980800012,'cleo',0,0);
INSERT INTO "users" VALUES(1456074443980800013,'dex',0,0);
CREATE TABLE void_notices (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, message_id)
) WITHOUT ROWID;
INSERT INTO "void_notices" VALUES(9,1456074678861824003,1456074443980800008);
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
CREATE INDEX results_by_former ON results (former) WHERE former NOT NULL;
CREATE INDEX tournaments_by_channel ON tournaments (channel_id);
CREATE INDEX results_by_guild ON results (guild_id, ended_at);
CREATE INDEX feats_by_user ON results (user_id) WHERE feats != '';
CREATE INDEX announced_badges_by_user ON announced_badges (user_id);
CREATE INDEX daily_places_by_user ON daily_places (user_id);
CREATE TRIGGER role_taken AFTER DELETE ON outbox WHEN old.kind = 'TakeRole'
BEGIN UPDATE meta SET value = value + 1 WHERE key = 'erasures'; END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',5);
COMMIT;

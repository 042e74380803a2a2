-- A database of format 4: a weekly night with a holder, a server's zone, daily deals that are shared, late and
-- unfinished, a privacy choice, and a game of each kind with one move made. Never edit it.
PRAGMA application_id=1466004001;
PRAGMA user_version=4;
BEGIN TRANSACTION;
CREATE TABLE announced_badges (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    badge TEXT NOT NULL,
    PRIMARY KEY (game_id, user_id, badge)
) WITHOUT ROWID;
INSERT INTO "announced_badges" VALUES(2,1456074443980800010,'first-win');
INSERT INTO "announced_badges" VALUES(3,1456074443980800012,'first-win');
CREATE TABLE daily_deals (day INTEGER PRIMARY KEY, secret TEXT NOT NULL, ways TEXT, best INTEGER);
INSERT INTO "daily_deals" VALUES(2,'7ccd0b5d547982326ff1ec3ba78fdfdf','[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 14, 2, 116, 28, 112, 1509, 706, 1874, 4216, 3320, 4612, 4469, 9123, 3119, 7691, 6388, 9229, 9505, 9044, 17976, 15723, 19893, 16151, 20247, 13617, 13943, 14028, 14759, 13000, 11165, 17334, 12861, 12628, 10300, 11514, 8652, 5455, 5938, 3104, 4363, 1567, 4571, 1033, 2274, 1938, 2616, 1160, 54, 1213, 100, 12, 24, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]',77);
INSERT INTO "daily_deals" VALUES(3,'3a4b456be4f1df1ca29562710e5ff5e7','[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 44, 16, 424, 68, 592, 744, 1884, 1224, 1634, 5644, 2816, 4548, 6289, 6264, 10646, 8540, 11857, 13271, 18512, 13466, 16570, 20113, 16281, 19242, 17706, 10086, 20026, 16515, 13796, 13725, 12052, 12362, 8444, 7430, 8534, 5221, 6370, 4039, 3406, 2673, 2392, 2387, 1768, 994, 1037, 653, 554, 289, 300, 274, 184, 58, 90, 84, 44, 48, 32, 0, 0, 32, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]',84);
CREATE TABLE daily_places (
    guild_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
) WITHOUT ROWID;
INSERT INTO "daily_places" VALUES(1456074443980800005,2,1456074443980800010);
INSERT INTO "daily_places" VALUES(1456074443980800005,2,1456074443980800011);
INSERT INTO "daily_places" VALUES(1456074443980800005,3,1456074443980800012);
CREATE TABLE daily_shares (
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    guild_id INTEGER,
    PRIMARY KEY (user_id, day, channel_id)
) WITHOUT ROWID;
INSERT INTO "daily_shares" VALUES(1456074443980800010,2,1456074443980800015,1456074443980800005);
CREATE TABLE daily_traces (day INTEGER NOT NULL, fingerprint INTEGER NOT NULL, PRIMARY KEY (day, fingerprint)) WITHOUT ROWID;
CREATE TABLE daily_tries (
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    picks TEXT NOT NULL DEFAULT '',
    score INTEGER, late INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;
INSERT INTO "daily_tries" VALUES(1456074443980800010,2,'HH HL HL HH HL HM HL HL HL HL HL HL HH',52,0);
INSERT INTO "daily_tries" VALUES(1456074443980800011,2,'HH HL HL LH LL LH LM LL LH LL LM LL HH',45,1);
INSERT INTO "daily_tries" VALUES(1456074443980800012,3,'HL HH HH HL',NULL,0);
CREATE TABLE deletions (fingerprint INTEGER PRIMARY KEY, at INTEGER NOT NULL);
CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    position INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    PRIMARY KEY (tournament_id, position)
) WITHOUT ROWID;
INSERT INTO "entrants" VALUES(1,0,1456074443980800012,'cleo');
INSERT INTO "entrants" VALUES(1,1,1456074443980800011,'basil');
INSERT INTO "entrants" VALUES(1,2,1456074443980800010,'amber');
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
INSERT INTO "games" VALUES(2,1456074443980800008,1456074443980800005,'{"language":"en","pictures":false,"reachable":true}','ce88f2eba2922b24cb712cf1ed867f71:1456721247600640002','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":1,"down":null,"peace":false},"minutes":0,"game":"war"}',1,'finished',4,'{"battles":1,"flipped":[],"forfeits":[],"time_up":null,"now":75.0,"stage":[1,2],"untouched":[],"reminded":[],"seats":[["away",60.0,75.0,true,1],["away",60.0,75.0,true,1]],"moved_at":75.0,"first_flip_at":null,"stakes_laid":false,"jump":null,"hurried":[],"began_at":0.0,"owed":0.0,"make_up_to":null}',1767380400.0,NULL,1767380475.0,347155200000,NULL,'[{"kind":"rose","seat":1,"value":1}]');
INSERT INTO "games" VALUES(3,1456074443980800008,1456074443980800005,'{"language":"en","pictures":false,"reachable":true}','d60db2399d52af0e43972848e3125de6:1456721247600640002','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":1,"down":null,"peace":false},"minutes":0,"game":"war"}',1,'finished',5,'{"battles":1,"flipped":[],"forfeits":[],"time_up":null,"now":64.0,"stage":[1,1],"untouched":[],"reminded":[],"seats":[["away",60.0,64.0,true,1],["away",60.0,64.0,true,1]],"moved_at":64.0,"first_flip_at":null,"stakes_laid":false,"jump":null,"hurried":[],"began_at":0.0,"owed":0.0,"make_up_to":null}',1767380495.0,NULL,1767380559.0,347155200000,NULL,'[{"kind":"rose","seat":0,"value":1}]');
INSERT INTO "games" VALUES(5,1456074443980800015,1456074443980800005,'{"language":"en","pictures":false,"reachable":true}','62e6e282e5c1657c78c3a967b36711eb:1457086995103744005','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":5000,"down":null,"peace":false},"minutes":15,"game":"war"}',1,'finished',4,'{"battles":0,"flipped":[],"forfeits":[[1,[0,0]]],"time_up":null,"now":0.0,"stage":null,"untouched":[0],"reminded":[],"seats":[["manual",0.0,null,false,null],["auto",0.0,null,true,null]],"moved_at":0.0,"first_flip_at":null,"stakes_laid":false,"jump":null,"hurried":[],"began_at":0.0,"owed":0.0,"make_up_to":null}',1767467011.0,NULL,1767467011.0,347155200000,NULL,'[{"kind":"forfeit-unearned","seat":0,"value":5}]');
INSERT INTO "games" VALUES(6,1456074443980800014,1456074443980800005,'{"language":"en","pictures":false,"reachable":true}','3906a7c8603d71d409e7a54d87bdc1f7:1457087016075264002','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":5000,"down":null,"peace":false},"minutes":0,"game":"tactics"}',1,'live',4,'{"picks":"","forfeits":[],"now":0.0,"stage":null,"untouched":[1],"reminded":[],"seats":[["H",0,true,0.0,[]],[null,0,true,null,[]]],"round_began_at":0.0}',1767467016.0,30.0,1767467016.0,347155200000,NULL,'[]');
INSERT INTO "games" VALUES(7,1456074443980800015,1456074443980800005,'{"language":"en","pictures":false,"reachable":true}','0442027aaf1fa95b7f86589578df43e4:1457087016075264006','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":3,"rounds":5000,"down":null,"peace":false},"minutes":15,"game":"war"}',1,'live',11,'{"battles":3,"flipped":[0],"forfeits":[],"time_up":null,"now":5.0,"stage":null,"untouched":[],"reminded":[],"seats":[["manual",0.0,null,true,null],["manual",5.0,null,true,null]],"moved_at":0.0,"first_flip_at":0.0,"stakes_laid":false,"jump":null,"hurried":[],"began_at":0.0,"owed":5.0,"make_up_to":null}',1767467016.0,60.0,1767467021.0,347155200000,NULL,'[]');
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
INSERT INTO "guests" VALUES(4,0,NULL,'','',1,'in');
INSERT INTO "guests" VALUES(4,1,1456074443980800013,'dex','dex',0,'in');
CREATE TABLE guilds (
    id INTEGER PRIMARY KEY,
    mode TEXT NOT NULL DEFAULT 'classic',
    pictures INTEGER NOT NULL DEFAULT 1,
    threads TEXT NOT NULL DEFAULT 'busy',
    daily_cap INTEGER NOT NULL DEFAULT 10,
    language TEXT,
    season INTEGER NOT NULL DEFAULT 1,
    removed_at REAL
, usual TEXT NOT NULL DEFAULT '{}', rollover TEXT NOT NULL DEFAULT 'manual', season_ends_at REAL, results_channel INTEGER, champion_role INTEGER, greeted_for REAL, daily_post INTEGER NOT NULL DEFAULT 0, daily_posted INTEGER NOT NULL DEFAULT 0, zone TEXT);
INSERT INTO "guilds" VALUES(1456074443980800005,'classic',0,'never',10,NULL,1,NULL,'{}','manual',NULL,NULL,NULL,NULL,0,0,'Europe/Berlin');
CREATE TABLE heartbeats (
    shard_count INTEGER NOT NULL,
    shard_id INTEGER NOT NULL,
    at REAL NOT NULL,
    connected INTEGER NOT NULL, lag REAL NOT NULL DEFAULT 0, has_commands INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (shard_count, shard_id)
) WITHOUT ROWID;
INSERT INTO "heartbeats" VALUES(1,0,1767467023.0,1,0.0,1);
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
INSERT INTO "invitations" VALUES(4,1456074443980800008,1456074443980800005,'5594aa6b342f5d0a3a5e4842fab428f7',1,1767468767.0,1767466986.0,'{"version":2,"kind":"tournament","place":{"channel_id":1456074443980800008,"guild_id":1456074443980800005,"language":"en","pictures":false,"reachable":true,"shard_key":347155200000},"setup":{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":1,"down":null,"peace":false},"minutes":0,"game":"war"},"fingerprint":"873c08b0cc3ecc33e88aceeae5923f97","capacity":64,"rematch_of":null,"closed":null,"thread_id":null,"host_seat":0,"over_cap":null,"host_plays":false,"final":null,"schedule":{"starts_at":1767985200.0,"threaded":false,"checking_in":false,"deal_id":0,"held_up":false,"role_id":null,"weekly":true,"title_night":1},"most_seats":null,"mode_changes":0}',347155200000);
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
INSERT INTO "meta" VALUES('checkpoints',20);
INSERT INTO "meta" VALUES('command_guild',0);
INSERT INTO "meta" VALUES('daily_secret','the same in every run');
INSERT INTO "meta" VALUES('identity',3612290656146775542);
INSERT INTO "meta" VALUES('last_id',7);
INSERT INTO "meta" VALUES('listed_at',1767467011);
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
INSERT INTO "posts" VALUES(4,1456074443980800005,1456724410105856000,347155200000);
INSERT INTO "posts" VALUES(6,1456074443980800005,1457087016075264001,347155200000);
INSERT INTO "posts" VALUES(7,1456074443980800005,1457087016075264005,347155200000);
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
    voided INTEGER NOT NULL DEFAULT 0, trace INTEGER, former INTEGER, game TEXT NOT NULL DEFAULT 'war', unearned INTEGER NOT NULL DEFAULT 0, feats TEXT NOT NULL DEFAULT '', played INTEGER NOT NULL DEFAULT 1,
    UNIQUE (game_id, seat)
);
INSERT INTO "results" VALUES(1,2,0,1456074443980800011,1456074443980800005,1767380475.0,1,2,1,'loss',0,0,NULL,1,1,1,0,NULL,NULL,'war',0,'',1);
INSERT INTO "results" VALUES(2,2,1,1456074443980800010,1456074443980800005,1767380475.0,1,2,1,'win',0,2,NULL,1,1,1,0,NULL,NULL,'war',0,'',1);
INSERT INTO "results" VALUES(3,3,0,1456074443980800012,1456074443980800005,1767380559.0,1,2,1,'win',0,2,NULL,1,1,1,0,NULL,NULL,'war',0,'',1);
INSERT INTO "results" VALUES(4,3,1,1456074443980800010,1456074443980800005,1767380559.0,1,2,1,'loss',0,0,NULL,1,1,1,0,NULL,NULL,'war',0,'',1);
INSERT INTO "results" VALUES(5,5,0,1456074443980800010,1456074443980800005,1767467011.0,1,2,0,'win',0,0,NULL,1,1,1,0,NULL,NULL,'war',1,'',0);
INSERT INTO "results" VALUES(6,5,1,1456074443980800013,1456074443980800005,1767467011.0,1,2,0,'loss',0,0,NULL,1,1,1,0,NULL,NULL,'war',0,'',0);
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
INSERT INTO "seats" VALUES(2,0,1456074443980800011,'basil',0,0);
INSERT INTO "seats" VALUES(2,1,1456074443980800010,'amber',0,0);
INSERT INTO "seats" VALUES(3,0,1456074443980800012,'cleo',0,0);
INSERT INTO "seats" VALUES(3,1,1456074443980800010,'amber',0,0);
INSERT INTO "seats" VALUES(5,0,1456074443980800010,'amber',0,0);
INSERT INTO "seats" VALUES(5,1,1456074443980800013,'dex',0,0);
INSERT INTO "seats" VALUES(6,0,1456074443980800012,'cleo',0,1);
INSERT INTO "seats" VALUES(6,1,1456074443980800013,'dex',0,0);
INSERT INTO "seats" VALUES(7,0,1456074443980800010,'amber',0,1);
INSERT INTO "seats" VALUES(7,1,1456074443980800011,'basil',0,0);
CREATE TABLE series (
    channel_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    shard_key INTEGER NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "series" VALUES(1456074443980800008,1456074443980800005,347155200000,'{"id":1,"place":{"channel_id":1456074443980800008,"guild_id":1456074443980800005,"language":"en","pictures":false,"reachable":true,"shard_key":347155200000},"setup":{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":1,"down":null,"peace":false},"minutes":0,"game":"war"},"final":null,"time":["Europe/Berlin",4,20,0],"can_thread":true,"role_id":null,"night_id":4,"night_at":1767985200.0,"empty_nights":0,"title_night":1}');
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
INSERT INTO "tallies" VALUES(0,'2026-01',1456074443980800010,2,1,0,0,0,0,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'2026-01',1456074443980800011,1,0,0,0,-6,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'2026-01',1456074443980800012,1,1,0,0,6,1,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'2026-W01',1456074443980800010,2,1,0,0,0,0,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'2026-W01',1456074443980800011,1,0,0,0,-6,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'2026-W01',1456074443980800012,1,1,0,0,6,1,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'all',1456074443980800010,2,1,0,0,0,0,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'all',1456074443980800011,1,0,0,0,-6,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'all',1456074443980800012,1,1,0,0,6,1,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'career',1456074443980800010,3,2,0,0,0,0,1,2,NULL,NULL,1);
INSERT INTO "tallies" VALUES(0,'career',1456074443980800011,1,0,0,0,-6,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'career',1456074443980800012,1,1,0,0,6,1,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(0,'career',1456074443980800013,1,0,0,0,-6,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'2026-01',1456074443980800010,2,1,0,0,0,0,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'2026-01',1456074443980800011,1,0,0,0,-6,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'2026-01',1456074443980800012,1,1,0,0,6,1,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'2026-01',1456074443980800013,1,0,0,0,-6,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'2026-W01',1456074443980800010,2,1,0,0,0,0,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'2026-W01',1456074443980800011,1,0,0,0,-6,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'2026-W01',1456074443980800012,1,1,0,0,6,1,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'2026-W01',1456074443980800013,1,0,0,0,-6,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'all',1456074443980800010,2,1,0,0,0,0,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'all',1456074443980800011,1,0,0,0,-6,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'all',1456074443980800012,1,1,0,0,6,1,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'all',1456074443980800013,1,0,0,0,-6,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'career',1456074443980800010,3,2,0,0,0,0,1,2,NULL,NULL,1);
INSERT INTO "tallies" VALUES(1456074443980800005,'career',1456074443980800011,1,0,0,0,-6,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'career',1456074443980800012,1,1,0,0,6,1,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'career',1456074443980800013,1,0,0,0,-6,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 1',1456074443980800010,2,1,0,0,0,0,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 1',1456074443980800011,1,0,0,0,-6,0,0,0,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 1',1456074443980800012,1,1,0,0,6,1,1,2,NULL,NULL,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 1',1456074443980800013,1,0,0,0,-6,0,0,0,NULL,NULL,0);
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
, shard_key INTEGER NOT NULL DEFAULT 0, final TEXT NOT NULL DEFAULT 'null', withdrawn TEXT NOT NULL DEFAULT '[]', held_up INTEGER NOT NULL DEFAULT 0, host_played INTEGER NOT NULL DEFAULT 1);
INSERT INTO "tournaments" VALUES(1,1456074443980800008,1456074443980800005,'{"language":"en","pictures":false,"reachable":true}','cd072cd8be6f9f62ac4c09c28206e7e3:1456721247600640002','{"rules":{"players":2,"jokers":false,"addition":false,"winnings":"shuffle","short":"lose","fighters":"tied","wars":null,"rounds":1,"down":null,"peace":false},"minutes":0,"game":"war"}','finished',11,0,'[{"number":2,"attempt":1,"game_id":2,"channel_id":1456074443980800008,"winner":2},{"number":3,"attempt":1,"game_id":3,"channel_id":1456074443980800008,"winner":0}]',0,347155200000,'null','[]',0,0);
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
, chosen_at INTEGER);
INSERT INTO "users" VALUES(1456074443980800010,'amber',0,0,NULL);
INSERT INTO "users" VALUES(1456074443980800011,'basil',0,0,NULL);
INSERT INTO "users" VALUES(1456074443980800012,'cleo',0,0,NULL);
INSERT INTO "users" VALUES(1456074443980800013,'dex',0,1,1767467011);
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
CREATE INDEX recent_choices ON users (chosen_at) WHERE chosen_at NOT NULL;
CREATE INDEX unplayed_by_user ON results (user_id) WHERE NOT played;
CREATE INDEX games_by_channel ON games (channel_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',2);
COMMIT;

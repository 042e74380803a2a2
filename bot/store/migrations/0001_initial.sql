-- Times are Unix seconds. A NULL guild_id means outside any server that has the bot.

CREATE TABLE meta (key TEXT PRIMARY KEY, value INTEGER) WITHOUT ROWID;
-- Invitations, games and tournaments share one run of ids: a game keeps its invitation's id and message.
INSERT INTO meta VALUES ('last_id', 0), ('command_guild', NULL);

CREATE TABLE heartbeats (
    shard_count INTEGER NOT NULL,
    shard_id INTEGER NOT NULL,
    at REAL NOT NULL,
    connected INTEGER NOT NULL,
    PRIMARY KEY (shard_count, shard_id)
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
);

CREATE TABLE users (
    id INTEGER PRIMARY KEY,
    username TEXT NOT NULL,
    refuses_challenges INTEGER NOT NULL DEFAULT 0,
    hidden INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user_id);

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
CREATE INDEX open_invitations ON invitations (channel_id) WHERE open;

-- Recent challenges that were not accepted.
CREATE TABLE snubs (
    sender_id INTEGER NOT NULL,
    target_id INTEGER NOT NULL,
    invitation_id INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (sender_id, target_id, invitation_id)
) WITHOUT ROWID;

-- A game's own clock reads 0 at `origin`, and `wake` when something is next due. A restart moves `origin`.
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
CREATE UNIQUE INDEX one_live_game_per_channel ON games (channel_id) WHERE state = 'live';
CREATE INDEX games_by_guild ON games (guild_id);

-- user_id is NULL for a bot seat, and for a player who deleted their data, whose name is empty too.
CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    bot INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id);

-- The ledger: one row for each person in each finished game, in the order that games ended.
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
CREATE INDEX results_by_user ON results (user_id, ended_at);

-- Running totals of the ledger, which can always be counted again. Scope 0 is everywhere; any other is a server.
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
CREATE INDEX tallies_by_user ON tallies (user_id);
CREATE INDEX tallies_by_wins ON tallies (scope, period, wins DESC);
CREATE INDEX tallies_by_rate ON tallies (scope, period, rate DESC);
CREATE INDEX tallies_by_streak ON tallies (scope, period, best_streak DESC);
CREATE INDEX tallies_by_wars ON tallies (scope, period, wars DESC);
CREATE INDEX tallies_by_luck ON tallies (scope, period, luck DESC);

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
CREATE UNIQUE INDEX one_live_tournament_per_channel ON tournaments (channel_id) WHERE state = 'live';

CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    position INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    PRIMARY KEY (tournament_id, position)
) WITHOUT ROWID;
CREATE INDEX entrants_by_user ON entrants (user_id);

-- The message that shows an invitation, game or tournament, kept until its last state has been shown.
CREATE TABLE posts (id INTEGER PRIMARY KEY, guild_id INTEGER, message_id INTEGER NOT NULL);

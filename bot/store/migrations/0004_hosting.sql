-- When a privacy choice was made, for as long as a restore could undo it. See `bot.store.sqlite.logbook`.
ALTER TABLE users ADD COLUMN chosen_at INTEGER;
CREATE INDEX recent_choices ON users (chosen_at) WHERE chosen_at NOT NULL;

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

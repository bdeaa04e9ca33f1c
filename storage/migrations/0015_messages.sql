-- A row for each real message in Discord. An obsolete one can outlast its activity, so there is no foreign key.
ALTER TABLE messages RENAME TO old_messages;
CREATE TABLE messages (
    -- The message's id or, until that is known, the nonce that it is posted with.
    name       TEXT PRIMARY KEY,
    state      TEXT NOT NULL CHECK (state IN ('posting', 'live', 'obsolete')),
    kind       TEXT NOT NULL,
    id         INTEGER NOT NULL,
    role       TEXT NOT NULL,
    -- 0 for the one that everyone sees, and for any that is obsolete.
    player_id  INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    -- Beside no message_id: the token of the command whose answer it is to be.
    token      TEXT,
    -- Whether it was that token's first message, which Discord knows only as "@original".
    is_original INTEGER NOT NULL,
    -- The news that its reader has had through it, so that none makes a sound twice.
    announced  TEXT,
    -- For an obsolete nonce: a message that it may lead to, and that must stay.
    spared     INTEGER
) STRICT, WITHOUT ROWID;

INSERT OR REPLACE INTO messages
SELECT replaced_id, 'obsolete', kind, id, role, 0, channel_id, replaced_id, NULL, 0, NULL, NULL FROM old_messages
WHERE replaced_id IS NOT NULL AND channel_id IS NOT NULL;

-- A spin takes over the message of the one before it.
INSERT OR REPLACE INTO messages
SELECT coalesce(message_id, 'answer ' || kind || ' ' || id), iif(message_id IS NULL, 'posting', 'live'),
       kind, id, role, player_id, channel_id, message_id, token, role = 'channel', announced, NULL
FROM old_messages WHERE channel_id IS NOT NULL AND (message_id IS NOT NULL OR token IS NOT NULL AND nonce IS NULL)
ORDER BY id;

-- A nonce was stored after its channel and a colon or, before format 8, alone.
INSERT OR IGNORE INTO messages
SELECT substr(nonce, instr(nonce, ':') + 1), 'posting', kind, id, role, player_id, coalesce(
    iif(instr(nonce, ':'), CAST(nonce AS INTEGER), NULL),
    iif(role = 'dm', (SELECT dm_channel_id FROM players WHERE players.id = player_id), activities.channel_id)
), NULL, NULL, 0, announced, NULL
FROM old_messages JOIN activities USING (kind, id) WHERE nonce IS NOT NULL;

DROP TABLE old_messages;
CREATE INDEX messages_by_activity ON messages (kind, id);
CREATE INDEX messages_by_player ON messages (player_id);
CREATE INDEX obsolete_messages ON messages (state) WHERE state = 'obsolete';

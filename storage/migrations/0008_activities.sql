-- Every activity's snapshot and timer. A table, a spin or a club night has the id of its row in its own table.
CREATE TABLE activities (
    kind        TEXT NOT NULL,
    id          INTEGER NOT NULL,
    server_id   INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    version     INTEGER NOT NULL,
    -- NULL if it waits for no moment. Each row that is not shown is given its own at the next start.
    due         REAL,
    -- 1 once its messages show this version, and a start has nothing to do for it.
    shown       INTEGER NOT NULL DEFAULT 0,
    -- The activity that it is a part of, as a table is of a club night.
    parent_kind TEXT,
    parent_id   INTEGER,
    -- For one that was set aside: the snapshot that could not go on.
    set_aside   TEXT,
    snapshot    TEXT NOT NULL,
    PRIMARY KEY (kind, id)
) STRICT;
CREATE INDEX due_activities ON activities (due) WHERE due IS NOT NULL;
CREATE INDEX unshown_activities ON activities (kind, id) WHERE shown = 0;
CREATE INDEX activities_by_parent ON activities (parent_kind, parent_id) WHERE parent_id IS NOT NULL;
CREATE INDEX activities_by_server ON activities (server_id);

INSERT INTO activities (kind, id, server_id, channel_id, version, due, shown, snapshot)
VALUES ('stocktake', 1, 0, 0, 1, 0, 1, '{"id":1,"version":1,"server_id":0,"channel_id":0,"due":0}');

-- Tables. A snapshot that is not JSON is carried over as it is, and set aside when it is next read.
INSERT INTO activities (kind, id, server_id, channel_id, version, shown, set_aside, snapshot)
SELECT 'table', id, server_id, channel_id, version, published, iif(status = 'set_aside', snapshot, NULL),
       iif(status = 'set_aside', json_object(
           'id', id, 'version', version, 'server_id', server_id, 'channel_id', channel_id, 'game_key', game,
           'options', json('{}'), 'host', NULL, 'seats', json('[]'), 'stage', 'ended', 'ending', 'set_aside'
       ), snapshot)
FROM tables;

UPDATE activities SET snapshot = json_set(snapshot, '$.terms', json_object(
    'stake', coalesce(json_extract(snapshot, '$.stake'), 0),
    'turn_seconds', json_extract(snapshot, '$.turn_seconds')
))
WHERE kind = 'table' AND json_valid(snapshot);

UPDATE activities SET snapshot = json_set(snapshot, '$.terms.counts', json('false'), '$.terms.hints', json('true'))
WHERE kind = 'table' AND json_valid(snapshot) AND json_type(snapshot, '$.state') = 'object' AND EXISTS (
    SELECT 1 FROM json_each(snapshot, '$.seats') WHERE json_extract(snapshot, fullkey || '.player') IS NULL
);

UPDATE activities SET parent_kind = 'night', parent_id = json_extract(snapshot, '$.fixture.night'), snapshot = json_set(
    snapshot,
    '$.terms.counts', json('false'),
    '$.terms.hints', json('false'),
    '$.terms.hosted', json('false'),
    '$.terms.sealed', json(iif(json_extract(snapshot, '$.fixture.sealed'), 'true', 'false')),
    '$.terms.hurried', json(iif(json_extract(snapshot, '$.fixture.hurried'), 'true', 'false')),
    '$.terms.occasion', json_object(
        'key', json_array('night', json_extract(snapshot, '$.fixture.night')),
        'title', printf('**Club night** · round %d · table %d',
                        json_extract(snapshot, '$.fixture.round'), json_extract(snapshot, '$.fixture.number')),
        'result', '🏁 **This table has played its round.** The scores go to the night''s standings.',
        'called_off', 'The club night has ended.',
        'why_it_plays_on', 'A club table plays all its hands. You can leave it, and `/club end` ends the whole night.'
    )
)
WHERE kind = 'table' AND json_valid(snapshot) AND json_type(snapshot, '$.fixture.night') = 'integer';

UPDATE activities SET snapshot = json_remove(snapshot, '$.stake', '$.turn_seconds', '$.fixture')
WHERE kind = 'table' AND json_valid(snapshot);

-- Club nights.
INSERT INTO activities (kind, id, server_id, channel_id, version, shown, snapshot)
SELECT 'night', id, server_id,
       coalesce(iif(json_valid(snapshot), CAST(json_extract(snapshot, '$.channel_id') AS INTEGER), NULL), channel_id, 0),
       1, published,
       iif(json_valid(snapshot), json_set(snapshot, '$.version', 1, '$.finished', json((
           SELECT json_group_array(tables.id)
           FROM json_each(nights.snapshot, '$.rounds[#-1].table_ids') JOIN tables ON tables.id = value
           WHERE status != 'open'
       ))), snapshot)
FROM nights;

-- A table whose own snapshot is damaged must still tell its night when it is set aside.
UPDATE activities SET parent_kind = 'night', parent_id = nights.id
FROM nights, json_each(iif(json_valid(nights.snapshot), nights.snapshot, '{}'), '$.rounds[#-1].table_ids') AS seated
WHERE activities.kind = 'table' AND activities.id = seated.value AND nights.is_open;

-- Spins.
INSERT INTO activities (kind, id, server_id, channel_id, version, snapshot)
SELECT 'spin', id, server_id, channel_id, 1, iif(json_valid(snapshot), json_set(
    snapshot, '$.id', id, '$.version', 1, '$.server_id', server_id, '$.channel_id', channel_id,
    '$.player', spins.player_id
), snapshot)
FROM open_spins JOIN spins ON id = spin_id;

-- The messages that show an activity. player_id is 0 for the one that everyone sees.
ALTER TABLE messages RENAME TO table_messages;
CREATE TABLE messages (
    kind        TEXT NOT NULL,
    id          INTEGER NOT NULL,
    role        TEXT NOT NULL,
    player_id   INTEGER NOT NULL,
    channel_id  INTEGER,
    -- NULL beside a token until it is known whether the command was answered.
    message_id  INTEGER,
    token       TEXT,
    -- Set while a post is under way, so that a second try cannot post twice.
    nonce       TEXT,
    -- A message that this one has taken the place of, until it has been deleted.
    replaced_id INTEGER,
    PRIMARY KEY (kind, id, role, player_id),
    FOREIGN KEY (kind, id) REFERENCES activities ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX messages_by_player ON messages (player_id);

INSERT INTO messages
SELECT 'table', table_id, iif(kind = 'table', 'channel', kind), player_id, channel_id, message_id, token, nonce, replaced_id
FROM table_messages
UNION ALL
SELECT 'night', id, 'channel', 0, channel_id, message_id, NULL, nonce, replaced_id FROM nights WHERE NOT published
UNION ALL
SELECT 'spin', spin_id, 'channel', 0, channel_id, message_id, token, NULL, NULL FROM open_spins;

-- Each feature's own table keeps only what it is searched by.
DROP TABLE table_messages;
DROP INDEX unpublished_tables;
ALTER TABLE tables DROP COLUMN version;
ALTER TABLE tables DROP COLUMN snapshot;
ALTER TABLE tables DROP COLUMN published;
DROP INDEX unpublished_nights;
ALTER TABLE nights DROP COLUMN snapshot;
ALTER TABLE nights DROP COLUMN published;
ALTER TABLE nights DROP COLUMN channel_id;
ALTER TABLE nights DROP COLUMN message_id;
ALTER TABLE nights DROP COLUMN nonce;
ALTER TABLE nights DROP COLUMN replaced_id;
DELETE FROM open_spins WHERE spin_id IN (SELECT id FROM spins WHERE won IS NOT NULL);
ALTER TABLE open_spins DROP COLUMN snapshot;
ALTER TABLE open_spins DROP COLUMN channel_id;
ALTER TABLE open_spins DROP COLUMN message_id;
ALTER TABLE open_spins DROP COLUMN token;

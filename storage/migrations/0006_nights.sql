CREATE TABLE nights (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL,
    is_open    INTEGER NOT NULL,
    snapshot   TEXT NOT NULL,
    -- 1 once the night is over and its message says so. Until then a restart takes it up.
    published  INTEGER NOT NULL DEFAULT 0,
    -- The standings message, as in `messages`.
    channel_id  INTEGER,
    message_id  INTEGER,
    nonce       TEXT,
    replaced_id INTEGER
) STRICT;
CREATE UNIQUE INDEX one_night_at_a_time ON nights (server_id) WHERE is_open;
CREATE INDEX nights_by_server ON nights (server_id);
CREATE INDEX unpublished_nights ON nights (id) WHERE published = 0;

-- From 1, among the people who played.
CREATE TABLE night_places (
    player_id INTEGER NOT NULL REFERENCES players,
    night_id  INTEGER NOT NULL REFERENCES nights,
    place     INTEGER NOT NULL,
    PRIMARY KEY (player_id, night_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX night_places_by_night ON night_places (night_id);

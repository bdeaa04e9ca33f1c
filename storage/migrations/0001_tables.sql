-- A person on one server. Everything else names them by this id, so that they can be unlinked here.
CREATE TABLE players (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id     INTEGER NOT NULL,
    user_id       INTEGER,
    name          TEXT NOT NULL,
    dm_channel_id INTEGER
) STRICT;
CREATE UNIQUE INDEX players_by_user ON players (user_id, server_id);

-- Ids are in the buttons of old messages, so they are never used twice.
CREATE TABLE tables (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game       TEXT NOT NULL,
    status     TEXT NOT NULL CHECK (status IN ('open', 'closed', 'set_aside')),
    version    INTEGER NOT NULL,
    snapshot   TEXT NOT NULL,
    -- 1 once the table has ended and its messages say so. Until then a restart takes it up.
    published  INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX open_tables ON tables (server_id, channel_id) WHERE status = 'open';
CREATE INDEX unpublished_tables ON tables (id) WHERE published = 0;

-- Who has a seat at an open table. One who is not present may sit elsewhere meanwhile.
CREATE TABLE seats (
    table_id  INTEGER NOT NULL REFERENCES tables,
    player_id INTEGER NOT NULL REFERENCES players,
    present   INTEGER NOT NULL,
    PRIMARY KEY (player_id, table_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_table ON seats (table_id);
CREATE UNIQUE INDEX one_table_each ON seats (player_id) WHERE present;

CREATE TABLE journal (
    id       INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables,
    at       REAL NOT NULL,
    entry    TEXT NOT NULL
) STRICT;
CREATE INDEX journal_by_table ON journal (table_id);

-- The messages that show a table. player_id is 0 for the one that everyone sees.
CREATE TABLE messages (
    table_id   INTEGER NOT NULL REFERENCES tables,
    kind       TEXT NOT NULL,
    player_id  INTEGER NOT NULL,
    channel_id INTEGER,
    message_id INTEGER,
    token      TEXT,
    -- Set while a post is under way, so that a second try cannot post twice.
    nonce      TEXT,
    PRIMARY KEY (table_id, kind, player_id)
) STRICT, WITHOUT ROWID;

-- What the bot remembers of itself.
CREATE TABLE notes (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

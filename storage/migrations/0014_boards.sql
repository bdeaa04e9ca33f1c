-- A server's days on which the bot was down. Missing one of them ends no streak.
CREATE TABLE days_down (
    server_id INTEGER NOT NULL,
    day       INTEGER NOT NULL,
    PRIMARY KEY (server_id, day)
) STRICT, WITHOUT ROWID;

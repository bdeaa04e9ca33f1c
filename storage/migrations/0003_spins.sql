-- Every paid spin. `bet` is for all its lines, and `won` is all that it led to: NULL until it is finished.
-- Ids are in the buttons of old messages, so they are never used twice.
CREATE TABLE spins (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    machine   TEXT NOT NULL,
    bet       INTEGER NOT NULL,
    won       INTEGER,
    at        REAL NOT NULL
) STRICT;
CREATE INDEX spins_by_server ON spins (server_id, at);

-- A spin whose end has not been shown yet. Nobody has two, and a restart takes each of them up.
CREATE TABLE open_spins (
    player_id  INTEGER PRIMARY KEY REFERENCES players,
    spin_id    INTEGER NOT NULL REFERENCES spins,
    snapshot   TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    -- NULL until the command that bought it has been answered.
    message_id INTEGER,
    token      TEXT
) STRICT;

-- The finished spins added up, so that the observed return is one row to read.
CREATE TABLE spin_totals (
    server_id INTEGER NOT NULL,
    machine   TEXT NOT NULL,
    spins     INTEGER NOT NULL,
    bet       INTEGER NOT NULL,
    won       INTEGER NOT NULL,
    PRIMARY KEY (server_id, machine)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER finished_spins_are_totalled AFTER UPDATE OF won ON spins WHEN old.won IS NULL BEGIN
    INSERT INTO spin_totals VALUES (new.server_id, new.machine, 1, new.bet, new.won)
    ON CONFLICT DO UPDATE SET spins = spins + 1, bet = bet + new.bet, won = won + new.won;
END;

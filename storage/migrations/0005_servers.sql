CREATE TABLE server_settings (
    server_id INTEGER PRIMARY KEY,
    settings  TEXT NOT NULL
) STRICT;

-- All that is kept of someone who had their data deleted: keyed hashes that name the free chips they have had.
CREATE TABLE grants_had (
    server_id INTEGER NOT NULL,
    mark      BLOB NOT NULL,
    PRIMARY KEY (server_id, mark)
) STRICT, WITHOUT ROWID;

-- Servers that the bot has been removed from. `erasing` is set only inside the transaction that erases one.
CREATE TABLE departures (
    server_id INTEGER PRIMARY KEY,
    at        REAL NOT NULL,
    erasing   INTEGER NOT NULL DEFAULT 0
) STRICT;

DROP TRIGGER transfers_are_not_deleted;
CREATE TRIGGER transfers_are_not_deleted BEFORE DELETE ON transfers
WHEN NOT EXISTS (SELECT 1 FROM departures WHERE server_id = old.server_id AND erasing) BEGIN
    SELECT raise(ABORT, 'the ledger is append-only');
END;

-- For exporting one person's data, and for erasing a server's, without reading everyone else's.
CREATE INDEX journal_by_player ON journal (json_extract(entry, '$.player'))
WHERE json_valid(entry) AND json_extract(entry, '$.player') IS NOT NULL;
CREATE INDEX transfers_by_maker ON transfers (made_by) WHERE made_by IS NOT NULL;
CREATE INDEX players_by_server ON players (server_id);
CREATE INDEX spins_by_player ON spins (player_id);
CREATE INDEX open_spins_by_spin ON open_spins (spin_id);

-- A message that another has taken the place of, until it has been deleted.
ALTER TABLE messages ADD COLUMN replaced_id INTEGER;

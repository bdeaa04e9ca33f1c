-- A wallet's owner is a player and an escrow's is a table. The bank, where chips come from, has owner 0.
CREATE TABLE accounts (
    id        INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    kind      TEXT NOT NULL CHECK (kind IN ('bank', 'wallet', 'escrow')),
    owner     INTEGER NOT NULL,
    balance   INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT no_overdraft CHECK (balance >= 0 OR kind = 'bank'),
    UNIQUE (server_id, kind, owner)
) STRICT;

-- One row is both entries: it takes from one account just what it gives to another.
CREATE TABLE transfers (
    id        INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    -- Names what caused it, so that the same cause can never move chips twice.
    key       TEXT NOT NULL,
    at        REAL NOT NULL,
    source    INTEGER NOT NULL REFERENCES accounts,
    target    INTEGER NOT NULL REFERENCES accounts,
    chips     INTEGER NOT NULL CHECK (chips > 0),
    reason    TEXT NOT NULL,
    game      TEXT,
    -- Who made it, where that is not the owner of either account.
    made_by   INTEGER REFERENCES players,
    CHECK (source != target),
    UNIQUE (server_id, key)
) STRICT;
CREATE INDEX transfers_by_source ON transfers (source);
CREATE INDEX transfers_by_target ON transfers (target);

CREATE TRIGGER transfers_move_chips AFTER INSERT ON transfers BEGIN
    UPDATE accounts SET balance = balance - new.chips WHERE id = new.source;
    UPDATE accounts SET balance = balance + new.chips WHERE id = new.target;
END;
CREATE TRIGGER transfers_are_not_edited BEFORE UPDATE ON transfers BEGIN
    SELECT raise(ABORT, 'the ledger is append-only');
END;
CREATE TRIGGER transfers_are_not_deleted BEFORE DELETE ON transfers BEGIN
    SELECT raise(ABORT, 'the ledger is append-only');
END;

-- Set when a look-up finds that someone is no longer on the server, and cleared when they are seen again.
ALTER TABLE players ADD COLUMN has_left INTEGER NOT NULL DEFAULT 0;

-- A server's first season has no row.
CREATE TABLE seasons (
    server_id INTEGER NOT NULL,
    number    INTEGER NOT NULL,
    began_at  REAL NOT NULL,
    PRIMARY KEY (server_id, number)
) STRICT, WITHOUT ROWID;

-- How a table ended for one person. Practice tables have none.
CREATE TABLE results (
    id        INTEGER PRIMARY KEY,
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game      TEXT NOT NULL,
    at        REAL NOT NULL,
    won       INTEGER NOT NULL,
    -- NULL in a game without fixed teams.
    team      INTEGER,
    -- The rating afterwards, and how far it moved. NULL where the game was not rated.
    rating    INTEGER,
    gain      INTEGER,
    UNIQUE (table_id, player_id)
) STRICT;
CREATE INDEX results_by_player ON results (player_id);

-- What the rating model believes of a player's skill at a game.
CREATE TABLE skills (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game      TEXT NOT NULL,
    mu        REAL NOT NULL,
    sigma     REAL NOT NULL,
    PRIMARY KEY (player_id, game)
) STRICT, WITHOUT ROWID;

-- A game's own counts, such as loners called.
CREATE TABLE figures (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game      TEXT NOT NULL,
    figure    TEXT NOT NULL,
    count     INTEGER NOT NULL,
    PRIMARY KEY (player_id, game, figure)
) STRICT, WITHOUT ROWID;

-- The leaderboards. Only the triggers below write them, so they change in the transaction of their cause.
CREATE TABLE standings (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    -- 'rating:<game>', 'winnings:<game>', 'winnings' in all games, or 'fortune': wallet plus escrow.
    board     TEXT NOT NULL,
    -- 'all', or 'w', 'm' or 's' and the number of a week, a month or a season.
    period    TEXT NOT NULL,
    server_id INTEGER NOT NULL,
    has_left  INTEGER NOT NULL,
    score     INTEGER NOT NULL,
    games     INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    best      INTEGER NOT NULL,
    -- 0 while provisional. Not a generated column, because an index on one cannot answer alone.
    proven    INTEGER NOT NULL,
    PRIMARY KEY (player_id, board, period)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_in_order ON standings (server_id, board, period, has_left, proven, score, player_id);

CREATE TRIGGER standings_follow_members AFTER UPDATE OF has_left ON players BEGIN
    UPDATE standings SET has_left = new.has_left WHERE player_id = new.id;
END;
CREATE TRIGGER standings_forget_the_unlinked AFTER UPDATE OF user_id ON players WHEN new.user_id IS NULL BEGIN
    DELETE FROM standings WHERE player_id = new.id;
END;

-- SQLite has no procedures, so an insert into an empty view stands in for a call.
-- This one adds to a player's standing for all time and, unless `at` is NULL, for each period that holds it.
CREATE VIEW add_to_board (player_id, board, at, score, games, wins, best) AS
SELECT 0, 0, 0, 0, 0, 0, 0 WHERE 0;
CREATE TRIGGER adding_to_board INSTEAD OF INSERT ON add_to_board BEGIN
    INSERT INTO standings (player_id, board, period, server_id, has_left, score, games, wins, best, proven)
    SELECT id, new.board, period, server_id, has_left, new.score, new.games, new.wins, new.best,
           new.board NOT GLOB 'rating:*'
    FROM players, (
        SELECT 'all' AS period
        -- Day 0 was a Thursday.
        UNION ALL SELECT 'w' || ((CAST(new.at AS INTEGER) / 86400 + 3) / 7)
        UNION ALL SELECT 'm' || strftime('%Y%m', CAST(new.at AS INTEGER), 'unixepoch')
        UNION ALL SELECT 's' || coalesce(max(number), 1)
                  FROM seasons JOIN players USING (server_id) WHERE id = new.player_id
    )
    WHERE id = new.player_id AND user_id IS NOT NULL AND (period = 'all' OR new.at IS NOT NULL)
    ON CONFLICT DO UPDATE SET score = score + new.score, games = games + new.games, wins = wins + new.wins,
                              best = max(best, new.best), proven = proven OR games + new.games >= 5;
END;

-- What each player has put into an escrow that is not yet empty, less what they have had out of it.
CREATE TABLE in_play (
    escrow    INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    chips     INTEGER NOT NULL,
    PRIMARY KEY (escrow, player_id)
) STRICT, WITHOUT ROWID;

CREATE VIEW add_winnings (player_id, game, at, chips) AS SELECT 0, 0, 0, 0 WHERE 0;
CREATE TRIGGER adding_winnings INSTEAD OF INSERT ON add_winnings WHEN new.chips != 0 BEGIN
    INSERT INTO add_to_board VALUES (new.player_id, 'winnings', new.at, new.chips, 0, 0, 0);
    INSERT INTO add_to_board SELECT new.player_id, 'winnings:' || new.game, new.at, new.chips, 0, 0, 0
    WHERE new.game IS NOT NULL;
END;

-- A transfer as each wallet in it sees it.
CREATE VIEW wallet_changes AS
SELECT transfers.id, own.owner AS player_id, iif(own.id = target, chips, -chips) AS chips, at, reason, game,
       iif(other.kind = 'escrow', other.id, NULL) AS escrow
FROM transfers
JOIN accounts AS own ON own.id IN (source, target) AND own.kind = 'wallet'
JOIN accounts AS other ON other.id = iif(own.id = target, source, target)
JOIN players ON players.id = own.owner;

CREATE TRIGGER counting_a_change INSTEAD OF INSERT ON wallet_changes WHEN new.escrow IS NULL BEGIN
    INSERT INTO add_to_board VALUES (new.player_id, 'fortune', NULL, new.chips, 0, 0, 0);
    INSERT INTO add_winnings SELECT new.player_id, new.game, new.at, new.chips
    WHERE new.reason IN ('bet', 'payout', 'refund');
END;

-- Chips in an escrow stay in their owner's fortune, and are won or lost only once it is empty.
CREATE TRIGGER counting_a_change_in_play INSTEAD OF INSERT ON wallet_changes WHEN new.escrow IS NOT NULL BEGIN
    INSERT INTO in_play VALUES (new.escrow, new.player_id, -new.chips)
    ON CONFLICT DO UPDATE SET chips = chips + excluded.chips;
    INSERT INTO add_to_board
    SELECT player_id, 'fortune', NULL, new.chips + max(0, chips) - max(0, chips + new.chips), 0, 0, 0
    FROM in_play WHERE escrow = new.escrow AND player_id = new.player_id;

    INSERT INTO add_to_board SELECT player_id, 'fortune', NULL, -max(0, chips), 0, 0, 0 FROM in_play
    WHERE escrow = new.escrow AND (SELECT sum(chips) FROM in_play WHERE escrow = new.escrow) = 0;
    INSERT INTO add_winnings SELECT player_id, new.game, new.at, -chips FROM in_play
    WHERE escrow = new.escrow AND (SELECT sum(chips) FROM in_play WHERE escrow = new.escrow) = 0;
    DELETE FROM in_play
    WHERE escrow = new.escrow AND (SELECT sum(chips) FROM in_play WHERE escrow = new.escrow) = 0;
END;

CREATE TRIGGER transfers_count AFTER INSERT ON transfers BEGIN
    INSERT INTO wallet_changes SELECT * FROM wallet_changes WHERE id = new.id;
END;
INSERT INTO wallet_changes SELECT * FROM wallet_changes ORDER BY id;

CREATE TRIGGER finished_spins_count AFTER UPDATE OF won ON spins WHEN old.won IS NULL BEGIN
    INSERT INTO add_to_board VALUES (new.player_id, 'winnings:slots', new.at, 0, 1, new.won > 0, new.won);
END;
INSERT INTO add_to_board
SELECT player_id, 'winnings:slots', at, 0, 1, won > 0, won FROM spins WHERE won IS NOT NULL;

CREATE TRIGGER results_count AFTER INSERT ON results BEGIN
    INSERT INTO add_to_board VALUES (
        new.player_id, iif(new.gain IS NULL, 'winnings:', 'rating:') || new.game, new.at,
        coalesce(new.gain, 0), 1, new.won, 0
    );
END;

-- Earlier games count as played and won. They were not rated, and their teams are not in the snapshot.
WITH ended AS (
    SELECT id, game, snapshot, (SELECT max(at) FROM journal WHERE table_id = tables.id) AS at
    FROM tables WHERE status = 'closed' AND json_valid(snapshot)
), earlier AS (
    SELECT ended.id, json_extract(seat.value, '$.player') AS player_id, game, at,
           json_extract(snapshot, '$.places[' || seat.key || ']') = 0
           AND EXISTS (SELECT 1 FROM json_each(snapshot, '$.places') WHERE value > 0) AS won
    FROM ended, json_each(snapshot, '$.seats') AS seat
    WHERE game != 'stud' AND json_array_length(snapshot, '$.places') > 0 AND NOT EXISTS (
        SELECT 1 FROM json_each(snapshot, '$.seats') WHERE json_extract(value, '$.player') IS NULL
    )
    UNION ALL
    SELECT ended.id, CAST(net.key AS INTEGER), game, at, net.value > 0
    FROM ended, json_each(snapshot, '$.nets') AS net
    WHERE game = 'stud' AND EXISTS (SELECT 1 FROM json_each(snapshot, '$.nets') WHERE value != 0)
)
INSERT INTO results (table_id, player_id, game, at, won)
SELECT * FROM earlier WHERE at IS NOT NULL ORDER BY at;

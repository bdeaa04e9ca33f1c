-- Who has played whom, so that a game's last move need not read anyone's whole history to find out.
CREATE TABLE meetings (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game      TEXT NOT NULL,
    other_id  INTEGER NOT NULL,
    PRIMARY KEY (player_id, game, other_id)
) STRICT, WITHOUT ROWID;

INSERT OR IGNORE INTO meetings
SELECT own.player_id, own.game, other.player_id FROM results AS own JOIN results AS other USING (table_id)
WHERE other.player_id != own.player_id AND own.player_id IN (SELECT id FROM players);

CREATE INDEX results_by_game ON results (player_id, game, at);
CREATE INDEX practice_results_by_game ON practice_results (player_id, game, won);
CREATE INDEX waiting_activities ON activities (channel_id) WHERE due IS NOT NULL;
CREATE INDEX tables_by_server ON tables (server_id, status);

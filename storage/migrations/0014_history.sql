-- A server's days on which the bot was down. Missing one of them ends no streak.
CREATE TABLE days_down (
    server_id INTEGER NOT NULL,
    day       INTEGER NOT NULL,
    PRIMARY KEY (server_id, day)
) STRICT, WITHOUT ROWID;

-- A pair's name goes from every league once either of the two has deleted their data.
UPDATE activities SET snapshot = json_set(snapshot, '$.entries', (
    SELECT json_group_array(json(iif(
        EXISTS (
            SELECT 1 FROM json_each(entry.value, '$.players') AS member
            JOIN players ON players.id = member.value WHERE user_id IS NULL
        ),
        json_remove(entry.value, '$.name'),
        entry.value
    )))
    FROM json_each(snapshot, '$.entries') AS entry
))
WHERE kind = 'league' AND json_valid(snapshot);

-- A table's `takeovers`, each a seat and who had it, become `handovers`, which also say until when.
-- That is just before the seat was last bought, in the two hands that a snapshot holds. A seat's earlier
-- takeovers, and any from before those hands, are dated before the game began.
UPDATE activities SET snapshot = json_remove(json_set(snapshot, '$.handovers', json((
    SELECT json_group_array(json_object(
        'seat', json_extract(takeover.value, '$[0]'),
        'player', json_extract(takeover.value, '$[1]'),
        'until', json(coalesce((
            SELECT json_array(json_extract(hand.value, '$.number'), 0, event.key)
            FROM json_each(snapshot, '$.state') AS hand, json_each(hand.value, '$.log') AS event
            WHERE json_extract(event.value, '$.event') = 'sat_down'
            AND json_extract(event.value, '$.seat') = json_extract(takeover.value, '$[0]')
            AND NOT EXISTS (
                SELECT 1 FROM json_each(snapshot, '$.takeovers') AS later
                WHERE later.key > takeover.key
                AND json_extract(later.value, '$[0]') = json_extract(takeover.value, '$[0]')
            )
            ORDER BY json_extract(hand.value, '$.number') DESC, event.key DESC LIMIT 1
        ), '[0]'))
    ))
    FROM json_each(snapshot, '$.takeovers') AS takeover
))), '$.takeovers')
WHERE kind = 'table' AND iif(json_valid(snapshot), json_array_length(snapshot, '$.takeovers'), 0) > 0;

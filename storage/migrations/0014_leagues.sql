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

from bot.features.luck.cards import _events


def test_only_entries_with_a_wanted_event_have_their_events_decoded():
    entries = [
        '{"events": [{"event": "shuffled"}, {"event": "dealt"}]}',
        '{"seat": 2, "player": 7, "events": ["this would not decode"]}',
        '{"seat": 2, "player": 8, "events": [{"event": "dealt"}]}',
    ]
    found = [(seats, tag) for seats, tag, _ in _events(entries, 7, ["dealt"])]
    assert found == [([2], "dealt"), ([], "dealt")]

from bot.runtime.downtime import BEAT_SECONDS, Downtime, DowntimeInterval, length_since


def test_only_what_comes_after_the_moment_counts_and_an_overlap_counts_once():
    spells = [
        DowntimeInterval(0, 10),
        DowntimeInterval(15, 30),
        DowntimeInterval(25, 40, server_id=1),
        DowntimeInterval(26, 27),
        DowntimeInterval(50, 51),
    ]
    assert length_since(20, spells) == 20 + 1


async def test_a_crash_counts_from_the_last_beat_and_is_remembered_through_the_next(database):
    now = 1_000

    async def started():
        downtime = Downtime(database, lambda: now)
        await downtime.read()
        await downtime.note_running()
        return downtime

    first = await started()
    now += BEAT_SECONDS
    await first.note_running()
    now += 5
    await first.note_running()
    now += 95
    (await started()).add(now - 1, server_id=2)
    now += 7
    assert (await started()).since(0, server_id=1) == [
        DowntimeInterval(1_300, 1_400),
        DowntimeInterval(1_400, 1_407),
    ]

"""Sets requests beside the versions that were stored while they were being dealt with."""


def askers(run, version, *asks):
    return [
        each
        for each in run.process.interactions
        if each.began < version.moment < each.ended and each.asks in asks
    ]


def meanwhile(versions, interaction, moment):
    """The snapshots from when a request began until that moment."""
    earlier = [version.stored for version in versions if version.moment < interaction.began]
    return earlier[-1:] + [each.stored for each in versions if interaction.began < each.moment < moment]

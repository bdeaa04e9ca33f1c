class Broken(Exception):
    """A promise that a run did not keep."""

    def __init__(self, promise, detail):
        super().__init__(f"{promise}: {detail}")
        self.promise = promise

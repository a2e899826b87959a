"""A clock that tests move by hand. The gradebook, the rules and the site all read it."""

from datetime import datetime, timedelta, timezone


class WallClock:
    def __init__(self, monkeypatch):
        self.moment = datetime.now(timezone.utc)
        monkeypatch.setattr("grader.gradebook.database.datetime", self)

    def now(self, _zone=None):
        self.moment += timedelta(microseconds=1)  # No two things happen at once.
        return self.moment

    def set(self, moment):
        self.moment = moment.astimezone(timezone.utc)

    def advance(self, **time):
        self.moment += timedelta(**time)

"""The ways in which storage says no. Each carries a sentence for a person."""


class Conflict(Exception):
    """Someone else changed the table first, or it is gone. Nothing was written."""

    def __init__(self, message: str = "The table has changed in the meantime.") -> None:
        super().__init__(message)


class Unavailable(Exception):
    """The database is away, full or not answering.

    A write that ends so is stored whole or not at all, and only a later read tells which: the
    answer to a commit can be lost after the commit itself.
    """


class CannotOpen(Exception):
    """The store or the bus cannot be used as configured. Nothing was changed."""

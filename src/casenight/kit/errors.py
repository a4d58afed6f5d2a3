"""What the kit raises. Each message names the cause."""


class BadState(ValueError):
    """It is not a State, no game fits it, or its seat cannot do what was asked."""


class BadCase(ValueError):
    """A case file is malformed, no deal fits it, or it is too tangled to settle."""


class IllegalAction(ValueError):
    """The seat is not prompted, or the action is not on offer. Nothing has changed."""

"""What a coach says to someone who is playing their first game."""

import msgspec

from casenight.engine.offers import Action


class Lesson(msgspec.Struct, frozen=True):
    """One of the moments at which the coach steps in. The page shows each `id` once."""

    id: str
    title: str
    text: str
    target: str | None = None
    """The `data-coach` name of the thing on screen to point at."""


class Hint(msgspec.Struct, frozen=True):
    """A good next action, and why."""

    text: str
    action: Action
    target: str | None = None


class Advice(msgspec.Struct, frozen=True):
    lessons: tuple[Lesson, ...] = ()
    hint: Hint | None = None

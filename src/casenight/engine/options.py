"""The options that every table has."""

from typing import Annotated, Literal

import msgspec

from casenight.engine.pace import LIVE, Pace, slow

Seconds = Annotated[int, msgspec.Meta(ge=1, le=3600)]


class Options(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A game's subclass sets its default timer and adds its own switches.

    The room draws each added boolean as a switch, labelled by the `title` and `description`
    of its `msgspec.Meta`. In its `extra_json_schema`, a house rule that is on by default has
    "x-off", with the two labels for switching it off; "x-needs" names a switch that it needs.
    """

    timer: Seconds | None = None
    bot_pace: Literal["natural", "instant"] = "natural"
    public: bool = False
    tutorial: bool = False
    rated: bool = False
    days: Literal[1, 2, 3, 7] | None = None
    """For each turn of a slow game, in place of the timer."""

    @property
    def pace(self) -> Pace:
        return slow(self.days) if self.days else LIVE

    @property
    def turn_seconds(self) -> int | None:
        return self.pace.turn or self.timer

"""One game as both environments play it: by action numbers, and seen as vectors."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Final, Self

import msgspec

from casenight.engine.catalogue import Mask
from casenight.engine.encoder import AnyEncoder, Vector
from casenight.engine.errors import Refusal
from casenight.engine.events import Seat, Viewer
from casenight.engine.game import AnyGame
from casenight.engine.match import AnyMatch, Match
from casenight.engine.offers import Action
from casenight.engine.options import Options
from casenight.games import GAMES

RENDER_MODES: Final = ("ansi", "human")


@dataclass(frozen=True)
class Terms:
    """What every episode of one environment has in common."""

    game: AnyGame
    seats: int
    options: Options
    odds: bool
    mask_impossible: bool
    render_mode: str | None

    @classmethod
    def read(
        cls,
        name: str,
        seats: int | None,
        options: Mapping[str, Any] | None,
        odds: bool,
        mask_impossible: bool,
        render_mode: str | None,
    ) -> Self:
        """Raises a `ValueError` that names whatever is wrong."""
        game = GAMES.get(str(name).strip().casefold())
        if game is None:
            raise ValueError(f'There is no game "{name}". The games are {", ".join(GAMES)}.')
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(
                f'There is no render mode "{render_mode}". The modes are {", ".join(RENDER_MODES)}.'
            )
        size = game.usual_seats if seats is None else seats
        try:
            chosen = game.read_options({} if options is None else options)
            game.check_seats(size)
            Match.start(game, int(size), "", chosen)
        except Refusal as refusal:
            raise ValueError(refusal.message) from None
        return cls(game, int(size), chosen, odds, mask_impossible, render_mode)


class Episode:
    def __init__(self, terms: Terms, rng: Random) -> None:
        game = terms.game
        if game.encoder is None:
            raise ValueError(f"{game.title} has no encoding as vectors.")
        self.match: AnyMatch = Match.start(
            game, terms.seats, rng.randbytes(32).hex(), terms.options
        )
        self.everyone = frozenset(range(terms.seats))
        self._terms = terms
        opening = self.match.events[0]
        self._encoders: list[AnyEncoder] = [
            game.encoder(opening, seat, terms.odds) for seat in range(terms.seats)
        ]
        self._heard = [0] * terms.seats
        self._latest_mask = -1, 0, b""
        """Whose it is, and after how many events. What it allows needs no second check."""
        self.catalogue = self._encoders[0].catalogue
        self.layout = self._encoders[0].layout

    def actions(self) -> list[Action]:
        """What each action number means, for the caller to keep."""
        actions: list[Action] = msgspec.json.decode(
            msgspec.json.encode(self.catalogue.actions, order="sorted")
        )
        return actions

    def observe(self, seat: Seat, prompted: bool) -> tuple[Vector, Mask]:
        """The mask is empty unless `prompted`."""
        match, game, encoder = self.match, self._terms.game, self._encoders[seat]
        for event in match.events[self._heard[seat] :]:
            encoder.hear(game.redact(event, seat))
        self._heard[seat] = len(match.events)
        view, offers = match.view(seat), match.offers(seat) if prompted else ()
        mask = encoder.mask(view, offers, game.choices, self._terms.mask_impossible)
        self._latest_mask = seat, self._heard[seat], mask.tobytes()
        return encoder.vector(view), mask

    def play(self, seat: Seat, number: int) -> None:
        """Raises a `Refusal`, and changes nothing, if the rules do not allow it."""
        match, action = self.match, self.catalogue.actions[number]
        whose, seq, mask = self._latest_mask
        if whose == seat and seq == len(match.events) and mask[number]:
            match.play_offered(seat, action)
        else:
            match.play(seat, action, self.everyone)

    def render(self, viewer: Viewer) -> str | None:
        """The game so far as `viewer` was told it, a sentence or two a line."""
        game, mode = self._terms.game, self._terms.render_mode
        if mode is None:
            return None
        events = (game.redact(event, viewer) for event in self.match.events)
        text = "\n".join(filter(None, map(game.narrate or repr, events)))
        if mode == "ansi":
            return text
        print(text)
        return None

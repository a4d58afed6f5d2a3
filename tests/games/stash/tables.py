"""Games of The Stash with a known deal, to put a rule to the test."""

from random import Random

from msgspec.structs import replace

from casenight.engine.events import Move, plain
from casenight.engine.headless import numbered_seats, play_out
from casenight.engine.match import Match
from casenight.games.stash import events as e
from casenight.games.stash.game import STASH
from casenight.games.stash.options import StashOptions

ANSWER = ("rosa", "laptop", "workshop")
THREE_HANDS = (
    ("marcus", "vivian", "drill-kit", "kitchen", "gallery", "observatory"),
    ("theo", "odette", "stethoscope", "blowtorch", "library", "boathouse"),
    ("jun", "skeleton-key", "dynamite", "terrace", "wine-cellar", "music-room"),
)
TWO_HANDS = ((*THREE_HANDS[0], "jun"), (*THREE_HANDS[1], "skeleton-key"))
FACE_DOWN = {
    "kitchen": "dynamite",
    "observatory": "terrace",
    "boathouse": "wine-cellar",
    "wine-cellar": "music-room",
}


class Table:
    """Seat 0 is about to take the first turn, with pawns in the locations of `at`."""

    def __init__(self, *at, hands=THREE_HANDS, **options):
        self.options = StashOptions(**options)
        opened = Match.start(STASH, len(hands), "seed", self.options).events[0]
        corners = FACE_DOWN if len(hands) == 2 else {}
        dealt = e.Dealt(None, tuple(map(len, hands)), hands, ANSWER, corners)
        placed = [e.Moved(seat, to, None, (), False) for seat, to in enumerate(at) if to]
        events = (opened, dealt, *placed, e.TurnBegan(0, 1))
        self.match = Match(STASH, "seed", [Move(1, None, None, events)])

    @property
    def prompted(self):
        (seat,) = self.match.prompts
        return seat

    def do(self, kind, **fields):
        return list(self.match.play(self.prompted, {"type": kind, **fields}).events)

    def ask(self, crew, method):
        return self.do("ask", crew=crew, method=method)

    def accuse(self, crew, method, location):
        return self.do("accuse", crew=crew, method=method, location=location)

    def roll(self, *dice):
        seat, seq = self.prompted, self.match.seq + 1
        self.match.apply(Move(seq, seat, {"type": "roll"}, (e.Rolled(seat, dice),)))

    def time_out(self):
        move = self.match.time_out(self.prompted)
        self.match.apply(move)
        return list(move.events)

    def round_to(self, seat):
        self.do("end")
        while self.prompted != seat:
            self.do("end")

    def play_on(self, bot):
        rng = Random(0)
        play_out(self.match, [lambda state: bot(state, rng)] * self.match.state.seats)

    def offered(self):
        return {offer["type"] for offer in self.match.offers(self.prompted)}

    def view(self, viewer):
        return plain(self.match.view(viewer))

    def told(self, viewer, kind):
        return [event for event in self.match.events_for(viewer) if event["type"] == kind]

    def state(self, seat=None):
        seats = numbered_seats(self.match.state.seats)
        return self.match.seat_state(self.prompted if seat is None else seat, seats)


def swapping(one, other):
    """Turns an event into that of a game in which two cards lay in each other's place."""

    def swap(value):
        if isinstance(value, tuple):
            return tuple(map(swap, value))
        if isinstance(value, dict):
            return {key: swap(card) for key, card in value.items()}
        return {one: other, other: one}.get(value, value)

    def change(event):
        hidden = {"hands", "stash", "corners", "card"}.intersection(event.__struct_fields__)
        return replace(event, **{field: swap(getattr(event, field)) for field in hidden})

    return change

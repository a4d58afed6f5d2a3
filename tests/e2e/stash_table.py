"""Games of The Stash brought to a chosen moment, whatever the deal, and a person who plays them."""

from random import Random

from playwright.sync_api import expect

from casenight.games.stash.cards import KINDS, NAMES
from casenight.games.stash.game import STASH
from tests.e2e.page import tab_to

_AFTER_ARRIVAL = """async () => {
  const walk = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 450;
  for (const wait of [0, walk, 0]) {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, wait)));
  }
}"""


def offers(state):
    return {offer["type"]: offer for offer in state["prompt"]["offers"]} if state["prompt"] else {}


def wise_move(state):
    return STASH.bots["normal"](state, Random(state["seq"]))


class Night:
    """A table of people, moved through the API. Between them they know every card."""

    def __init__(self, server, names=("Ada", "Bo", "Cy"), **options):
        self.people = [server.player(name) for name in names]
        self.code = self.people[0].host("stash", len(names), guests=self.people[1:], **options)
        self.hands = [self.state(seat)["view"]["hand"] for seat in range(len(names))]

    def state(self, seat=0):
        return self.people[seat].state(self.code)

    @property
    def turn(self):
        return self.state()["view"]["turn"]

    @property
    def stash(self):
        """With three players or more."""
        held = {card for hand in self.hands for card in hand}
        held.update(self.state()["view"]["face_up"])
        return {kind: (set(cards) - held).pop() for kind, cards in KINDS.items()}

    def act(self, seat, kind, **fields):
        return self.people[seat].act(self.state(seat), {"type": kind, **fields})

    def answer(self):
        """Whoever must show a card shows their first."""
        if question := self.state()["view"]["question"]:
            seat = question["answering"]
            self.act(seat, "show", card=offers(self.state(seat))["show"]["card"][0])

    def pass_turns_to(self, seat):
        while (turn := self.turn) != seat:
            self.act(turn, "end")

    def walk_in(self, seat, rooms=KINDS["location"]):
        """Leaves `seat` just arrived in one of the rooms, with its question still to ask."""
        while True:
            self.pass_turns_to(seat)
            routes = self.act(seat, "roll")["view"]["routes"]
            room = min(rooms, key=lambda room: routes[room]["steps"])
            if self.act(seat, "move", to=room)["view"]["location"]:
                return room
            self.act(seat, "end")

    def put_on_the_spot(self, seat):
        """The player on the right asks about a card of `seat`'s, which is returned."""
        asker, card = (seat - 1) % len(self.people), self.hands[seat][0]
        self.walk_in(asker, [card] if card in KINDS["location"] else KINDS["location"])
        crew, method = (card if card in KINDS[k] else KINDS[k][0] for k in ("crew", "method"))
        self.act(asker, "ask", crew=crew, method=method)
        return card

    def ask_about(self, asker, crew, method):
        """A whole question, answered with the holder's first card, and the end of that turn."""
        room = self.walk_in(asker)
        self.act(asker, "ask", crew=crew, method=method)
        self.answer()
        self.act(asker, "end")
        return crew, method, room

    def gossip(self, turns):
        """Turns of sensible play in which nobody accuses."""
        last = self.state()["view"]["turn_number"] + turns
        while (view := self.state()["view"])["turn_number"] < last:
            state = self.state(view["question"]["answering"] if view["question"] else view["turn"])
            action = wise_move(state)
            action = {"type": "end"} if action["type"] == "accuse" else action
            self.people[state["seat"]].act(state, action)

    def open(self, device, seat=0, size="phone", **options):
        return Person(device(size, player=self.people[seat], **options)).sit_at(self.code)


class Person:
    """Plays actions through the page: by tapping, or by keyboard alone."""

    def __init__(self, page, keyboard=False):
        self.page = page
        self.press = self._type if keyboard else self._tap
        self.dialog = page.get_by_role("dialog")
        self.frame = page.locator("[data-table]")

    def sit_at(self, code):
        self.page.goto(f"/t/{code}")
        expect(self.frame).to_be_visible()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def action(self, kind):
        return self.page.locator(f".layout-actions [data-coach={kind}]")

    def room(self, location):
        return self.page.locator(f"[data-coach=location-{location}]")

    def square(self, card, column):
        return self.page.locator(f'[data-cell="{card} {column}"]')

    def mark(self, card, column, pen):
        self.square(card, column).click()
        self.button(pen).click()

    def turn_to(self, tab):
        self.press(self.page.get_by_role("tab", name=tab))

    def await_prompt(self, state):
        expect(self.frame).to_have_attribute("data-prompt", state["prompt"]["id"])

    def play(self, state, action):
        self.await_prompt(state)
        match action:
            case {"type": "move", "to": location}:
                self.press(self.room(location))
                self.press(self.room(location))
            case {"type": "ask", "crew": crew, "method": method, "location": location}:
                self.pick(crew, method, location)
                self.press(self.button("Ask the table"))
            case {"type": "ask", "crew": crew, "method": method}:
                self.open_dialog("ask")
                self.choose(crew, method)
                self.press(self.button("Ask the table"))
            case {"type": "accuse", "crew": crew, "method": method, "location": location}:
                self.open_dialog("accuse")
                self.choose(crew, method, location)
                self.press(self.button("Check it over"))
                self.press(self.button("Yes, accuse"))
            case {"type": "show", "card": card}:
                if not state["view"]["board"]:
                    self._open_show()
                expect(self.dialog).to_contain_text("Show a card")
                cards = self.dialog.locator("[data-coach=show]")
                self.press(cards.get_by_role("button", name=NAMES[card]))
                self.press(self.dialog.get_by_role("button", name="Show "))
            case {"type": kind}:
                self.leave_dialog()
                self.press(self.action(kind))
                if kind == "end" and offers(state).keys() & {"roll", "move", "ask"}:
                    self.press(self.button("End it anyway"))
        expect(self.page.locator(f'[data-prompt="{state["prompt"]["id"]}"]')).to_have_count(0)

    def pick(self, *cards):
        """Taps rows of a quick case's sheet."""
        for card in cards:
            self.square(card, "stash").tap()

    def _open_show(self):
        """It stays shut for someone who has just touched the sheet."""
        self.page.evaluate(_AFTER_ARRIVAL)
        if not self.dialog.is_visible():
            self.press(self.action("show"))

    def open_dialog(self, kind):
        if kind != "ask" or not self._is_asking():
            self.leave_dialog()
            self.press(self.action(kind))

    def leave_dialog(self):
        if self._is_asking():
            self.press(self.button("Close"))

    def _is_asking(self):
        """Ask opens by itself, a moment after the page has seen the pawn arrive."""
        self.page.evaluate(_AFTER_ARRIVAL)
        return self.dialog.get_by_role("button", name="Ask the table").is_visible()

    def choose(self, *cards):
        for card in cards:
            self.press(self.dialog.locator(f"input[value={card}]"))

    def _tap(self, control):
        control.click()

    def _type(self, control):
        if control.get_attribute("type") != "radio":
            tab_to(self.page, control)
            self.page.keyboard.press("Enter")
            return
        group = self.dialog.locator(f'input[name="{control.get_attribute("name")}"]')
        tab_to(self.page, group.first)
        self.page.keyboard.press("Space")
        for _ in range(group.count()):
            if control.is_checked():
                return
            self.page.keyboard.press("ArrowRight")
        raise AssertionError(f"the arrow keys never reach {control}")

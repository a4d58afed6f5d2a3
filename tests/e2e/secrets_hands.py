"""Playing Dirty Little Secrets through the page."""

from playwright.sync_api import expect

from tests.e2e.page import tab_to


def wait_for(page, state):
    page.locator(f"[data-prompt='{state['prompt']['id']}']").wait_for()


class Hands:
    """Carries out any action as a person would: by tapping, or with the keyboard alone."""

    def __init__(self, page, keyboard=False):
        self.page, self.keyboard = page, keyboard
        self.sheet = page.get_by_role("dialog")

    def press(self, control):
        if self.keyboard:
            tab_to(self.page, control)
            self.page.keyboard.press("Enter")
        else:
            control.tap()

    def button(self, name):
        self.press(self.page.get_by_role("button", name=name))

    def choose(self, group, index):
        radios = self.sheet.get_by_role("group", name=group).get_by_role("radio")
        if not self.keyboard:
            radios.nth(index).tap()
            return
        checked = radios.and_(self.page.locator(":checked"))
        tab_to(self.page, checked if checked.count() else radios.first)
        self.page.keyboard.press("Space")
        while not radios.nth(index).is_checked():
            self.page.keyboard.press("ArrowDown")

    def card(self, seat, slot):
        return self.page.locator(f"[data-coach=card-{seat}-{slot}]")

    def pick(self, slots):
        for slot in slots:
            self.press(self.sheet.locator(f"button[data-slot={'ABCDE'[slot]}]"))

    def do(self, state, action):
        wait_for(self.page, state)
        getattr(self, f"_{action['type']}")(state, action)
        expect(self.page.locator(f"[data-prompt='{state['prompt']['id']}']")).to_have_count(0)

    def _arrange(self, state, action):
        for time in action["cards"]:
            self.button(f"{time} a.m.,")
        self.button("Lay them face down")

    def _collect(self, state, action):
        self.button("Collect" if self.keyboard else "Evidence in the pool")
        if state["view"]["pool"] == 1:
            self.button("End the game")

    def _accuse(self, state, action):
        self.press(self.card(action["seat"], action["slot"]))
        self.choose("name its Time", action["time"] - 1)
        self.button(f"Accuse: {action['time']} a.m.")

    def _use(self, state, action):
        if action["badge"]:
            self.button("Use the Badge")
            self.press(self.sheet.get_by_role("button", name=f"{action['card']} a.m.,"))
        else:
            self.press(self.page.locator(".secrets-mine .card", has_text=f"{action['card']} a.m.,"))
        fitting = {"card": [action["card"]], "badge": [action["badge"]]}.items()
        seats = [o["seat"][0] for o in state["prompt"]["offers"] if fitting <= o.items()]
        if len(seats) > 1:
            self.choose("On whom?", seats.index(action["seat"]))
        self.pick([action["slot"]] if "slot" in action else action.get("slots", ()))
        if "time" in action:
            self.choose("Which Time?", action["time"] - 1)
        if "swap" in action:
            self.choose("In secret", 0 if action["swap"] else 1)
        self.button("Use it")

    def _expose(self, state, action):
        self.press(self.card(state["view"]["turn"], action["slot"]))

    def _cover(self, state, action):
        cards = state["view"]["players"][state["seat"]]["cards"]
        self.button("Cover your tracks")
        if sum(map(bool, cards)) > 3:
            self.pick(action["from"])
        places = [slot for slot, card in enumerate(cards) if not card or slot in action["from"]]
        for slot, to in zip(action["from"], action["to"], strict=True):
            self.choose(f"({cards[slot]['time']}) goes to", places.index(to))
        self.button("Lay them down")

    def _claim(self, state, action):
        self.button("Claim the Badge")
        self.button("Claim it")

    def _end(self, state, action):
        self.button("End turn")

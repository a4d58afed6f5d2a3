"""The notes: the whole sheet in view, how few taps it takes, and the assistant."""

import re

from playwright.sync_api import expect

from casenight.games.stash.cards import CARDS, CREW, KINDS, METHODS, NAMES
from tests.e2e.stash_table import Night, Person, offers
from tests.live import eventually

ALIKE_NAMES = [
    "Alexandra Papadopoulou-Smith",
    "Christina Montgomery",
    "Christopher Wolfeschlegel",
    "Alexandra Papadakis",
    "Alexander the Great",
    "Maximiliana von Hohenzollern",
]
SCREENS = [(390, 664), (375, 553), (1280, 800)]
ROWS_IN_VIEW = """(rows) => rows.filter((row) => {
  const {left, right, top, bottom} = row.getBoundingClientRect();
  const corners = [[left + 2, top + 3], [right - 2, bottom - 3]];
  return corners.every(([x, y]) => row.contains(document.elementFromPoint(x, y)));
}).length"""
MARKS = """(cells) => Object.fromEntries(cells
  .map((cell) => [cell.dataset.cell, cell.ariaLabel.split(": ").at(-1)])
  .filter(([, mark]) => mark !== "blank"))"""
BROKEN_OR_CLIPPED = """(titles) => titles.filter((title) => {
  const box = (title.closest(".card") ?? title).getBoundingClientRect();
  const words = document.createTreeWalker(title, NodeFilter.SHOW_TEXT);
  const text = words.nextNode();
  return [...text.data.matchAll(/\\S+/g)].some(({0: word, index}) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const [part, ...rest] = range.getClientRects();
    return part && (rest.length || part.left < box.left - 1 || part.right > box.right + 1);
  });
}).map((title) => title.textContent)"""


def says(square, words):
    expect(square).to_have_accessible_name(re.compile(f": {re.escape(words)}$"))


def stored_marks(night):
    return night.people[0].call("GET", f"/api/tables/{night.code}/notes")["notes"].get("marks", {})


def marks(person):
    return person.page.locator("td[data-cell]").evaluate_all(MARKS)


def lit_rows(person):
    return person.page.locator(".stash-row-lit").evaluate_all(
        "all => all.map((r) => r.dataset.row)"
    )


def note_button(person):
    return person.page.locator("[data-coach=note]:visible").first


def count_taps(person):
    """Gives a function that says how many taps the page has had since it was last asked."""
    person.page.evaluate("taps = 0; addEventListener('pointerdown', () => { taps++ }, true)")
    return lambda: person.page.evaluate("() => { const made = taps; taps = 0; return made }")


def at_each_size(person):
    for width, height in SCREENS:
        person.page.set_viewport_size({"width": width, "height": height})
        expect(person.page.locator(".layout-desk")).to_have_count(int(width > 1000))
        yield width


def test_all_21_rows_and_six_distinct_names_are_in_view_with_the_latest_question(server, device):
    night = Night(server, ALIKE_NAMES)
    night.gossip(turns=8)
    asked = night.ask_about(1, "jun", "skeleton-key")
    me = night.open(device)
    me.turn_to("Notes")
    names = me.page.locator(".stash-sheet-player")
    for width in at_each_size(me):
        assert me.page.locator("[data-row]").evaluate_all(ROWS_IN_VIEW) == 21, width
        expect(me.page.get_by_role("region", name="Questions")).to_be_in_viewport(ratio=1)
        assert lit_rows(me) == list(asked)
        assert len(set(names.all_inner_texts())) == 6
        assert names.evaluate_all("all => all.every((e) => e.scrollWidth <= e.clientWidth)"), width
        assert me.page.locator(".stash-sheet-name").evaluate_all(BROKEN_OR_CLIPPED) == []

    def pawns(place):
        return me.page.locator(f"{place} .seat-badge").evaluate_all(
            "a => a.map((e) => e.innerHTML)"
        )

    assert len(set(pawns(".players"))) == 6
    assert pawns(".players") == pawns(".stash-sheet thead") == pawns(".stash-where")


def test_no_name_on_a_card_is_broken_or_cut_off(server, device):
    me = Night(server, ["Ada", "Bo"]).open(device)
    titles = me.page.locator(".card-title")
    expect(titles).to_have_count(7)
    for place in ["hand", "rules"]:
        for width in at_each_size(me) if place == "hand" else [1280]:
            assert titles.evaluate_all(BROKEN_OR_CLIPPED) == [], (place, width)
        me.page.goto("/rules/stash")
        expect(titles).to_have_text([NAMES[card] for card in CARDS])


def test_your_hand_takes_one_tap_and_a_whole_question_at_most_two(server, device):
    night = Night(server, ALIKE_NAMES)
    # The asker's right-hand neighbour answers after four passes. The viewer is the first to pass.
    stash, hand = night.stash, night.hands[4]
    rooms = [stash["location"], *(c for c in (*hand, *night.hands[5]) if c in KINDS["location"])]
    held = hand[0]
    night.walk_in(5, [held] if held in KINDS["location"] else rooms)
    crew, method = (held if held in KINDS[kind] else stash[kind] for kind in ("crew", "method"))
    cards = night.act(5, "ask", crew=crew, method=method)["view"]["question"]["cards"]
    night.answer()
    me = night.open(device)
    taps = count_taps(me)

    me.button("Note my hand").tap()
    own = {f"{c} 0": "has it" if c in night.hands[0] else "does not have it" for c in CARDS}
    assert (marks(me), taps()) == (own, 1)

    me.turn_to("Notes")
    note_button(me).tap()
    passes = {f"{card} {seat}": "does not have it" for card in cards for seat in range(4)}
    one_of = {f"{card} 4": "one of group 1" for card in cards}
    assert (marks(me), taps()) == (own | passes | one_of, 2)
    expect(note_button(me)).to_have_text("Noted")

    me.button("Undo the last mark").tap()
    assert marks(me) == own
    expect(note_button(me)).to_have_text("Note it")


def test_the_card_shown_to_you_is_noted_from_the_board_with_one_tap(server, device):
    night = Night(server)
    shown = night.put_on_the_spot(1)
    night.act(1, "show", card=shown)
    me = night.open(device)
    taps = count_taps(me)
    note_button(me).tap()
    assert (marks(me), taps()) == ({f"{shown} 1": "has it"}, 1)


def test_questions_wait_until_they_are_noted_and_can_be_stepped_through(server, device):
    night = Night(server)
    questions = [night.ask_about(1 + n % 2, CREW[n], METHODS[n]) for n in range(3)]
    me = night.open(device)
    me.turn_to("Notes")
    stepper = me.page.get_by_role("region", name="Questions")
    taps = count_taps(me)
    note_button(me).tap()
    for waiting in (2, 1):
        taps()
        expect(note_button(me)).to_have_text(f"{waiting} to note")
        note_button(me).tap()
        assert lit_rows(me) == list(questions[2 - waiting])
        note_button(me).tap()
        assert taps() == 2

    me.button("Earlier question").tap()
    night.ask_about(1, "rosa", "laptop")
    expect(note_button(me)).to_have_text("1 to note")
    expect(stepper).to_contain_text("Question 1")
    me.button("Later question").tap()
    assert lit_rows(me) == list(questions[1])

    eventually(lambda: stored_marks(night))
    me.page.reload()
    expect(note_button(me)).to_have_text("Note it")
    expect(note_button(me)).not_to_have_attribute("data-more", re.compile("."))


def test_tapping_a_card_anywhere_goes_to_its_row(server, device):
    night = Night(server)
    night.ask_about(1, "jun", "laptop")
    me = night.open(device)
    own = night.hands[0][0]
    for tab, place, text, card in [
        ("Board", ".stash-hand .card", NAMES[own], own),
        ("Board", ".stash-scene .stash-slip", "Jun", "jun"),
        ("Notes", ".stash-stepper .stash-slip", "Laptop", "laptop"),
        ("Where", ".stash-where .stash-card-name", "Terrace", "terrace"),
        ("Log", ".log .stash-card-name", "Jun", "jun"),
    ]:
        me.turn_to(tab)
        me.page.locator(place, has_text=text).last.tap()
        expect(me.page.locator(".stash-row-current:visible")).to_have_attribute("data-row", card)


def test_tapping_notes_steadily_while_turns_arrive_plays_no_move(server, device):
    night = Night(server)
    night.pass_turns_to(1)
    me = night.open(device, double_taps=True)
    me.turn_to("Notes")
    me.square("workshop", 1).tap()
    # The lowest controls lie where Roll, End turn and the Show sheet's button would appear.
    targets = [me.square("workshop", 2), me.button("Has"), me.square("jun", 1), me.button("Maybe")]
    boxes = [target.bounding_box() for target in targets]

    def tap_on():
        state = night.state()
        me.await_prompt(state)
        for box in boxes * 2:
            me.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            me.page.wait_for_timeout(80)
        assert night.state()["seq"] == state["seq"]
        assert [target.bounding_box() for target in targets] == boxes
        expect(me.dialog).to_have_count(0)

    night.pass_turns_to(0)
    tap_on()
    night.act(0, "roll")
    tap_on()
    night.act(0, "end")
    night.walk_in(0)
    tap_on()
    night.act(0, "end")
    card = night.put_on_the_spot(0)
    tap_on()
    me.page.touchscreen.tap(boxes[1]["x"] + 9, boxes[1]["y"] + 9)
    says(me.square("jun", 1), "has it")

    expect(me.page.get_by_role("region", name="Questions")).to_contain_text("You must show a card")
    me.turn_to("Board")
    expect(me.dialog).to_contain_text("Show a card")
    me.page.wait_for_timeout(1100)  # until the guard against stray taps has lapsed
    me.page.touchscreen.tap(200, 100)
    me.play(night.state(), {"type": "show", "card": card})


def test_a_turn_that_arrives_leaves_the_keyboard_in_the_notes(server, device):
    night = Night(server)
    night.pass_turns_to(1)
    me = night.open(device, size="desktop")
    me.square("jun", 1).click()
    night.pass_turns_to(0)
    expect(me.action("roll")).to_be_visible()
    me.page.wait_for_timeout(200)
    me.page.keyboard.press("Enter")
    says(me.square("jun", 1), "does not have it")
    assert "roll" in offers(night.state())


def test_bots_wait_for_a_lone_player_who_can_skip_to_the_result_once_out(server, device):
    ada = server.player()
    code = ada.host("stash", 4, bots=["easy"] * 3)
    # Up to her own turn, so that no Show sheet lies over the menu.
    ada.play(
        code,
        lambda state: {"type": "show", "card": offers(state)["show"]["card"][0]},
        until=lambda state: "show" not in offers(state),
    )
    me = Person(device(player=ada)).sit_at(code)
    me.button("Menu").tap()
    me.page.get_by_role("switch", name="Bots wait").last.check()
    me.button("Close").tap()
    go_on = me.button("Go on")

    def play_until_held(choose):
        while not go_on.is_visible():
            if (state := ada.state(code))["prompt"]:
                ada.act(state, choose(state))
            me.page.wait_for_timeout(20)

    def idle(state):
        cards = offers(state).get("show", {}).get("card")
        return {"type": "show", "card": cards[0]} if cards else {"type": "end"}

    def lose(state):
        offered, view = offers(state), state["view"]
        if "accuse" in offered:
            own = {kind: max(KINDS[kind], key=view["hand"].__contains__) for kind in KINDS}
            return {"type": "accuse", **own}
        if "move" in offered:
            return {
                "type": "move",
                "to": min(view["routes"], key=lambda r: view["routes"][r]["steps"]),
            }
        return {"type": "roll"} if "roll" in offered else idle(state)

    me.turn_to("Notes")
    play_until_held(idle)
    held_at = ada.state(code)["seq"]
    expect(me.page.locator(".status-line")).to_contain_text("The bots wait")
    me.button("Note my hand").tap()
    me.page.wait_for_timeout(300)
    assert ada.state(code)["seq"] == held_at
    go_on.tap()
    eventually(lambda: ada.state(code)["seq"] > held_at)

    me.turn_to("Board")
    while 0 not in (state := ada.state(code))["view"]["out"]:
        if state["prompt"]:
            ada.act(state, lose(state))
        else:
            go_on.evaluate_all("all => all[0]?.click()")
    # It is in the action bar, or in the Show sheet if a bot has just asked.
    skip = me.button("Skip to the result")
    while not ada.state(code)["skipping"]:
        me.page.get_by_role("button", name="Show a card").evaluate_all("all => all[0]?.click()")
        skip.evaluate_all("all => all[0]?.click()")
    expect(me.page.locator(".stash-solution")).to_be_visible(timeout=120_000)


def test_notes_survive_a_reload_and_a_change_of_device(server, device):
    """S23"""
    night = Night(server)
    phone = night.open(device)
    phone.turn_to("Notes")
    phone.mark("marcus", 1, "Has")
    phone.mark("theo", 1, "Has not")
    phone.mark("jun", 1, "Maybe")
    phone.button("One of").click()
    phone.button("1").click()
    phone.button("Back to the pens").click()
    phone.square("rosa", 2).click()
    phone.mark("vivian", "stash", "Ruled out")
    phone.page.get_by_role("grid").focus()
    for key in ["ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight", "4", "m"]:
        phone.page.keyboard.press(key)
    eventually(lambda: stored_marks(night).get("theo", {}).get("2", {}).get("mark"))

    phone.page.reload()
    phone.turn_to("Notes")
    for person in phone, night.open(device, size="desktop"):
        says(person.square("marcus", 1), "has it")
        says(person.square("theo", 1), "does not have it")
        says(person.square("jun", 1), "may have it, one of group 1")
        says(person.square("rosa", 2), "blank")
        says(person.square("vivian", "stash"), "ruled out")
        says(person.square("theo", 2), "may have it, one of group 4")


def test_notes_stored_by_the_first_release_open_and_are_added_to(server, device):
    night = Night(server)
    released = {
        "jun": {"1": {"mark": "maybe", "groups": [1, 9]}, "stash": {"mark": "has", "groups": []}},
        "rosa": {},
    }
    document = {"notes": {"marks": released, "assistant": False}}
    night.people[0].call("PUT", f"/api/tables/{night.code}/notes", document)
    me = night.open(device, size="desktop")
    says(me.square("jun", 1), "may have it, one of groups 1, 9")
    says(me.square("jun", "stash"), "in the stash")
    me.button("Note my hand").first.click()
    eventually(lambda: "0" in stored_marks(night)["jun"])
    assert stored_marks(night)["jun"].items() >= released["jun"].items()


def test_a_spectator_can_keep_notes_too(server, device):
    night = Night(server)
    card = night.put_on_the_spot(1)
    night.answer()
    spectator = Person(device()).sit_at(night.code)
    note_button(spectator).tap()
    spectator.page.reload()
    spectator.turn_to("Notes")
    says(spectator.square(card, 1), "one of group 1")


def test_the_assistant_starts_off_and_never_overwrites_your_marks(server, device):
    """S24"""
    night = Night(server)
    shown = night.put_on_the_spot(1)
    night.act(1, "show", card=shown)
    first, second, *_ = night.hands[0]
    me = night.open(device, size="desktop")
    assistant = me.page.get_by_role("switch", name="Assistant")
    expect(assistant).not_to_be_checked()
    assert marks(me) == {}
    me.mark(first, 0, "Maybe")

    assistant.check()
    says(me.square(first, 0), "may have it")
    says(me.square(second, 0), "has it (assistant)")
    says(me.square(shown, 1), "has it (assistant)")
    says(me.square(shown, 2), "blank")


def test_the_assistant_starts_on_in_the_tutorial(server, device):
    """S24"""
    me = Night(server, tutorial=True).open(device, size="desktop")
    expect(me.page.get_by_role("switch", name="Assistant")).to_be_checked()


def test_ask_and_accuse_show_your_marks_and_the_review_finds_a_wrong_one(server, device):
    night = Night(server)
    night.walk_in(0)
    stash = night.stash
    me = night.open(device, size="desktop")
    me.mark(stash["crew"], 1, "Has")
    me.mark(stash["method"], 2, "Has not")
    own = [card for card in night.hands[0] if card in (*CREW, *METHODS)]
    for dialog, held in [("ask", own), ("accuse", night.hands[0])]:
        me.action(dialog).click()
        for name in [
            f"{NAMES[stash['crew']]} Bo: has it. Held by Bo",
            f"{NAMES[stash['method']]} Cy: does not have it.",
        ]:
            expect(me.dialog.get_by_role("radio", name=name)).to_have_count(1)
        expect(me.dialog.locator(".stash-pick-marks .stash-sign:visible")).to_have_count(2)
        expect(me.dialog.get_by_role("radio", name="In your hand")).to_have_count(len(held))
        me.button("Close").click()

    eventually(lambda: stash["method"] in stored_marks(night))
    night.act(0, "accuse", **stash)
    me.page.get_by_role("link", name="Review").click()
    wrong = me.page.locator("details", has_text="Wrong marks (1)")
    expect(wrong).to_contain_text(f"Bo does not have {NAMES[stash['crew']]}.")

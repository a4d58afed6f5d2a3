"""Word Caper in a browser: whole games in each role, by tap and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.caper_table import (
    DETECTIVE,
    OPEN_QUESTION,
    STEAL,
    THIEF,
    Pair,
    button,
    card,
    first_theft,
    prompted,
    spell,
    tab,
    taken,
)
from tests.e2e.page import dismiss_moments, inspect_screen, tab_to

LESSON_IS_CLEAR_OF_ITS_TARGET = """() => {
  const box = (selector) => document.querySelector(selector)?.getBoundingClientRect();
  const [lesson, ring] = [box(".coach-lesson"), box(".coach-ring")];
  return ring && (lesson.top >= ring.bottom || lesson.bottom <= ring.top);
}"""


@pytest.fixture
def pair(server):
    return Pair(server)


def test_enter_straight_after_typing_shows_the_reading_and_then_asks(device, pair):
    _, detective, code = pair.members
    pair.steal()
    page = pair.open(device, DETECTIVE)
    page.route("**/preview", lambda route: None)  # held until the route is taken away
    page.get_by_role("textbox").fill("is there an r")
    with page.expect_request("**/preview"):
        page.keyboard.press("Enter")
    expect(button(page, "Asking…")).to_be_visible()
    assert detective.state(code)["view"]["questions_used"] == 0
    with page.expect_request("**/actions"):
        page.unroute("**/preview")
    expect(page.get_by_role("textbox")).to_have_value("")
    assert detective.state(code)["view"]["questions_used"] == 1


def test_a_typed_question_is_read_once_the_network_is_back(device, pair):
    pair.steal()
    page = pair.open(device, DETECTIVE)
    page.route("**/preview", lambda route: route.abort())
    page.get_by_role("textbox").fill("is there an r")
    page.keyboard.press("Enter")
    expect(page.locator("#caper-feedback")).to_contain_text("cannot be reached")
    page.unroute("**/preview")
    expect(page.locator("#caper-feedback")).to_contain_text("Read as")
    button(page, "Ask", exact=True).tap()
    expect(page.get_by_role("textbox")).to_have_value("")


def test_a_lone_word_typed_in_an_enhanced_interrogation_is_the_guess(device, pair):
    robbed = pair.steal()
    pair.ask()
    pair.search(robbed)
    page = pair.open(device, DETECTIVE)
    page.get_by_role("textbox", name="Ask about the Caper itself").fill(pair.caper)
    expect(button(page, "Guess it")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("You win")


@pytest.mark.slow
def test_a_detective_plays_a_whole_game_on_a_phone(device, pair):
    thief, detective, code = pair.members
    page = pair.open(device, DETECTIVE)
    dismiss_moments(page)
    expect(page.locator(".status-line")).to_contain_text("is picking a Caper")
    grid, caper, wrong = pair.grid, pair.caper, pair.wrong[0]

    def steal():
        return pair.steal(), prompted(page, detective, code)

    # Round 1: a refusal, a typed question, a reload, notes, a question from the kit, and a catch.
    robbed, state = steal()
    question = page.get_by_role("textbox", name="Ask about the robbed word")
    feedback = page.locator("#caper-feedback")
    question.fill("is it in the top row?")
    expect(feedback).to_contain_text("never about their position")
    question.fill("more than 6 letters long?")
    expect(feedback).to_contain_text("Read as “Does it have at least 7 letters?”")
    expect(page.locator(".caper-grid .caper-Yes")).to_have_count(sum(len(w) > 6 for w in grid))
    inspect_screen(page, "caper-asking")
    button(page, "Ask", exact=True).tap()
    taken(page, state)
    page.reload()
    state = prompted(page, detective, code)
    answer = "Yes" if len(grid[robbed]) > 6 else "No"
    expect(page.locator(".caper-trail")).to_contain_text(f"at least 7 letters? {answer}")
    other = (robbed + 1) % 9
    card(page, other).tap()
    inspect_screen(page, "caper-searching")
    button(page, "Rule out").tap()
    expect(card(page, other)).to_contain_text("your Investigate token")
    button(page, "Question kit").tap()
    button(page.get_by_role("dialog"), "Close").tap()
    button(page, "Question kit").tap()
    kit = page.get_by_role("dialog")
    button(kit, grid[robbed][0].upper(), exact=True).tap()
    expect(kit.locator(".caper-piles > div", has_text="Yes")).to_contain_text(grid[robbed].upper())
    inspect_screen(page, "caper-kit")
    button(kit, "Ask").tap()
    taken(page, state)
    page.reload()
    card(page, robbed).tap()
    button(page, f"Search {grid[robbed].upper()}").tap()
    guess = page.get_by_role("textbox", name="Your five-letter guess")
    guess.wait_for()
    page.reload()
    expect(page.get_by_role("timer")).to_be_visible()
    guess.fill("zzzzz")
    expect(feedback).to_contain_text("not in the dictionary")
    for _ in "zzzzz":
        button(page, "Delete").tap()
    spell(page, wrong)
    button(page, "Guess").tap()

    # Round 2: the Thief answers in person, and the catch is an Enhanced one.
    robbed, state = steal()
    expect(page.locator(".caper-trail .caper-tiles")).to_have_text(re.compile(f"^{wrong[0]}"))
    expect(card(page, other)).not_to_contain_text("Investigate token")
    question.fill(OPEN_QUESTION)
    button(page, "Ask the Thief").tap()
    thief.act(thief.next_decision(code), {"type": "answer", "reply": "no"})
    prompted(page, detective, code)
    card(page, robbed).tap()
    button(page, "Search").tap()
    page.get_by_role("textbox", name="Ask about the Caper itself").fill(f"starts with {caper[0]}")
    expect(feedback).to_contain_text("Read as")
    inspect_screen(page, "caper-interrogation")
    button(page, "Ask", exact=True).tap()
    guess.fill(caper.upper())
    expect(page.get_by_role("region", name="Evidence")).to_contain_text("Yes")
    inspect_screen(page, "caper-guessing")
    tab(page, "Notes")
    expect(page.get_by_role("list", name="Leads")).to_contain_text(grid[robbed].upper())
    inspect_screen(page, "caper-notes")
    tab(page, "Cards")
    button(page, "Guess").tap()

    expect(page.get_by_role("heading", name="You win")).to_be_visible()
    expect(page.locator(".caper-thefts li")).to_have_count(2)
    row = page.get_by_role("row").filter(has_text=OPEN_QUESTION)
    expect(row).to_contain_text(f"{grid[robbed].upper()}No")
    inspect_screen(page, "caper-ending")

    page.get_by_role("link", name="Review").tap()
    expect(page.locator(".caper-steps summary").last).to_contain_text("1 Caper possible")
    inspect_screen(page, "caper-review")
    for viewer, thefts in (("all", 1), (DETECTIVE, 0)):
        page.goto(f"/t/{code}/replay?as={viewer}&at=4")
        expect(page.locator(".caper-scene .caper-card")).to_have_count(9)
        expect(page.locator(".caper-theft")).to_have_count(thefts)
    inspect_screen(page, "caper-replay")


def test_a_thief_plays_a_whole_game_on_a_phone(device, pair):
    thief, detective, code = pair.members
    page = pair.open(device, THIEF)
    dismiss_moments(page)
    word = page.get_by_role("textbox", name="Your five-letter Caper")
    feedback = page.locator("#caper-feedback")
    word.fill("zzzzz")
    expect(feedback).to_contain_text("Unknown word")
    page.reload()
    expect(word).to_have_value("zzzzz")
    button(page, "Ideas").tap()
    idea = button(page.get_by_role("group", name="Ideas"), None).first
    first = idea.inner_text()
    button(page, "More ideas").tap()
    expect(idea).not_to_have_text(first)
    idea.tap()
    expect(feedback).to_contain_text("Its Secret Letter is")
    inspect_screen(page, "caper-planning")
    button(page, "Plan the Caper").tap()
    expect(word).to_have_count(0)

    for round_ in range(1, 5):
        state = prompted(page, thief, code)
        if round_ == 2:
            page.reload()
        robbed = first_theft(state, avoid=state["view"]["meeple"])["card"]
        card(page, robbed).tap()
        if round_ == 2:
            button(page, "Mastermind").tap()
            inspect_screen(page, "caper-stealing")
        button(page, STEAL).tap()
        detective.act(detective.next_decision(code), {"type": "ask", "text": OPEN_QUESTION})
        prompted(page, thief, code)
        if round_ == 1:
            page.reload()
            expect(page.locator(".caper-asked")).to_contain_text(OPEN_QUESTION)
            inspect_screen(page, "caper-answering")
        button(page, "No", exact=True).tap()
        # Searching the first card robbed, a round later, keeps the meeple out of the way.
        thefts = thief.state(code)["view"]["thefts"]
        state = detective.next_decision(code)
        state = detective.act(state, {"type": "search", "card": thefts[0]["card"]})
        if round_ == 1:
            detective.act(state, {"type": "guess", "word": "aahed"})

    assert thefts[1]["thief_card"] == "mastermind"
    detective.play(code, lambda state: {"type": "guess", "word": "aahed"})
    expect(page.get_by_role("heading", name="You win")).to_be_visible()
    expect(page.locator(".caper-thefts li")).to_have_count(4)


@pytest.mark.parametrize("seat", [THIEF, DETECTIVE])
@pytest.mark.slow
def test_a_whole_game_against_a_bot_by_keyboard_alone(device, server, seat):
    player = server.player()
    code = player.host("caper", 2, seat=seat, bots=["easy"])
    page = device("desktop", player=player)
    page.goto(f"/t/{code}")

    guesses = iter(["stone", "crane", "light", "mouse", "train", "plumb"])

    def press(target):
        tab_to(page, target)
        page.keyboard.press("Enter")

    while (state := prompted(page, player, code))["status"] != "over":
        kinds = [offer["type"] for offer in state["prompt"]["offers"]]
        if "steal" in kinds:
            expect(page.locator(".caper-card:focus")).to_have_count(1)
            page.keyboard.press("Enter")
            press(button(page, STEAL))
        elif "search" in kinds:
            press(card(page, state["view"]["left"][0]))
            press(button(page, "Search"))
        else:
            expect(page.get_by_role("textbox")).to_be_focused()
            typed = {
                "plan": (state["view"]["ideas"] or [""])[0],
                "ask": "any e's",
                "guess": next(guesses) if kinds[0] == "guess" else "",
            }
            page.keyboard.type(typed[kinds[0]])
            if kinds[0] == "ask":
                expect(page.locator("#caper-feedback")).to_contain_text("Read as")
            page.keyboard.press("Enter")
        taken(page, state)
    if seat == THIEF:
        press(button(page, "Result"))
    expect(page.locator(".ending")).to_contain_text(state["view"]["caper"].upper())


@pytest.mark.parametrize(
    ("seat", "lessons"), [(THIEF, {"plan", "steal"}), (DETECTIVE, {"ask", "search"})]
)
def test_the_tutorial_is_played_to_its_end_by_following_the_coach(device, server, seat, lessons):
    player = server.player()
    code = player.host("caper", 2, seat=seat, bots=["easy"], tutorial=True)
    page = device("small", player=player)
    page.goto(f"/t/{code}")
    lesson, seen = page.locator("[data-lesson]"), set()
    while (state := prompted(page, player, code))["status"] != "over":
        lesson.or_(button(page, "Do it")).first.wait_for()
        if lesson.count():
            if not seen:
                inspect_screen(page, f"caper-coach-{seat}")
            page.wait_for_function(LESSON_IS_CLEAR_OF_ITS_TARGET)
            seen.add(name := lesson.get_attribute("data-lesson"))
            button(page, "Got it").tap()
            expect(page.locator(f'[data-lesson="{name}"]')).to_have_count(0)
        else:
            button(page, "Do it").tap()
            taken(page, state)
    assert seen >= lessons
    if seat == THIEF:
        button(page, "Result").tap()
    expect(page.locator(".ending")).to_be_visible()


def test_the_kit_closes_when_its_prompt_does(device, server):
    player = server.player()
    page = device(player=player)
    code = player.host("caper", 2, seat=DETECTIVE, bots=["easy"])
    page.goto(f"/t/{code}")
    button(page, "Question kit").tap()
    player.act(player.next_decision(code), {"type": "ask", "text": "any e's"})
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(button(page, "Question kit")).to_have_count(1)


def test_the_rules_page(device):
    page = device()
    page.goto("/rules/caper")
    expect(page.get_by_role("img", name="bobby: B and Y in place; B elsewhere")).to_be_visible()
    inspect_screen(page, "caper-rules")

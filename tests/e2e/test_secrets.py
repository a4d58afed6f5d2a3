"""Dirty Little Secrets in a real browser."""

import re
from functools import partial
from random import Random

import pytest
from playwright.sync_api import expect

from casenight.games.secrets.game import SECRETS
from tests.e2e.names import LONG_NAMES
from tests.e2e.page import dismiss_moments, inspect_screen
from tests.e2e.secrets_hands import COLLECT, END, Hands, acts, seated, wait_for
from tests.games.secrets.tables import ASKER, DUSTER, ROUGH, accuse, cover, expose, use


def play_to_the_end(person, code, hands):
    rng = Random(1)
    dismiss_moments(hands.page)
    while (state := person.next_decision(code))["status"] != "over":
        hands.do(state, SECRETS.bots["normal"](state, rng))
    return state


def test_a_double_tap_does_not_end_the_turn_with_its_second_tap(server, device):
    layouts = [[1, 2, 3, 4, 5]] * 2
    (ada, _), code, page = seated(server, partial(device, double_taps=True), layouts)
    box = page.get_by_role("button", name="Collect", exact=True).bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.up()
    expect(page.get_by_role("button", name="Collect", exact=True)).to_be_disabled()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.get_by_role("tab", name="Log").click()
    expect(page.locator(".pane-log")).to_contain_text("You collected")
    assert ada.state(code)["view"]["turn"] == 0


@pytest.mark.slow
def test_a_whole_four_seat_game_on_a_phone_then_its_review_and_replay(server, device):
    ada = server.player(LONG_NAMES[0])
    code = ada.host("secrets", 4, bots=["normal", "easy", "normal"])
    page = device(player=ada)
    page.goto(f"/t/{code}")
    page.get_by_role("button", name="1 a.m.,").tap()
    inspect_screen(page, "secrets-choosing")
    page.reload()
    page.get_by_role("button", name="Take it back from slot A").tap()
    state = play_to_the_end(ada, code, Hands(page))

    scores = state["view"]["scores"]
    expect(page.locator(".secrets-score dl > :last-child dd")).to_have_count(4)
    shown = page.locator(".secrets-score dl > :last-child dd").all_inner_texts()
    assert sorted(shown) == sorted(f"= {score}" for score in scores)
    winners = sum(scores[seat] for seat in state["winners"][:2])
    if len(state["winners"]) == 2:
        expect(page.locator(".secrets-together").first).to_have_text(f"Together {winners}")
    inspect_screen(page, "secrets-ending")

    page.get_by_role("link", name="Review").tap()
    made = [e for e in state["events"] if e["type"] == "accused" and e["seat"] == 0]
    expect(page.get_by_role("heading", name="Sure things missed")).to_be_visible()
    expect(page.locator(".secrets-odds")).to_have_count(len(made))
    inspect_screen(page, "secrets-review")

    began = next(e["seq"] for e in state["events"] if e["type"] == "turn_began")
    for viewer, hidden in (("all", 0), ("1", 10)):
        page.goto(f"/t/{code}/replay?as={viewer}&at={began}")
        expect(page.locator(".secrets-player .card")).to_have_count(20)
        expect(page.locator(".secrets-player .card-back")).to_have_count(hidden)


@pytest.mark.slow
def test_a_whole_game_by_keyboard_alone(server, device):
    ada = server.player("Ada")
    code = ada.host("secrets", 2, bots=["easy"])
    page = device(player=ada)
    page.goto(f"/t/{code}")
    expect(page.get_by_role("button", name="1 a.m.,")).to_be_focused()
    play_to_the_end(ada, code, Hands(page, keyboard=True))
    expect(page.locator(".secrets-ending")).to_be_visible()


@pytest.mark.slow
def test_the_first_game_can_be_played_by_following_the_coach(device):
    page = device()
    page.goto("/")
    page.locator("[data-game=secrets]").get_by_role("button", name="Learn by playing").tap()
    lessons = set()
    step = page.locator(".coach").get_by_role("button", name=re.compile("Got it|Do it"))
    page.wait_for_url(re.compile("/t/"))
    while True:
        step.or_(page.locator(".ending")).first.wait_for()
        if page.locator(".ending").count():
            break
        if page.locator("[data-lesson]").count():
            lessons.add(page.locator("[data-lesson]").get_attribute("data-lesson"))
            step.tap()
        else:
            prompt = page.locator("[data-table]").get_attribute("data-prompt")
            step.tap()
            expect(page.locator(f"[data-prompt='{prompt}']")).to_have_count(0)
    assert lessons >= {"choose", "turn", "answer", "exposed", "ending"}


def test_every_kind_of_action_can_be_tapped_and_every_prompt_survives_a_reload(server, device):
    (ada, ben, cy), code, page = seated(server, device, [ROUGH, [3, 4, 6, 8, 7], DUSTER])
    hands = Hands(page)
    dismiss_moments(page)

    def does(action, reload=False):
        if reload:
            page.reload()
        before = ada.state(code)
        hands.do(before, action)
        return ada.state(code)["events"][before["seq"]]

    assert does(use(7, 0, slots=[3, 4], swap=True), reload=True)["swapped"]
    assert does(use(3, 2, slot=0), reload=True)["time"] == 2
    acts(cy, code, expose(4))
    acts(ben, code, use(3, 0, slot=3))
    assert does(expose(3), reload=True)["time"] == 8
    acts(ben, code, COLLECT)
    acts(cy, code, COLLECT, accuse(0, 0, 3))
    inspect_screen(page, "secrets-table")
    assert does(use(4, 1, badge=True, time=7))["row"] == "back"
    acts(ben, code, {"type": "claim"})
    acts(cy, code, END)
    assert does(cover([1, 3, 4], [4, 0, 1]))["to"] == [4, 0, 1]
    acts(ben, code, END)
    acts(cy, code, END)
    assert does({"type": "claim"})["type"] == "claimed"
    acts(ben, code, END)
    acts(cy, code, END)
    assert does(use(8, 1))["type"] == "pulled_rank"
    assert does(accuse(1, 3, 8))["correct"]


def test_every_sheet_can_be_cancelled_and_is_overtaken_by_the_game(server, device):
    (ada, *others), code, page = seated(server, device, [ROUGH, ASKER, DUSTER, ASKER])
    hands, sheet = Hands(page), page.get_by_role("dialog")
    acts(ada, code, COLLECT, END)
    for other in others:
        acts(other, code, END)
    state = ada.state(code)
    wait_for(page, state)

    def look(name, verb):
        expect(sheet.get_by_role("button", name=verb)).to_be_disabled()
        inspect_screen(page, f"secrets-{name}")
        hands.button("Cancel")
        expect(sheet).to_have_count(0)

    hands.action("Accuse")
    look("accusing", "Pick a card")
    hands.press(hands.card(0, 1))
    hands.pick(2, [0])
    look("using", "Use it")
    hands.action("Cover")
    look("covering", "Pick up 3 more")
    assert ada.state(code)["seq"] == state["seq"]

    hands.action("Accuse")
    hands.choose("Which Time is it?", 0)
    acts(ada, code, END)
    expect(sheet).to_have_count(0)


def test_an_opponents_page_is_the_same_whichever_way_the_cards_were_laid(server, device):
    def board_after(layout, *actions):
        (ada, ben), code, page = seated(server, device, [ASKER, layout])
        acts(ada, code, END)
        wait = page.locator(".secrets-board [aria-current]").wait_for
        wait()
        acts(ben, code, actions[0], END)
        acts(ada, code, END)
        expect(page.locator(".secrets-latest").first).to_contain_text("may have been swapped")
        wait()
        acts(ben, code, actions[1])
        wait_for(page, ada.state(code))
        expect(page.locator(".secrets-touched")).not_to_have_count(0)
        return page.locator(".secrets-board").inner_html()

    one = board_after(ROUGH, use(7, 1, slots=[0, 3], swap=True), cover([0, 1, 4], [4, 0, 1]))
    two = board_after(
        [7, 1, 2, 3, 4], use(7, 1, slots=[3, 0], swap=False), cover([4, 1, 0], [4, 1, 0])
    )
    assert one == two


def test_the_rules_say_which_are_ours(device):
    page = device()
    page.goto("/rules/secrets")
    expect(page.locator("tr", has_text="Informant").locator(".ours")).to_be_visible()
    expect(page.locator("tr", has_text="Timeline").locator(".ours")).to_have_count(0)
    inspect_screen(page, "secrets-rules")

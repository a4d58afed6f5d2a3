"""House rules and the quick case, through the page."""

import re

import pytest
from playwright.sync_api import expect

from casenight.games.stash.cards import KINDS, NAMES
from tests.e2e.names import LONG_NAMES
from tests.e2e.page import dismiss_moments, inspect_screen
from tests.e2e.stash_table import Night, Person, offers, wise_move
from tests.e2e.test_stash_games import decisions


def code_of(page):
    expect(page).to_have_url(re.compile(r"/t/\w+$"))
    return page.url.rpartition("/")[2]


def picked(me):
    return me.page.locator(".stash-row-picked").evaluate_all("all => all.map((r) => r.dataset.row)")


def question_for_all(night, asker):
    """Three cards of which at least two other players hold one."""
    others = [hand for seat, hand in enumerate(night.hands) if seat != asker]
    triples = (
        (crew, method, location)
        for crew in KINDS["crew"]
        for method in KINDS["method"]
        for location in KINDS["location"]
    )
    return max(triples, key=lambda cards: sum(bool(set(cards) & set(hand)) for hand in others))


def ask(night, asker, cards):
    night.pass_turns_to(asker)
    night.act(asker, "ask", **dict(zip(KINDS, cards, strict=True)))


def answer_all(night):
    while night.state()["view"]["question"]:
        night.answer()


@pytest.mark.slow
def test_a_quick_case_from_its_button_to_the_end_on_a_phone(server, device):
    """S28"""
    ada = server.player()
    me = Person(device(player=ada))
    dismiss_moments(me.page)
    me.page.goto("/")
    me.page.get_by_role("button", name="Quick case").tap()
    code = code_of(me.page)
    assistant = me.page.get_by_role("switch", name="Assistant")

    for number, state in enumerate(decisions(code, [ada])):
        if number == 1:
            me.page.reload()
        if "ask" in offers(state):
            me.await_prompt(state)
            assistant.check()
        me.play(state, wise_move(state))

    state = ada.state(code)
    assert not {"rolled", "rolled_for_first", "moved"} & {e["type"] for e in state["events"]}
    for card in state["view"]["stash"]:
        expect(me.page.locator(".stash-solution")).to_contain_text(NAMES[card])
    me.page.get_by_role("link", name="Review").click()
    expect(me.page.get_by_role("heading", name="Closing in")).to_be_visible()

    bo, cy = server.player("Bo"), server.player("Cy")
    me.sit_at(ada.host("stash", 3, guests=[bo, cy], board=False))
    expect(assistant).to_be_checked()


def test_three_rows_make_a_question_and_can_be_picked_before_the_turn_comes(server, device):
    """S28"""
    night = Night(server, board=False, timer=3600)
    night.pass_turns_to(2)
    me = night.open(device)
    expect(me.page.get_by_role("region", name="Just happened")).to_contain_text("Quick case")
    me.button("OK").tap()
    expect(me.page.locator(".stash-board")).to_have_count(0)
    for card in night.hands[0]:
        expect(me.square(card, 0)).to_have_attribute("aria-label", re.compile("has it"))

    me.pick("theo", "jun", "laptop")
    night.act(2, "end")
    expect(me.action("ask")).to_have_text("Tap where")
    me.square("terrace", 2).tap()
    me.page.reload()
    expect(me.action("ask")).to_have_text("Ask the table")
    assert picked(me) == ["jun", "laptop", "terrace"]
    assert me.square("jun", 0).bounding_box()["height"] >= 30
    inspect_screen(me.page, "stash-quick")

    me.action("ask").tap()
    expect(me.page.locator(".stash-row-picked")).to_have_count(0)
    asked = [event for event in night.state()["events"] if event["type"] == "asked"]
    assert [event["cards"] for event in asked] == [["jun", "laptop", "terrace"]]

    answer_all(night)
    me.button("Mark").tap()
    me.mark("rosa", 1, "Maybe")
    expect(me.square("rosa", 1)).to_have_attribute("aria-label", re.compile("may have it"))
    assert picked(me) == []
    inspect_screen(me.page, "stash-quick-marking")
    me.button("Done").tap()

    me.pick(*night.stash.values())
    me.action("accuse").tap()
    me.button("Yes, accuse").tap()
    expect(me.page.locator(".stash-solution")).to_contain_text("Solved")


@pytest.mark.slow
def test_everyone_shows_at_once_and_one_tap_notes_every_answer(server, device):
    """S29, S30"""
    rules = {"board": False, "face_up": True, "everyone_shows": True}
    night = Night(server, LONG_NAMES[:5], timer=None, **rules)
    me = night.open(device, size="small")
    inspect_screen(me.page, "stash-house-rules-told")
    expect(me.page.get_by_text("shows the asker one.").first).to_be_in_viewport(ratio=1)
    me.button("OK").tap()
    for card in night.state()["view"]["face_up"]:
        expect(me.square(card, "stash")).to_have_attribute("aria-label", f"{NAMES[card]}: face up")

    cards = question_for_all(night, 0)
    ask(night, 0, cards)
    holders = night.state()["view"]["question"]["waiting"]
    expect(me.page.locator(".status-line")).to_contain_text("players are each choosing a card")
    shown = {seat: offers(night.state(seat))["show"]["card"][0] for seat in holders}
    for seat in reversed(holders):
        night.act(seat, "show", card=shown[seat])
    me.await_prompt(night.state())
    me.button("Note it").tap()
    for seat, card in shown.items():
        slip = me.page.locator(".stash-slip-seen", has_text=NAMES[card])
        expect(slip).to_contain_text(f"shown by {night.state()['seats'][seat]['label']}")
        expect(me.square(card, seat)).to_have_attribute("aria-label", re.compile("has it"))
    for card in ("marcus", "laptop", "workshop"):
        expect(me.square(card, 4)).to_be_in_viewport(ratio=0.9)
    inspect_screen(me.page, "stash-quick-five")

    mine = night.hands[0][0]
    cards = [
        mine if mine in kind else card for kind, card in zip(KINDS.values(), cards, strict=True)
    ]
    ask(night, next(seat for seat in range(1, 5) if seat != holders[0]), cards)
    me.await_prompt(night.state())
    me.page.reload()
    expect(me.dialog).to_contain_text("Show a card")
    prompt = night.state()["prompt"]["id"]
    others = [seat for seat in night.state()["view"]["question"]["waiting"] if seat != 0]
    for seat in others:
        night.act(seat, "show", card=offers(night.state(seat))["show"]["card"][0])
    assert night.state()["prompt"]["id"] == prompt
    me.play(night.state(), {"type": "show", "card": mine})
    me.button("Note it").tap()
    for seat in others:
        expect(me.page.locator(f'[data-cell$=" {seat}"][aria-label*="group"]')).not_to_have_count(0)


@pytest.mark.slow
def test_on_the_board_face_up_cards_are_shown_and_a_corridor_will_do_to_accuse(server, device):
    """S29, S31"""
    night = Night(server, LONG_NAMES[:4], face_up=True, accuse_anywhere=True, timer=3600)
    night.pass_turns_to(0)
    me = night.open(device)
    me.button("OK").tap()
    face_up = night.state()["view"]["face_up"]
    for card in face_up:
        expect(me.page.locator(".stash-scene")).to_contain_text(NAMES[card])
    inspect_screen(me.page, "stash-face-up")
    me.turn_to("Notes")
    inspect_screen(me.page, "stash-face-up-notes")
    me.turn_to("Board")
    me.button("Menu").tap()
    expect(me.dialog).to_contain_text("Accuse from anywhere")
    me.button("Close").tap()

    me.play(night.state(), {"type": "accuse", **night.stash})
    expect(me.page.locator(".stash-hands li", has_text="Face up")).to_contain_text(
        NAMES[face_up[0]]
    )


def test_the_host_picks_house_rules_in_the_room_and_a_guest_sees_them(server, device):
    ada, bo = server.player("Ada"), server.player("Bo")
    code = ada.host("stash", 2, guests=[bo], start=False)
    host, guest = device(player=ada), device(player=bo)
    for page in (host, guest):
        page.goto(f"/t/{code}")
    for rule in ("Quick case", "Everyone answers"):
        host.get_by_role("switch", name=re.compile(f"^{rule}")).click()
        expect(guest.get_by_role("switch", name=re.compile(f"^{rule}"))).to_be_checked()
    expect(guest.get_by_role("switch", name=re.compile("^Quick case"))).to_be_disabled()
    expect(host.get_by_role("switch", name="Keep moving")).to_be_disabled()
    expect(host.get_by_role("switch", name="Rated")).to_be_disabled()
    state = ada.state(code)
    assert (len(state["seats"]), state["options"]["board"]) == (3, False)
    inspect_screen(host, "room-house-rules")


@pytest.mark.slow
def test_play_the_bots_offers_the_house_rules_and_remembers_them(server, device):
    ada = server.player()
    page = device(player=ada)
    page.goto("/")
    inspect_screen(page, "home-quick-case")
    page.locator("[data-game=stash]").get_by_role("button", name="Play the bots").click()
    page.get_by_role("radio", name="1", exact=True).check()
    page.get_by_text("House rules:").click()
    for rule in ("Keep moving", "Quick case", "Everyone answers"):
        page.get_by_role("switch", name=re.compile(f"^{rule}")).check()
    expect(page.get_by_role("radio", name="2", exact=True)).to_be_checked()
    inspect_screen(page, "bots-house-rules")
    page.get_by_role("button", name="Deal me in").click()
    options = ada.state(code_of(page))["options"]
    chosen = [options[name] for name in ("board", "everyone_shows", "must_move", "rated")]
    assert chosen == [False, True, False, False]

    page.goto("/")
    page.locator("[data-game=stash]").get_by_role("button", name="Play the bots").click()
    expect(page.locator("summary")).to_have_text("House rules: Quick case and Everyone answers")


def test_the_rules_at_a_table_are_those_that_it_plays_by(server, device):
    ada = Night(server, board=False, everyone_shows=True).open(device)
    ada.button("Menu").click()
    ada.button("Rules").click()
    expect(ada.dialog).to_contain_text("Tap three rows of your sheet")
    expect(ada.dialog).to_contain_text("All the others show you one each")
    for untrue in ("Roll two dice", "that ends the question", "from inside any room"):
        expect(ada.dialog).not_to_contain_text(untrue)


def test_an_answer_says_whose_it_is_while_others_are_awaited(server, device):
    night = Night(server, board=False, everyone_shows=True)
    night.pass_turns_to(0)
    kind_of = {card: kind for kind, cards in KINDS.items() for card in cards}
    pairs = ((one, other) for one in night.hands[1] for other in night.hands[2])
    bos, cys = next(pair for pair in pairs if kind_of[pair[0]] != kind_of[pair[1]])
    ada = night.open(device)
    ada.button("OK").click()
    question = {**night.stash, kind_of[bos]: bos, kind_of[cys]: cys}
    ada.play(night.state(), {"type": "ask", **question})
    night.act(1, "show", card=bos)
    story = ada.page.locator(".stash-quick-dock")
    expect(story).to_contain_text("(shown by Bo)")
    expect(story).to_contain_text("Cy must show a card.")
    expect(ada.page.locator(".stash-row-current")).to_have_count(0)

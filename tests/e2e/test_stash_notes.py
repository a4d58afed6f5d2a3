"""The notes sheet and its assistant."""

import re

from playwright.sync_api import expect

from casenight.games.stash.cards import CREW, METHODS, NAMES
from tests.e2e.stash_table import Night
from tests.live import eventually


def says(square, words):
    expect(square).to_have_accessible_name(re.compile(f": {re.escape(words)}$"))


def stored_marks(night):
    return night.people[0].call("GET", f"/api/tables/{night.code}/notes")["notes"].get("marks", {})


def test_notes_survive_a_reload_and_a_change_of_device(server, device):
    """S23"""
    night = Night(server)
    phone = night.open(device)
    phone.turn_to("Notes")
    for pen, card in [
        ("Has", "marcus"),
        ("Has not", "theo"),
        ("Maybe", "jun"),
        ("1 One of", "jun"),
    ]:
        phone.button(pen).click()
        phone.square(card, 1).click()
    phone.square("rosa", 2).dblclick()
    phone.square("vivian", "stash").click()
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


def test_the_assistant_starts_off_and_never_overwrites_your_marks(server, device):
    """S24"""
    night = Night(server)
    shown = night.put_on_the_spot(1)
    night.act(1, "show", card=shown)
    first, second, *_ = night.hands[0]
    me = night.open(device, size="desktop")
    assistant = me.page.get_by_role("switch", name="Assistant")
    expect(assistant).not_to_be_checked()
    says(me.square(second, 0), "blank")
    me.button("Maybe").click()
    me.square(first, 0).click()

    assistant.check()
    says(me.square(first, 0), "may have it")
    says(me.square(second, 0), "has it (assistant)")
    says(me.square(shown, 1), "has it (assistant)")
    says(me.square(shown, 2), "blank")


def test_the_assistant_starts_on_in_the_tutorial(server, device):
    """S24"""
    me = Night(server, tutorial=True).open(device, size="desktop")
    expect(me.page.get_by_role("switch", name="Assistant")).to_be_checked()


def test_a_phone_shows_a_whole_kind_of_card_at_once(server, device):
    me = Night(server).open(device)
    me.turn_to("Notes")
    pens = me.page.get_by_role("group", name="Pen").bounding_box()
    last = me.square(CREW[-1], 0).bounding_box()
    assert last["y"] + last["height"] <= pens["y"]


def test_asking_shows_your_notes_and_the_review_finds_a_wrong_one(server, device):
    night = Night(server)
    night.walk_in(0)
    stash = night.stash
    me = night.open(device, size="desktop")
    me.square(stash["crew"], 1).click()
    me.action("ask").click()
    choices = me.dialog.get_by_role("radio", name=f"{NAMES[stash['crew']]} Held by Bo")
    expect(choices).to_have_count(1)
    own = [card for card in night.hands[0] if card in (*CREW, *METHODS)]
    expect(me.dialog.get_by_role("radio", name="In your hand")).to_have_count(len(own))

    eventually(lambda: stored_marks(night))
    night.act(0, "accuse", **stash)
    me.page.get_by_role("link", name="Review").click()
    wrong = me.page.locator("details", has_text="Wrong marks (1)")
    expect(wrong).to_contain_text(f"Bo does not have {NAMES[stash['crew']]}.")

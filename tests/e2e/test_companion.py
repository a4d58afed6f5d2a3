import json

from playwright.sync_api import expect

from tests.deduction.dealing import CASES
from tests.e2e.companion_table import answer, exported, import_case, tap
from tests.e2e.page import inspect_screen, tab_to

MIDDLE = json.loads((CASES / "four-middle.json").read_bytes())


def printed(card):
    return card.replace("-", " ").title()


def enter(page, entry):
    def person(name):
        return {"Ann": "You", None: "Nobody"}.get(name, name)

    cards = map(printed, entry["cards"])
    if "accuser" in entry:
        tap(page, "Other")
        tap(page, "A wrong accusation")
        answer(page, person(entry["accuser"]), *cards)
    else:
        tap(page, "Question")
        answer(page, person(entry["asker"]), *cards, person(entry["shower"]))
        if entry["asker"] == "Ann":
            answer(page, printed(entry["shown"]))
        elif entry["shower"] == "Ann" and len({*entry["cards"]} & {*MIDDLE["hand"]}) > 1:
            answer(page, "Not sure")


def test_a_case_entered_with_one_mistake_shows_the_conflict_and_is_mended(device):
    """Pitfall: mistakes at a real table."""
    page = device()
    page.goto("/companion")
    page.get_by_label("The Stash").check()
    tap(page, "Player")
    for number, player in enumerate(MIDDLE["players"], 1):
        page.get_by_label(f"Name {number}").fill(player["name"])
    inspect_screen(page, "companion-set-up")
    expect(page.get_by_role("button", name="Start the case")).to_be_disabled()
    for card in MIDDLE["hand"]:
        tap(page, printed(card))
    tap(page, "Start the case")

    slip = MIDDLE["log"][7] | {"cards": ["rosa", "stethoscope", "boathouse"]}
    for entry in [*MIDDLE["log"][:7], slip, *MIDDLE["log"][8:]]:
        enter(page, entry)
    page.reload()
    conflict = page.get_by_role("region", name="The log does not add up")
    expect(conflict.get_by_role("listitem")).to_contain_text(["entry 1", "entry 8"])
    inspect_screen(page, "companion-conflict")

    conflict.get_by_role("button", name="Change entry 8").click()
    page.get_by_role("dialog").get_by_role("button", name="Boathouse").click()
    inspect_screen(page, "companion-entry")
    answer(page, "Workshop")
    tap(page, "Save")
    expect(page.locator(".companion-verdict")).to_contain_text("28 stashes left")
    rosa = page.get_by_role("row", name="Rosa").get_by_role("cell")
    expect(rosa).to_have_text(["no", "no", "no", "29%", "71%"])
    kept = exported(page)["log"]
    assert [entry | {"shown": None} for entry in kept] == [
        entry | {"shown": None} for entry in MIDDLE["log"]
    ]

    tap(page, "Undo")
    expect(conflict).to_be_visible()


def test_an_imported_case_gives_proofs_and_advice_and_survives_a_change_of_set_up(device):
    page = device()
    page.goto("/companion")
    import_case(page, b'{"deck": "clasic"}')
    expect(page.get_by_role("alert")).to_contain_text('Did you mean "classic"?')
    typed = (CASES / "six-late.json").read_text(encoding="utf-8")
    import_case(page, typed.replace("Ben", "<b>Bartholomew Featherstone").encode("utf-16"))
    kitchen = page.get_by_role("row", name="Kitchen")
    kitchen.wait_for()
    inspect_screen(page, "companion-sheet")

    kitchen.get_by_role("cell", name="yes").click()
    proof = page.locator(".companion-proof")
    expect(proof).to_contain_text("So <b>Bartholomew Featherstone has the kitchen.")
    inspect_screen(page, "companion-proof")
    cited = page.get_by_role("dialog").get_by_role("listitem").count()
    tap(page, "Close")
    page.get_by_role("tab", name="Log").click()
    assert page.get_by_text("In the proof").count() == cited > 1
    inspect_screen(page, "companion-log")

    before = exported(page)
    tap(page, "Case")
    tap(page, "Change the set-up")
    page.get_by_label("Name 2").fill("Bart")
    tap(page, "Save")
    expect(page.get_by_role("columnheader", name="Bart", exact=True)).to_be_visible()
    renamed = json.dumps(before).replace("<b>Bartholomew Featherstone", "Bart")
    assert exported(page) == json.loads(renamed)

    tap(page, "Case")
    import_case(page, json.dumps(MIDDLE).encode())
    page.get_by_role("tab", name="What to ask").click()
    advice = page.get_by_role("button", name="Terrace")
    advice.wait_for()
    inspect_screen(page, "companion-advice")
    advice.click()
    answer(page, "Di", "Terrace")
    assert (
        exported(page)["log"][-1].items() >= {"shown": "terrace", "passed": ["Ben", "Cy"]}.items()
    )


def test_a_deck_of_your_own_with_a_face_down_card_works_by_keyboard(device):
    page = device("desktop", has_touch=True)
    page.goto("/companion")
    page.get_by_label("My own").check()
    tap(page, "Remove kind 3")
    page.get_by_label("Cards of kind 1").fill("Fox, Owl, Hare")
    page.get_by_label("Cards of kind 2").fill("Net\nTrap")
    tap(page, "Remove Player 3")
    tap(page, "Face-down card")
    inspect_screen(page, "companion-own-deck")

    def press(name):
        tab_to(page, page.get_by_role("button", name=name, exact=True).last)
        page.keyboard.press("Enter")

    for name in ("Fox", "Start the case", "Question", "You", "Owl", "Net", "Nobody"):
        press(name)
    expect(page.locator(".companion-verdict")).to_contain_text("3 solutions left")
    for name in ("Other", "I learned who has or lacks a card", "Hidden 1", "Has", "Trap"):
        press(name)
    expect(page.locator(".companion-verdict")).to_contain_text("The envelope holds Owl · Net")
    inspect_screen(page, "companion-solved")

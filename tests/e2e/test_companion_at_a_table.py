"""The companion with other boxes, quick thumbs and no connection."""

import json
import re
from random import Random

import msgspec
import pytest
from playwright.sync_api import expect

from casenight.companion.case_files import read_case
from casenight.deduction.case.decks import Deck
from casenight.deduction.case.file import write_case
from casenight.deduction.case.model import Accusation, Has, Lacks
from casenight.deduction.count.odds import solve
from tests.deduction.dealing import random_case
from tests.deduction.test_case_files import FILE
from tests.e2e.companion_table import answer, cells, download, exported, open_case, tap
from tests.e2e.page import inspect_screen
from tests.live import Server, eventually

BOX = {
    "suspect": "Frau Weiß, Herr Grün, Frl. Ming, Oberst Gatow, Baronin Porz\n"
    "Professor Blum, Madame Rosa, Sergeant Grau, Monsieur Brunette, Miss Pfirsich",
    "weapon": "Seil, Dolch, Leuchter\nPistole\nHeizungsrohr, Rohrzange,\nGift, Hufeisen",
    "room": "Küche, Salon, Veranda, Bibliothek, Halle, Musikzimmer\n"
    "Arbeitszimmer, Billardzimmer, Speisezimmer, Springbrunnenhof, Kutschenhaus, Pavillon",
}
DECK = Deck({kind: re.split(r"[,\n]\s*", cards) for kind, cards in BOX.items()})
TABLE = FILE | {"log": []}
BROKEN_WORDS = """(selector) => [...document.querySelectorAll(selector)].flatMap((span) =>
  [...span.textContent.matchAll(/\\S+/g)].filter(({0: word, index}) => {
    const range = new Range();
    range.setStart(span.firstChild, index);
    range.setEnd(span.firstChild, index + word.length);
    const [box, ...more] = range.getClientRects();
    return more.length || box.right > span.parentElement.getBoundingClientRect().right;
  }).map(([word]) => word))"""


def enter(page, case, entry):
    def person(seat):
        return "You" if seat == case.me else case.players[seat].name

    if isinstance(entry, Has | Lacks):
        tap(page, "Other")
        tap(page, "I learned who has or lacks a card")
        holds = "Has" if isinstance(entry, Has) else "Does not have"
        answer(page, person(entry.player), holds, entry.card)
    elif isinstance(entry, Accusation):
        tap(page, "Other")
        tap(page, "A right accusation" if entry.correct else "A wrong accusation")
        answer(page, person(entry.accuser), *entry.cards)
    else:
        tap(page, "Question")
        showers = [person(seat) for seat, _ in entry.showings]
        answer(page, person(entry.asker), *entry.cards, *showers, "Done" if showers else "Nobody")
        for seat, card in entry.showings:
            if entry.asker == case.me or (
                seat == case.me and len({*entry.cards} & {*case.hand}) > 1
            ):
                answer(page, card)
    expect(page.get_by_role("region", name="Just saved")).to_be_visible()


def expect_solved_up_to(page, case, entries):
    """Every cell of the sheet is what the solver gives for the first entries."""
    odds = solve(case.with_only(range(entries)))
    left = len(odds.solutions())
    verdict = page.locator(".companion-verdict:not(.companion-older)")
    expect(verdict).to_contain_text(f"{left} solutions left" if left > 1 else "The envelope holds")
    expect(page.locator(".companion-case")).to_have_attribute("aria-busy", "false")
    texts = page.locator(".companion-sheet td").all_text_contents()
    for text, share in zip(texts, odds.cards.ravel(), strict=True):
        if share in (0, 1):
            assert text == ("yes" if share else "no")
        else:
            assert int(text.strip("<>%")) == pytest.approx(100 * share, abs=1)


@pytest.mark.slow
def test_a_game_of_30_cards_where_everyone_shows_outlasts_a_cut_connection(device, tmp_path):
    """Pitfall: other boxes."""
    case = random_case(Random(3), DECK, [5] * 5, 24, everyone_shows=True)
    assert (len(DECK.cards), len(case.face_up)) == (30, 2)
    with Server(tmp_path) as own:
        page = device(on=own)
        page.goto("/companion")
        page.get_by_label("My own").tap()
        for number, cards in enumerate(BOX.values(), 1):
            page.get_by_label(f"Cards of kind {number}").fill(cards)
        counts = page.locator(".companion-kind").get_by_role("status")
        expect(counts).to_have_text(["10 cards", "8 cards", "12 cards"])
        page.get_by_label("Everyone who can").tap()
        page.get_by_label("Left face up").tap()
        tap(page, "Player")
        tap(page, "Player")
        for number, player in enumerate(case.players, 1):
            page.get_by_label(f"Name {number}").fill(player.name)
        page.get_by_label("You are").select_option(label=case.players[case.me].name)
        for card in case.hand:
            tap(page.get_by_role("region", name="Your hand"), card)
        page.reload()
        for card in case.face_up:
            tap(page.get_by_role("region", name="Left over, face up"), card)
        inspect_screen(page, "companion-box")
        tap(page, "Start the case")

        for entry in case.log[:8]:
            enter(page, case, entry)
        expect_solved_up_to(page, case, 8)
        inspect_screen(page, "companion-read-back")
        eventually(lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))

        own.kill()
        for entry in case.log[8:12]:
            enter(page, case, entry)
        page.reload()
        for entry in case.log[12:16]:
            enter(page, case, entry)
        page.get_by_role("row").last.scroll_into_view_if_needed()
        expect(page.get_by_text("No connection.")).to_be_in_viewport()
        questions = [entry for entry in case.log[8:16] if hasattr(entry, "asker")]
        seen = [showing for question in questions for showing in question.showings if showing.card]
        assert seen
        for seat, card in seen:
            expect(cells(page, card).nth(seat)).to_have_text("yes")
        for question in questions:
            for seat in question.passed:
                expect(cells(page, question.cards[0]).nth(seat)).to_have_text("no")
        expect(page.locator(".companion-older .companion-odds").first).to_be_visible()
        inspect_screen(page, "companion-offline")

        own.start()
        expect_solved_up_to(page, case, 16)
        expect(page.get_by_text("No connection.")).to_have_count(0)
        stash = solve(case).solutions()[0][0]
        case = msgspec.structs.replace(case, log=(*case.log, Accusation(0, stash, correct=True)))
        for entry in case.log[16:]:
            enter(page, case, entry)
        expect_solved_up_to(page, case, 25)
        kept = read_case(exported(page))
        assert (kept.log, kept.everyone_shows) == (case.log, True)

        tap(page, "Case")
        tap(page, "Start a new case")
        tap(page, "Type another deck")
        page.reload()
        tap(page, "Frau Weiß, Seil, Küche… (30 cards)")
        expect(counts).to_have_text(["10 cards", "8 cards", "12 cards"])


def test_an_entry_is_read_back_inserted_and_redone_and_a_card_shown_is_recalled(device):
    page = open_case(device(), TABLE)
    expect(page.locator(".companion-verdict")).to_contain_text("All are equally likely")
    tap(page, "Question")
    answer(page, "Ben", "Plum")
    page.reload()
    answer(page, "Knife", "Lounge", "You", "Knife")
    saved = page.get_by_role("region", name="Just saved")
    expect(saved).to_contain_text("Ben asked Plum · Knife · Lounge Zoë passed. You showed Knife.")
    expect(page.get_by_role("rowheader", name="Knife")).to_contain_text("shown to Ben")
    expect(page.locator(".companion-verdict")).to_contain_text("One of the 20 likeliest")

    tap(page, "Question")
    answer(page, "Ben", "White", "Knife", "Hall")
    expect(page.get_by_role("dialog")).to_contain_text("show Knife again: Ben has seen it.")
    inspect_screen(page, "companion-reminder")
    answer(page, "You", "Knife")

    saved.get_by_role("button", name="Change entry 2").tap()
    inspect_screen(page, "companion-change")
    tap(page, "Insert an entry before it")
    tap(page, "A card is in the envelope: nobody has it")
    answer(page, "Rope")
    expect(saved).to_contain_text("The envelope holds Rope")
    tap(page, "Undo")
    expect(cells(page, "Rope").last).not_to_have_text("yes")
    tap(page, "Redo")
    expect(page.locator(".companion-verdict")).to_contain_text("24 solutions left")
    cells(page, "Wrench").last.tap()
    expect(page.locator(".companion-proof")).to_contain_text("So the wrench is not in the envelope")
    tap(page, "Close")
    assert "stash" not in page.locator("main").inner_text().lower()

    file = download(page)
    assert re.fullmatch(r"case-\d{4}-\d\d-\d\d-\d{4}-ann-ben-zoë\.json", file.suggested_filename)
    log = json.loads(file.path().read_bytes())["log"]
    assert [entry.get("shown") or entry["has"] for entry in log] == ["Knife", "Rope", "Knife"]


def test_a_quick_second_tap_on_the_next_card_counts(device):
    page = open_case(device(double_taps=True), TABLE)
    tap(page, "Question")
    answer(page, "Ben")
    box = page.get_by_role("dialog").get_by_role("button", name="Plum").bounding_box()
    page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator(".companion-tags")).to_contain_text("weapon Wrench")


@pytest.mark.slow
def test_the_sheet_stays_where_it_was_while_an_entry_is_made(device):
    page = open_case(device(), TABLE)
    page.evaluate("scrollTo(0, 300)")
    box = page.get_by_role("button", name="Question").bounding_box()
    # Unlike a locator's tap, this scrolls nothing into view.
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    answer(page, "Ben", "Green", "Rope", "Lounge", "Zoë")
    expect(page.locator(".companion-verdict")).to_contain_text("likeliest")
    assert page.evaluate("scrollY") == pytest.approx(300, abs=20)


@pytest.mark.slow
def test_long_names_break_between_words_only(device):
    case = random_case(Random(1), DECK, [5, 5, 5, 4, 4, 4], 12, everyone_shows=True)
    text = msgspec.json.encode(write_case(case)).replace(b"Ben", b"Bartholomew Featherstonehaugh")
    page = open_case(device("small"), json.loads(text))
    assert page.evaluate(BROKEN_WORDS, ".companion-sheet button > span") == []
    tap(page, "Question")
    for label in ("You", "Herr Grün", "Seil", "Halle", "Bartholomew Featherstonehaugh"):
        assert page.evaluate(BROKEN_WORDS, ".companion-keys span") == []
        answer(page, label)
    inspect_screen(page, "companion-showers")


def test_names_that_start_alike_are_whole_at_the_head_of_the_sheet(device):
    names = ["Ann", "Grandma", "Grandpa", "Christopher"]
    players = [{"name": name, "cards": 4 + (seat < 2)} for seat, name in enumerate(names)]
    page = open_case(device("small"), {"deck": "classic", "players": players})
    headings = page.locator(".companion-sheet thead span")
    expect(headings).to_have_text([*names, "Envelope"])
    cut = "all => all.filter((span) => span.scrollWidth > span.clientWidth).length"
    assert headings.evaluate_all(cut) == 0
    expect(headings.first).to_have_css("writing-mode", "vertical-rl")
    page.set_viewport_size({"width": 900, "height": 500})
    expect(headings.first).to_have_css("writing-mode", "horizontal-tb")
    assert headings.evaluate_all(cut) == 0


def test_the_solution_comes_into_view_from_the_foot_of_the_sheet(device):
    page = open_case(device(), TABLE)
    page.get_by_role("row").last.scroll_into_view_if_needed()
    tap(page, "Question")
    answer(page, "You", "Green", "Rope", "Lounge", "Nobody")
    expect(page.get_by_text("Solved", exact=True)).to_be_in_viewport()


def test_one_entry_for_each_shower_is_joined_with_a_tap(device):
    asked = {"asker": "Ann", "cards": ["Green", "Rope", "Lounge"]}
    log = [asked | {"shower": "Ben", "shown": "Rope"}, asked | {"shower": "Zoë"}]
    page = open_case(device(), TABLE | {"log": log})
    tap(page, "Join them: everyone shows")
    expect(cells(page, "Rope").nth(1)).to_have_text("yes")
    joined = asked | {"passed": [], "shower": ["Ben", "Zoë"], "shown": {"Ben": "Rope"}}
    assert exported(page)["log"] == [joined]


def test_a_case_that_the_first_release_saved_opens_whole_with_its_undo(device):
    log = [FILE["log"][0], FILE["log"][1] | {"shown": None}, *FILE["log"][2:]]
    file = FILE | {"face_up": [], "log": log}
    past = [{"file": file | {"log": log[:-1]}, "change": "Added entry 5"}]
    page = device()
    page.goto("/credits")
    saved = json.dumps({"file": file, "past": past})
    page.evaluate("saved => localStorage.setItem('casenight:companion', saved)", saved)
    page.goto("/companion")
    left = len(solve(read_case(file)).solutions())
    expect(page.locator(".companion-verdict")).to_contain_text(f"{left} solutions left")
    assert exported(page) == file
    tap(page, "Undo")
    assert exported(page) == past[0]["file"]


def test_a_case_can_be_started_and_kept_on_paper_alone(device):
    page = device()
    page.goto("/companion")
    tap(page, "Plum")
    page.route("**/api/cases/*", lambda route: route.abort())
    for card in ("White", "Knife", "Hall", "Library", "Study", "Start the case", "Question"):
        tap(page, card)
    answer(page, "Player 2", "Green", "Rope", "Hall", "Player 3")
    expect(cells(page, "Plum")).to_have_text(["yes", "no", "no", "no"])
    expect(cells(page, "Rope").nth(2)).to_contain_text("perhaps shown in entry 1")
    cells(page, "Rope").nth(2).tap()
    expect(page.get_by_role("dialog")).to_contain_text("Player 2 asked")
    tap(page, "Close")
    page.unroute("**/api/cases/*")
    expect(page.locator(".companion-verdict")).to_contain_text("solutions left")

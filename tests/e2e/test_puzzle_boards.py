"""The boards of the Word Caper and Dirty Little Secrets puzzles, tapped on a small phone."""

import re

from playwright.sync_api import expect

from tests.e2e.evening import button
from tests.e2e.page import inspect_screen
from tests.e2e.puzzle_boards.caper import enter_answer, key


def open_practice(page, server, game, grade):
    """The puzzle and its answer, which someone else gives up to learn."""
    page.goto(f"/puzzles/{game}/practice?grade={grade}")
    button(page, "Got it").tap()
    path = "/api/puzzles/" + "-".join(page.url.split("/")[-2:])
    told = server.player("Spy").call("POST", f"{path}/give-up", {})
    return page.request.get(path).json()["puzzle"], told["solution"]


def show_hint(page):
    bar = page.locator(".remark-bar")
    button(bar, "Hint").tap()
    button(bar, "Show me").tap()
    return bar


def test_a_caper_is_noted_corrected_and_typed(device, server):
    page = device("small")
    puzzle, caper = open_practice(page, server, "caper", 5)
    guesses = [clue["word"] for clue in puzzle["clues"] if "word" in clue]
    unseen = next(letter for letter in caper if letter not in "".join(guesses))
    button(page, "Notes").tap()
    key(page, unseen).tap()
    expect(key(page, unseen)).to_have_attribute("data-mark", "out")
    expect(show_hint(page)).to_contain_text(f"No clue rules out {unseen.upper()}")
    expect(key(page, unseen)).to_have_attribute("data-lit", "true")
    inspect_screen(page, "puzzle-caper-wrong-mark")
    key(page, unseen).tap()
    expect(key(page, unseen)).to_have_attribute("data-mark", "in")

    enter_answer(page, puzzle, "qqqqq")
    expect(page.locator(".caper-case-advice")).to_contain_text("not in the dictionary")
    enter_answer(page, puzzle, guesses[0])
    expect(page.locator(".remark-bar")).to_contain_text("2 tries left")
    expect(page.locator(".caper-tile-typed")).to_have_count(0)
    expect(page.locator(".caper-case-guesses [aria-current]")).to_have_count(1)

    page.keyboard.type(caper[:4].upper() + " q")
    page.keyboard.press("Backspace")
    page.keyboard.type(caper[4] + "\n")
    expect(page.get_by_role("dialog", name="Case closed")).to_be_visible()


def test_times_are_marked_on_both_sides_of_a_cover_and_fill_in_the_answer(device, server):
    page = device("small")
    puzzle, times = open_practice(page, server, "secrets", 3)
    (covered,) = (clue["slots"] for clue in puzzle["clues"] if clue["type"] == "covered")
    card, time = "ABCDE"[covered[0]], times[covered[0]]

    def square(card, time):
        row = page.get_by_role("toolbar", name=f"Card {card}", exact=True)
        return row.get_by_role("button", name=re.compile(f" {time}$"))

    square(card, time).tap()
    button(page, "Before").tap()
    expect(square(f"old {card}", time)).to_have_attribute("aria-pressed", "false")
    expect(show_hint(page)).to_contain_text(f"{card} can still be the {time}")
    expect(square(card, time)).to_have_attribute("data-lit", "true")
    button(page, "Undo").tap()
    expect(square(card, time)).to_have_attribute("aria-pressed", "false")

    for card, time in zip("ABCDE", times, strict=True):
        button(page, "Circle").tap()
        square(card, time).tap()
    button(page, "Answer").tap()
    inspect_screen(page, "puzzle-secrets-answer")
    button(page, "That’s my answer").tap()
    expect(page.get_by_role("dialog", name="Case closed")).to_be_visible()

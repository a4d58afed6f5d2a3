"""The board of The Stash's puzzle, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.e2e.evening import button
from tests.e2e.page import inspect_screen
from tests.e2e.puzzle_boards.stash import enter_answer
from tests.games.stash.every_deal import KINDS, stashes

SATURDAY = "2026-01-03"


@pytest.mark.slow
def test_the_sheet_takes_marks_and_shows_a_wrong_one_and_a_broken_clue(device):
    page = device()
    puzzle = page.request.get(f"/api/puzzles/stash/daily?date={SATURDAY}").json()["puzzle"]
    (answer,), log = stashes(puzzle), puzzle["log"]
    names = [player["name"] for player in puzzle["players"]]
    page.goto(f"/puzzles/stash/{SATURDAY}")
    button(page, "Got it").tap()
    clues, bar = page.get_by_role("region", name="Clues"), page.locator(".remark-bar")

    def square(card, column):
        return page.locator(f'[data-cell="{card} {column}"]')

    # A clue from the list has its number in three squares.
    at, hidden = [(at, e) for at, e in enumerate(log) if e.get("shower") and not e["shown"]][-1]
    clues.get_by_role("button", name="Clue 1.").tap()
    page.get_by_role("dialog").get_by_role("button", name=f"Clue {at + 1}.").tap()
    expect(clues).to_contain_text(f"{hidden['shower']} showed a card.")
    for card in hidden["cards"]:
        expect(square(card, names.index(hidden["shower"]))).to_contain_text(str(at + 1))

    square(answer[0], 1).tap()
    page.get_by_role("button", name="Has", exact=True).tap()
    button(bar, "Hint").tap()
    button(bar, "Show me").tap()
    expect(bar).to_contain_text("You marked that Ada has")
    expect(page.locator(".stash-sheet [data-lit]")).to_have_attribute("data-cell", f"{answer[0]} 1")
    button(page, "Undo the last mark").tap()
    expect(square(answer[0], 1).locator(".stash-sign-has")).to_have_count(0)

    wrong = next(card for card in KINDS[0] if card not in (answer[0], *puzzle["hand"]))
    enter_answer(page, puzzle, [wrong, *answer[1:]])
    expect(bar).to_contain_text("That breaks clue")
    broken = bar.inner_text().split("breaks clue ")[1].replace(":", ",").partition(",")[0]
    expect(clues).to_contain_text(f"Clue {broken}.")

    # Circled names are the answer's draft.
    for card in answer:
        square(card, "stash").tap()
        button(page, "In the stash").tap()
    button(page, "Answer").tap()
    inspect_screen(page, "stash-puzzle-answer")
    button(page, "Open the stash").tap()
    button(page.get_by_role("dialog", name="Case closed"), "See why").tap()
    while "Suppose" not in bar.inner_text():
        step = bar.inner_text()
        button(bar, "Next step").tap()
        expect(bar).not_to_have_text(step, use_inner_text=True)
    expect(page.locator(".stash-sheet [data-lit]")).to_have_count(1)
    inspect_screen(page, "stash-puzzle-supposing")

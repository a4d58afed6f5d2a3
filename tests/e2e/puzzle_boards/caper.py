"""The board of Word Caper's puzzle, by tapping."""

import re


def key(page, letter):
    keyboard = page.get_by_role("group", name="Keyboard")
    return keyboard.get_by_role("button", name=re.compile(f"^{letter.upper()}(,|$)"))


def enter_answer(page, puzzle, answer):
    page.get_by_role("button", name="Letter 1:").tap()
    for letter in answer:
        key(page, letter).tap()
    page.get_by_role("button", name="Answer", exact=True).tap()

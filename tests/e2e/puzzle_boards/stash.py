"""The board of The Stash's puzzle, by tapping."""


def enter_answer(page, puzzle, answer):
    page.get_by_role("button", name="Answer", exact=True).tap()
    dialog = page.get_by_role("dialog", name="Name the three cards")
    for card in answer:
        dialog.locator(f'input[value="{card}"]').tap()
    dialog.get_by_role("button", name="Open the stash").tap()

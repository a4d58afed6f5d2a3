"""The board of the Dirty Little Secrets puzzle, by tapping."""


def enter_answer(page, puzzle, answer):
    page.get_by_role("button", name="Answer", exact=True).tap()
    dialog = page.get_by_role("dialog", name="Name the Times")
    for card, time in zip("ABCDE", answer, strict=True):
        row = dialog.get_by_role("group", name=card, exact=True)
        row.get_by_role("radio", name=str(time)).tap()
    dialog.get_by_role("button", name="That’s my answer").tap()

"""Using the tabletop companion by tapping."""

import json

from playwright.sync_api import expect


def tap(within, name):
    within.get_by_role("button", name=name, exact=True).tap()


def answer(page, *labels):
    for label in labels:
        tap(page.locator(".companion-step"), label)


def import_case(page, data):
    with page.expect_file_chooser() as chooser:
        tap(page, "Import a case file")
    chooser.value.set_files({"name": "case.json", "mimeType": "text/plain", "buffer": data})


def open_case(page, case):
    page.goto("/companion")
    import_case(page, json.dumps(case).encode())
    expect(page.locator(".companion-case")).to_have_attribute("aria-busy", "false")
    return page


def download(page):
    tap(page, "Case")
    with page.expect_download() as started:
        tap(page, "Export this case")
    page.keyboard.press("Escape")
    return started.value


def exported(page):
    return json.loads(download(page).path().read_bytes())


def cells(page, card):
    """A card's row on the sheet: the players, then the envelope."""
    heading = page.get_by_role("rowheader").get_by_text(card, exact=True)
    return page.get_by_role("row").filter(has=heading).get_by_role("cell")

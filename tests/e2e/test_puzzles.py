"""The daily puzzles on a phone, as someone who has given no name."""

from datetime import UTC, datetime, timedelta
from importlib import import_module

import pytest
from playwright.sync_api import expect

from casenight.games import GAMES
from tests.e2e.evening import button
from tests.e2e.page import inspect_screen
from tests.live import Server, eventually

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def open_daily(page, game):
    page.goto("/")
    page.locator(f"[data-daily={game}]").tap()
    button(page, "Got it").tap()
    return page.request.get(api_path(page)).json()


def api_path(page):
    return "/api/puzzles/" + "-".join(page.url.split("/")[-2:])


def progress(page):
    return page.request.get(api_path(page)).json()["progress"]


def take_hint(page):
    """Where to look, then the step, then its marks."""
    bar = page.locator(".remark-bar")
    button(bar, "Hint").tap()
    with page.expect_response(lambda r: "/hints" in r.url and r.json()["step"]) as asked:
        button(bar, "Show me").tap()
    step = asked.value.json()["step"]
    expect(bar).to_contain_text(step["text"])
    button(bar, "Mark it").tap()
    return step


def solution_of(server, view):
    """Someone else gives up, and so is told."""
    return server.player("Spy").call("POST", f"/api/puzzles/{view['id']}/give-up", {})["solution"]


def enter_answer(page, view, answer):
    board = import_module(f"tests.e2e.puzzle_boards.{view['game']}")
    board.enter_answer(page, view["puzzle"], answer)


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_solves_the_daily_from_its_hints_and_shares_it(device, server, game):
    page = device(permissions=CLIPBOARD)
    view = open_daily(page, game)
    assert page.locator(".solver-board").bounding_box()["height"] > 0.75 * 664
    steps = [take_hint(page)]
    inspect_screen(page, f"puzzle-{game}")
    while not steps[-1]["last"]:
        assert len(steps) < 60
        steps.append(take_hint(page))
    enter_answer(page, view, solution_of(server, view))

    result = page.get_by_role("dialog", name="Case closed")
    expect(result.locator(".puzzle-figures dd").last).to_have_text("1")
    assert (progress(page)["hints"], progress(page)["tried"]) == (len(steps), [])
    inspect_screen(page, f"puzzle-{game}-result")
    button(result, "Share").tap()
    expect(page.locator(".toast")).to_contain_text("Copied")
    shared = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert (len(shared), shared[-1]) == (4, page.url)

    button(result, "See why").tap()
    argument = page.request.get(f"{api_path(page)}/argument").json()["steps"]
    for step in argument:
        expect(page.locator(".remark-bar")).to_contain_text(step["text"])
        button(page, "Result" if step["last"] else "Next step").tap()
    expect(result).to_be_visible()
    page.goto("/")
    expect(page.locator(f"[data-daily={game}]")).to_contain_text("Solved with help")
    expect(page.get_by_role("link", name="1-day streak")).to_be_visible()


@pytest.mark.slow
def test_marks_survive_a_reload_with_no_connection_and_come_along_at_a_sign_in(device, server):
    ada, page = server.player(), device()
    open_daily(page, "stash")
    page.route("**/marks", lambda route: route.abort())
    marks = take_hint(page)["marks"]
    page.reload()
    assert progress(page)["marks"] != marks
    page.unroute("**/marks")
    button(page, "Hint").wait_for()
    eventually(lambda: progress(page)["marks"] == marks)

    path = api_path(page)
    page.goto("/")
    page.get_by_label("Got a code?").fill(ada.call("POST", "/api/me/recovery", {})["key"])
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Hello, Ada")
    assert ada.call("GET", path)["progress"]["marks"] == marks


@pytest.mark.parametrize(
    ("zone", "hours"), [("Pacific/Kiritimati", 14), ("Pacific/Pago_Pago", -11)]
)
@pytest.mark.slow
def test_the_day_is_the_players_own(device, zone, hours):
    def there():
        return str((datetime.now(UTC) + timedelta(hours=hours)).date())

    before, page = there(), device(timezone_id=zone)
    assert open_daily(page, "caper")["date"] in (before, there())


@pytest.mark.slow
def test_a_practice_puzzle_that_is_missed_can_be_retried(device, server):
    page = device("small")
    page.goto("/puzzles")
    page.get_by_role("link", name="Play Word Caper").tap()
    button(page, "Got it").tap()
    first, view = page.url, page.request.get(api_path(page)).json()
    enter_answer(page, view, "zebra" if solution_of(server, view) != "zebra" else "horse")
    expect(page.locator(".remark-bar")).to_contain_text("2 tries left")
    inspect_screen(page, "puzzle-wrong")
    page.reload()
    expect(page.locator(".remark-bar")).to_contain_text("2 tries left. Find the word.")
    for name in "Menu", "Give up", "Show the answer":
        button(page, name).tap()
    expect(page.get_by_role("dialog", name="It got away")).to_contain_text("Rating −")
    page.get_by_role("link", name="Next one").tap()
    button(page, "Hint").wait_for()
    assert page.url != first

    page.get_by_role("link", name="All puzzles").tap()
    button(page, "Retry Word Caper").wait_for()
    inspect_screen(page, "puzzles")
    button(page, "Retry Word Caper").tap()
    button(page, "Hint").wait_for()
    enter_answer(page, view, solution_of(server, view))
    expect(page.get_by_role("dialog", name="A clean job")).to_be_visible()

    page.goto("/puzzles")
    button(page, "Earlier month").tap()
    expect(button(page, "Retry Word Caper")).to_have_count(0)
    page.locator(".archive-days button").first.tap()
    page.get_by_role("dialog").get_by_role("link", name="Word Caper").tap()
    button(page, "Hint").wait_for()
    assert page.url.endswith("-01")


@pytest.mark.slow
def test_an_easy_one_first_where_a_wrong_mark_is_put_right_on_another_device(device, server):
    ada = server.player()
    phone, tablet = device(player=ada), device("tablet", player=ada)
    phone.goto("/puzzles/secrets/2024-01-06")
    button(phone, "Try an easy one first").tap()
    phone.wait_for_url("**/g1-1")
    view = ada.call("GET", api_path(phone))
    tablet.goto(phone.url)
    button(tablet, "Got it").tap()

    time = solution_of(server, view)[0]
    phone.get_by_role("toolbar", name="Card A").get_by_role("button").nth(time - 1).tap()
    eventually(lambda: progress(phone)["marks"] != view["blank"])
    with tablet.expect_response(f"**{api_path(phone)}"):
        tablet.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    for name in "Hint", "Show me", "Fix it":
        button(tablet, name).tap()
    eventually(lambda: not progress(phone)["marks"]["struck"].get("A"))
    button(phone, "Hint").tap()
    expect(phone.locator(".remark-bar")).to_have_attribute("data-tone", "wrong")
    phone.get_by_role("toolbar", name="Card A").get_by_role("button").nth(time - 1).tap()
    expect(phone.locator(".remark-bar")).to_contain_text("Your marks have changed")
    eventually(lambda: not progress(phone)["marks"]["struck"].get("A"))

    marks = take_hint(tablet)["marks"]
    eventually(lambda: progress(phone)["marks"] == marks)
    for name in "Menu", "Clear the sheet", "Clear it":
        button(tablet, name).tap()
    eventually(lambda: progress(phone)["marks"] == view["blank"])
    assert progress(phone)["hints"] == 2


@pytest.mark.slow
def test_a_members_site_asks_for_its_password_at_the_first_hint(device, tmp_path):
    with Server(tmp_path, "--password=owl") as members:
        page = device(on=members)
        open_daily(page, "stash")
        button(page, "Hint").tap()
        page.get_by_label("The site’s password").fill("owl")
        button(page, "Let me in").tap()
        expect(button(page, "Show me")).to_be_visible()

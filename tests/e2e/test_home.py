import re

import pytest
from playwright.sync_api import expect

from tests.e2e.evening import adas_turn, at_table, button, expect_table
from tests.e2e.page import inspect_screen
from tests.live import Server


def stash_card(page):
    page.goto("/")
    return page.locator("[data-game=stash]")


@pytest.fixture
def lobby(tmp_path):
    """A server with no other test's public tables."""
    with Server(tmp_path) as running:
        yield running


def test_the_smallest_first_screen_has_the_puzzles_and_a_game_one_tap_away(device):
    page = device("small")
    page.goto("/")
    for game in ("stash", "caper", "secrets"):
        expect(page.locator(f"[data-daily={game}]")).to_be_in_viewport(ratio=1)
    expect(page.get_by_label("Got a code?")).to_be_in_viewport(ratio=1)
    quick_case = page.get_by_role("button", name="Quick case")
    expect(quick_case).to_be_in_viewport(ratio=1)
    quick_case.tap()
    expect_table(page, status="playing", seated=0)


def test_a_newcomer_plays_two_bots_within_two_taps(device):
    """S21: a game alone against bots starts with no timer."""
    page = device()
    card = stash_card(page)
    expect(button(card, "Play the bots")).to_be_in_viewport(ratio=1)
    expect(page.get_by_label("Got a code?")).to_be_in_viewport(ratio=1)
    inspect_screen(page, "home")
    button(card, "Play the bots").tap()
    inspect_screen(page, "home-bots")
    button(page, "Deal me in").tap()

    expect_table(page, status="playing", seated=0)
    state = page.request.get(page.url.replace("/t/", "/api/tables/")).json()
    assert [seat["bot"] for seat in state["seats"]] == [None, "normal", "normal"]
    assert state["options"]["timer"] is None
    assert state["options"]["rated"]

    page.goto("/")
    unfinished = page.locator(".unfinished").get_by_role("link", name="The Stash")
    expect(unfinished).to_have_attribute("href", f"/t/{state['code']}")


def test_the_browser_remembers_that_games_against_bots_are_not_to_be_rated(device):
    page = device()
    button(stash_card(page), "Play the bots").tap()
    page.get_by_role("switch", name="Rated").uncheck()
    button(stash_card(page), "Play the bots").tap()
    expect(page.get_by_role("switch", name="Rated")).not_to_be_checked()
    button(page, "Deal me in").tap()
    expect_table(page, status="playing")
    assert not page.request.get(page.url.replace("/t/", "/api/tables/")).json()["options"]["rated"]


def test_someone_who_returns_sees_their_move_first_and_the_code_box(device, server):
    ada, bo, waits_for_ada = adas_turn(server)
    for _ in range(4):
        ada.host("stash", 3, guests=[bo], start=False)
    page = device("small", player=ada)
    page.goto("/")
    first = page.locator(".unfinished li a").first
    expect(first).to_have_attribute("href", f"/t/{waits_for_ada}")
    expect(first).to_contain_text("Your move")
    expect(page.get_by_label("Got a code?")).to_be_in_viewport(ratio=1)
    inspect_screen(page, "home-returning")
    page.get_by_role("link", name="See all 5").tap()
    expect(page.locator(".my-games li")).to_have_count(5)


def test_three_strangers_meet_through_quick_play(device, lobby):
    first, second, third = (device(on=lobby) for _ in range(3))
    card = stash_card(third)
    expect(third.get_by_text("All quiet")).to_be_visible()
    for page in (first, second):
        button(stash_card(page), "Quick play").tap()
        expect_table(page, status="waiting")
    expect(third.locator(".public-tables")).to_contain_text("1 seat free")

    button(second, "Chat and people").tap()
    expect(second.get_by_label("Message", exact=True)).to_have_count(0)
    button(second, "Good luck!").tap()
    expect(first.locator(".toast")).to_contain_text("Good luck!")

    button(card, "Quick play").tap()
    for seat, page in enumerate((first, second, third)):
        expect_table(page, status="playing", seated=seat)
    assert first.url == second.url == third.url


def test_quick_play_offers_bots_after_twenty_seconds(device, lobby):
    page = device(on=lobby)
    page.clock.install()
    button(stash_card(page), "Quick play").tap()
    expect(page.locator(".start-bar").get_by_role("timer")).to_be_visible()
    expect(button(page, "Start with bots")).to_have_count(0)
    page.clock.fast_forward(20_000)
    button(page, "Start with bots").tap()
    expect_table(page, status="playing")


def test_a_typed_code_finds_its_table_and_a_wrong_one_says_so(device, server):
    code = server.player().host("stash", 3, start=False)
    page = device()
    page.goto("/")
    expect(page.get_by_label("Got a code?")).to_have_attribute("autocorrect", "off")
    page.get_by_label("Got a code?").fill("nosuchtable")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("table")
    page.get_by_label("Got a code?").fill(f" {code[:4].lower()}-{code[4:]} ")
    page.keyboard.press("Enter")
    expect_table(page, table=code)


def test_an_identity_moves_to_another_device_once(device, server):
    ada = server.player("Ada")
    code = ada.host("stash", 2, guests=[server.player("Bo")])
    old, new, thief = device(player=ada), device(), device()
    old.goto("/")
    old.get_by_role("link", name="Settings").tap()
    button(old, "Switch device").tap()
    link = old.get_by_label("Link", exact=True).input_value()
    inspect_screen(old, "identity-link")

    new.goto(link)
    button(new, "Play on this device").wait_for()
    inspect_screen(new, "identity-arrival")
    button(new, "Play on this device").tap()
    expect(new.locator(".unfinished")).to_contain_text("with Bo")
    expect_table(at_table(new, code), seated=0)

    thief.goto(link)
    button(thief, "Play on this device").tap()
    expect(thief.get_by_role("alert")).to_contain_text("link")


def test_the_licences_of_the_icons_ship_with_those_of_the_code(server):
    licences = server.player().request("GET", "/licences.txt").text
    for notice in ("## preact ", "ISC License", "Lucide", "Creative Commons Attribution 3.0"):
        assert notice in licences


def test_empty_and_missing_pages_are_designed(device):
    page = device()
    for path, name, words in [
        ("/games", "my-games-empty", "No cases on file"),
        ("/t/22222222", "no-such-table", "Nothing here"),
        ("/credits", "credits", "CC BY 3.0"),
    ]:
        page.goto(path)
        expect(page.locator("main")).to_contain_text(words)
        inspect_screen(page, name)
    for path in ("/nowhere", "/rules/chess", "/identity"):
        page.goto(path)
        expect(page.get_by_role("link", name="Back to the games")).to_be_visible()


def test_a_page_that_cannot_reach_the_server_says_so_and_recovers(device):
    page = device()
    page.route("**/api/games", lambda route: route.abort(), times=1)
    page.goto("/")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    button(page, "Try again").tap()
    expect(page.locator("[data-game=stash]")).to_be_visible()


def test_the_first_load_comes_from_this_host_alone_and_holds_no_game(device, server):
    page, fetched = device(), []
    page.on("request", lambda request: fetched.append(request.url))
    stash_card(page).wait_for()
    assert all(url.startswith(server.url) for url in fetched)
    scripts = [page.request.get(url).text() for url in fetched if url.endswith(".js")]
    assert scripts
    assert not any(re.search(r"blowtorch|safecracker|Red Herring", text) for text in scripts)


def test_it_installs_to_a_home_screen_and_a_link_has_a_picture(device):
    page = device()
    page.goto("/")
    manifest = page.request.get(page.locator("link[rel=manifest]").get_attribute("href")).json()
    assert manifest["display"] == "standalone"
    preview = page.locator("meta[property='og:image']").get_attribute("content")
    pictures = {icon["src"]: icon["sizes"] for icon in manifest["icons"]} | {preview: "1200x630"}
    for address, size in pictures.items():
        png = page.request.get(address).body()
        assert f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}" == size

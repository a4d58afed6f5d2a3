import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import expect

from tests.e2e.evening import at_table, button
from tests.e2e.page import inspect_screen
from tests.live import Server, eventually

RUDE = "<b>Something</b> rude"


def operators_page(device, server):
    command = [sys.executable, "-m", "casenight", "admin", "link", f"--data={server.data}"]
    link = subprocess.check_output(command, text=True).strip()
    page = device(on=server)
    page.goto("/operator")
    expect(page.get_by_text("This page is for the site’s operator")).to_be_visible()
    page.goto(link)
    button(page, "Sign in as the operator").tap()
    return page


def people_at(page, code):
    at_table(page, code).get_by_role("button", name="Chat").tap()
    page.get_by_role("tab", name="People").tap()
    return page


def test_a_reported_line_reaches_the_operator_who_bans_its_author_and_closes_the_table(
    device, server
):
    ada, eve = server.player("Ada"), server.player("Evangeline")
    code = ada.host("stash", 3, guests=[eve], start=False)
    eve.call("POST", f"/api/tables/{code}/chat", {"text": RUDE})
    phone = people_at(device(player=ada), code)
    button(phone, "Report Evangeline").tap()
    phone.get_by_role("radio", name=RUDE).check()
    inspect_screen(phone, "report")
    button(phone, "Report").tap()
    expect(phone.get_by_text("Reported to this site’s operator.")).to_be_visible()

    page = operators_page(device, server)
    page.get_by_role("tab", name="Reports").tap()
    expect(page.get_by_text(RUDE).first).to_be_visible()
    inspect_screen(page, "operator-reports")
    button(page, "Find the player").first.tap()
    expect(page.locator("[data-player]")).to_have_count(1)
    button(page, "Ban").tap()
    button(page.get_by_role("dialog"), "Ban").tap()
    expect(page.get_by_role("heading", name="Evangeline · Banned")).to_be_visible()
    inspect_screen(page, "operator-players")
    assert eve.request("POST", f"/api/tables/{code}/chat", {"text": "Hi"}).status_code == 403

    page.get_by_role("tab", name="Tables").tap()
    button(page.get_by_role("region", name=f"Table {code}"), "Close table").tap()
    button(page.get_by_role("dialog"), "Close table").tap()
    expect(phone.get_by_text("The site’s operator has closed this table")).to_be_visible()
    page.get_by_role("tab", name="Log").tap()
    expect(page.get_by_text(f"Closed table {code}.")).to_be_visible()
    inspect_screen(page, "operator-log")
    button(page, "Find the player").first.tap()
    expect(page.get_by_role("heading", name="Evangeline · Banned")).to_be_visible()


@pytest.mark.slow
def test_the_operator_renames_a_league_and_deletes_it(device, server):
    ada = server.player("Ada")
    code = ada.call("POST", "/api/leagues", {"name": RUDE, "game": "stash"})["code"]
    ada.call("POST", f"/api/leagues/{code}/entrants", {})
    [table] = ada.call("POST", f"/api/leagues/{code}/rounds", {})["rounds"][0]["tables"]
    phone = at_table(device(player=ada), table["code"])
    page = operators_page(device, server)
    page.get_by_role("tab", name="Leagues").tap()
    page.get_by_label("Name or code").fill(code)
    expect(page.locator("[data-league] > h2")).to_have_text([RUDE])
    inspect_screen(page, "operator-leagues")
    button(page, "Rename").tap()
    page.get_by_label("The league’s name").fill("A club")
    page.keyboard.press("Enter")
    expect(page.locator("[data-league] > h2")).to_have_text("A club")
    button(page, "Delete").tap()
    button(page.get_by_role("dialog"), "Delete").tap()
    expect(page.get_by_text("No league matches")).to_be_visible()
    expect(phone.get_by_text("The site’s operator has deleted its league.")).to_be_visible()


def test_my_games_calls_a_closed_table_closed_and_not_a_removal(device, server):
    ada = server.player("Ada")
    code = ada.host("stash", 2, guests=[server.player("Bo")])
    command = [sys.executable, "-m", "casenight", "admin", "close", code, f"--data={server.data}"]
    subprocess.check_output(command)
    eventually(lambda: ada.state(code)["shut_down"])
    page = device(player=ada)
    page.goto("/games")
    expect(page.locator(".table-list-state")).to_have_text("Closed")


def test_a_recovery_link_gives_a_new_browser_its_seat_back(device, server):
    ada = server.player("Adelheid")
    code = ada.host("stash", 2, bots=["easy"])
    page = operators_page(device, server)
    page.get_by_role("tab", name="Players").tap()
    page.get_by_label("Name or id").fill("adelheid")
    expect(page.locator("[data-player]")).to_have_count(1)
    button(page, "Recovery link").tap()
    phone = device()
    phone.goto(page.get_by_role("textbox", name="Link").input_value())
    button(phone, "Play on this device").tap()
    expect(phone.get_by_text("Welcome back, Adelheid.")).to_be_visible()
    expect(at_table(phone, code).locator("[data-table]")).to_have_attribute("data-seated", "0")


@pytest.fixture
def club(tmp_path):
    with Server(tmp_path, "--password=Open Sesame") as server:
        yield server


def test_a_ban_at_a_members_site_advises_changing_the_password(device, club):
    httpx.post(f"{club.url}/api/players", json={"name": "Eve", "password": "Open Sesame"})
    page = operators_page(device, club)
    page.get_by_role("tab", name="Players").tap()
    button(page, "Ban").tap()
    expect(page.get_by_role("dialog")).to_contain_text("with another --password")
    expect(page.get_by_role("dialog")).to_contain_text("They keep their seats")
    inspect_screen(page, "operator-ban")


def test_a_members_site_takes_its_password_or_an_invitation_until_the_room_is_locked(device, club):
    host, guest, latecomer = (device(on=club) for _ in range(3))
    host.goto("/")
    button(host, "Invite friends").first.tap()
    host.get_by_label("Your name").fill("Ada")
    button(host, "Open the room").tap()
    host.get_by_label("The site’s password").fill("open")
    button(host, "Let me in").tap()
    expect(host.get_by_role("alert")).to_contain_text("not this site's password")
    inspect_screen(host, "password")
    host.get_by_label("The site’s password").fill("open sesame ")
    button(host, "Let me in").tap()
    link = host.get_by_role("textbox", name="Link").input_value()

    guest.goto(link)
    guest.get_by_label("Your name").fill("Bo")
    button(guest, "Take a seat").tap()
    expect(guest.locator("[data-table]")).to_have_attribute("data-seated", "1")

    host.get_by_role("switch", name="Lock the table").tap()
    latecomer.goto(link)
    expect(latecomer.get_by_text("The host has locked this table")).to_be_visible()

"""A turn a day, on a server whose clock the test moves."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from casenight.engine.pace import DAY
from tests.e2e.page import inspect_screen
from tests.e2e.stash_table import Night
from tests.live import Server, eventually
from tests.notify.push_service import PushService


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path, "--rate-limits=off") as server:
        yield server


def let_pass(server, seconds):
    """Clocks run on the wall clock less all downtime, so this moves every one of them on."""
    with closing(sqlite3.connect(server.data / "casenight.db", timeout=30)) as database, database:
        database.execute("UPDATE liveness SET downtime = downtime - ?", (seconds,))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.mark.slow
def test_a_slow_game_goes_on_through_a_restart_and_a_missed_deadline(own_server, device):
    night = Night(own_server, days=1)
    night.pass_turns_to(0)
    ada = night.people[0]
    other = ada.host("caper", 2, guests=[night.people[1]], days=3)
    card = night.hands[0][-1]

    def come_back():
        page = device(player=ada, on=own_server)
        page.goto("/")
        row = page.get_by_role("link", name="The Stash").filter(has_text="Your move")
        expect(row).to_contain_text("23 hours left")
        row.click()
        return page, page.get_by_role("dialog")

    page, dialog = come_back()
    expect(dialog).to_contain_text("You have 1 day whenever it is your move")
    button(page, "Standing order").click()
    dialog.locator(".ranking button").last.click()
    inspect_screen(page, "standing-order")
    button(page, "Save").click()
    button(page, "Make my move").click()
    assert night.state()["standing_order"]["cards"] == [card]
    page.locator(".layout-actions [data-coach=roll]").click()
    eventually(lambda: night.state()["view"]["dice"])
    night.act(0, "end")
    next_game = page.get_by_role("link", name="Next game")
    expect(next_game).to_be_visible()
    inspect_screen(page, "next-game")
    next_game.click()
    expect(page).to_have_url(f"{own_server.url}/t/{other}")
    page.close()

    own_server.stop()
    own_server.start()
    assert night.turn == 1
    let_pass(own_server, DAY + 60)
    eventually(lambda: night.turn == 2)
    assert not night.state()["seats"][1]["away"]
    night.act(2, "end")

    page, dialog = come_back()
    expect(dialog.get_by_role("heading")).to_have_text("Since your last move")
    expect(dialog).to_contain_text("Bo ran out of time.")
    expect(dialog).not_to_contain_text("You rolled")
    expect(dialog.get_by_role("listitem").first).to_have_text(re.compile(r"Turn \d: Bo"))
    inspect_screen(page, "since-your-last-move")
    button(page, "Make my move").click()
    page.reload()
    expect(page.locator(".layout-actions [data-coach=roll]")).to_be_visible()
    expect(dialog).to_be_hidden()


def test_a_game_that_ends_without_you_stays_on_the_home_page_until_seen(server, device):
    night = Night(server, days=1, board=False)
    bo = night.people[1]
    night.pass_turns_to(0)
    night.act(0, "accuse", **night.stash)
    night.people[0].call("POST", f"/api/tables/{night.code}/rematch", {})
    page = device(player=bo)
    page.goto("/")
    expect(page.get_by_role("link", name="Are you in?")).to_be_visible()
    page.get_by_role("link", name="See the result").click()
    expect(page.get_by_role("dialog")).to_contain_text("Ada accused")
    assert night.state(1)["unseen_result"]
    button(page, "See the result").click()
    eventually(lambda: page.title() and not night.state(1)["unseen_result"])

    waiting = bo.host("caper", 2, guests=[night.people[0]], days=1)
    page = device(player=bo)
    page.goto(f"/t/{night.code}")
    expect(button(page, "Join the rematch")).to_be_visible()
    expect(page.get_by_role("link", name="Next game")).to_have_attribute("href", f"/t/{waiting}")
    inspect_screen(page, "slow-ending")
    expect(page.get_by_role("dialog")).to_be_hidden()


@pytest.mark.slow
def test_everyone_who_comes_back_is_told_of_a_stand_in(own_server, device):
    night = Night(own_server, days=1, board=False)
    for _ in range(2):
        night.pass_turns_to(0)
        let_pass(own_server, DAY + 60)
        eventually(lambda: night.turn == 1)

    def recap_of(seat):
        page = device(player=night.people[seat], on=own_server)
        page.goto(f"/t/{night.code}")
        return page.get_by_role("dialog")

    expect(recap_of(1)).to_contain_text("A bot stands in for Ada until they are back.")
    expect(recap_of(0)).to_contain_text("a bot stood in for you. The seat is yours again.")


def test_the_welcome_names_the_house_rules_and_whoever_has_left(server, device):
    night = Night(server, days=1, everyone_shows=True)
    night.people[2].call("POST", f"/api/tables/{night.code}/leave", {})
    page = device(player=night.people[1])
    page.goto(f"/t/{night.code}")
    expect(page.get_by_role("dialog")).to_contain_text("Everyone answers.")
    expect(page.get_by_role("dialog")).to_contain_text("the game replies for you")
    expect(page.get_by_role("dialog")).to_contain_text("Cy is no longer in this game.")
    inspect_screen(page, "slow-welcome")


def test_a_slow_room_deals_when_its_last_seat_is_taken(server, device):
    ada, bo = server.player("Ada"), server.player("Bo")
    code = ada.host("caper", 2, start=False)
    page = device(player=ada)
    page.goto(f"/t/{code}")
    page.get_by_role("switch", name="Slow game Days").click()
    page.get_by_role("radio", name="3 days").click()
    expect(page.get_by_text("Waiting for 1 more player. Then the game starts.")).to_be_visible()
    eventually(lambda: ada.state(code)["options"]["days"] == 3)
    inspect_screen(page, "slow-room")
    guest = device(player=bo)
    guest.goto(f"/t/{code}")
    expect(guest.get_by_text("This is a slow game, with 3 days for each turn.")).to_be_visible()
    button(guest, "Take a seat").click()
    expect(page.get_by_role("dialog")).to_contain_text("You have 3 days")
    expect(page.get_by_role("dialog").get_by_role("timer")).to_have_text("71h")


# Chromium's real push service is out of a test's reach, so the page is handed the mock's.
SUBSCRIBE_AT_MOCK = """subscription => {
  const held = {...subscription, toJSON: () => subscription, unsubscribe: async () => true};
  Object.defineProperty(Notification, "permission", {get: () => localStorage.asked ?? "default"});
  Notification.requestPermission = async () => (localStorage.asked = "granted");
  PushManager.prototype.subscribe = async () => (localStorage.subscribed = 1) && held;
  PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? held : null);
  ServiceWorkerRegistration.prototype.getNotifications = async () => [];
}"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", {get: () => true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_player_asks_to_be_notified_and_is_once_their_tab_is_hidden(tmp_path, device):
    with PushService() as service, Server(tmp_path, f"--push-host={service.url}") as server:
        night, browser = Night(server, days=1), service.browser()
        first = night.turn
        second = night.people[(first + 1) % 3]
        page = device(player=second, on=server)
        page.add_init_script(f"({SUBSCRIBE_AT_MOCK})({json.dumps(browser.subscription)})")
        page.goto(f"/t/{night.code}")
        switch = page.get_by_role("switch", name="Notify me")
        expect(switch).not_to_be_checked()
        assert page.evaluate("Notification.permission") == "default"
        switch.click()
        eventually(lambda: page.title() and second.call("GET", "/api/me/push")["endpoint"])
        page.reload()
        expect(switch).to_be_checked()
        page.evaluate(HIDE)
        night.act(first, "end")
        eventually(lambda: browser.titles == ["Your move in The Stash"])
        page.close()


def test_a_permission_that_is_neither_given_nor_refused_is_explained(server, device):
    page = device(player=server.player())
    page.add_init_script(
        "Object.defineProperty(Notification, 'permission', {value: 'default'});"
        "Notification.requestPermission = async () => 'default';"
    )
    page.goto("/settings")
    switch = page.get_by_role("switch", name="Notify me")
    switch.click()
    expect(page.get_by_text("Your browser has not allowed notifications yet.")).to_be_visible()
    expect(switch).not_to_be_checked()


def test_over_plain_http_the_page_says_why_it_cannot_notify(server, device):
    page = device(player=server.player())
    page.add_init_script("Object.defineProperty(window, 'isSecureContext', {value: false})")
    page.goto("/settings")
    expect(page.get_by_role("switch", name="Notifications need HTTPS")).to_be_disabled()

"""Getting yourself back on another device, signing devices out, and your own data."""

import json

import pytest
from playwright.sync_api import expect

from tests.e2e.evening import adas_turn, at_table, button, expect_table, won_by
from tests.e2e.page import dismiss_moments, inspect_screen

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1"


def new_key(player):
    return player.call("POST", "/api/me/recovery", {})["key"]


def new_transfer(player):
    return player.call("POST", "/api/me/transfer", {})


def type_at_home(page, text):
    page.goto("/")
    page.get_by_label("Got a code?").fill(text)
    page.keyboard.press("Enter")


def type_to_sign_in(page, text):
    page.get_by_label("Recovery key or code").fill(text)
    page.keyboard.press("Enter")


def heading(page):
    return page.get_by_role("heading", level=1)


@pytest.mark.slow
def test_a_player_loses_their_browser_in_mid_game_and_finishes_on_another(device, server):
    ada, bo, first = adas_turn(server)
    won_by(ada, first, [ada, bo])
    lost = at_table(device(player=ada, permissions=["clipboard-read", "clipboard-write"]), first)
    button(lost, "Get a key").tap()
    button(lost, "Copy").tap()
    expect(lost.locator(".toast")).to_have_text("Key copied.")
    key = lost.evaluate("navigator.clipboard.readText()")
    expect(lost.locator("[data-key]")).to_have_text(key)
    inspect_screen(lost, "recovery-key")
    button(lost, "I have saved it").tap()
    expect(button(lost, "Get a key")).to_have_count(0)

    code = ada.host("stash", 2, guests=[bo])
    expect_table(at_table(lost, code), seated=0)
    lost.context.close()

    page = at_table(device(), code)
    expect(page.get_by_text("Is one of these seats yours?")).to_be_visible()
    inspect_screen(page, "seat-offer")
    button(page, "Sign in").tap()
    type_to_sign_in(page, "these are five wrong words")
    expect(page.get_by_role("alert")).to_contain_text("nobody's recovery key")
    inspect_screen(page, "sign-in")
    type_to_sign_in(page, f" {key.upper().replace(' ', ',  ')} ")
    expect_table(page, table=code, seated=0)

    dismiss_moments(page)
    button(page, "Menu").tap()
    page.get_by_role("switch", name="Coach").tap()
    button(page, "Give me hints").tap()
    while bo.state(code)["status"] != "over":
        if (state := bo.state(code))["prompt"]:
            offers = {offer["type"]: offer for offer in state["prompt"]["offers"]}
            bo.act(state, bos_move(offers, state["view"]))
        else:
            prompt = ada.state(code)["prompt"]["id"]
            expect_table(page, prompt=prompt)
            button(page, "Do it").tap()
            expect(page.locator("[data-table]")).not_to_have_attribute("data-prompt", prompt)
    expect(heading(page)).to_have_text("You win")


def bos_move(offers, view):
    """He hurries to accuse with a card of his own, which is wrong and shows Ada the stash."""
    if "accuse" in offers:
        kinds = ("crew", "method", "location")
        named = {kind: max(offers["accuse"][kind], key=view["hand"].__contains__) for kind in kinds}
        return {"type": "accuse", **named}
    if "show" in offers:
        return {"type": "show", "card": offers["show"]["card"][0]}
    if "move" in offers:
        routes = view["routes"]
        return {"type": "move", "to": min(routes, key=lambda room: routes[room]["steps"])}
    return {"type": next(kind for kind in ("roll", "end", *offers) if kind in offers)}


def test_a_short_code_outlives_its_dialog_and_signs_in_where_a_name_is_asked(device, server):
    ada = server.player("Ada")
    code = ada.host("stash", 3, start=False)
    old = device(player=ada)
    old.goto("/settings")
    button(old, "Switch device").tap()
    short = old.locator("[data-short-code]").inner_text()
    button(old, "Close").tap()
    button(old, "Switch device").tap()
    expect(old.locator("[data-short-code]")).not_to_have_text(short)

    new = at_table(device(), code)
    button(new, "Played before? Sign in").tap()
    type_to_sign_in(new, code)
    expect(new.get_by_role("alert")).to_contain_text("table’s code")
    type_to_sign_in(new, short.lower())
    expect_table(new, status="waiting", seated=0)


def test_a_full_room_lets_its_own_player_sign_in(device, server):
    ada = server.player("Ada")
    page = at_table(device(), ada.host("caper", 2, guests=[server.player("Bo")], start=False))
    button(page, "Is one of them yours? Sign in").tap()
    type_to_sign_in(page, new_key(ada))
    expect_table(page, status="waiting", seated=0)


def test_a_fresh_link_works_in_a_tab_that_showed_a_dead_one(device, server):
    ada, page = server.player("Ada"), device()
    dead, fresh = new_transfer(ada), new_transfer(ada)
    page.goto(dead["url"])
    button(page, "Play on this device").tap()
    expect(page.get_by_role("alert")).to_contain_text("expired")
    page.goto(fresh["url"])
    expect(page.get_by_role("alert")).to_have_count(0)
    button(page, "Play on this device").tap()
    expect(heading(page)).to_have_text("Hello, Ada")


def test_signing_in_warns_only_if_the_player_it_replaces_has_games(device, server):
    ada, bo, code = adas_turn(server)
    page = device(player=server.player("Cy"))
    type_at_home(page, new_transfer(bo)["code"])
    expect(heading(page)).to_have_text("Hello, Bo")
    other_tab = at_table(page.context.new_page(), code)
    expect_table(other_tab, seated=1)

    type_at_home(page, "these are five wrong words")
    button(page, "Sign in anyway").tap()
    expect(page.locator(".code-box > [role=alert]")).to_contain_text("nobody's recovery key")
    expect(page.get_by_role("dialog")).to_have_count(0)

    type_at_home(page, new_key(ada))
    expect(page.get_by_role("dialog")).to_contain_text("Bo has no recovery key")
    inspect_screen(page, "sign-in-warning")
    button(page, "Cancel").tap()
    assert page.request.get("/api/me").json()["player"]["name"] == "Bo"
    button(page, "Sign in").tap()
    button(page, "Make a recovery key first").tap()
    button(page, "I have saved it").tap()
    button(page, "Sign in anyway").tap()
    expect(heading(page)).to_have_text("Hello, Ada")
    expect_table(other_tab, seated=0)


def test_a_new_key_asks_before_it_replaces_the_old(device, server):
    ada = server.player("Ada")
    page = device(player=ada)
    page.goto("/settings")
    button(page, "Get a key").wait_for()
    old = new_key(ada)
    button(page, "Get a key").tap()
    expect(page.get_by_role("dialog")).to_contain_text("the old words stop working")
    button(page, "Replace it").tap()
    new = page.locator("[data-key]").inner_text()
    answers = [ada.request("POST", "/api/me/recover", {"key": key}) for key in (old, new)]
    assert [answer.status_code for answer in answers] == [404, 200]


def test_a_device_that_is_signed_out_says_so_and_can_sign_in_again(device, server):
    ada, _, code = adas_turn(server)
    key, phone = new_key(ada), device(user_agent=IPHONE)
    type_at_home(phone, key)
    phone.get_by_role("link", name="Your move").tap()
    expect_table(phone, seated=0)

    page = device(player=ada)
    page.goto("/settings")
    listed = page.locator(".devices li").filter(has_text="Safari on iPhone")
    listed.wait_for()
    inspect_screen(page, "settings")
    button(listed, "Sign out").tap()
    button(page.get_by_role("dialog"), "Sign out").tap()
    expect(listed).to_have_count(0)
    expect(heading(phone)).to_have_text("Signed out")
    inspect_screen(phone, "signed-out")
    button(phone, "Sign in again").tap()
    type_to_sign_in(phone, key)
    expect_table(phone, table=code, seated=0)


def test_a_page_without_a_socket_learns_on_waking_that_it_was_signed_out(device, server):
    ada = server.player("Ada")
    page = device(player=ada)
    page.goto("/rules/stash")
    page.locator(".site-header").wait_for()
    [only] = ada.call("GET", "/api/me/devices")["devices"]
    ada.call("DELETE", f"/api/me/devices/{only['id']}")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(heading(page)).to_have_text("Signed out")
    button(page, "Carry on as someone new").tap()
    expect(heading(page)).to_contain_text("The Stash")


def test_signing_out_your_only_device_without_a_key_warns_that_it_is_final(device, server):
    page = device(player=server.player("Ada"))
    page.goto("/settings")
    button(page, "Sign out").tap()
    expect(page.get_by_role("dialog")).to_contain_text("could never sign in again")
    button(page.get_by_role("dialog"), "Sign out").tap()
    expect(heading(page)).to_have_text("Somebody here is hiding something")


def test_a_player_exports_their_data_and_erases_themselves(device, server):
    ada, bo, code = adas_turn(server)
    page = device(player=ada)
    page.goto("/settings")
    with page.expect_download() as download:
        button(page, "Export").tap()
    exported = json.loads(download.value.path().read_bytes())
    assert (exported["name"], exported["games"][0]["table"]["code"]) == ("Ada", code)

    button(page, "Erase me").tap()
    inspect_screen(page, "erase")
    button(page, "Cancel").tap()
    assert bo.state(code)["seats"][0]["name"] == "Ada"
    button(page, "Erase me").tap()
    button(page, "Erase for good").tap()
    expect(heading(page)).to_have_text("Somebody here is hiding something")
    assert bo.state(code)["seats"][0]["name"] == "Former player"

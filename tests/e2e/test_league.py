import copy
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.evening import button, expect_table, won_by
from tests.e2e.page import dismiss_moments, inspect_screen

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "=Gus")


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def founded(server, *names, game="stash", **options):
    """The organiser, the league's path in the API, and its entrants."""
    olga, entrants = server.player("Olga"), [server.player(name) for name in names]
    body = {"name": "Thursday club", "game": game, "options": {"timer": None, **options}}
    path = f"/api/leagues/{olga.call('POST', '/api/leagues', body)['code']}"
    for entrant in entrants:
        entrant.call("POST", f"{path}/entrants", {})
    return olga, path, entrants


def page_of(path):
    return path.replace("/api/leagues/", "/l/")


def latest_tables(player, path):
    return player.call("GET", path)["rounds"][-1]["tables"]


def player_of(page, like):
    """The player whom a browser has made for itself, as a program."""
    player, [cookie] = copy.copy(like), page.context.cookies()
    player.headers = {"Authorization": f"Bearer {cookie['value']}"}
    player.id = player.call("GET", "/api/me")["player"]["id"]
    return player


def start_round(page, number):
    button(page, f"Start round {number}").click()
    button(page, "Start the round").click()
    expect(page.get_by_role("heading", name=f"Round {number}", exact=True)).to_be_visible()


@pytest.mark.slow
def test_seven_entrants_play_two_rounds_with_one_late_arrival_and_one_drop_out(server, device):
    olga = server.player("Olga")
    desk = device("desktop", player=olga)
    desk.goto("/")
    link(desk, "Leagues").click()
    button(desk, "New league").click()
    desk.get_by_label("The league’s name").fill("Thursday club")
    desk.get_by_role("radio", name="None").check()
    button(desk, "Create the league").click()
    address = desk.get_by_label("Link", exact=True).input_value()
    path, phones, players = f"/api/leagues/{address[-8:]}", {}, {}

    def arrive(name):
        phone = device()
        dismiss_moments(phone)
        phone.goto(address)
        button(phone, "Enter the league").tap()
        phone.get_by_label("Your name").fill(name)
        phone.keyboard.press("Enter")
        expect(button(phone, "Sit out")).to_be_visible()
        player = player_of(phone, olga)
        phones[player.id], players[player.id] = phone, player
        return player.id

    def play_round():
        """Every phone finds its table untouched. Gives the winners."""
        tables = latest_tables(olga, path)
        assert sorted(len(table["players"]) for table in tables) == [3, 4]
        for table in tables:
            for seat, who in enumerate(table["players"]):
                expect_table(phones[who], table=table["code"], seated=seat)
        for table in tables:
            seated = [players[who] for who in table["players"]]
            won_by(seated[0], table["code"], seated)
            for who in table["players"]:
                expect(link(phones[who], "Back to the league")).to_be_visible()
                expect(button(phones[who], "Rematch")).to_have_count(0)
        return {table["players"][0]: 10 * len(table["players"]) for table in tables}

    ada, bo, *_ = [arrive(name) for name in NAMES]
    expect(desk.get_by_text("7 people have entered.")).to_be_visible()
    start_round(desk, 1)
    late = arrive("Hal")
    expect(phones[late].get_by_text("You are in for round 2.")).to_be_visible()
    first = play_round()

    link(phones[ada], "Back to the league").tap()
    button(phones[ada], "Drop out").tap()
    button(phones[ada].get_by_role("dialog"), "Drop out").tap()
    expect(phones[ada].get_by_text("You have dropped out.")).to_be_visible()
    link(phones[bo], "Replay").tap()
    start_round(desk, 2)
    seated = {who for table in latest_tables(olga, path) for who in table["players"]}
    assert seated == players.keys() - {ada}
    second = play_round()

    expect(phones[ada]).to_have_url(address)
    expect(phones[ada].get_by_text("Round 2 is over.")).to_be_visible()
    points = sorted((first.get(who, 0) + second.get(who, 0) for who in players), reverse=True)
    for page in (desk, phones[ada]):
        expect(page.locator("td.league-points")).to_have_text([str(one) for one in points])
    with desk.expect_download() as download:
        link(desk, "Standings as CSV").click()
    assert ",'=Gus,2," in Path(download.value.path()).read_text(encoding="utf-8-sig")


@pytest.mark.slow
def test_an_organiser_on_a_phone_ends_a_table_corrects_it_and_removes_an_entrant(server, device):
    olga, path, (ada, *_) = founded(server, "Ada", "Bo", "W" * 30, game="caper")
    phone = device(player=olga)
    phone.goto(page_of(path))
    expect(phone.get_by_text("3 people have entered.")).to_be_visible()
    inspect_screen(phone, "league-founded")
    button(phone, "Start round 1").tap()
    expect(phone.get_by_text("It takes 1 bot to make up the numbers.")).to_be_visible()
    button(phone, "Start the round").tap()
    expect(button(phone, "Round 2 waits for the tables")).to_be_disabled()
    inspect_screen(phone, "league-running")

    [table] = [one for one in latest_tables(olga, path) if ada.id in one["players"]]
    adas = device(player=ada)
    adas.goto(page_of(path))
    expect_table(adas, table=table["code"])
    card = phone.locator(f"[data-league-table='{table['number']}']")
    button(card, "End the game").tap()
    button(phone.get_by_role("dialog"), "End the game").tap()
    expect(card).to_contain_text("The organiser ended this game. It counts as a draw.")
    link(adas, "Back to the league").tap()

    button(card, "Correct").tap()
    phone.get_by_role("switch", name="Ada won").check()
    inspect_screen(phone, "league-correction")
    button(phone, "Save").tap()
    expect(adas.get_by_role("row", name=re.compile("Ada")).locator(".league-points")).to_have_text(
        "20"
    )
    inspect_screen(adas, "league-entrant")
    adas.get_by_role("tab", name="Tables").tap()
    expect(adas.get_by_text("The organiser has corrected the result.")).to_be_visible()

    phone.get_by_role("tab", name="Standings").tap()
    button(phone, "Change Ada").tap()
    button(phone, "Remove from the league").tap()
    button(phone, "Remove").tap()
    expect(adas.get_by_text("The organiser has removed you from this league.")).to_be_visible()


def test_a_phone_waits_for_a_finger_to_lift_before_it_goes_to_the_next_table(server, device):
    olga, path, (ada, bo) = founded(server, "Ada", "Bo")
    [first] = olga.call("POST", f"{path}/rounds", {})["rounds"][0]["tables"]
    won_by(ada, first["code"], [ada, bo])
    phone = device(player=ada)
    dismiss_moments(phone)
    phone.goto(f"/t/{first['code']}")
    expect(phone.get_by_text("You are in place 1, with 20 points.")).to_be_visible()
    inspect_screen(phone, "league-ending")

    phone.get_by_role("heading", level=1).hover()
    phone.mouse.down()
    [second] = olga.call("POST", f"{path}/rounds", {})["rounds"][1]["tables"]
    expect(phone.locator(".toast")).to_have_text("Round 2 has begun. You are at table 1.")
    phone.wait_for_timeout(2500)
    expect_table(phone, table=first["code"])
    phone.mouse.up()
    expect_table(phone, table=second["code"])

    button(phone, "Menu").tap()
    link(phone, "League").tap()
    expect(link(phone, "Go to your table")).to_be_visible()
    phone.wait_for_timeout(2500)
    inspect_screen(phone, "league-playing")
    expect(phone).to_have_url(re.compile(page_of(path)))


@pytest.mark.slow
def test_the_big_screen_follows_the_tables_and_a_typed_code_finds_the_league(server, device):
    olga, path, entrants = founded(server, *NAMES)
    screen = device("desktop", player=entrants[0])
    screen.goto("/")
    screen.get_by_label("Got a code?").fill(path[-8:].lower())
    button(screen, "Join").click()
    expect(screen.get_by_role("heading", name="Thursday club")).to_be_visible()
    link(screen, "My leagues").click()
    expect(screen.get_by_role("link", name=re.compile("Thursday club"))).to_be_visible()
    button(screen, "New league").click()
    inspect_screen(screen, "league-founding")

    screen.goto(f"{page_of(path)}/screen")
    expect(screen.get_by_role("listitem")).to_have_text(list(NAMES))
    inspect_screen(screen, "league-welcome")
    table, _ = olga.call("POST", f"{path}/rounds", {})["rounds"][0]["tables"]
    seated = [one for one in entrants if one.id in table["players"]]
    won_by(seated[0], table["code"], seated)
    expect(screen.get_by_text("Round 1 has 1 table still playing.")).to_be_visible()
    expect(screen.locator("tbody th").first).to_have_text(seated[0].name)
    inspect_screen(screen, "league-screen")


def test_a_phone_on_the_home_page_goes_to_its_table_once(server, device):
    olga, path, (ada, _) = founded(server, "Ada", "Bo")
    phone = device(player=ada)
    dismiss_moments(phone)
    with phone.expect_response("**/api/me/leagues/pulse"):
        phone.goto("/")
    [table] = olga.call("POST", f"{path}/rounds", {})["rounds"][0]["tables"]
    expect_table(phone, table=table["code"])
    phone.go_back()
    phone.wait_for_timeout(2500)
    expect(phone.get_by_role("heading", name="Hello, Ada")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("slow", [False, True])
def test_a_banner_offers_the_table_in_another_game_and_in_a_slow_league(server, device, slow):
    olga, path, (ada, _) = founded(server, "Ada", "Bo", days=3 if slow else None)
    [table] = olga.call("POST", f"{path}/rounds", {})["rounds"][0]["tables"]
    phone = device(player=ada)
    dismiss_moments(phone)
    phone.goto("/" if slow else f"/t/{ada.host('stash', 2, bots=['easy'])}")
    banner = phone.get_by_role("complementary", name="Your league")
    expect(banner).to_contain_text("Round 1 has begun.")
    phone.wait_for_timeout(2500)
    inspect_screen(phone, "league-banner")
    link(banner, "Go to table 1").tap()
    expect_table(phone, table=table["code"])
    expect(banner).to_have_count(0)


@pytest.mark.slow
def test_an_end_screen_follows_the_standings(server, device):
    olga, path, (ada, bo) = founded(server, "Ada", "Bo")
    [table] = olga.call("POST", f"{path}/rounds", {})["rounds"][0]["tables"]
    desk = device("desktop", player=olga)
    desk.goto(page_of(path))
    expect(desk.get_by_text("Nobody is there")).to_be_visible()
    won_by(ada, table["code"], [ada, bo])
    phone = device(player=bo)
    dismiss_moments(phone)
    phone.goto(f"/t/{table['code']}")
    expect(phone.get_by_text("You are in place 2, with 0 points.")).to_be_visible()
    for ruling, said in [
        ({"winners": []}, "You share place 1, with 10 points."),
        ({"winners": [], "counts": False}, "Nobody has any points yet."),
    ]:
        olga.call("PUT", f"{path}/tables/{table['code']}/result", ruling)
        expect(phone.get_by_text(said)).to_be_visible()

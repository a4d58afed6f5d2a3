"""Friends who play several games in a row: who is who, who has gone, and who plays next."""

from playwright.sync_api import expect

from tests.e2e.evening import at_table, button, expect_table, finished, won_by
from tests.e2e.page import inspect_screen


def phones(device, code, *players):
    return [at_table(device(player=one), code) for one in players]


def code_of(page):
    return page.url.rpartition("/")[2]


def post(sender, code, path, **body):
    return sender.call("POST", f"/api/tables/{code}/{path}", body)


def test_two_namesakes_play_three_games_and_the_score_is_right(device, server):
    sams = first, second = server.player("Sam"), server.player("Sam")
    code = first.host("stash", 2, guests=[second], start=False)
    pages = hosts, guests = phones(device, code, *sams)
    button(hosts, "Move Sam 2 up").tap()
    expect(guests.locator(".seat-name")).to_have_text(["Sam 2", "Sam"])
    button(hosts, "Start the game").tap()

    for number, winner in enumerate((second, first, second)):
        if number:
            button(guests, "Rematch").tap()
            button(hosts, "Join the rematch").tap()
        for page in pages:
            expect_table(page, status="playing")
        won_by(winner, code_of(hosts), sams)
        headings = ("You win", "Sam wins") if winner is first else ("Sam 2 wins", "You win")
        for page, heading in zip(pages, headings, strict=True):
            expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    for page in pages:
        expect(page.locator(".score li")).to_have_text(["Sam 22 wins", "Sam1 win"])


def test_a_room_says_who_has_gone_and_tells_freeing_a_seat_from_removing(device, server):
    ada, bo, cy = map(server.player, ("Ada", "Bo", "Cy"))
    code = ada.host("stash", 3, guests=[bo, cy], start=False)
    bos, cys = phones(device, code, bo, cy)
    post(ada, code, "leave")
    gone = "Ada is no longer at the table."
    expect(bos.locator(".seats-news")).to_have_text(f"{gone} You are now the host.")
    expect(cys.locator(".seats-news")).to_have_text(f"{gone} Bo is now the host.")

    button(bos, "Free Cy’s seat").tap()
    button(bos, "Free the seat").tap()
    expect(cys.get_by_text("You no longer have a seat")).to_be_visible()
    button(cys, "Take a seat").tap()
    button(bos, "Free Cy’s seat").tap()
    inspect_screen(bos, "room-unseat")
    button(bos, "Remove Cy").tap()
    expect(cys.get_by_text("The host has removed you")).to_be_visible()
    expect(button(cys, "Take a seat")).to_have_count(0)
    expect(bos.locator(".seats-news")).to_contain_text("Ada and Cy are no longer at the table.")


def test_a_running_game_says_who_was_removed_who_left_and_who_hosts(device, server):
    ada, bo, cy = map(server.player, ("Ada", "Bo", "Cy"))
    code = ada.host("stash", 3, guests=[bo, cy], bot_pace="natural")
    bos, cys = phones(device, code, bo, cy)
    post(ada, code, "remove", player=cy.id)
    expect(bos.locator(".moments")).to_contain_text("The host has removed Cy")
    expect(cys.get_by_role("alert")).to_contain_text("The host has removed you.")
    post(ada, code, "leave")
    expect(bos.locator(".moments")).to_contain_text("Ada has left")
    expect(bos.locator(".moments")).to_contain_text("You are now the host")
    expect(cys.locator(".moments")).to_contain_text("Bo is now the host")
    inspect_screen(cys, "removed-in-play")


def test_the_end_screen_does_not_credit_someone_who_left(device, server):
    ada, bo = server.player("Ada"), server.player("Bo")
    code = ada.host("stash", 2, guests=[bo])
    post(bo, code, "leave")

    def idle(state):
        offers = {offer["type"]: offer for offer in state["prompt"]["offers"]}
        show = offers.get("show")
        return {"type": "show", "card": show["card"][0]} if show else {"type": "end"}

    assert ada.play(code, idle)["winners"] == [1]
    [page] = phones(device, code, ada)
    expect(page.get_by_role("heading", level=1)).to_have_text("A bot wins")
    expect(page.locator(".ending-people")).to_have_text("Bo left, and a bot won in that seat.")
    expect(page.locator(".score li")).to_have_text(["Ada0 wins"])


def test_someone_removed_on_the_end_screen_is_told_and_kept_out(device, server):
    state, ada, _, cy = finished(server, "Ada", "Bo", "Cy")
    adas, cys = phones(device, state["code"], ada, cy)
    button(adas, "Chat and people").tap()
    adas.get_by_role("tab", name="People").tap()
    button(adas, "Remove Cy").tap()
    button(adas, "Remove").tap()
    expect(adas.locator(".seat").last).to_contain_text("removed")
    expect(button(adas, "Remove Cy")).to_have_count(0)
    button(adas, "Close").tap()
    expect(adas.locator(".ending-people")).to_have_text("The host has removed Cy.")
    expect(cys.get_by_role("alert")).to_contain_text("The host has removed you")

    button(adas, "Rematch").tap()
    expect(adas.locator(".seat-name")).to_have_text(["Ada", "Bo", "Lookout"])
    expect(cys.get_by_role("button", name="rematch")).to_have_count(0)


def test_the_host_stays_host_and_chat_follows_without_being_new_again(device, server):
    state, ada, bo = finished(server, "Ada", "Bo")
    [page] = phones(device, state["code"], bo)
    post(ada, state["code"], "chat", text="Again?")
    button(page, "Chat and people, 1 unread").tap()
    button(page, "Close").tap()
    button(page, "Rematch").tap()
    expect(page.locator(".seat").first).to_contain_text("host · not in yet")
    post(ada, state["code"], "chat", text="Coming.")
    expect(page.locator(".toast")).to_have_text("Ada: Coming.")
    button(page, "Chat and people, 1 unread").tap()
    expect(page.locator(".chat p")).to_have_text(["Ada Again?", "Ada Coming."])


def test_a_rematch_can_be_declined_and_taking_the_seat_away_does_not_deal(device, server):
    state, ada, bo, cy = finished(server, "Ada", "Bo", "Cy")
    adas, cys = phones(device, state["code"], ada, cy)
    button(adas, "Rematch").tap()
    expect(adas.locator(".start-bar")).to_contain_text("Waiting for Bo and Cy.")
    post(bo, state["code"], "rematch")
    button(cys, "Not this time").tap()
    expect(cys.get_by_text("Nobody will wait for you.")).to_be_visible()
    expect(adas.locator(".seats-news")).to_have_text("Cy is no longer at the table.")

    button(adas, "Add a bot to seat 3").tap()
    expect(adas.locator(".start-bar")).to_contain_text("Every seat is taken.")
    button(adas, "Free Lookout’s seat").tap()
    button(adas, "Take away seat 3").tap()
    button(adas, "Start the game").tap()
    expect_table(adas, status="playing")


def test_opening_a_rematch_agrees_to_nothing(device, server):
    state, ada, bo, cy = finished(server, "Ada", "Bo", "Cy")
    code = post(ada, state["code"], "rematch")["code"]
    bos, cys = phones(device, code, bo, cy)
    inspect_screen(bos, "rematch-asks")
    button(bos, "I’m in").tap()
    expect(bos.locator(".start-bar")).to_have_text("Waiting for Cy. Then the game starts.")
    button(cys, "Not this time").tap()
    expect(bos.locator(".start-bar")).to_have_text("Waiting for 1 more player.")


def test_friends_who_watched_get_seats_in_the_rematch(device, server):
    ada, bo = server.player("Ada"), server.player("Bo")
    code = ada.host("stash", 2, guests=[bo])
    early, late = at_table(device(), code), at_table(device(player=server.player("Di")), code)
    button(early, "No, I am just watching").tap()
    button(early, "Play the next game").tap()
    early.get_by_label("Your name").fill("Cy")
    early.keyboard.press("Enter")
    expect(early.get_by_text("You have a seat in the next game.")).to_be_visible()
    inspect_screen(early, "in-line")

    won_by(ada, code, [ada, bo])
    expect(late.locator(".ending-people")).to_have_text("Cy is in line to play.")
    post(ada, code, "rematch")
    button(late, "Join the rematch").tap()
    expect(late.locator(".seat-name")).to_have_text(["Ada", "Bo", "Cy", "Di"])
    post(bo, code, "rematch")
    button(early, "Join the rematch").tap()
    expect_table(early, status="playing", seated=2)


def test_a_locked_table_offers_a_newcomer_no_next_game(device, server):
    ada = server.player("Ada")
    code = ada.host("stash", 2, guests=[server.player("Bo")])
    [page] = phones(device, code, server.player("Cy"))
    expect(button(page, "Play the next game")).to_be_visible()
    post(ada, code, "lock", locked=True)
    expect(button(page, "Play the next game")).to_have_count(0)


def test_those_who_sit_a_game_out_are_told_their_place(device, server):
    state, ada, bo, cy, di = finished(server, "Ada", "Bo", "Cy", "Di")
    code = post(ada, state["code"], "rematch", game="caper")["code"]
    cys, dis = phones(device, code, cy, di)
    first = "You are next, once the players have swapped sides."
    expect(cys.locator(".joining")).to_contain_text(first)
    post(bo, state["code"], "rematch")
    expect(cys.locator(".notice")).to_contain_text(first)
    expect(dis.locator(".notice")).to_contain_text("You are number 2 in line for a seat.")
    inspect_screen(cys, "sitting-out")
    button(cys, "Leave the line").tap()
    expect(dis.locator(".notice")).to_contain_text(first)


def test_a_spectator_of_a_deserted_game_still_sees_it(device, server):
    ada = server.player("Ada")
    code = ada.host("stash", 2, bots=["easy"], bot_pace="natural")
    page = at_table(device(), code)
    post(ada, code, "leave")
    expect(page.get_by_role("alert")).to_have_text("Every player has left, so the game stops here.")
    expect_table(page, status="playing")
    expect(button(page, "Play the next game")).to_have_count(0)


def test_a_rated_game_warns_before_you_leave_or_ask_the_coach(device, server):
    ada = server.player("Ada")
    code = ada.host("stash", 2, guests=[server.player("Bo")], start=False)
    [page] = phones(device, code, ada)
    rated = page.get_by_role("switch", name="Rated")
    house_rule = page.get_by_role("switch", name="Keep moving No asking")
    rated.tap()
    expect(page.get_by_text("The result counts.")).to_be_visible()
    house_rule.tap()
    expect(page.get_by_text("A game with a house rule is never rated")).to_be_visible()
    expect(rated).not_to_be_checked()
    expect(rated).to_be_disabled()
    house_rule.tap()
    expect(rated).to_be_enabled()

    button(page, "Start the game").tap()
    button(page, "Menu").tap()
    page.get_by_role("switch", name="Coach").tap()
    expect(page.get_by_text("With a hint you rank last")).to_be_visible()
    button(page, "Not now").tap()
    button(page, "Leave the game").tap()
    expect(page.get_by_text("If you leave you rank last")).to_be_visible()
    assert ada.state(code)["options"]["rated"]

"""Beat my deal, from one player's end screen to a friend's."""

from playwright.sync_api import expect

from tests.e2e.page import inspect_screen


def accuse(player, code, cards):
    """At a quick case, in the player's next turn."""

    def choose(state):
        offers = {offer["type"]: offer for offer in state["prompt"]["offers"]}
        if "show" in offers:
            return {"type": "show", "card": offers["show"]["card"][0]}
        return {"type": "accuse", **dict(zip(("crew", "method", "location"), cards, strict=True))}

    player.play(code, choose)


def test_a_friend_plays_the_same_deal_from_a_link_and_joins_its_board(server, device):
    ada = server.player("Ada")
    options = {"board": False, "bot_pace": "instant"}
    first = ada.call("POST", "/api/tables", {"game": "stash", "bots": "easy", "options": options})
    accuse(ada, first["code"], ("jun", "laptop", "kitchen"))
    page = device(player=ada)
    page.goto(f"/t/{first['code']}")
    page.get_by_role("button", name="Beat my deal").tap()
    link = page.get_by_role("textbox", name="Link").input_value()
    assert first["code"] not in link
    inspect_screen(page, "deal-link")

    friend = device()
    friend.goto(f"{link}).")
    expect(friend.get_by_text("against 2 Easy bots")).to_be_visible()
    expect(friend.get_by_role("list", name="Who solved it")).to_contain_text("Ada")
    inspect_screen(friend, "deal-page")
    friend.get_by_label("Your name").fill("Bo")
    friend.get_by_role("button", name="Deal me in").tap()
    expect(friend.locator(".frame-bar")).to_contain_text("A repeat")

    path = friend.url.replace("/t/", "/api/tables/")
    assert friend.request.get(path).json()["view"]["hand"] == first["view"]["hand"]
    friend.goto(link)
    friend.get_by_role("link", name="Go on with your game").tap()
    expect(friend.locator(".frame-bar")).to_contain_text("A repeat")

    cy = server.player("Cy")
    again = cy.call("POST", "/api/tables", {"game": "stash", "deal_of": link.rpartition("/")[2]})
    accuse(cy, again["code"], ada.state(first["code"])["view"]["stash"])
    page = device(player=cy)
    page.goto(f"/t/{again['code']}")
    board = page.get_by_role("list", name="Who solved it")
    expect(board.get_by_role("listitem").filter(has_text="Cy")).to_contain_text("1 turn")
    expect(board.get_by_role("listitem").filter(has_text="Bo")).to_contain_text("Not finished")
    expect(page.get_by_text("The Stash · Repeat")).to_be_visible()
    inspect_screen(page, "deal-ending")

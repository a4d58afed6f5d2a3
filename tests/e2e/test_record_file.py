from playwright.sync_api import expect

from casenight import kit
from tests.command import run
from tests.e2e.page import inspect_screen


def test_an_arena_record_opens_in_the_review_and_the_replay(device, tmp_path):
    done = run("arena", "stash", "easy", "normal", "normal", "--games=1", "--records", tmp_path)
    assert done.returncode == 0, done.stderr
    record = min(tmp_path.glob("*.json"))
    page = device()
    page.goto("/record/replay")
    picker = page.locator("input[type=file]")
    picker.set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": b"{}"})
    expect(page.get_by_role("alert")).to_contain_text("not a game record")
    held = []
    page.route("**/api/records/open", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/records/open"):
        picker.set_input_files(record)
    expect(page.get_by_text("Checking every move")).to_be_visible()
    expect(page.get_by_role("button", name="Choose a file")).to_be_disabled()
    held[0].continue_()
    review = page.get_by_role("link", name="Review easy")
    expect(review).to_be_visible()
    inspect_screen(page, "record-file")
    picker.set_input_files({"name": "b.json", "mimeType": "text/plain", "buffer": b"{}"})
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    review.click()
    expect(page.locator(".review-accuracy")).to_contain_text("accuracy")
    page.get_by_role("link", name="See it in the replay").first.click()
    expect(page.get_by_role("button", name="Back to the review")).to_be_visible()
    page.wait_for_url(lambda url: "review=" not in url)
    page.reload()
    page.get_by_role("button", name="Back to the result").click()
    expect(review).to_be_visible()


def test_a_host_invites_a_program(server, device):
    ada, robin = server.player("Ada"), server.player("Robin")
    page = device(player=ada)
    robin.call("PUT", "/api/me/program", {"games": ["caper"]})
    page.goto(f"/t/{ada.host('caper', 2, start=False)}")
    expect(page.get_by_role("button", name="Invite Robin")).to_be_in_viewport()
    page.get_by_role("button", name="Invite Robin").click()
    expect(page.locator(".seat").last).to_contain_text("program")
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".players li").last).to_contain_text("program")
    expect(page.locator(".players-program")).to_have_count(1)
    robin.call("DELETE", "/api/me/program")


def test_a_program_is_labelled_in_a_game_without_the_players_strip(server, device):
    ada, robin = server.player("Ada"), server.player("Robin")
    table = f"/api/tables/{(code := ada.host('secrets', 2, start=False))}"
    robin.call("POST", f"{table}/seats", {"program": True})
    ada.call("POST", f"{table}/start", {})
    for player in ada, robin:
        state = player.call("GET", table)
        move = {"prompt": state["prompt"]["id"], "action": kit.bot("easy", 0)(state)}
        player.call("POST", f"{table}/actions", move)
    page = device(player=ada)
    page.goto(f"/t/{code}")
    expect(page.get_by_role("heading", name="Robin program")).to_be_visible()
    inspect_screen(page, "secrets-program")

from playwright.sync_api import expect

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
    picker.set_input_files(record)
    review = page.get_by_role("link", name="Review easy")
    expect(review).to_be_visible()
    inspect_screen(page, "record-file")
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
    page.get_by_role("button", name="Invite Robin").click()
    expect(page.locator(".seat").last).to_contain_text("program")
    robin.call("DELETE", "/api/me/program")

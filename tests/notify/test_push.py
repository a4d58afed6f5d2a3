from dataclasses import replace

import pytest

from casenight.engine.pace import DAY
from casenight.games import GAMES
from casenight.games.stash.cards import CARDS
from casenight.notify import notifier
from casenight.notify.consumers import PUSH_CONSUMERS
from casenight.notify.push_hosts import is_allowed, read_push_hosts, service_of
from casenight.storage.bus import LocalBus
from tests.games.stash.tables import Table
from tests.notify.push_service import PushService, signed_by, until

pytestmark = pytest.mark.anyio

STASH = replace(GAMES["stash"], set_up=lambda *_: Table("library").match.events)
THE_STASH = {"crew": "rosa", "method": "laptop", "location": "workshop"}
YOUR_MOVE = "Your move in The Stash"
WARNING = "Under 6 hours left for your move in The Stash"


@pytest.fixture
def service():
    with PushService() as service:
        yield service


@pytest.fixture
def terms(service, monkeypatch):
    monkeypatch.setattr(notifier, "GREETING_SECONDS", 0.05)
    games = [STASH, GAMES["caper"]]
    return {"games": games, "consumers": PUSH_CONSUMERS, "push_hosts": (service.url,)}


async def table(node, service, days=1):
    """It is Ada's turn. Bo, who is next, has subscribed."""
    seats = await node.room(3, game="stash", days=days)
    browser = await service.subscribed(seats[1])
    await seats[0].post("/start")
    return seats, browser


async def test_a_turn_is_pushed_once_signed_encrypted_and_without_secrets(night, service, terms):
    (ada, bo, _), browser = await table(await night.node(**terms), service)
    await ada.do("ask", crew="theo", method="blowtorch")
    await night.wait(5)
    assert not browser.received, "A standing order showed Bo's card, so it was never his move."
    await ada.do("end")
    await night.wait(120)
    [sent], [headers] = browser.received, browser.headers
    assert (sent["title"], sent["body"], sent["url"]) == (
        YOUR_MOVE,
        "You are playing with Ada and Cy.",
        f"/t/{ada.code}",
    )
    assert not any(card in str(sent).lower() for card in CARDS)
    assert ada.code not in str(headers)
    key, claims = signed_by(headers)
    assert (key, claims["aud"]) == ((await bo.get("/api/me/push"))["key"], service.url)
    assert DAY - 5 <= int(headers["TTL"]) <= DAY


async def test_a_near_deadline_is_pushed_once(night, service, terms):
    (ada, *_), browser = await table(await night.node(**terms), service)
    await ada.do("end")
    await night.wait(5)
    await night.skip(DAY * 0.74)
    assert browser.titles == [YOUR_MOVE]
    for _ in range(5):
        await night.skip(DAY * 0.04)
    assert browser.titles == [YOUR_MOVE, WARNING]


async def test_downtime_moves_the_warning_with_the_deadline(night, service, terms):
    node = await night.node(**terms)
    (ada, *_), browser = await table(node, service)
    await ada.do("end")
    await night.wait(5)
    await node.stop()
    night.now += DAY
    await night.node(**terms)
    await night.wait(5)
    assert browser.titles == [YOUR_MOVE]
    await night.skip(DAY * 0.76)
    assert browser.titles == [YOUR_MOVE, WARNING]


async def test_someone_who_has_moved_is_not_warned(night, service, terms):
    (ada, bo, _), browser = await table(await night.node(**terms), service)
    await ada.do("end")
    await night.wait(5)
    await bo.do("end")
    await night.skip(DAY * 0.8)
    assert browser.titles == [YOUR_MOVE]


async def test_a_live_game_pushes_no_turn(night, service, terms):
    (ada, *_), _ = await table(await night.node(**terms), service, days=None)
    await ada.do("end")
    await night.wait(10)
    assert service.requests == 0


async def test_nothing_is_sent_to_someone_who_is_looking_through_any_node(night, service, terms):
    here, there = await night.pair(**terms)
    (ada, bo, _), browser = await table(here, service)
    socket = await bo.on(there).socket()
    await ada.do("end")
    await night.wait(10)
    await night.skip(DAY * 0.76)
    assert service.requests == 0
    await socket.close()
    await night.skip(600)
    assert browser.titles == [WARNING]


async def test_two_nodes_push_once_to_each_device(night, service, terms):
    here, there = await night.pair(**terms)
    (ada, bo, _), browser = await table(here, service)
    key = (await bo.post("/api/me/recovery"))["key"]
    token = (await here.stranger.call("POST", "/api/me/recover", {"key": key}))["token"]
    tablet = bo.on(there)
    tablet.headers = {"authorization": f"Bearer {token}"}
    second = await service.subscribed(tablet)
    await ada.do("end")
    await night.settle()
    for node in here, there:
        await node.services.notifier.send_due()
    await night.wait(120)
    assert (browser.titles, second.titles) == ([YOUR_MOVE], [YOUR_MOVE])


async def test_a_push_outlives_the_node_that_was_sending_it(night, service, terms):
    node = await night.node(**terms, bus=LocalBus())
    (ada, *_), browser = await table(node, service)
    await ada.do("end")
    await night.settle()
    service.open.clear()
    service.statuses = [500]
    await node.services.notifier.send_due()
    await until(lambda: service.requests)
    await node.stop()
    service.open.set()
    await night.node(**terms)
    await night.wait(2 * notifier.CLAIM_SECONDS)
    assert browser.titles == [YOUR_MOVE]


@pytest.mark.parametrize(
    ("statuses", "requests", "titles", "kept"),
    [
        ([410], 1, [], False),
        ([404], 1, [], False),
        ([403], 1, [], True),
        ([307], 1, [], True),
        ([503, 429], 3, [YOUR_MOVE], True),
        ([500] * 9, 4, [], True),
    ],
)
async def test_what_follows_a_refusal(night, service, terms, statuses, requests, titles, kept):
    (ada, bo, _), browser = await table(await night.node(**terms), service)
    service.statuses = list(statuses)
    await ada.do("end")
    await night.settle()
    for _ in range(6):
        await night.skip(3600)
    assert (service.requests, browser.titles) == (requests, titles)
    assert bool((await bo.get("/api/me/push"))["endpoint"]) == kept


async def test_a_slow_push_service_holds_up_neither_play_nor_another(night, service, terms):
    with PushService() as other:
        node = await night.node(**terms | {"push_hosts": (service.url, other.url)})
        (ada, bo, cy), _ = await table(node, service)
        browser = await other.subscribed(cy)
        service.open.clear()
        for seat, arrived in (ada, lambda: service.requests), (bo, lambda: browser.received):
            await seat.do("end")
            await node.services.node.delivery.deliver()
            await node.services.notifier.send_due()
            await until(arrived)
        assert browser.titles == [YOUR_MOVE]
        service.open.set()


async def test_a_new_round_is_pushed_in_place_of_its_first_turn(night, service, terms):
    node = await night.node(**terms)
    ada, bo, cy = await node.players(3)
    body = {"name": "Tuesday Club", "game": "caper", "options": {"days": 2}}
    league = f"/api/leagues/{(await ada.call('POST', '/api/leagues', body))['code']}"
    browsers = [await service.subscribed(one) for one in (bo, cy)]
    for one in bo, cy:
        await one.post(f"{league}/entrants")
    await ada.post(f"{league}/rounds")
    await night.wait(30)
    assert [one.titles for one in browsers] == [["Round 1 of Tuesday Club has begun"]] * 2


@pytest.mark.parametrize("way", ["unsubscribe", "sign out", "erase", "another player"])
async def test_pushes_stop(night, service, terms, way):
    node = await night.node(**terms)
    (ada, bo, _), browser = await table(node, service)
    assert (await bo.get("/api/me/export"))["push_endpoints"] == [browser.subscription["endpoint"]]
    [device] = (await bo.get("/api/me/devices"))["devices"]
    paths = {"unsubscribe": "/push", "sign out": f"/devices/{device['id']}", "erase": ""}
    if way in paths:
        assert (await bo.request("DELETE", f"/api/me{paths[way]}")).is_success
    else:
        await (await node.player("Di")).call("PUT", "/api/me/push", browser.subscription)
    await ada.do("end")
    await night.wait(10)
    assert service.requests == 0


async def test_a_host_that_is_not_allowed_is_neither_taken_nor_posted_to(night, service, terms):
    node = await night.node(**terms)
    (ada, bo, _), browser = await table(node, service)
    await node.stop()
    node = await night.node(**terms | {"push_hosts": ()})
    refusal = await bo.on(node).refusal("PUT", "/api/me/push", browser.subscription)
    assert refusal == (422, "unknown_push_host")
    await ada.on(node).do("end")
    await night.wait(10)
    assert service.requests == 0


@pytest.mark.parametrize(
    "change",
    [
        {"keys": {"p256dh": "AAAA", "auth": "AAAAAAAAAAAAAAAAAAAAAA"}},
        {"keys": {"p256dh": "é", "auth": ""}},
        {"endpoint": "https://fcm.googleapis.com@push.example/x"},
        {"endpoint": "https://push.example\\.fcm.googleapis.com/x"},
        {"endpoint": "not an address"},
    ],
)
async def test_a_bad_subscription_is_refused(night, service, terms, change):
    ada = await (await night.node(**terms)).player()
    body = service.browser().subscription | change
    assert await ada.refusal("PUT", "/api/me/push", body) == (422, "bad_subscription")
    assert (await ada.get("/api/me/push"))["endpoint"] is None


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("https://eu.push.example/a", True),
        ("http://eu.push.example/a", False),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.other.example/a", False),
        ("https://notpush.apple.com/a", False),
    ],
)
def test_which_hosts_are_allowed(endpoint, allowed):
    assert (
        is_allowed(service_of(endpoint), read_push_hosts(" *.Push.Example/, b.example")) == allowed
    )


async def test_the_end_of_a_slow_game_is_pushed_once_to_those_who_missed_it(night, service, terms):
    (ada, _, cy), browser = await table(await night.node(**terms), service)
    winners, watchers = await service.subscribed(ada), await service.subscribed(cy)
    await cy.socket()
    await ada.do("accuse", **THE_STASH)
    await night.wait(120)
    [sent] = browser.received
    assert (sent["title"], sent["body"]) == (
        "Your game of The Stash is over",
        "You played with Ada and Cy. See how it ended.",
    )
    assert winners.received == watchers.received == []


async def test_someone_who_subscribes_on_their_move_is_warned_once(night, service, terms):
    (ada, *_), _ = await table(await night.node(**terms), service)
    await night.wait(5)
    browser = await service.subscribed(ada)
    await night.wait(5)
    assert not browser.received
    await night.skip(DAY * 0.76)
    await ada.call("PUT", "/api/me/push", browser.subscription)
    await night.wait(10)
    assert browser.titles == [WARNING]

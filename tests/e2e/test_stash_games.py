"""Whole games of The Stash, played through the page."""

from itertools import count

import pytest
from playwright.sync_api import expect

from casenight.games.stash.cards import CARDS, NAMES
from tests.e2e.stash_table import Person, wise_move
from tests.live import eventually


def deal_until_first(host, seats, **table):
    """A table at which no bot can win before a person has moved."""
    while True:
        code = host.host("stash", seats, **table)
        first = next(event for event in host.state(code)["events"] if event["type"] == "turn_began")
        if first["seat"] == 0:
            return code


def decisions(code, players):
    """Each State in which one of the players has something to decide, until the game is over."""

    def ready():
        states = (player.state(code) for player in players)
        return next((s for s in states if s["prompt"] or s["status"] == "over"), None)

    while (state := eventually(ready))["status"] != "over":
        yield state


@pytest.mark.slow
def test_two_phones_and_a_bot_play_a_game(server, device):
    players = [server.player("Ada"), server.player("Bo")]
    code = deal_until_first(players[0], 3, guests=players[1:], bots=["normal"])
    phones = [Person(device(player=player)).sit_at(code) for player in players]

    for number, state in enumerate(decisions(code, players)):
        if number in (1, 12):
            phones[state["seat"]].page.reload()
        phones[state["seat"]].play(state, wise_move(state))

    stash = players[0].state(code)["view"]["stash"]
    for phone in phones:
        for card in CARDS:
            where = ".stash-solution" if card in stash else ".stash-hands"
            expect(phone.page.locator(where)).to_contain_text(NAMES[card])


@pytest.mark.slow
def test_a_whole_game_by_keyboard_alone(server, device):
    ada = server.player()
    code = deal_until_first(ada, 3, bots=["easy", "easy"])
    typist = Person(device("desktop", player=ada), keyboard=True).sit_at(code)
    decision = typist.page.locator("[data-decision]:focus, [data-decision] :focus, dialog :focus")

    for state in decisions(code, [ada]):
        typist.await_prompt(state)
        expect(decision).to_have_count(1)
        typist.play(state, wise_move(state))

    expect(typist.page.locator(".stash-solution")).to_be_visible()


@pytest.mark.slow
def test_following_the_coach_teaches_the_game_from_the_aim_on(server, device):
    """S26. The deal is honest, so a bot sometimes wins first; then the pupil plays again."""
    ada = server.player()
    pupil = Person(device(player=ada))
    for attempt in count(1):
        code = ada.host("stash", 3, bots=["easy", "easy"], tutorial=True)
        met = follow_the_coach(pupil.sit_at(code), ada, code)
        if ada.state(code)["winners"] == [0]:
            break
        assert attempt < 10, "the coach's pupil never wins"

    assert met[0] == "aim"
    assert set(met) >= {"aim", "solved"}
    pupil.page.get_by_role("link", name="Opening Moves").click()
    expect(pupil.page.get_by_role("heading", name="Opening Moves", level=1)).to_be_visible()


def follow_the_coach(pupil, player, code):
    """Reads each lesson and does by hand what each hint says. Gives the lessons in order."""
    met = []
    for state in decisions(code, [player]):
        advice = player.call("GET", f"/api/tables/{code}/coach")
        pupil.await_prompt(state)
        while unread := {lesson["id"] for lesson in advice["lessons"]} - set(met):
            met.append(pupil.page.locator("[data-lesson]").get_attribute("data-lesson"))
            assert met[-1] in unread
            pupil.button("Got it").click()
            expect(pupil.page.locator(f"[data-lesson={met[-1]}]")).to_have_count(0)
        expect(pupil.page.locator(".coach-hint")).to_have_text(advice["hint"]["text"])
        expect(
            pupil.page.locator(f"[data-coach={advice['hint']['target']}]").first
        ).to_be_attached()
        pupil.play(state, advice["hint"]["action"])
    return met

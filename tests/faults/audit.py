"""What must be true of a finished game, whatever happened while it was played."""

from casenight.engine.match import Match
from casenight.engine.offers import same_action
from casenight.engine.replay import moves_of
from casenight.engine.verify import verify
from casenight.games import GAMES


def audit(record, players):
    """`players` are by seat. Returns how many moves of each kind the log holds."""
    verdict = verify(GAMES[record.game], record)
    assert verdict.sound, f"{record.code}: {verdict.message}"
    match, answers = answers_in(record)
    for seat, player in enumerate(players):
        logged = {p: m.action for p, m in answers.items() if m.seat == seat and m.action}
        # An action applied twice would stand in the log under a prompt that it was not sent for.
        for prompt, action in logged.items():
            assert same_action(action, player.sent.get(prompt, {})), f"{prompt} was never sent"
        assert player.acknowledged <= logged.keys(), "an acknowledged action is missing"
        assert player.refused.isdisjoint(logged), "a refused action was applied"
        assert player.seen == match.events_for(seat), "a player saw another log"
    return {
        "games": 1,
        "moves": len(answers),
        "acknowledged": sum(len(player.acknowledged) for player in players),
        "bot turns": sum(move.seat >= len(players) for move in answers.values()),
        "time-outs": sum(move.action is None for move in answers.values()),
    }


def answers_in(record):
    """The whole match, and each move by the prompt that it closed."""
    game = GAMES[record.game]
    set_up, *moves = moves_of(game, record)
    match, answers = Match(game, record.seed, [set_up]), {}
    for move in moves:
        answers[match.prompt_id(move.seat)] = move
        match.apply(move)
    return match, answers

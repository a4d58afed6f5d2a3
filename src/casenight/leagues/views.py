"""What a league tells whoever has its link. No move, view or seed of a game is read for it."""

from itertools import groupby

from casenight.engine.events import plain
from casenight.engine.game import AnyGame
from casenight.leagues import people, wire
from casenight.leagues.links import link_for
from casenight.leagues.outcomes import Outcome, as_played, outcomes_of
from casenight.leagues.points import points_of
from casenight.leagues.sizes import table_sizes
from casenight.leagues.standings import Placing, standings
from casenight.leagues.terms import options_of
from casenight.storage.leagues import LeagueRow, StoredLeague
from casenight.tables.model.forgetting import FORMER_PLAYER
from casenight.tables.model.snapshot import read_clocks
from casenight.tables.views.links import Site

_BOT = "Bot"
_REMOVED = "Removed player"
"""At their tables, since a name can be the reason for a removal."""


def league_for(
    game: AnyGame, league: StoredLeague, player_id: str | None, site: Site
) -> wire.League:
    row, outcomes, labels = league.row, outcomes_of(league), people.labels_of(league)
    organiser, own = people.organiser_of(league), people.entrant_of(league, player_id)
    options, coming = options_of(game, row), len(people.to_be_seated(league))
    finished = [one for one in outcomes if one.status == "finished"]
    removed = [one.player.id for one in league.entrants if one.status == "removed"]
    at_tables = labels | dict.fromkeys(removed, _REMOVED)
    return wire.League(
        code=row.code,
        name=row.name,
        game=row.game,
        options=plain(options),
        table_size=row.table_size,
        link=link_for(site, league, player_id),
        link_is_local=site.local,
        organiser=wire.LeaguePerson(organiser.id, labels.get(organiser.id, organiser.name))
        if organiser
        else None,
        locked=row.locked,
        finished=row.finished,
        revision=revision_of(row, sum(one.fixture.round == row.rounds for one in finished)),
        your_status=people.status_of(own) if own else None,
        rounds=[
            _round(game, league, list(tables), at_tables)
            for _, tables in groupby(outcomes, lambda one: one.fixture.round)
        ],
        standings=[_standing(one, labels) for one in standings(game, league.entrants, outcomes)],
        removed=[wire.LeaguePerson(who, labels[who]) for who in removed]
        if people.is_organiser(league, player_id)
        else [],
        next_tables=table_sizes(coming, game.seats_with(options), row.table_size) if coming else [],
    )


def revision_of(row: LeagueRow, results_this_round: int) -> str:
    return f"{row.version}.{results_this_round}"


def _round(
    game: AnyGame, league: StoredLeague, outcomes: list[Outcome], labels: dict[str, str]
) -> wire.LeagueRound:
    first, tables = outcomes[0].fixture, [_table(game, league, one, labels) for one in outcomes]
    return wire.LeagueRound(first.round, first.started_at, first.role_points, tables)


def _table(
    game: AnyGame, league: StoredLeague, outcome: Outcome, labels: dict[str, str]
) -> wire.LeagueTable:
    fixture, room, points = outcome.fixture, outcome.room, points_of(outcome)
    running = league.unfinished[fixture.code] if room else None
    clocks = read_clocks(running.clock) if running else ()
    teams = [team for team in game.teams(len(fixture.seats)) if len(team) > 1]
    team_of = {seat: number for number, team in enumerate(teams, 1) for seat in team}
    seats = [
        wire.LeagueSeat(
            player=who if who in labels else None,
            label=labels.get(who, FORMER_PLAYER) if who else _BOT,
            bot=who is None,
            team=team_of.get(seat),
            points=points[seat] if who else 0,
            gone=who is not None and seat in outcome.gone,
            coached=seat in outcome.coached,
            to_move=room is not None and clocks[seat].prompted,
            absent=room is not None and (room.at(seat).expected or room.at(seat).away),
        )
        for seat, who in enumerate(fixture.seats)
    ]
    return wire.LeagueTable(
        code=fixture.code,
        number=fixture.number,
        players=[seat.player for seat in seats if seat.player],
        seats=seats,
        status=outcome.status,
        counts=outcome.counts,
        drawn=outcome.drawn,
        winners=outcome.winners,
        corrected=fixture.ruling is not None,
        winners_as_played=(as_played(league, fixture) if fixture.ruling else outcome).winners,
        moved_at=running.updated_at if running else None,
    )


def _standing(placing: Placing, labels: dict[str, str]) -> wire.LeagueStanding:
    player, tally = placing.entrant.player, placing.tally
    return wire.LeagueStanding(
        place=placing.place,
        player=player.id,
        name=player.name,
        label=labels[player.id],
        status=people.status_of(placing.entrant),
        played=tally.played,
        won=tally.won,
        points=tally.points,
        opposition=placing.opposition,
    )

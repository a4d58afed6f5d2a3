"""Who belongs to a league, under what label, and who runs it."""

from casenight.runtime.errors import Forbidden
from casenight.storage.leagues import Entrant, EntrantStatus, StoredLeague
from casenight.storage.rows import Player
from casenight.tables.model.forgetting import FORMER_PLAYER
from casenight.tables.model.labels import labels


def status_of(entrant: Entrant) -> EntrantStatus:
    """A banned player counts as having dropped out, for as long as the ban lasts."""
    return "dropped" if entrant.player.banned and entrant.status != "removed" else entrant.status


def entrant_of(league: StoredLeague, player_id: str | None) -> Entrant | None:
    return next((one for one in league.entrants if one.player.id == player_id), None)


def taking_part(league: StoredLeague) -> list[Player]:
    """Those who are in, or only sitting out."""
    return [one.player for one in league.entrants if status_of(one) in ("in", "sitting_out")]


def to_be_seated(league: StoredLeague) -> dict[str, Player]:
    return {one.player.id: one.player for one in league.entrants if status_of(one) == "in"}


def organiser_of(league: StoredLeague) -> Player | None:
    """In place of an organiser who is erased or banned, the earliest entrant runs the league."""
    if league.organiser and not league.organiser.banned:
        return league.organiser
    return next(iter(taking_part(league)), None)


def is_organiser(league: StoredLeague, player_id: str | None) -> bool:
    organiser = organiser_of(league)
    return organiser is not None and organiser.id == player_id


def require_organiser(league: StoredLeague, player_id: str) -> None:
    if not is_organiser(league, player_id):
        raise Forbidden("Only the league's organiser can do that.", "not_organiser")


def labels_of(league: StoredLeague) -> dict[str, str]:
    """By player. Of two names that look alike, the later entrant's is numbered."""
    players = [one.player for one in league.entrants]
    numbered = labels([one.name for one in players], [FORMER_PLAYER])
    return {one.id: label for one, label in zip(players, numbered, strict=True)}

"""A league's link. At a members' site, the organiser's link also carries the way in."""

import hashlib
import hmac

from casenight.leagues import people
from casenight.storage.leagues import StoredLeague
from casenight.tables.views.links import Site


def link_for(site: Site, league: StoredLeague, player_id: str | None) -> str:
    link, key = f"{site.url}/l/{league.row.code}", site.invitation_key
    way_in = invitation(key, league, player_id) if key and player_id else None
    return f"{link}#invitation={way_in}" if way_in else link


def invitation(key: str, league: StoredLeague, inviter: str) -> str | None:
    """It stops working when the league is closed, finished or handed on, or anyone is removed."""
    row = league.row
    if row.locked or row.finished or not people.is_organiser(league, inviter):
        return None
    removed = [one.player.id for one in league.entrants if one.status == "removed"]
    signed = " ".join(["league", row.code, inviter, *removed]).encode()
    digest = hmac.new(key.encode(), signed, hashlib.sha256).hexdigest()
    return f"{row.code}.{inviter}.{digest[:24]}"

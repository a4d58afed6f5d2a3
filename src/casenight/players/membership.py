"""A members' site: a new player needs its password, or an invitation to a table or a league."""

import hashlib
import hmac
import unicodedata
from contextlib import suppress

from casenight.leagues import access, links
from casenight.runtime.errors import Forbidden, NotFound
from casenight.tables.live.registry import Registry
from casenight.tables.views.links import invitation


class Membership:
    def __init__(self, registry: Registry, password: str | None) -> None:
        self._registry = registry
        self._password = _plain(password) if password else None
        self.invitation_key: str | None = None
        """Salted with a secret of the store, so that an invitation is no way to test passwords."""
        if self._password is not None:
            secret = registry.node.store.secret.encode()
            self.invitation_key = hmac.new(secret, self._password, hashlib.sha256).hexdigest()

    async def check(self, password: str | None, invited_by: str | None) -> None:
        """Raises `Forbidden` unless the site is open, or one of the two lets the caller in."""
        if self._password is None or (invited_by and await self._is_valid(invited_by)):
            return
        if password and hmac.compare_digest(_plain(password), self._password):
            return
        if password:
            raise Forbidden("That is not this site's password.", "wrong_password")
        if invited_by:
            message = "That invitation has run out. Ask for a new link, or for the password."
            raise Forbidden(message, "bad_invitation")
        raise Forbidden("This site is for members. Give its password.", "password_needed")

    async def _is_valid(self, given: str) -> bool:
        # A link from a chat may end in a full stop or a bracket.
        given = given.strip().rstrip(".,;:!?)]>'\"")
        code, inviter_id, _ = [*given.split("."), "", ""][:3]
        inviter = await self._registry.node.store.players.by_id(inviter_id)
        if not self.invitation_key or inviter is None or inviter.banned:
            return False
        true = await self._invitation(self.invitation_key, code, inviter.id)
        return true is not None and hmac.compare_digest(true.encode(), given.encode())

    async def _invitation(self, key: str, code: str, inviter_id: str) -> str | None:
        with suppress(NotFound):
            return invitation(key, (await self._registry.find(code)).snapshot, inviter_id)
        with suppress(NotFound):
            node = self._registry.node
            league = await access.read(node, (await access.find(node, code)).code)
            return links.invitation(key, league, inviter_id)
        return None


def _plain(typed: str) -> bytes:
    """A phone capitalises a word, and adds a space after it."""
    text = unicodedata.normalize("NFKC", typed.replace("\ufeff", ""))
    return " ".join(text.casefold().split()).encode(errors="replace")

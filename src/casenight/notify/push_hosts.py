"""The only addresses to which the server posts. Any other could be something on its network."""

import re
from collections.abc import Collection
from typing import Final

from casenight.engine.errors import Malformed

KNOWN_HOSTS: Final = (
    "fcm.googleapis.com",
    "*.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
)
"""Those of Chrome and its relatives, Firefox, Safari and Edge."""

_HOST = r"[a-z0-9.-]+(?::[0-9]{1,5})?"
# Stricter than a URL parser, so that no two parsers can disagree about the host.
_ENDPOINT = re.compile(rf"(https?://{_HOST})/[!-\[\]-~]*")
_ADDED = re.compile(rf"(?:https?://)?(?:\*\.)?{_HOST}")


def read_push_hosts(typed: str) -> tuple[str, ...]:
    """Raises `ValueError`."""
    hosts = tuple(host.rstrip("/") for host in typed.lower().replace(",", " ").split())
    for host in hosts:
        if not _ADDED.fullmatch(host):
            raise ValueError(f"{host} is not a host such as push.example.org or *.example.org")
    return hosts


def service_of(endpoint: str) -> str:
    if (parts := _ENDPOINT.fullmatch(endpoint)) is None:
        raise Malformed("That is not the address of a push subscription.", "bad_subscription")
    return parts[1]


def is_allowed(service: str, added: Collection[str]) -> bool:
    """A host without a scheme means HTTPS, and a star stands for any subdomain."""
    for host in (*KNOWN_HOSTS, *added):
        pattern = re.escape(host if "://" in host else f"https://{host}")
        if re.fullmatch(pattern.replace(r"\*", "[a-z0-9.-]+"), service):
            return True
    return False

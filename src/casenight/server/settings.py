"""How a node is set up."""

from dataclasses import dataclass, field
from pathlib import Path

from casenight.server.limits import Limits
from casenight.storage.location import Location


@dataclass(frozen=True, kw_only=True)
class Settings:
    store: Location
    """A data folder, or a database's URL."""
    bus: str | None = None
    public_url: str | None = None
    """Without a closing slash."""
    network_url: str | None = None
    """Where other machines on the network reach this one, if they can."""
    password: str | None = field(default=None, repr=False)
    """What a new player must give, unless they are invited."""
    push_hosts: tuple[str, ...] = ()
    """Push services that may be posted to, beside the browsers' own."""
    limits: Limits | None = field(default_factory=Limits)
    client: Path = Path(__file__).parent / "client"

"""The operator's keys, the log of their acts, and facts about the site."""

import secrets
from typing import Literal

import msgspec
from sqlalchemy import Connection, select, text

from casenight.storage.players import hash_of_secret
from casenight.storage.schema import operator_keys, operator_log, site

KeyKind = Literal["link", "session"]
Source = Literal["command", "page"]
Act = Literal[
    "link",
    "sign_in",
    "recover",
    "rename",
    "ban",
    "unban",
    "erase",
    "close",
    "settle",
    "prune",
    "rename_league",
    "delete_league",
]


class LoggedAct(msgspec.Struct, frozen=True):
    """`subject` is a player's or a report's id, a table's or a league's code, or a count."""

    created_at: float
    source: Source
    act: Act
    subject: str


def add_key(connection: Connection, kind: KeyKind, seconds: float, now: float) -> str:
    key = secrets.token_urlsafe(32)
    connection.execute(operator_keys.delete().where(operator_keys.c.expires_at <= now))
    row = {"hash": hash_of_secret(key), "kind": kind, "expires_at": now + seconds}
    connection.execute(operator_keys.insert(), row)
    return key


def has_key(connection: Connection, kind: KeyKind, key: str, now: float) -> bool:
    query = select(operator_keys).filter_by(hash=hash_of_secret(key), kind=kind)
    return connection.execute(query.where(operator_keys.c.expires_at > now)).first() is not None


def use_up_key(connection: Connection, kind: KeyKind, key: str, now: float) -> bool:
    delete = operator_keys.delete().filter_by(hash=hash_of_secret(key), kind=kind)
    return bool(connection.execute(delete.where(operator_keys.c.expires_at > now)).rowcount)


def log_act(connection: Connection, act: LoggedAct) -> None:
    row = {"id": secrets.token_hex(8), **msgspec.structs.asdict(act)}
    connection.execute(operator_log.insert(), row)


def latest_acts(connection: Connection, limit: int | None) -> list[LoggedAct]:
    one = operator_log.c
    query = select(one.created_at, one.source, one.act, one.subject).order_by(one.created_at.desc())
    return [LoggedAct(*row) for row in connection.execute(query.limit(limit))]


def site_url(connection: Connection) -> str | None:
    """Where the server that last started said that it can be reached."""
    url: str | None = connection.scalar(select(site.c.value).where(site.c.name == "url"))
    return url


def set_site_url(connection: Connection, url: str) -> None:
    upsert = (
        "INSERT INTO site (name, value) VALUES ('url', :url) "
        "ON CONFLICT (name) DO UPDATE SET value = :url"
    )
    connection.execute(text(upsert), {"url": url})

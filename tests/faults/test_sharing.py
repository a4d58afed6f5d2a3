"""A node that takes a shared store for its own would serve stale tables."""

import asyncio
from pathlib import Path

from casenight.server.services import running
from casenight.server.settings import Settings


async def is_shared(store):
    async with running(Settings(store=store), {}) as services:
        return services.node.shared


def test_postgresql_is_shared_however_its_url_is_typed(postgres):
    _, _, rest = postgres.new_database().partition("://")
    assert asyncio.run(is_shared(f" PostgreSQL://{rest}"))


def test_a_data_folder_is_not_shared_whatever_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert not asyncio.run(is_shared(Path("postgres-later")))

from tests.server.fixtures import anyio_backend, night, node  # noqa: F401

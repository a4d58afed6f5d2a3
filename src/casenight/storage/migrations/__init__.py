"""Alembic's scripts. A released one never changes.

They run with foreign keys on. So on SQLite, rebuilding `tables` (Alembic's batch mode) would delete
every move: alter it in place.
"""

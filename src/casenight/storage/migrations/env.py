"""Run by Alembic, inside the transaction that `migrate.upgrade` hands it."""

from alembic import context

from casenight.storage.migrate import version

context.configure(connection=context.config.attributes["connection"], version_table=version.name)
context.run_migrations()

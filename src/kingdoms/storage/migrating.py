"""Bringing a database's schema up to date."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from kingdoms.storage.connections import CannotOpen, Database


def migrate(database: Database) -> None:
    with database.engine.connect() as connection:
        run = connection.exec_driver_sql
        if database.locks_rows:
            run("BEGIN")
            run("SELECT pg_advisory_xact_lock(hashtext('kingdoms_migration'))")
        else:
            run("BEGIN IMMEDIATE")
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "kingdoms.storage:migrations")
        known = {each.revision for each in ScriptDirectory.from_config(config).walk_revisions()}
        if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
            raise CannotOpen(
                f"{database.name} was written by a newer version. Upgrade Kingdoms to open it."
            )
        command.upgrade(config, "head")
        run("COMMIT")
        if not database.locks_rows:
            run("PRAGMA journal_mode = WAL")

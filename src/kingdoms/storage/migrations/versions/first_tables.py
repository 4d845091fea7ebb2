"""Tables, their moves, their journals and their links."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_WORDS = [
    ("tables", "record"),
    ("matches", "match"),
    ("moves", "move"),
    ("entries", "body"),
    ("checkpoints", "match"),
]


def _of_table(primary_key: bool = True) -> sa.Column[str]:
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.String, table, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("changed_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table("matches", _of_table(), sa.Column("match", sa.Text, nullable=False))
    op.create_table(
        "moves",
        _of_table(),
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("seat", sa.String),
        sa.Column("request_id", sa.String),
        sa.Column("move", sa.Text, nullable=False),
        sa.Column("throws", sa.Text, nullable=False),
        sa.Index("moves_by_request", "table_id", "request_id", unique=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "entries",
        _of_table(),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("public_number", sa.Integer),
        sa.Column("body", sa.Text, nullable=False),
        sa.Index("entries_by_public_number", "table_id", "public_number", unique=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "secret_readers",
        _of_table(),
        sa.Column("seat", sa.String, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("public_count", sa.Integer, nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "checkpoints",
        _of_table(),
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("match", sa.Text, nullable=False),
    )
    op.create_table(
        "outbox",
        _of_table(),
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("after", sa.Integer, nullable=False),
        sa.Column("calls", sa.Boolean, nullable=False),
    )
    op.create_table(
        "links",
        sa.Column("digest", sa.String, primary_key=True),
        _of_table(primary_key=False),
        sa.Index("links_by_table", "table_id"),
    )
    if op.get_context().dialect.name == "postgresql":
        # The planner's statistics would keep samples of words that are later withdrawn.
        for table, column in _WORDS:
            op.execute(f"ALTER TABLE {table} ALTER COLUMN {column} SET STATISTICS 0")

"""Keeping tables in a database, through SQLAlchemy Core. Alembic keeps the schema current."""

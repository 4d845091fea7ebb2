"""`kingdoms key` and `kingdoms operator-link`."""

from typing import Annotated

import typer
from typer import Option

from kingdoms.cli.options import Database, PublicUrl, link_base, opened_database

Renew = Annotated[
    bool, Option("--renew", envvar="KINGDOMS_RENEW", help="Replace it. Then restart the server.")
]
GivenKey = Annotated[
    str | None,
    Option(
        envvar="KINGDOMS_CREATE_KEY", metavar="KEY", help="The one that serve is given, if any."
    ),
]


def key(database: Database = None, create_key: GivenKey = None, renew: Renew = False) -> None:
    """Print the key that others need to start or import a table."""
    from kingdoms.storage.server_secrets import server_secret

    if create_key and renew:
        raise typer.TyperException(
            "The key is your own, from KINGDOMS_CREATE_KEY. Change it there."
        )
    with opened_database(database, may_make=False) as opened:
        typer.echo(create_key or server_secret(opened, "key", renew))


def operator_link(
    database: Database = None, public_url: PublicUrl = None, renew: Renew = False
) -> None:
    """Print the link that makes a browser the operator's. Keep it to yourself."""
    from kingdoms.storage.server_secrets import server_secret

    base = link_base(public_url)
    with opened_database(database, may_make=False) as opened:
        typer.echo(f"{base}/operator/enter/{server_secret(opened, 'operator', renew)}")

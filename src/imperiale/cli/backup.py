"""`imperiale backup`: a copy of the server's database."""

from pathlib import Path

import click

from .options import current_words
from .serve import database_option, default_database


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@database_option
def backup(file: Path, database: str | None) -> None:
    """Copy the server's SQLite database to FILE. The server may be running."""
    from ..server.store.backup import back_up

    back_up(database or default_database(), file)
    click.echo(current_words().say("The backup is in {path}", path=file))

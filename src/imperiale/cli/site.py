"""`imperiale site`: the app for a phone, as static files."""

from pathlib import Path

import click

from .options import current_words
from .serve import page_address


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--server", metavar="URL", callback=page_address, help="Where “Play a friend” leads.")
def site(folder: Path, server: str | None) -> None:
    """Write the app into DIR, for any file host. It plays with no server and no network.

    Needs Node.js with npm. The first build fetches Pyodide, a linker and the libraries through npm and pip.
    """
    from ..site.engine import build_engine
    from ..site.release import release, require_fit, write

    words = current_words()
    require_fit(folder)
    folder.mkdir(parents=True, exist_ok=True)
    click.echo(words.say("Building the app. This takes about a minute."), err=True)
    write(release(build_engine(), server), folder)
    click.echo(words.say("The app is in {path}. Publish that folder over HTTPS.", path=folder))

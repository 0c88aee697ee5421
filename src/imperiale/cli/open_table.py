"""`imperiale` with no command: a server on this machine, and its page in the browser."""

import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress

import click

from ..game import ImperialError
from ..server.options import DEFAULT_PORT, HIGHEST_PORT, Options
from .options import current_words
from .serve import default_database, run_server

_PORTS_TRIED = 10


@click.command()
def open_table(lan: bool = False, port: int = DEFAULT_PORT, no_browser: bool = False) -> None:
    from ..server.addresses import lan_addresses

    words = current_words()
    addresses = lan_addresses() if lan else []
    address = next(iter(addresses), None)
    if lan and address is None:
        raise ImperialError("this computer is on no network that phones could reach")
    listener = _listen_near("0.0.0.0" if lan else "127.0.0.1", port)
    port = listener.getsockname()[1]
    # Always by this name, as the cookie that owns the user's matches belongs to the name.
    url = f"http://127.0.0.1:{port}/"

    def ready() -> None:
        click.echo(words.say("Imperiale is at {url}", url=url))
        if address:
            click.echo(words.say("On your home network it is at {url}", url=f"http://{address}:{port}/"))
        if others := ", ".join(f"http://{other}:{port}/" for other in addresses[1:]):
            click.echo(words.say("If phones cannot reach that, try: {urls}", urls=others))
        click.echo(
            words.say("Open that address in a browser. Ctrl+C stops the server; your matches are kept.")
        )
        if not no_browser and _has_desktop():
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    run_server(Options(default_database(), local=True, lan_address=address), listener, ready)


def _listen_near(host: str, port: int) -> socket.socket:
    """The next ports come before a random one, so that open tabs find the server again after a restart."""
    from ..server.listening import listen

    for candidate in range(port, min(port + _PORTS_TRIED, HIGHEST_PORT + 1)):
        with suppress(ImperialError):
            return listen(host, candidate)
    return listen(host, 0)


def _has_desktop() -> bool:
    """Without one, Python would start a text browser in this terminal, and that cannot show the table."""
    told = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    return told or sys.platform in ("win32", "darwin")

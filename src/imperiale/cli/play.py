"""`imperiale play`."""

from pathlib import Path

import click
from click.core import ParameterSource

from ..game import Format, Match, Rules
from .options import bot_name, checked, current_words, format_option, rules_option, seed_option
from .records import read_record

INTERRUPTED = 130


@click.command()
@click.argument("file", required=False)
@rules_option
@format_option
@click.option(
    "--bot",
    metavar="B",
    callback=checked(bot_name),
    help="random, novice, club (the default), master, or module:factory.",
)
@seed_option
@click.pass_context
def play(
    ctx: click.Context, /, file: str | None, rules: Rules, format: Format, bot: str | None, seed: int | None
) -> None:
    """Play a match in the terminal. With FILE, go on from that record, which stays as it is."""
    from ..terminal.start import play_in_terminal

    words = current_words()
    if file and any(
        ctx.get_parameter_source(name) is not ParameterSource.DEFAULT for name in ("rules", "format")
    ):
        raise click.UsageError(
            words.say("A record has its own rules and format: leave out --rules and --format.")
        )
    match = read_record(file) if file else Match.new(rules, format)
    try:
        play_in_terminal(words, match, Path(file) if file else None, bot, seed)
    except KeyboardInterrupt:
        ctx.exit(INTERRUPTED)

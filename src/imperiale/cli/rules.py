"""`imperiale rules`."""

import click

from ..game import Format, Rules
from .options import current_words, format_option, rules_option


@click.command()
@rules_option
@format_option
def rules(rules: Rules, format: Format) -> None:
    """Explain the rules in force."""
    from ..terminal.console import open_console, print_lines
    from ..terminal.rules_page import rules_page

    console = open_console()
    print_lines(console, rules_page(console, current_words(), rules, format))

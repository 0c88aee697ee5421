"""A result as JSON, and in words."""

from babel.numbers import format_decimal, format_percent

from ..words import Words, gettext_noop
from .contest import BotError
from .result import Result
from .statistics import MARGIN

_VERDICTS = {
    "stronger": gettext_noop("Sequential test: {name} is stronger."),
    "weaker": gettext_noop("Sequential test: {name} is weaker."),
    "level": gettext_noop("Sequential test: {name} is within {margin} of an even share."),
    None: gettext_noop("Sequential test: no verdict yet."),
}


def summary(result: Result, interrupted: bool) -> dict[str, object]:
    contest = result.contest
    return {
        "matches": result.matches,
        "win_rate": result.win_rate,
        "interval": list(result.interval),
        "bots": list(contest.bots),
        "wins": [round(wins, 6) for wins in result.wins],
        "rules": str(contest.rules),
        "format": str(contest.format),
        "seed": contest.seed,
        "verdict": result.verdict,
        "interrupted": interrupted,
    }


def in_words(words: Words, result: Result, interrupted: bool) -> str:
    contest, name = result.contest, result.contest.bots[0]
    matches = words.plural("{n} match", "{n} matches", result.matches)
    lines = [words.say("Interrupted.")] if interrupted else []
    lines.append(
        f"{matches}: --rules {_word(contest.rules)} --format {_word(contest.format)} --seed {contest.seed}"
    )
    if result.matches:
        wins = [format_decimal(wins, "0.#", locale=words.lang) for wins in result.wins]
        lines.append(words.say("Wins: {each}", each=_for_each(result, wins)))
        lines.append(words.say("{name} wins {rate}", name=name, rate=rate_in_words(words, result)))
    if result.sequential:
        lines.append(words.say(_VERDICTS[result.verdict], name=name, margin=_percent(words, MARGIN)))
    return "\n".join(lines)


def rate_in_words(words: Words, result: Result) -> str:
    rate, low, high = (_percent(words, part) for part in (result.win_rate or 0, *result.interval))
    return words.say("{rate} (95% interval: {low} to {high})", rate=rate, low=low, high=high)


def fault_in_words(words: Words, error: BotError) -> str:
    told = words.say("This record ends where it was to play:")
    return f"{words.error(error)}\n{told}\n\n{error.record}".rstrip()


def times_in_words(words: Words, result: Result) -> str:
    times = [format_decimal(1000 * seconds, "0.00", locale=words.lang) for seconds in result.seconds_a_move]
    return words.say("CPU time a move, in ms: {each}", each=_for_each(result, times))


def _for_each(result: Result, figures: list[str]) -> str:
    return "; ".join(f"{name} {figure}" for name, figure in zip(result.contest.bots, figures, strict=True))


def _percent(words: Words, part: float) -> str:
    return format_percent(part, "0.0%", locale=words.lang)


def _word(setting: object) -> str:
    """As it is typed in a shell."""
    return f'"{setting}"' if " " in str(setting) else str(setting)

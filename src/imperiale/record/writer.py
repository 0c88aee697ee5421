"""Match to text, in the clean form."""

from collections.abc import Iterable, Iterator

from ..game import Card, Deal, Match


def dumps(match: Match) -> str:
    """The match's record. It holds every card, also those of a deal in play."""
    sections = [_heading(match), *map(_deal, match.all_deals)]
    if match.board.resigned is not None:
        sections.append(iter([f"Resigned: {match.board.resigned + 1}"]))
    return "\n\n".join("\n".join(lines) for lines in sections) + "\n"


def _heading(match: Match) -> Iterator[str]:
    heading = match.heading
    yield f"Rules: {match.rules}"
    yield f"Format: {match.format}"
    for key, texts in ("Player", heading.names), ("Bot", heading.bots):
        yield from (f"{key} {seat}: {text}" for seat, text in enumerate(texts, 1) if text)
    if any(any(score) for score in heading.start.scores):
        yield "Score: " + " ".join(map(str, heading.start.scores))
    if heading.helped:
        yield "Helped: yes"
    yield from (f"Note: {note}".rstrip() for note in heading.notes)


def _deal(deal: Deal) -> Iterator[str]:
    layout, plays = deal.layout, deal.plays
    yield f"Dealer: {layout.dealer + 1}"
    yield from (f"Hand {seat}: {_spelt(hand)}" for seat, hand in enumerate(layout.hands, 1))
    yield f"Turn-up: {layout.turnup}"
    if layout.talon:
        yield f"Talon: {_spelt(layout.talon)}"
    if plays:
        size = len(layout.hands)
        yield "Play: " + " / ".join(
            _spelt(plays[start : start + size]) for start in range(0, len(plays), size)
        )


def _spelt(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))

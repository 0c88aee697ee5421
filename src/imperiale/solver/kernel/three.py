"""The search for three players, where no exact value exists: nested play-outs with all cards in sight.

At level 0 each plays by rule of thumb. At each level above, he tries every card, plays the deal out at the
level below, and takes what ends best for himself. A card is 16 * suit + rank, from the six up; suit 0 is
trumps.
"""

from typing import Any

import numpy as np

from .jit import array, compiled, count, entry, inlined, lowest
from .state import IMPERIAL_COUNTERS, THREE_GAME, THREE_STATE, THREE_TOTALS

TRUMPS = 0x1FF
JACK_ACE = 0x60
ACES = 0x0020_0020_0020_0020
#: The ranks of which four make an imperial.
SETS = 0x1E3

#: One record of THREE_GAME, and one of THREE_STATE.
Game = Any
State = Any


@inlined
def _suit_of(card: int) -> int:
    return TRUMPS << (card & 48)


@inlined
def _beating(card: int) -> int:
    return _suit_of(card) & (-2 << card) | (TRUMPS if card >= 16 else 0)


@inlined
def _legal(game: Game, hand: int, led: int, best: int) -> int:
    """Rules 4.2 and 4.3."""
    cards = hand & _suit_of(led) or hand & TRUMPS or hand
    return (cards & _beating(best) or cards) if game.head else cards


@compiled
def _play(game: Game, state: State, card: int) -> None:
    if not state.trick:
        state.led = card
    if not state.trick or _beating(state.best) >> card & 1:
        state.best, state.winner = card, state.seat
    state.trick |= 1 << card
    state.hands[state.seat] ^= 1 << card
    state.trick_value += 0xAAABA9876 >> 4 * (card & 15) & 15
    state.seat = (state.seat + 1) % 3
    if count(state.trick) == 3:
        _finish_trick(game, state)


@inlined
def _finish_trick(game: Game, state: State) -> None:
    winner, trick = state.winner, state.trick
    state.tricks[winner] += 1
    state.card_points[winner] += state.trick_value
    state.seat, state.trick, state.trick_value = winner, 0, 0
    _award(game, state, winner, count(trick & game.honours) + IMPERIAL_COUNTERS * _imperials(state, trick))
    if not state.hands[winner]:
        # The most tricks score first, and players with as many in turn (rules 6.2).
        for tricks in range(12, 4, -1):
            for step in range(1, 4):
                seat = (game.dealer + step) % 3
                if state.tricks[seat] == tricks:
                    _award(game, state, seat, game.trick_points[tricks])
        state.over = True


@inlined
def _imperials(state: State, trick: int) -> int:
    """How many the winner of `trick` scores now. He shows all that he can at his first trick."""
    winner, shown = state.winner, 0
    if state.may_show[winner]:
        state.may_show[winner], hand = False, state.hands[winner]
        sequences = hand & hand >> 1 & hand >> 2 & hand >> 3 & ACES
        shown = count(sequences) + count(hand & hand >> 16 & hand >> 32 & hand >> 48 & SETS)
        shown += state.white[winner]
        if sequences & TRUMPS:
            state.tombee = -1
    if trick & JACK_ACE and state.tombee != winner:
        state.tombee = -1
    if state.tombee == winner and not (state.hands[0] | state.hands[1] | state.hands[2]) & JACK_ACE:
        state.tombee = -1
        shown += 1
    return shown


@compiled
def _award(game: Game, state: State, seat: int, counters: int) -> None:
    if counters and not state.over:
        if state.totals[seat] % IMPERIAL_COUNTERS + counters >= IMPERIAL_COUNTERS:
            for other in (seat + 1) % 3, (seat + 2) % 3:
                state.totals[other] -= state.totals[other] % IMPERIAL_COUNTERS
        state.totals[seat] += counters
        state.over = state.totals[seat] >= game.finish[seat]


@inlined
def _promise(game: Game, state: State, card: int) -> int:
    """The rule of thumb: win cheaply, bring honours home, draw the others' honours, and lose low."""
    following, last = state.hands[(state.seat + 1) % 3], state.hands[(state.seat + 2) % 3]
    led, yet_to_play = state.led if state.trick else card, 2 - count(state.trick)
    threats = _legal(game, following, led, card) if yet_to_play else 0
    if yet_to_play == 2:
        threats |= _legal(game, last, led, card)
    rank, honour, trump = card & 15, game.honours >> card & 1, card < 16
    if threats & _beating(card) or (state.trick and not _beating(state.best) >> card & 1):
        return int(-rank - 20 * trump - 40 * honour)
    if state.trick:
        return 100 - rank + (20 if honour and (following | last) & _beating(card) else 0)
    return 100 - rank + (0 if not trump else 20 if (following | last) & TRUMPS else -20)


@compiled
def _by_thumb(game: Game, state: State, cards: int) -> int:
    choice, best = lowest(cards), -100
    if count(cards) == 1:
        return choice
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        promise = _promise(game, state, card)
        if promise > best:
            choice, best = card, promise
    return choice


@inlined
def _worth(game: Game, state: State, seat: int) -> float:
    totals, points, top = state.totals, state.card_points, THREE_TOTALS - 1
    lead = points[seat] - max(points[(seat + 1) % 3], points[(seat + 2) % 3])
    worth = game.worth[min(totals[0], top), min(totals[1], top), min(totals[2], top), seat]
    return float(worth + game.per_card_point * lead)


@compiled
def _play_out(game: Game, states: Any, level: int, line: Any) -> int:
    """Plays `states[level]` to its end. If `line` has room, it gets the cards; their number is returned."""
    state, played = states[level], 0
    if state.over:  # Numba learns a recursive function's type from a return that comes before the call.
        return played
    while not state.over:
        seat, hand = state.seat, state.hands[state.seat]
        cards = _legal(game, hand, state.led, state.best) if state.trick else hand
        choice = card = _by_thumb(game, state, cards)
        best = -1e9
        untried = cards if level and count(cards) > 1 else 0
        while untried:
            states[level - 1] = state
            _play(game, states[level - 1], card)
            _play_out(game, states, level - 1, line[:0])
            worth = _worth(game, states[level - 1], seat)
            if worth > best:
                choice, best = card, worth
            untried ^= 1 << card
            card = lowest(untried)
        _play(game, state, choice)
        if len(line):
            line[played] = choice
        played += 1
    return played


@entry(
    *(array(THREE_GAME), array(THREE_STATE), array(np.int64, 2)),
    *(array(THREE_STATE), array(THREE_STATE, 2), array(np.int64)),
)
def play_out(games: Any, starts: Any, firsts: Any, states: Any, ends: Any, line: Any) -> None:
    """From each start, plays each row of `firsts` and then the rest of the deal. It has a state a level."""
    level = len(states) - 1
    for start in range(len(starts)):
        for row in range(len(firsts)):
            states[level] = starts[start]
            for card in firsts[row]:
                _play(games[0], states[level], card)
            _play_out(games[0], states, level, line)
            ends[start, row] = states[level]

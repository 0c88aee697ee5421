"""Small positions that are rich in what can go wrong, and a search of them that knows only the core."""

from dataclasses import replace

from imperiale import Deal, Format, Layout, Suit
from imperiale.bots.equity import equity
from imperiale.game.cards import in_order, pack
from imperiale.game.claims import Claim
from imperiale.game.imperials import IN_HAND, SEQUENCES, tombee_lacks
from imperiale.game.position import Position
from imperiale.game.scoreboard import Scoreboard
from tests.support import random_rules


def random_board(rng, players):
    """Mostly near the end of the match, where wipes and the order of scoring tell."""
    kind, length = rng.choice(["race", "race", "deals", "cards"]), rng.choice([1, 2, 5, 30])
    scores = [(max(0, length - rng.choice([1, 1, 2, 3])), 4 * rng.randrange(6)) for _ in range(players)]
    return replace(
        Scoreboard.new(Format(kind, length), players, scores),
        card_points=tuple(rng.choice([0, 0, 9, 30]) for _ in range(players)),
        deals_played=rng.choice([0, length - 1]),
    )


def small_ending(rng, hand_size, to_draw):
    """A deal for two near its end, which may still have cards to draw, imperials to show and a white hand."""
    rules, trumps = (
        random_rules(rng, players=2, draw=rng.random() < 0.6 or to_draw > 0),
        rng.choice(list(Suit)),
    )
    wanted = {*rng.choice(IN_HAND[:9]).cards, *rng.choice([(), SEQUENCES[trumps]])}
    cards = sorted(pack(2), key=lambda c: rng.random() - 0.9 * (c in wanted) - 0.3 * (c.suit is trumps))
    live, rest = cards[: 2 * hand_size + to_draw], cards[2 * hand_size + to_draw :]
    live.sort(key=lambda card: rng.random() - 0.7 * (card in wanted))
    rng.shuffle(rest)
    talon = live[hand_size : hand_size + to_draw] if rules.draw else [rest.pop() for _ in range(8)]
    talon.sort(key=lambda card: card.suit is trumps)
    if talon and talon[-1].suit is not trumps:
        return small_ending(rng, hand_size, to_draw)
    hands = [in_order(live[:hand_size]), in_order(live[-hand_size:])]
    rng.shuffle(hands)
    split = 2 * rng.choice([0, len(rest) // 2, *[rng.randint(0, len(rest) // 2), len(rest) // 4] * 2])
    won, played = (tuple(rest[:split]), tuple(rest[split:])), (tuple(rest[::2]), tuple(rest[1::2]))
    made = any(not tombee_lacks(trumps, played[seat], won[seat]) for seat in (0, 1))
    position = Position(
        rules,
        dealer=rng.randrange(2),
        turnup=talon[-1] if talon else SEQUENCES[trumps][0],
        hands=tuple(hands),
        talon=tuple(talon),
        turn=rng.randrange(2),
        trick=(),
        played=played,
        won=won,
        white=frozenset(s for s in (0, 1) if rules.show == "trick" and not won[s] and rng.random() < 0.5),
        spent=frozenset([SEQUENCES[trumps]] * made),
    )
    opening = board = random_board(rng, 2)
    for seat in 0, 1:
        board = board.add_card_points(seat, sum(card.value for card in won[seat]))
    deal = Deal(Layout(position.dealer, position.hands, position.turnup), opening, board, position, ())
    return deal.play(rng.choice(position.legal_cards)) if rng.random() < 0.4 else deal


def points_after(position, card):
    """The mover's points less the opponent's, by trying everything."""
    seat = position.turn
    after, happenings = position.play(card)
    gain = sum(h.points if h.seat == seat else -h.points for h in happenings if isinstance(h, Claim))
    if after.turn is None:
        return gain
    best = max(points_after(after, card) for card in after.legal_cards)
    return gain + best if after.turn == seat else gain - best


def chance_at_end(deal, seat):
    rules = deal.position.rules
    return equity(rules, deal.board, (deal.position.dealer + 1) % rules.players)[seat]


def chance_after(deal, card, known):
    """The mover's chance of winning the match, by trying everything. `known` keeps the ends met so far."""
    seat, after = deal.position.turn, deal.play(card)
    if after.over:
        if (after.board, seat) not in known:
            known[after.board, seat] = chance_at_end(after, seat)
        return known[after.board, seat]
    best = max(chance_after(after, card, known) for card in after.position.legal_cards)
    return best if after.position.turn == seat else 1 - best

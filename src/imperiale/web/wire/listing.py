"""A line of "My matches"."""

from ...game import Format, Rules, Score
from ...game.scoreboard import Scoreboard
from ...tables.store.log import Listed
from ...words import Narrator, Words
from ...words.choices import format_label, game_name
from . import Json
from .position import narrator_for


def match_json(listed: Listed, source: str, person: str, words: Words) -> Json:
    summary = listed.summary
    rules, format = Rules.parse(summary["rules"]), Format.parse(summary["format"])
    you = summary["people"].index(person)
    narrator = narrator_for(words, summary["names"], summary["bots"], you)
    scores = tuple(Score(*score) for score in summary["scores"])
    board = Scoreboard(format, scores, (), summary["deals"], tuple(summary["winners"]), summary["resigned"])
    return {
        "id": listed.id,
        "source": source,
        "updated": listed.updated,
        **{key: summary[key] for key in ("phase", "rules", "format", "deals", "helped", "winners")},
        "game": game_name(words, rules),
        "length": format_label(words, format).name,
        "you": you,
        "seats": [
            {"name": narrator.name(seat), "bot": summary["bots"][seat], **score._asdict()}
            for seat, score in enumerate(scores)
        ],
        "text": _standing(summary["phase"], board, narrator),
    }


def _standing(phase: str, board: Scoreboard, narrator: Narrator) -> str:
    if board.over:
        return narrator.result(board)
    if phase == "waiting":
        return narrator.words.say("Waiting for players.")
    return narrator.words.say("In progress: deal {number}.", number=board.deals_played + 1)

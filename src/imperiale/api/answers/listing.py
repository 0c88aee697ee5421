"""A line of "My matches"."""

from ...game import Format, Rules, Score
from ...game.scoreboard import Scoreboard
from ...words import Narrator, Words
from ...words.choices import format_label, game_name
from ..rows import Listed
from ..wire.table import ListedMatchJson, Source
from .position import narrator_for, score_json


def match_json(listed: Listed, source: Source, person: str, words: Words) -> ListedMatchJson:
    digest = listed.digest
    rules, format = Rules.parse(digest["rules"]), Format.parse(digest["format"])
    you = digest["people"].index(person)
    narrator = narrator_for(words, digest["names"], digest["bots"], you)
    scores = tuple(Score(*score) for score in digest["scores"])
    board = Scoreboard(format, scores, (), digest["deals"], tuple(digest["winners"]), digest["resigned"])
    return {
        "id": listed.id,
        "source": source,
        "updated": listed.updated,
        "phase": digest["phase"],
        "rules": digest["rules"],
        "format": digest["format"],
        "deals": digest["deals"],
        "helped": digest["helped"],
        "winners": digest["winners"],
        "game": game_name(words, rules),
        "length": format_label(words, format).name,
        "you": you,
        "seats": [
            {"name": narrator.name(seat), "bot": digest["bots"][seat], **score_json(score)}
            for seat, score in enumerate(scores)
        ],
        "text": _standing(digest["phase"], board, narrator),
    }


def _standing(phase: str, board: Scoreboard, narrator: Narrator) -> str:
    if board.over:
        return narrator.result(board)
    if phase == "waiting":
        return narrator.words.say("Waiting for players.")
    return narrator.words.say("In progress: deal {number}.", number=board.deals_played + 1)

"""The least host of the api: one thread, one person, and dicts. It parses and decides nothing."""

import json
from collections import defaultdict
from functools import partial
from types import SimpleNamespace

from imperiale.api import rows
from imperiale.api.caller import Caller, words_for
from imperiale.api.conversation import Change, Conversation, Phrase, Search
from imperiale.api.dispatch import respond
from imperiale.api.links import table_link
from imperiale.api.store import Profile
from imperiale.api.tokens import person_of
from imperiale.coach.review.stored import review_row
from imperiale.game import ImperialError
from imperiale.table import seating, steps
from imperiale.table.due import BotTurn, NextTable, what_is_due
from imperiale.table.refusal import no_such_table
from imperiale.table.table import Presence


def as_stored(value):
    return json.loads(json.dumps(value))


class InMemory:
    base_url, local = "https://example.org/app", False

    def __init__(self):
        self.token = ""
        self.logs, self.columns, self.profiles = {}, {}, {}
        self.reviews, self.sockets = defaultdict(dict), defaultdict(list)

    def request(self, method, url, body=b""):
        caller = Caller(self, self, words_for(url), self.token)
        response = respond(caller, method, url, body)
        self.token = caller.token
        return response

    def connect(self, table_id, send):
        """Gives the function that takes the socket's messages."""
        place = SimpleNamespace(table=self.table(table_id), presence=self.presence(table_id))
        link = table_link(self.base_url, table_id)
        talk = Conversation(place, person_of(self.token), words_for(""), link, send)
        self.sockets[table_id].append((place, talk))
        talk.greet()
        self.take_turns(table_id)
        return partial(self.obey, table_id, talk)

    def obey(self, table_id, talk, data):
        try:
            match talk.receive(data):
                case Change(_, decide):
                    self.submit(table_id, decide)
                case Search() as search:
                    hint = search.run(0)
                    self.submit(table_id, search.mark.decide)
                    talk.hinted(*hint)
                case Phrase(seat, phrase):
                    talk.heard(seat, phrase)
        except ImperialError as error:
            talk.failed(error)
        self.take_turns(table_id)

    def take_turns(self, table_id):
        while (table := self.table(table_id)).due:
            match step := what_is_due(table):
                case BotTurn():
                    step = step.play(0)
                case NextTable(again):
                    self.create(seating.called(again, lambda person: self.profile(person).name))
                    step = step.step
            self.submit(table_id, lambda _, step=step: step)

    def write(self, row):
        self.logs.setdefault(row.table_id, []).append(row.step)
        self.columns.setdefault(row.table_id, {}).update(as_stored(row.columns))

    def table(self, table_id):
        if table_id not in self.logs:
            raise no_such_table()
        return steps.replay(table_id, self.logs[table_id])

    def existing(self, table_ids):
        return [id for id in table_ids if id in self.logs]

    def create(self, table):
        if table.id not in self.logs:
            self.write(rows.first_row(table))
            self.take_turns(table.id)

    def submit(self, table_id, decide):
        before = self.table(table_id)
        if (step := decide(before)) is None:
            return before
        after = steps.apply(before, step)
        self.write(rows.next_row(before, step, after))
        for place, talk in self.sockets[table_id]:
            place.table = after
            talk.changed(before, step)
        return after

    def listed(self, person, before, limit):
        found = [rows.Listed(id, each["updated"], each["summary"]) for id, each in self.columns.items()]
        return sorted((each for each in found if each.updated < before), key=lambda each: -each.updated)[
            :limit
        ]

    def unlist(self, table_id, person):
        for kept in self.logs, self.columns, self.reviews:
            kept.pop(table_id, None)

    def cancel_invitation(self, table_id):
        if self.columns[table_id]["phase"] == "waiting":
            self.unlist(table_id, None)

    def profile(self, person):
        return self.profiles.get(person, Profile())

    def change_profile(self, person, change):
        self.profiles[person] = change(self.profile(person))
        return self.profiles[person]

    def review(self, table_id, deal, version):
        return (row := self.reviews[table_id].get(deal)) and as_stored(row.review)

    def summaries(self, table_ids, version):
        return {id: {n: as_stored(row.summaries) for n, row in self.reviews[id].items()} for id in table_ids}

    def begin_review(self, table_id, deals):
        self.reviews[table_id] |= {deal.number: review_row(deal) for deal in deals}

    def presence(self, table_id):
        return Presence(frozenset([self.table(table_id).seat_of(person_of(self.token))]))

    def is_reviewing(self, table_id):
        return False

    def share_reviewed(self, table_id, stored):
        return 0

    def spend(self, cost):
        pass

    def check(self):
        pass

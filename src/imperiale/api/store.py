"""What the routes ask of whoever keeps the tables, the people and the reviews."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from ..game import ImperialError
from ..table.steps import Step
from ..table.table import Table
from .rows import Listed
from .tallies import Finished, Tally

#: The owner of the notes that are no one person's.
EVERYONE = ""


class StoreError(ImperialError):
    """The store could not do what was asked, and its last good state stands. `cause` is for the host."""

    def __init__(self, template: str, cause: str = "") -> None:
        super().__init__(template)
        self.cause = cause


@dataclass(frozen=True, slots=True)
class Profile:
    name: str | None = None
    settings: dict[str, object] = field(default_factory=dict)
    #: The hashes of the tokens that count, once he has replaced his first.
    tokens: list[str] = field(default_factory=list)


class Store(Protocol):
    """Any of these may raise StoreError. What they write is durable before anyone is shown an answer."""

    def check(self) -> None:
        """Raises if the store is away."""

    def table(self, table_id: str) -> Table:
        """The table that the log leads to (`transitions.replay`). Raises `no_such_table()`."""

    def existing(self, table_ids: Sequence[str]) -> Collection[str]: ...

    def last_steps(self, table_ids: Sequence[str]) -> Mapping[str, tuple[int, str]]:
        """The number and the text of the step that ends each of these logs."""

    def create(self, table: Table) -> None:
        """Starts a log with `rows.first_row`, unless the id is taken, and deals if the first deal is due."""

    def submit(self, table_id: str, decide: Callable[[Table], Step | None]) -> Table:
        """Stores the step that `decide` gives, if any, as `rows.next_row`, and tells the table's sockets."""

    def listed(self, person: str, before: float, limit: int) -> Sequence[Listed]:
        """His tables that were last updated before that time, the newest first."""

    def unlist(self, table_id: str, person: str) -> None:
        """Takes a table off his list, and deletes it, with its reviews, if it is on nobody else's."""

    def cancel_invitation(self, table_id: str) -> None:
        """Deletes a table if its phase is still `waiting`."""

    def profile(self, person: str) -> Profile: ...

    def change_profile(self, person: str, change: Callable[[Profile], Profile]) -> Profile:
        """No other change of his comes between the reading and the writing."""

    def review(self, table_id: str, deal: int, version: int) -> object:
        """The `review` of a stored `ReviewRow`, or None."""

    def summaries(self, table_ids: Sequence[str], version: int) -> Mapping[str, Mapping[int, object]]:
        """For each of these tables, the `summaries` of its `ReviewRow`s, in the order of the deals."""

    def finished(self, person: str, limit: int) -> Sequence[Finished]:
        """As `listed`, those that are over."""

    def save_tally(self, table_id: str, tally: Tally) -> None: ...

    def notes(self, owner: str, prefix: str) -> Mapping[str, Any]:
        """Those of his whose keys begin so, under their whole keys."""

    def change_note(self, owner: str, key: str, change: Callable[[Any], Any]) -> Any:
        """As `change_profile`. A note is an object of JSON, or None at first."""

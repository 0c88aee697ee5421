"""A run: groups are played in any order, and counted in the order of their numbers.

That is why a seed gives one result on any workers, even where the sequential test stops the run.
"""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

from ..bots import warm_up
from ..game import ImperialError
from ..game.errors import quoted
from .contest import Contest, Group, play_group
from .result import Result
from .saving import Journal, prepare_folder, save_records
from .workers import Task, Workers, local_workers


class OtherRelease(ImperialError):
    """More matches are asked of a saved run than it holds, and they would not be of its kind."""


def play(contest: Contest, matches: int, jobs: int | None = None) -> Result:
    """The result of so many matches on this machine."""
    if contest.needs_solver:
        warm_up()  # Here, so that the workers do not each compile it.
    return deque(run(contest, matches, local_workers(jobs)), maxlen=1).pop()


def run(
    contest: Contest,
    matches: int,
    workers: AbstractContextManager[Workers],
    *,
    sequential: bool = False,
    journal: Journal | None = None,
    records: Path | None = None,
) -> Generator[Result]:
    """The result so far: first of what the journal holds, then after each new group."""
    groups = groups_for(contest, matches)
    if records:
        prepare_folder(records, resuming=journal is not None and journal.seed is not None)
    result = Result.empty(contest, sequential)
    for group in journal.resume(contest)[:groups] if journal else []:
        if (result := result.plus(group)).verdict:
            break
    yield result
    if result.verdict or result.groups == groups:
        return
    if journal and journal.release not in (None, contest.release):
        raise OtherRelease(
            "{file} was begun by Imperiale {release}, whose bots may differ, so it cannot be lengthened",
            file=str(journal.path),
            release=quoted(journal.release),
        )
    tasks = (partial(play_group, contest, n, records is not None) for n in range(result.groups, groups))
    with workers as started:
        for number, group in enumerate(_in_order(tasks, started), result.groups):
            if records:
                save_records(records, number, group)
            if journal:
                journal.add(number, group)
            yield (result := result.plus(group))
            if result.verdict:
                return


def groups_for(contest: Contest, matches: int) -> int:
    """Only whole groups are played, so `matches` is rounded up."""
    return -(-matches // len(contest.bots))


def _in_order(tasks: Iterable[Task], workers: Workers) -> Iterator[Group]:
    going: deque[Task] = deque()
    for task in tasks:
        going.append(workers.start(task))
        if len(going) >= workers.ahead:
            yield going.popleft()()
    while going:
        yield going.popleft()()

"""A copy of this process on each core, so that no core waits while Python prepares input."""

import multiprocessing
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any, TypeVar

import torch

from datasets_scripts.scenes import end_with_parent

Job = TypeVar("Job")
Done = TypeVar("Done")

# One process cannot feed more, and each needs memory.
_MOST_WORKERS = 8

_work: Callable[[Any], Any]


def map_in_forks(work: Callable[[Job], Done], jobs: Iterable[Job]) -> Iterator[Done]:
    """As `map`, taking few jobs ahead. Forks share the weights, but are safe only on Linux."""
    workers = min(torch.get_num_threads(), _MOST_WORKERS)
    if workers == 1 or sys.platform != "linux":
        yield from map(work, jobs)
        return
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start, (work,))
    running: deque[Future[Done]] = deque()
    try:
        for job in jobs:
            running.append(pool.submit(_do, job))
            if len(running) > workers + 1:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _start(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    torch.set_num_threads(1)  # OpenMP's threads do not survive a fork
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()


def _do(job: Any) -> Any:
    return _work(job)

"""Clocks and units."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

Row = tuple[str, str, str, str]


class Usage(NamedTuple):
    seconds: float
    megabytes: float


def seconds(work: Callable[..., object], *arguments: Any) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def median_seconds(work: Callable[[Any], object], inputs: Iterable[Any], warm_up: int = 1) -> float:
    """The first inputs only warm up, so no timed input has been seen before."""
    return statistics.median([seconds(work, given) for given in inputs][warm_up:])


# A child's peak memory starts at its parent's size, so a small process starts it and reports.
# On Linux, a command with workers counts as the sum of their shares of memory, if that is more.
_MEASURE = """
import contextlib, psutil, resource, subprocess, sys, threading, time
peaks = []
def watch():
    while not time.sleep(1):
        with contextlib.suppress(psutil.Error):
            if len(family := psutil.Process().children(recursive=True)) > 1:
                peaks.append(sum(one.memory_full_info().pss for one in family) // 1024)
if sys.platform == "linux":
    threading.Thread(target=watch, daemon=True).start()
start = time.perf_counter()
subprocess.run([sys.executable, *sys.argv[1:]], check=True, stdout=subprocess.DEVNULL)
peaks.append(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
print(time.perf_counter() - start, max(peaks))
"""


def run_python(*arguments: object, repeats: int = 1) -> Usage:
    """The median time of a whole process, and its peak memory."""
    command = [sys.executable, "-c", _MEASURE, *map(str, arguments)]
    quiet = {**os.environ, "HF_DATASETS_DISABLE_PROGRESS_BARS": "1"}
    runs = [subprocess.check_output(command, env=quiet).split() for _ in range(repeats)]
    per_megabyte = 1e6 if sys.platform == "darwin" else 1e3
    return Usage(
        statistics.median(float(run[0]) for run in runs),
        max(int(run[1]) for run in runs) / per_megabyte,
    )


def duration(value: float) -> str:
    return f"{value:.3g} s" if value >= 1 else f"{1000 * value:.3g} ms"


def faster(job: str, ours: float, peer_name: str, peer: float) -> Row:
    return job, duration(ours), f"{peer_name}: {duration(peer)}", f"{peer / ours:.1f} times faster"


def rates(job: str, ours: float, peer_name: str, peer: float) -> Row:
    return job, f"{ours:.1f} a second", f"{peer_name}: {peer:.1f}", f"{ours / peer:.2f} of its rate"

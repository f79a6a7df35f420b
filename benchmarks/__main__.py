"""python -m benchmarks [JOB...]: prints the table of docs/performance.md."""

import argparse
import importlib
import subprocess
import sys
import tempfile
from pathlib import Path

from ektvqa.markdown import table

JOBS = {
    "words": "answering.words",
    "photos": "answering.photos",
    "others": "answering.others",
    "training": "training.steps",
    "start": "commands.start",
    "bulk": "commands.bulk",
    "knowledge": "knowledge.scaling",
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("jobs", nargs="*", help=f"default: all of {', '.join(JOBS)}")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    arguments = parser.parse_args()
    if not arguments.data.is_dir():
        parser.error(f"{arguments.data}: no such folder; docs/training.md lists the data")
    if len(arguments.jobs) != 1:
        print(table(["job", "ours", "compared with", "result"], []), flush=True)
        # A process for each job, so that none inherits another's warm caches.
        for job in arguments.jobs or JOBS:
            command = [sys.executable, "-m", "benchmarks", job, "--data", str(arguments.data)]
            subprocess.run(command, check=True)
        return
    module, function = JOBS[arguments.jobs[0]].split(".")
    job = getattr(importlib.import_module(f"benchmarks.{module}"), function)
    with tempfile.TemporaryDirectory() as scratch:
        for row in job(arguments.data.resolve(), Path(scratch)):
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()

"""Helpers that several test files share."""

import json
import os
import random
import socket
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
PHONE = EXAMPLES / "phone.jpg"

BRANDS = ["Nokia", "Vertu", "Canon", "Rolex", "Pepsi", "Boeing", "Apple", "Burger King", "Dell"]
FILLERS = ["open", "sale", "Menu", "FRESH", "today", "new", "york", "ericsso", "exit"]


def toy_questions(count, seed):
    rng = random.Random(seed)
    for number in range(count):
        brand, figure = rng.choice(BRANDS), str(rng.randrange(10, 999))
        lines = [brand, figure, *rng.sample(FILLERS, rng.randrange(4))]
        rng.shuffle(lines)
        question, answer = rng.choice(
            [
                ("what brand is this?", brand),
                ("what number is on it?", figure),
                ("is it a sign?", "yes"),
            ]
        )
        words = " ".join(lines).split()
        yield {
            "question_id": number,
            "question": question,
            "answers": [answer],
            "ocr_tokens": words,
        }


def write_lines(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def read_json(path):
    return json.loads(Path(path).read_text(encoding="utf-8"))


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def start_python(*arguments, env=None, cwd=ROOT, **options):
    environment = {**os.environ, "OMP_NUM_THREADS": "1", **(env or {})}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.Popen(command, env=environment, cwd=cwd, **{**pipes, **options})


def finish(process, status=0):
    """The process's stdout, once it has ended with this status."""
    try:
        out, err = process.communicate(timeout=600)
    finally:
        process.kill()
    assert process.returncode == status, err[-3000:]
    return out


def run_python(*arguments, status=0, **options):
    return finish(start_python(*arguments, **options), status)


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


def train(dataset, output, *options):
    from ektvqa.training import main

    arguments = ["--dataset", dataset, "--output_dir", output, "--mixed_precision", "no", *options]
    return main(list(map(str, arguments)))

"""Whole commands: start-up, bulk work and memory."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from ektvqa.loading import load_processor
from ektvqa.recipe.questions import read_all, write_questions
from modeling_ektvqa.answering import MOST_CPU_NODES, batches_of

from .inputs import photo_questions
from .peers import BareEncoder
from .timing import Row, duration, rates, run_python, seconds

EKTVQA = ("-m", "ektvqa")


def start(data: Path, scratch: Path) -> Iterator[Row]:
    [(photo, question)] = photo_questions(data, 1)
    imports = run_python(
        "-c", "import torch; from transformers import BertModel", repeats=5
    ).seconds
    ask = run_python(*EKTVQA, "ask", photo, question, repeats=5)
    peer = f"importing torch and BERT: {duration(imports)}"
    yield (
        "`ektvqa ask`, whole process",
        duration(ask.seconds),
        peer,
        f"{ask.seconds / imports:.2f} times the cost",
    )
    Image.open(photo).convert("RGB").resize((8000, 6000)).save(scratch / "large.jpg")
    large = run_python(*EKTVQA, "ask", scratch / "large.jpg", question)
    at_48 = f"48 megapixels: {large.megabytes:.0f} MB, {duration(large.seconds)}"
    yield "`ektvqa ask`, peak memory", f"{ask.megabytes:.0f} MB", at_48, ""
    textvqa = data / "textvqa"
    for name, arguments in {
        "`ektvqa --help`": ["--help"],
        "`ektvqa score`, 2,513 answers": [
            "score",
            textvqa / "predictions_m4c.json",
            textvqa / "validation.jsonl",
        ],
        "`ektvqa knowledge lookup`": ["knowledge", "lookup", "nokia", "ericsso"],
    }.items():
        yield name, duration(run_python(*EKTVQA, *arguments, repeats=3).seconds), "", ""


def bulk(data: Path, scratch: Path) -> Iterator[Row]:
    source = data / "textvqa" / "train.jsonl.gz"
    rows = read_all(source)
    # A tenth of a file is every tenth row, so that it has the same kinds of row.
    for part in (rows[:1], rows[:25_000:10], rows[:25_000], rows[9::10]):
        write_questions(scratch / f"{len(part)}.jsonl", part)
    idle, small, large = (
        run_python(*EKTVQA, "predict", scratch / f"{count}.jsonl", "--output", scratch / "p.json")
        for count in (1, 2500, 25_000)
    )
    processor, encoder, batches = load_processor(), BareEncoder(), []
    for first in range(0, 25_000, 1024):  # `predict` sorts each thousand by length
        chunk = rows[first : min(first + 1024, 25_000)]
        scenes = [(processor.scene(None, r["ocr_tokens"]), r["question"]) for r in chunk]
        lengths = sorted(processor.encode(*asked).length + 1 for asked in scenes)
        batches += [lengths[part] for part in batches_of(lengths, 64, MOST_CPU_NODES)]
    # The file is ordered by subject, and so by length. Every third batch samples all of it.
    sample = batches[::3]
    encoder.infer(sample[0])
    bare = sum(map(len, sample)) / sum(seconds(encoder.infer, batch) for batch in sample)
    ours = 25_000 / (large.seconds - idle.seconds)
    yield rates("`ektvqa predict`, 25,000 questions, after start-up", ours, "bare encoder", bare)
    yield (
        "`ektvqa predict`, peak memory",
        f"{large.megabytes:.0f} MB",
        f"a tenth: {small.megabytes:.0f} MB",
        "",
    )

    small, large = (
        run_python(*EKTVQA, "mine", "--train", questions, "--output", scratch / "m")
        for questions in (scratch / "3460.jsonl", source)
    )
    with gzip.open(source) as file:
        reading = seconds(lambda: [json.loads(line) for line in file])
    peer = f"reading them with `json`: {duration(reading)}"
    yield (
        f"`ektvqa mine`, {len(rows):,} questions",
        duration(large.seconds),
        peer,
        f"{large.seconds / reading:.0f} times the cost",
    )
    yield (
        "`ektvqa mine`, peak memory",
        f"{large.megabytes:.0f} MB",
        f"a tenth: {small.megabytes:.0f} MB",
        "",
    )

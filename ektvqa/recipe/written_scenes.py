"""Model-written scenes and questions (the files in `written/`), as an OCR would read them.

A line of a file is `TEXT :: question? answer; question? answer`. In TEXT, ` | ` starts the next
line of a sign, ` || ` another sign below, ` >> ` another to the right, and `^` marks large print.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from modeling_ektvqa.selection import content_keys

from .catalogues import misread
from .layouts.geometry import Line, Panel, apart, join, photograph, stack
from .layouts.words import Row, with_slip

FOLDER = Path(__file__).with_name("written")


class Written(NamedTuple):
    text: str
    questions: list[tuple[str, str]]  # with their answers


def read_scenes() -> list[Written]:
    scenes = []
    for file in sorted(FOLDER.glob("*.txt")):
        for line in file.read_text(encoding="utf-8").splitlines():
            text, _, asked = line.partition(" :: ")
            scenes.append(Written(text, re.findall(r"\s*([^;?]+\?) ([^;?]+)", asked)))
    return scenes


def photographed(scenes: Sequence[Written], rng: Random) -> Iterator[Row]:
    """Words with boxes, as our reader gives them: small print missed, some letters misread."""
    for text, questions in scenes:
        for question, answer in questions:
            blur = rng.choice([0.0, 0.05, 0.15, 0.4])
            panel = _set(text, rng)
            tallest = max(line.height for line in panel.lines)
            panel.lines = [
                line
                for line in panel.lines
                if line.height == tallest
                or _is_about(line, f"{question} {answer}")
                or rng.random() > 1.5 * blur
            ]
            for line in panel.lines:
                if rng.random() < blur:
                    line.words = with_slip(line.words, rng)
                line.words = [_blurred(word, blur / 2, rng) for word in line.words]
            yield {"question": question, "answers": [answer], **photograph(panel, None, rng)}


def roughly_read(scenes: Sequence[Written], junk: Sequence[str], rng: Random) -> Iterator[Row]:
    """Words alone, as Rosetta gives them: out of order, in pieces, twice over, among junk."""
    for text, questions in scenes:
        for question, answer in questions:
            boxed = photograph(_set(text, rng), None, rng)
            placed = list(zip(boxed["ocr_tokens"], boxed["ocr_boxes"], strict=True))
            if rng.random() < 0.3:
                placed.sort(key=lambda word: word[1][1])
            noise, words = rng.choice([0.05, 0.15, 0.3]), []
            for word, _ in placed:
                chance = noise / 2 if word.lower() in answer.split() else noise
                if rng.random() < chance * (2 if len(word) < 3 else 1):
                    continue
                words.append(_blurred(word, chance, rng))
                if len(word) > 4 and rng.random() < noise / 2:
                    words.insert(len(words) - rng.randint(0, 1), _fragment(word, rng))
                if len(words) > 1 and rng.random() < noise / 5:
                    words[-2:] = ["".join(words[-2:])]
                if rng.random() < noise / 2:
                    words.append(rng.choice(junk))
            yield {"question": question, "answers": [answer], "ocr_tokens": words}


def _set(text: str, rng: Random) -> Panel:
    """Signs in rows. Neighbours are often level with each other, as on a shelf."""
    rows = []
    for row in text.split(" || "):
        first, *others = (_sign(sign, rng) for sign in row.split(" >> "))
        is_level = rng.random() < 0.6
        for sign in others:
            if is_level:
                first = join(first, sign, stacked=False, gap=rng.uniform(1.5, 5), align=0.0)
            else:
                first = apart(first, sign, rng, stacked=False)
        rows.append(first)
    panel = rows[0]
    for lower in rows[1:]:
        panel = apart(panel, lower, rng, stacked=True)
    return panel


def _sign(text: str, rng: Random) -> Panel:
    height, stretch = rng.lognormvariate(0, 0.15), rng.uniform(0.4, 0.7)
    lines = []
    for line in text.split(" | "):
        size = rng.uniform(1.2, 2.6) if "^" in line else rng.lognormvariate(0, 0.15)
        lines.append(Line(line.replace("^", "").split(), height * size, stretch))
    return stack(lines, rng)


def _is_about(line: Line, text: str) -> bool:
    return not set(content_keys(text)).isdisjoint(content_keys(" ".join(line.words)))


def _blurred(word: str, chance: float, rng: Random) -> str:
    while len(word) > 3 and rng.random() < chance:
        word = misread(word, rng) if rng.random() < 0.75 else _fragment(word, rng)
    return word


def _fragment(word: str, rng: Random) -> str:
    length = rng.randint((len(word) + 1) // 2, len(word) - 1)
    return word[:length] if rng.random() < 0.6 else word[-length:]

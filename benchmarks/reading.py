"""Word recall, precision and time of our reader, beside RapidOCR with its default settings.

    python -m benchmarks.reading icdar2015/layouts.jsonl

The file has a row a photo: `image`, and the true `ocr_tokens` and `ocr_boxes`. Each photo is also
cut and scaled to imitate other kinds of photo. Words match without case or punctuation. ICDAR does
not transcribe small or blurred text, so precision is a lower bound.
"""

import argparse
import io
import json
import random
import re
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from PIL import Image

from modeling_ektvqa.photos import open_photo

Sample = tuple[Image.Image, list[str]]
Read = Callable[[Image.Image], Sequence[str]]

# The window cut around a word, and the size that it is scaled to.
KINDS = {
    "street": ((1280, 720), (1280, 720)),
    "web": ((640, 480), (640, 480)),
    "thumbnail": ((480, 360), (256, 256)),
    "close-up": ((256, 192), (1024, 768)),
    "turned": ((640, 480), (640, 480)),
}


def make_samples(layouts: Path, kind: str) -> list[Sample]:
    rows = [json.loads(line) for line in layouts.read_text(encoding="utf-8").splitlines()]
    chance = random.Random(0)
    return [
        _imitate(open_photo(layouts.parent / row["image"]), row, kind, chance)
        for row in rows
        if row.get("image") and row["ocr_tokens"]
    ]


def _imitate(photo: Image.Image, row: dict, kind: str, chance: random.Random) -> Sample:
    (width, height), size = KINDS[kind]
    boxes = [
        [edge * side for edge, side in zip(box, photo.size * 2, strict=True)]
        for box in row["ocr_boxes"]
    ]
    chosen = chance.choice(boxes)
    left = max(0, min((chosen[0] + chosen[2] - width) / 2, photo.width - width))
    top = max(0, min((chosen[1] + chosen[3] - height) / 2, photo.height - height))
    right, bottom = left + width, top + height
    words = [
        word
        for word, box in zip(row["ocr_tokens"], boxes, strict=True)
        if left <= box[0] and top <= box[1] and box[2] <= right and box[3] <= bottom
    ]
    image = photo.crop((left, top, right, bottom)).resize(size)
    if kind == "turned":
        image = image.rotate(chance.choice([90, 180, 270]), expand=True)
    saved = io.BytesIO()
    image.save(saved, "JPEG", quality=85)
    return Image.open(saved).convert("RGB"), words


def count_words(texts: Iterable[str]) -> Counter[str]:
    words = (re.sub(r"\W", "", word.casefold()) for text in texts for word in text.split())
    return Counter(filter(None, words))


def measure(read: Read, samples: list[Sample]) -> str:
    read(samples[0][0])
    right = true = found = 0
    seconds = []
    for image, words in samples:
        start = time.perf_counter()
        texts = read(image)
        seconds.append(time.perf_counter() - start)
        expected, actual = count_words(words), count_words(texts)
        right += (expected & actual).total()
        true += expected.total()
        found += actual.total()
    return (
        f"{right / true:.3f} | {right / max(found, 1):.3f} | "
        f"{statistics.median(seconds):.3f} | {statistics.mean(seconds):.3f}"
    )


def load_readers(threads: int | None) -> dict[str, Read]:
    from rapidocr import RapidOCR

    from modeling_ektvqa.reading import Reader

    ours = Reader(threads)
    theirs: Callable = RapidOCR(
        params={
            "Global.log_level": "critical",
            "EngineConfig.onnxruntime.intra_op_num_threads": threads or -1,
        }
    )
    return {
        "ours": lambda image: ours.read(image).words,
        "RapidOCR": lambda image: theirs(image).txts or (),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("layouts", type=Path)
    parser.add_argument("--photos", type=int, help="use only the first so many")
    parser.add_argument("--threads", type=int)
    arguments = parser.parse_args()
    readers = load_readers(arguments.threads)
    print("| photos | reader | recall | precision | median s | mean s |\n" + "|---" * 6 + "|")
    for kind in KINDS:
        samples = make_samples(arguments.layouts, kind)[: arguments.photos]
        for name, read in readers.items():
            print(f"| {kind} | {name} | {measure(read, samples)} |", flush=True)


if __name__ == "__main__":
    main()

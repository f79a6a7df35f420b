"""The question files that the bundled checkpoint is trained and calibrated on."""

import gzip
import json
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from modeling_ektvqa.entities import name_key
from modeling_ektvqa.knowledge_file import KnowledgeFile
from modeling_ektvqa.targets import MARKERS, build_vocabulary
from modeling_ektvqa.word_pieces import WordPieces

from ..bundled import STARTER_PACK, TOKENIZER
from ..presets import PRESETS
from . import catalogues, drills, layouts
from .layouts.words import Row
from .variations import cased, crowded, noisy, recast, with_boxes
from .written_scenes import photographed, read_scenes, roughly_read


class Mix(NamedTuple):
    """What one pass of training is made of: counts of passes over a part, or of its rows."""

    seed: int
    rosetta_passes: int
    weak_passes: int
    recast_passes: int
    written_passes: int  # of each reading
    laid_out_rows: int
    staged_rows: int
    position_rows: int
    drill_rows: int  # of each kind
    catalogue_rows: int
    brand_share: float


FIRST_PASS = Mix(
    seed=0,
    rosetta_passes=2,
    weak_passes=1,
    recast_passes=3,
    written_passes=2,
    laid_out_rows=35_000,
    staged_rows=18_000,
    position_rows=10_000,
    drill_rows=4_500,
    catalogue_rows=50_000,
    brand_share=0.11,
)
# A new draw. Real rows come only recast: more plain passes are only learnt by heart.
SECOND_PASS = Mix(
    seed=1,
    rosetta_passes=0,
    weak_passes=0,
    recast_passes=2,
    written_passes=1,
    laid_out_rows=14_000,
    staged_rows=7_000,
    position_rows=10_000,
    drill_rows=1_800,
    catalogue_rows=32_000,
    brand_share=0.4,
)

_ASKS_FOR_GOODS = re.compile(r"\b(kind|type|flavou?r|product|food|drink)\b")


def read_all(path: Path) -> list[Row]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as file:
        return [json.loads(line) for line in file]


def is_development(row: Row) -> bool:
    """One training image in sixteen. Settings are chosen, and the score calibrated, on these."""
    return zlib.crc32(row["image_id"].encode()) % 16 == 0


def textvqa_slices(data: Path) -> tuple[list[Row], list[Row]]:
    """The training rows, and the development rows that have Rosetta's words."""
    rows = read_all(data / "textvqa" / "train.jsonl.gz")
    development = [r for r in rows if is_development(r) and r["ocr_source"] == "rosetta"]
    return [row for row in rows if not is_development(row)], development


def scenes_of(rows: Iterable[Row]) -> list[list[str]]:
    return list({row["image_id"]: row["ocr_tokens"] for row in rows if row["ocr_tokens"]}.values())


def write_questions(path: Path, rows: Iterable[Row]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8") as file:
        for number, row in enumerate(rows):
            print(json.dumps({**row, "question_id": number}, ensure_ascii=False), file=file)


def write_recipe_files(data: Path, wordnet: Path, output: Path, mix: Mix) -> None:
    seed, rng = mix.seed, Random(mix.seed)
    train, development = textvqa_slices(data)
    scenes = scenes_of(train)
    simulated = layouts.generate(
        train,
        read_all(data / "stvqa" / "questions_without_photos.jsonl"),
        read_all(data / "icdar2015" / "layouts.jsonl"),
        _known_words(train),
        seed,
        positions=mix.position_rows,
    )

    def catalogue_rows(split: str, count: int) -> list[Row]:
        brands = _training_brands(data)
        rows = catalogues.generate(
            split,
            count,
            seed,
            scenes=scenes,
            brands=brands,
            wordnet=wordnet,
            brand_share=mix.brand_share,
        )
        among = (
            crowded(r, scenes, rng)
            if r["kind"] in ("fact", "yes_no") and rng.random() < 0.12
            else r
            for r in rows
        )
        return [with_boxes(row, rng) if rng.random() < 0.5 else row for row in among]

    rosetta = [row for row in train if row["ocr_source"] == "rosetta"]
    weak = [{**row, "ocr_tokens": row["weak_ocr_tokens"], "ocr_source": "weak"} for row in rosetta]
    weak_only = [row for row in train if row["ocr_source"] != "rosetta"]
    written = read_scenes() * mix.written_passes
    junk = [word for words in scenes_of(rosetta) for word in words if len(word) < 5]
    photos = [
        *rosetta * mix.rosetta_passes,
        *weak * mix.weak_passes,
        *cased(weak_only * mix.weak_passes, rng),
        *roughly_read(written, junk, rng),
        *photographed(written, rng),
        *rng.sample(simulated["laid_out"], mix.laid_out_rows),
        *rng.sample(simulated["staged"], mix.staged_rows),
        *simulated["positions"],
    ]
    rng.shuffle(photos)
    # A checkpoint must work with any knowledge source, so it meets a large one, and none.
    large, none = len(photos) // 5, len(photos) // 4
    files = {
        "large_base": photos[:large],
        "no_knowledge": photos[large:none],
        "starter_pack": photos[none:],
        "recast": [
            *noisy(list(recast(rosetta, mix.recast_passes, rng)), rng),
            *cased(list(recast(weak_only, mix.recast_passes, rng)), rng),
        ],
        "catalogues": catalogue_rows("train", mix.catalogue_rows),
        "development": development,
        # Plain rows, for the runs of docs/paper.md.
        "textvqa": train,
        "textvqa_rosetta": rosetta,
        "development_catalogues": catalogue_rows("development", 2000),
        "held_out_positions": simulated["positions_held_out"],
    }
    files["drills"] = _drills(rosetta, simulated, files["catalogues"], scenes, mix.drill_rows, rng)
    for name, rows in files.items():
        write_questions(output / f"{name}.jsonl", rows)
    size = PRESETS["compact"].vocabulary_size
    vocabulary = build_vocabulary((row["answers"] for row in train), size, lenient=True)
    (output / "vocabulary.txt").write_text("\n".join(vocabulary[len(MARKERS) :]), encoding="utf-8")


def _drills(
    real: list[Row],
    simulated: dict[str, list[Row]],
    catalogued: list[Row],
    scenes: list[list[str]],
    count: int,
    rng: Random,
) -> list[Row]:
    boxed = simulated["laid_out"] + simulated["staged"]
    entities = [entity for row in catalogued for entity in row["given_entities"]]
    forms = drills.labelled_values(scenes, count, rng)
    goods = [row["answers"][0] for row in real if _ASKS_FOR_GOODS.search(row["question"])]
    goods = sorted({name for name in goods if re.fullmatch(r"[a-z]{3,}( [a-z]{3,})?", name)})
    kinds = [
        list(photographed(list(drills.priced_goods(goods, count, rng)), rng)),
        [with_boxes(row, rng) if rng.random() < 0.6 else row for row in forms],
        list(drills.misread_names(real * 3 + boxed, KnowledgeFile(STARTER_PACK), rng)),
        list(drills.without_their_answer(boxed, rng)),
        list(drills.beside_a_catalogue(real + boxed, entities, rng)),
    ]
    return [row for rows in kinds for row in rng.sample(rows, min(len(rows), count))]


def _known_words(rows: Sequence[Row]) -> set[str]:
    seen = {(row["image_id"], name_key(word)) for row in rows for word in row["ocr_tokens"]}
    counts = Counter(word for _, word in seen)
    pieces = WordPieces.from_file(TOKENIZER).tokenizer.get_vocab()
    frequent = {word for word, count in counts.items() if count >= 5 and len(word) > 3}
    return frequent | set(filter(str.isalnum, pieces))


def _training_brands(data: Path) -> dict[str, Any]:
    """Text-KVQA's brands, but for the fifty that its validation questions are about."""
    asked = json.loads((data / "textkvqa" / "questions.json").read_bytes())
    kept_out = {row["img_id"].partition("_")[0] for row in asked.values()}
    brands = json.loads((data / "textkvqa" / "KB-business.json").read_bytes())
    return {id_: facts for id_, facts in brands.items() if id_ not in kept_out}

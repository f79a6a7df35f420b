"""Tables 5 and 6: how much knowledge was found, and how well a perfect model could do."""

from collections import Counter
from typing import Any

from datasets_scripts.mined_folder import open_mined
from modeling_ektvqa.choices import build_nodes
from modeling_ektvqa.scene import Mention, Reading, Scene
from modeling_ektvqa.spelling import m4c_words
from modeling_ektvqa.targets import MARKERS, AnswerMatcher, build_vocabulary

from .markdown import table
from .metrics.scores import vqa_accuracy
from .presets import PRESETS

_ROWS = {
    "images": "images",
    "questions": "questions",
    "ocr_source": "OCR system",
    "scene_texts": "distinct words",
    "mined_knowledge": "distinct words and runs with knowledge",
    "multiword_entities": "of those, runs",
    "bounds_split": "split of the bounds",
    "ocr_bound": "OCR upper bound (%)",
    "vocabulary_bound": "vocabulary upper bound (%)",
    "joint_bound": "OCR + vocabulary upper bound (%)",
}
_COLUMNS = ["image_id", "answers", "ocr_tokens", "ocr_source", "mentions"]


def statistics(name: str) -> dict[str, Any]:
    """Counts are over all splits. A bound is the accuracy of the best answer that M4C's matcher
    can spell, on the validation split if there is one, with the `paper` preset's vocabulary."""
    splits = open_mined(name).splits
    paper = PRESETS["paper"]
    answers = splits["train"].data["answers"].to_pylist() if "train" in splits else []
    vocabulary = build_vocabulary(answers, paper.vocabulary_size, lenient=False)
    ocr_only, joint = (
        AnswerMatcher(v, False, paper.settings.max_steps) for v in (MARKERS, vocabulary)
    )
    bounded = next(s for s in ("validation", "test", "train", *splits) if s in splits)
    images, sources = set(), set()
    words: set[tuple[str, ...]] = set()
    linked: set[tuple[str, ...]] = set()
    bounds: Counter[str] = Counter()
    for split, rows in splits.items():
        for row in rows.select_columns(_COLUMNS):
            images.add(row["image_id"] or tuple(row["ocr_tokens"]))
            sources.add(row["ocr_source"])
            words.update(map(m4c_words, row["ocr_tokens"]))
            linked.update(m4c_words(mention["text"]) for mention in row["mentions"])
            if split != bounded or not row["answers"]:
                continue
            scene = Scene(Reading(tuple(row["ocr_tokens"])))
            mentions = [Mention(m["start"], m["end"], ()) for m in row["mentions"]]
            choices = build_nodes(scene, range(len(row["ocr_tokens"])), mentions).choices
            scores = {
                a: vqa_accuracy(a, row["answers"]) for a in set(row["answers"]) if m4c_words(a)
            }
            bounds["questions"] += 1
            ways = {
                "ocr": (ocr_only, choices),
                "vocabulary": (joint, []),
                "joint": (joint, choices),
            }
            for bound, (matcher, usable) in ways.items():
                spelt = (s for a, s in scores.items() if matcher.options(m4c_words(a), usable)[0])
                bounds[bound] += max(spelt, default=0)  # type: ignore[assignment]
    count = bounds["questions"]
    return {
        "images": len(images),
        "questions": sum(map(len, splits.values())),
        "ocr_source": ", ".join(sorted(sources)),
        "scene_texts": len(words),
        "mined_knowledge": len(linked),
        "multiword_entities": sum(len([w for w in text if w != "'s"]) > 1 for text in linked),
        "bounds_split": bounded,
        **{
            f"{b}_bound": 100 * bounds[b] / count if count else None
            for b in ("ocr", "vocabulary", "joint")
        },
    }


def as_table(columns: dict[str, dict[str, Any]]) -> str:
    def cell(value: Any) -> str:
        if isinstance(value, int | float):
            return f"{value:,}" if isinstance(value, int) else f"{value:.2f}"
        return "unlabelled" if value is None else value

    rows = [[label, *(cell(c[key]) for c in columns.values())] for key, label in _ROWS.items()]
    return table(["", *columns], rows)

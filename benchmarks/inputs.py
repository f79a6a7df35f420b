"""Real questions, and the `paper` preset with features of the real sizes."""

import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ektvqa.presets import PRESETS, VARIANTS
from ektvqa.recipe.layouts.words import Row
from ektvqa.recipe.questions import read_all
from ektvqa.training.factory import create
from modeling_ektvqa.modeling_ektvqa import EKTVQAModel
from modeling_ektvqa.processing_ektvqa import EKTVQAProcessor
from modeling_ektvqa.regions import Regions
from modeling_ektvqa.scene import Reading, Scene
from modeling_ektvqa.settings import PRECOMPUTED
from modeling_ektvqa.targets import build_vocabulary


def word_questions(data: Path, count: int) -> list[Row]:
    """Validation questions, each about another photo."""
    rows = {row["image_id"]: row for row in read_all(data / "textvqa" / "validation.jsonl")}
    return random.Random(0).sample(list(rows.values()), count)


def photo_questions(data: Path, count: int) -> list[tuple[str, str]]:
    rows = read_all(data / "stvqa" / "questions.jsonl")
    asked = {str(data / "stvqa" / row["image"]): row["question"] for row in rows}
    return random.Random(0).sample(list(asked.items()), count)


def paper_model(data: Path) -> tuple[EKTVQAModel, EKTVQAProcessor]:
    preset = PRESETS["paper"]
    answers = (row["answers"] for row in read_all(data / "textvqa" / "train.jsonl.gz"))
    vocabulary = build_vocabulary(answers, preset.vocabulary_size, lenient=False)
    extractors = replace(preset.extractors, detector=PRECOMPUTED)
    widths = {"object_features": 2048, "knowledge_vectors": 768}
    return create(preset, VARIANTS["ektvqa"], vocabulary, extractors, widths)


def paper_scenes(processor: EKTVQAProcessor, rows: Sequence[Row]) -> list[Scene]:
    """Real words and links, with 100 objects. Speed does not depend on the features' values."""
    rng, scenes = np.random.default_rng(0), []
    for row in rows:
        words = tuple(row["ocr_tokens"])
        features = rng.random((100 + len(words), 2048)).astype(np.float16)
        regions = Regions(features[:100], rng.random((100, 4), np.float32), (), features[100:])
        scene = processor.scene_extractor.link(Reading(words), regions, row["image_classes"])
        vectors = rng.random((len(scene.knowledge_texts), 768)).astype(np.float16)
        scenes.append(replace(scene, knowledge_vectors=vectors))
    return scenes

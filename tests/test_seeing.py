"""Drawn scenes where only colour or position decides the answer."""

import json
import random
import string

import numpy as np
import pytest
import torch
from PIL import Image, ImageDraw, ImageFont
from support import train, write_lines

from modeling_ektvqa.looking import Detector

COLOURS = {"red": (220, 30, 30), "blue": (30, 60, 220)}
SCENES_A_SHEET = 32


def draw_scenes(count, rng, detector, folder):
    """Two signs a scene. Many scenes share a sheet, since a detector pass takes a second."""
    font = ImageFont.load_default(22)
    for first in range(0, count, SCENES_A_SHEET):
        sheet = Image.new("RGB", (768, 768), "white")
        pen, signs = ImageDraw.Draw(sheet), []
        for scene in range(SCENES_A_SHEET):
            for side, colour in enumerate(rng.sample(list(COLOURS), 2)):
                left, top = 192 * (scene % 4) + 96 * side, 96 * (scene // 4)
                word = "".join(rng.choices(string.ascii_uppercase, k=4))
                pen.rectangle((left + 4, top + 4, left + 92, top + 92), COLOURS[colour])
                pen.text((left + 48, top + 48), word, "white", font, "mm")
                signs.append((word, colour, side, np.array([16, 32, 80, 64]) + [left, top] * 2))
        seen = detector.look(sheet, [tuple(box / 768) for *_, box in signs])
        for scene in range(SCENES_A_SHEET):
            order = rng.sample([2 * scene, 2 * scene + 1], 2)  # reading order gives nothing away
            pair = [signs[place] for place in order]
            name = f"{folder.name}-{first + scene}"
            np.savez(
                folder / f"{name}.npz",
                object_features=seen.object_features[:1],
                object_boxes=seen.object_boxes[:1],
                word_features=seen.word_features[order],
            )
            boxes = [[0.08 + side / 2, 0.33, 0.42 + side / 2, 0.67] for _, _, side, _ in pair]
            row = {"image_id": name, "ocr_tokens": [word for word, *_ in pair], "ocr_boxes": boxes}
            for word, colour, side, _ in pair:
                yield {**row, "question": f"what is on the {colour} sign?", "answers": [word]}
                yield {
                    **row,
                    "question": f"what is on the {('left', 'right')[side]}?",
                    "answers": [word],
                }


@pytest.fixture(scope="module")
def scenes(tmp_path_factory):
    folder, rng = tmp_path_factory.mktemp("scenes"), random.Random(0)
    rows = list(draw_scenes(256, rng, Detector(), folder))
    return folder, rows[:768], rows[768:]


@pytest.mark.parametrize("sees", [True, False])
def test_colour_and_position_decide_only_with_appearance_and_boxes(
    scenes, small_bert, cli, tmp_path, sees
):
    folder, *splits = scenes
    if not sees:
        splits = [[{**row, "ocr_boxes": None} for row in rows] for rows in splits]
    known, new = splits
    regions = ["--regions", folder] if sees else []
    paper = [
        "--preset",
        "paper",
        "--knowledge-encoder",
        small_bert,
        "--knowledge",
        "none",
        *regions,
    ]
    cli(
        "mine",
        "--train",
        write_lines(tmp_path / "t.jsonl", known),
        *paper,
        "--output",
        tmp_path / "m",
    )
    (tmp_path / "words.txt").write_text("yes\nno\n")
    options = [
        "--preset",
        "paper",
        "--text_encoder",
        small_bert,
        "--vocabulary",
        tmp_path / "words.txt",
    ]
    options += [
        "--max_steps",
        400,
        "--batch_size",
        32,
        "--schedule",
        "linear",
        "--learning_rate",
        2e-3,
    ]
    options += [
        "--pretrained_rate",
        0.3,
        "--set",
        "num_hidden_layers=2",
        "--set",
        "question_layers=1",
    ]
    options += [
        "--set",
        "hidden_dropout=0",
        "--set",
        "attention_dropout=0",
        "--set",
        "initializer_range=0.1",
    ]
    torch.manual_seed(0)
    assert train(tmp_path / "m", tmp_path / "run", *options) == 0
    for kind, rows in (("colour", new[::2]), ("position", new[1::2])):
        questions, answers = write_lines(tmp_path / f"{kind}.jsonl", rows), tmp_path / "p.json"
        cli("predict", questions, "--model", tmp_path / "run", *regions, "--output", answers)
        score = json.loads(
            cli("score", answers, questions, "--metric", "exact_match", "--json")[1]
        )["score"]
        print(kind, sees, score)
        assert score >= 0.9 if sees else 0.35 <= score <= 0.65, kind

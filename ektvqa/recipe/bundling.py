"""Trained runs become the checkpoint inside the package."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import save_file

from datasets_scripts.mined_folder import open_mined
from modeling_ektvqa.confidence import Signs
from modeling_ektvqa.entities import name_key

from ..loading import load_model, load_processor
from ..metrics.scores import vqa_accuracy
from ..training.data import MinedExamples
from ..training.evaluation import answer_rows, fit_calibration
from .layouts.words import Row


def bundle(runs: Sequence[Path], photos: Path, catalogues: Path, target: Path) -> None:
    """The mean of the runs' weights, with its score calibrated on two validation splits.

    Weights are stored in float16, and load as float32. The package has the code already.
    """
    models, processor = [load_model(run) for run in runs], load_processor(runs[0])
    states, model = [model.state_dict() for model in models], models[0]
    weights = {name: torch.stack([s[name] for s in states]).mean(0).half() for name in states[0]}
    model.load_state_dict(weights)

    def answered(folder: Path) -> list[Row]:
        examples = MinedExamples(open_mined(folder), "validation", processor)
        return answer_rows(model, processor, examples, range(len(examples)))

    # Made-up questions must not set the score of answers that are read from a photo.
    rows = answered(photos) + [row for row in answered(catalogues) if _rests_on_a_fact(row)]
    signs = [row["signs"] for row in rows]
    processor.calibration = fit_calibration(signs, [_rightness(row) for row in rows])

    save_file(weights, target / "model.safetensors", {"format": "pt"})
    (target / "model.safetensors").chmod(0o644)
    model.config.to_json_file(target / "config.json")
    processor.to_json_file(target / "processor_config.json")
    processor.word_pieces.tokenizer.save(str(target / "tokenizer.json"), pretty=False)


def _rests_on_a_fact(row: Row) -> bool:
    signs = Signs(*row["signs"])
    return bool(signs.is_cell or signs.is_verdict)


def _rightness(row: Row) -> float:
    """With one reference, marks and spaces must not count: `$16.90` is as right as `16.90`."""
    is_same = name_key(row["answer"]) in map(name_key, row["answers"])
    return max(float(is_same), vqa_accuracy(row["answer"], row["answers"]))

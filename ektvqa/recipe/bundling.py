"""Trained runs become the checkpoint inside the package."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import save_file

from datasets_scripts.mined_folder import join_mined, open_mined

from ..loading import load_model, load_processor
from ..metrics.scores import vqa_accuracy
from ..training.data import MinedExamples
from ..training.evaluation import answer_rows, fit_calibration


def bundle(runs: Sequence[Path], development: Sequence[Path], target: Path) -> None:
    """The mean of the runs' weights, with its score calibrated on the `development` data sets.

    Weights are stored in float16, and load as float32. The package has the code already.
    """
    models, processor = [load_model(run) for run in runs], load_processor(runs[0])
    states, model = [model.state_dict() for model in models], models[0]
    weights = {name: torch.stack([s[name] for s in states]).mean(0).half() for name in states[0]}
    model.load_state_dict(weights)
    mined = join_mined([open_mined(folder) for folder in development])
    examples = MinedExamples(mined, "validation", processor)
    rows = answer_rows(model, processor, examples, range(len(examples)))
    rightness = [vqa_accuracy(row["answer"], row["answers"]) for row in rows]
    processor.calibration = fit_calibration([row["signs"] for row in rows], rightness)

    save_file(weights, target / "model.safetensors", {"format": "pt"})
    (target / "model.safetensors").chmod(0o644)
    model.config.to_json_file(target / "config.json")
    processor.to_json_file(target / "processor_config.json")
    processor.word_pieces.tokenizer.save(str(target / "tokenizer.json"), pretty=False)

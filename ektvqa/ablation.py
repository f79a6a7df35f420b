"""Tables 7 and 8: train each variant, score it on question files, and compare it with TVQA."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from datasets_scripts.mined_record import is_mined, questions_in
from modeling_ektvqa.errors import InputError

from .knowledge.sources import Knowledge, with_starter_pack
from .launching import launched_state
from .loading import load_model, load_processor
from .markdown import table
from .outputs import written_whole
from .predicting import Prediction
from .prediction_files import write_predictions
from .scoring import score_file
from .training.arguments import parse_arguments
from .training.start import train


class Row(NamedTuple):
    name: str
    trained_as: str
    with_knowledge: bool
    paper: tuple[float, float]  # TextVQA accuracy, ST-VQA ANLS


ROWS = (
    Row("TVQA", "tvqa", False, (41.7, 0.4893)),
    Row("EKTVQA Unc", "unc", True, (42.73, 0.4875)),
    Row("EKTVQA Rnd", "rnd", True, (42.89, 0.4893)),
    Row("EKTVQA All", "all", True, (43.54, 0.4856)),
    Row("EKTVQA", "ektvqa", True, (44.26, 0.4991)),
    Row("TVQA* (trained with knowledge, run without)", "ektvqa", False, (43.12, 0.4908)),
    Row("EKTVQA* (trained without, run with)", "tvqa", True, (39.36, 0.4635)),
)


def run_ablation(
    dataset: str, tests: Sequence[Path], output: Path, knowledge: Knowledge, training: Sequence[str]
) -> str:
    """Returns the tables, and saves them in `output`. Run again, it goes on where it stopped."""
    sources = with_starter_pack(knowledge)
    for test in tests:
        if not sum(len(question.answers) for question in questions_in(test, None)):
            raise InputError(f"{test}: this split is unlabelled: no question has answers")
    for variant in dict.fromkeys(row.trained_as for row in ROWS):
        options = [
            "--dataset",
            dataset,
            "--output_dir",
            str(output / variant),
            "--variant",
            variant,
        ]
        train(parse_arguments([*options, *training]))

    state = launched_state()
    results: dict[str, list[dict[str, Any]]] = {}
    for place, row in enumerate(ROWS):
        run = output / row.trained_as
        processor = load_processor(run)
        processor.settings = replace(
            processor.settings, knowledge="linked" if row.with_knowledge else "none"
        )
        processor.use_knowledge(sources, keep_default=False)
        model = load_model(run).to(state.device)
        for number, test in enumerate(tests):
            predictions = output / f"predictions-{number}-{place}.json"
            mined = (test, "validation") if is_mined(test) else None
            asked = partial(questions_in, test, None)
            # One work folder for all rows, so that each photo is read once.
            job = Prediction(model, processor, asked, output / "tables", state, mined=mined)
            if errors := write_predictions(job.run(batch_size=64), predictions):
                raise InputError(errors[0])
            baseline = output / f"predictions-{number}-0.json"
            results.setdefault(row.name, []).append(score_file(predictions, test, against=baseline))
    job.clean_up()
    text = _tables(results)
    for name, content in (("tables.md", text), ("tables.json", json.dumps(results, indent=2))):
        with written_whole(output / name) as file:
            file.write_text(content + "\n", encoding="utf-8")
    return text


def _tables(results: dict[str, list[dict[str, Any]]]) -> str:
    header = ["model"]
    for result in results["TVQA"]:
        header += [f"{result['split']} ({result['metric']})", "minus TVQA"]
    rows = [
        [row.name, *(cell for result in results[row.name] for cell in _cells(result)), *row.paper]
        for row in ROWS
    ]
    return table([*header, "paper: TextVQA", "paper: ST-VQA"], rows)


def _cells(result: dict[str, Any]) -> list[str]:
    """The score and its paired difference, each with half of its 95% interval."""
    scale, digits = (1, 3) if result["metric"] == "anls" else (100, 1)
    return [
        f"{scale * result[name]:{sign}.{digits}f} ± {scale * (high - low) / 2:.{digits}f}"
        for name, sign, (low, high) in (
            ("score", "", result["interval"]),
            ("difference", "+", result["difference_interval"]),
        )
    ]

"""A run's folder: the best checkpoint at its top, and the state to resume from. No pickles."""

import json
import shutil
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file

from modeling_ektvqa.errors import InputError, first_line
from modeling_ektvqa.modeling_ektvqa import EKTVQAModel
from modeling_ektvqa.processing_ektvqa import EKTVQAProcessor

from ..outputs import written_whole

STATE_FILE = "training_state.safetensors"
_OPTIONS_FILE = "training_options.json"
_STAGING = ".partial-checkpoint"


@dataclass
class Progress:
    step: int = 0
    metric: str = ""
    scores: list[float] = field(default_factory=list)
    scaler: dict[str, Any] = field(default_factory=dict)
    averaged: int = 0  # how many states `mean_weights` is the mean of
    mean_weights: dict[str, torch.Tensor] = field(default_factory=dict)


def check_run(folder: Path, options: dict[str, Any], resume: bool) -> None:
    """A folder with anything in it is only ever resumed."""
    if (folder / _OPTIONS_FILE).is_file():
        earlier = json.loads((folder / _OPTIONS_FILE).read_bytes())
        changed = [name for name in options if options[name] != earlier.get(name)]
        if changed and not resume:
            raise InputError(
                f"{folder} holds a run with another {', '.join(changed)}. "
                "Choose another --output_dir, or add --resume to go on with it"
            )
        if (folder / "model.safetensors").exists() and not (folder / STATE_FILE).exists():
            raise InputError(
                f"{folder} holds a run without {STATE_FILE}; fine-tune it with --model"
            )
    elif folder.exists() and (not folder.is_dir() or any(folder.glob("[!.]*"))):
        raise InputError(f"{folder} is not empty and holds no run; choose another --output_dir")


def save_options(folder: Path, options: dict[str, Any]) -> None:
    with written_whole(folder / _OPTIONS_FILE) as file:
        file.write_text(json.dumps(options, indent=2), encoding="utf-8")
    for leftover in folder.glob(f".partial-*{STATE_FILE}"):
        leftover.unlink()


def save_state(
    folder: Path, model: EKTVQAModel, optimizer: torch.optim.Optimizer, progress: Progress
) -> None:
    tensors = {f"model/{name}": value for name, value in model.state_dict().items()}
    tensors |= {f"mean/{name}": value for name, value in progress.mean_weights.items()}
    for number, moments in optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{number}/{name}": value for name, value in moments.items()}
    with written_whole(folder / STATE_FILE) as file:
        try:
            save_file(
                tensors, file, {"progress": json.dumps({**vars(progress), "mean_weights": {}})}
            )
        except SafetensorError as error:
            raise InputError(f"cannot write {folder / STATE_FILE}: {error}") from None


def load_state(folder: Path, model: EKTVQAModel, optimizer: torch.optim.Optimizer) -> Progress:
    if not (folder / STATE_FILE).exists():
        return Progress()
    weights: dict[str, dict[str, torch.Tensor]] = {"model": {}, "mean": {}}
    moments = optimizer.state_dict()
    try:
        with safe_open(folder / STATE_FILE, "pt") as file:
            for key in file.keys():  # noqa: SIM118 - it is not a dict
                kind, *number, name = key.split("/")
                if kind in weights:
                    weights[kind][name] = file.get_tensor(key).clone()
                else:
                    moments["state"].setdefault(int(number[0]), {})[name] = file.get_tensor(
                        key
                    ).clone()
            progress = Progress(**json.loads(file.metadata()["progress"]))
        model.load_state_dict(weights["model"])
    except (SafetensorError, RuntimeError) as error:
        cause = first_line(error)
        raise InputError(f"{folder / STATE_FILE} is damaged or of another model: {cause}") from None
    optimizer.load_state_dict(moments)
    progress.mean_weights = weights["mean"]
    return progress


def save_checkpoint(
    folder: Path, model: EKTVQAModel, processor: EKTVQAProcessor, card: str
) -> None:
    """Each file is replaced whole, so the folder loads at any moment."""
    staging = folder / _STAGING
    shutil.rmtree(staging, ignore_errors=True)
    try:
        model.save_pretrained(staging)
        processor.save_pretrained(staging)
        (staging / "README.md").write_text(card, encoding="utf-8")
        for file in sorted(staging.iterdir(), key=lambda file: file.suffix == ".safetensors"):
            file.replace(folder / file.name)
    except SafetensorError as error:
        raise InputError(f"cannot write the checkpoint in {folder}: {error}") from None
    finally:
        shutil.rmtree(staging, ignore_errors=True)

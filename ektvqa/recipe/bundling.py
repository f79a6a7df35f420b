"""A trained run becomes the checkpoint inside the package."""

import shutil
from pathlib import Path

from safetensors.torch import load_file, save_file

from modeling_ektvqa.configuration_ektvqa import EKTVQAConfig


def bundle(run: Path, target: Path) -> None:
    """Weights are stored in float16, and load as float32. The package has the code already."""
    weights = {name: value.half() for name, value in load_file(run / "model.safetensors").items()}
    save_file(weights, target / "model.safetensors", {"format": "pt"})
    (target / "model.safetensors").chmod(0o644)
    EKTVQAConfig.from_pretrained(run).to_json_file(target / "config.json")
    for name in ("processor_config.json", "tokenizer.json"):
        shutil.copyfile(run / name, target / name)

"""The web page as a folder that runs as a Hugging Face Space."""

import shutil
from importlib.metadata import requires
from pathlib import Path

import datasets_scripts
import ektvqa
import ektvqa.metrics
import modeling_ektvqa
from modeling_ektvqa.errors import InputError

_CARD = """\
---
title: EKTVQA
sdk: gradio
python_version: "3.11"
app_file: app.py
license: apache-2.0
---
Ask a question about the text in a photo, and see the words, boxes and facts behind the answer.
"""
_APP = """\
import os

from ektvqa.demo.page import serve

# A Space must listen on every interface; anywhere else, loopback is enough.
serve({model!r}, host="0.0.0.0" if "SPACE_ID" in os.environ else "127.0.0.1")
"""


def write_space(folder: Path, model: str | None, knowledge: list[str] | None) -> None:
    """The folder holds the packages themselves, so the Space installs only their dependencies."""
    if knowledge:
        raise InputError(
            "a Space is public, so --knowledge is not copied; visitors upload their own"
        )
    if model and Path(model).exists():
        raise InputError("a Space takes --model as a Hub id; `ektvqa publish` gives it one")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is not empty; choose another folder")
    for package in (modeling_ektvqa, datasets_scripts, ektvqa, ektvqa.metrics):
        target = folder.joinpath(*package.__name__.split("."))
        ignored = shutil.ignore_patterns("__pycache__", "recipe")
        shutil.copytree(package.__path__[0], target, ignore=ignored, dirs_exist_ok=True)
    needed = [line for line in requires("ektvqa") or () if "extra ==" not in line]
    (folder / "requirements.txt").write_text("\n".join(needed) + "\n", encoding="utf-8")
    (folder / "README.md").write_text(_CARD, encoding="utf-8")
    (folder / "app.py").write_text(_APP.format(model=model), encoding="utf-8")

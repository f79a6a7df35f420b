"""python -m ektvqa.recipe --data FOLDER --output FOLDER: train the bundled checkpoint again."""

import argparse
import subprocess
import sys
from pathlib import Path

from ..bundled import CHECKPOINT
from .bundling import bundle
from .questions import write_recipe_files

TRAINING = ["--epochs", "1", "--average_from", "4000", "--metric", "vqa_accuracy"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m ektvqa.recipe", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="see docs/training.md")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--output", type=Path, default=Path("runs/recipe"))
    parser.add_argument("stages", nargs="*", default=["write", "mine", "train", "bundle"])
    arguments = parser.parse_args()
    data, output = arguments.data, arguments.output
    questions, large = output / "questions", output / "large.sqlite"
    mining = {
        "starter_pack": ["--validation", questions / "development.jsonl"],
        "recast": [],
        "drills": ["--link-given-entities"],
        "large_base": ["--knowledge", large],
        "no_knowledge": ["--knowledge", "none"],
        "catalogues": [
            *("--validation", questions / "development_catalogues.jsonl"),
            "--link-given-entities",
        ],
    }
    if "write" in arguments.stages:
        write_recipe_files(data, arguments.wordnet, questions)
    if "mine" in arguments.stages:
        entities = data / "knowledge" / "entities.jsonl.gz"
        _run("ektvqa", "knowledge", "build", entities, "--output", large)
        for name, options in mining.items():
            train = questions / f"{name}.jsonl"
            _run("ektvqa", "mine", "--train", train, "--output", output / name, *options)
    if "train" in arguments.stages:
        _run(
            *("accelerate.commands.launch", "train.py", "--output_dir", output / "run"),
            *("--dataset", *(output / name for name in mining)),
            *("--vocabulary", questions / "vocabulary.txt", *TRAINING),
        )
    if "bundle" in arguments.stages:
        bundle(output / "run", CHECKPOINT)


def _run(module: str, *arguments: object) -> None:
    subprocess.run([sys.executable, "-m", module, *map(str, arguments)], check=True)


if __name__ == "__main__":
    main()

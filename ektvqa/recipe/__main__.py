"""python -m ektvqa.recipe --data FOLDER --output FOLDER: train the bundled checkpoint again."""

import argparse
import subprocess
import sys
from pathlib import Path

from ..bundled import CHECKPOINT
from .bundling import bundle
from .questions import FIRST_PASS, SECOND_PASS, write_recipe_files

TRAINING = ["--epochs", "1", "--metric", "vqa_accuracy"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m ektvqa.recipe", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="see docs/training.md")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--output", type=Path, default=Path("runs/recipe"))
    parser.add_argument("stages", nargs="*", default=["write", "mine", "train", "bundle"])
    arguments = parser.parse_args()
    data, output = arguments.data, arguments.output
    large, second = output / "large.sqlite", output / "second"
    if "write" in arguments.stages:
        for folder, mix in ((output, FIRST_PASS), (second, SECOND_PASS)):
            write_recipe_files(data, arguments.wordnet, folder / "questions", mix)
    if "mine" in arguments.stages:
        entities = data / "knowledge" / "entities.jsonl.gz"
        _run("ektvqa", "knowledge", "build", entities, "--output", large)
        for folder in (output, second):
            for name, options in _parts(folder, large).items():
                train = folder / "questions" / f"{name}.jsonl"
                _run("ektvqa", "mine", "--train", train, "--output", folder / name, *options)
    if "train" in arguments.stages:
        vocabulary = output / "questions" / "vocabulary.txt"
        for folder, *options in (
            (output, "--vocabulary", vocabulary, "--average_from", 4000),
            (second, "--model", output / "run", "--learning_rate", 3e-4, "--average_from", 500),
        ):
            _run(
                *("accelerate.commands.launch", "train.py", "--output_dir", folder / "run"),
                *("--dataset", *(folder / name for name in _parts(folder, large))),
                *TRAINING,
                *options,
            )
    if "bundle" in arguments.stages:
        runs = [output / "run", second / "run"]
        bundle(runs, output / "starter_pack", output / "catalogues", CHECKPOINT)


def _parts(folder: Path, large: Path) -> dict[str, list[object]]:
    """The question files of a pass, and how each is mined."""
    questions = folder / "questions"
    return {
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


def _run(module: str, *arguments: object) -> None:
    subprocess.run([sys.executable, "-m", module, *map(str, arguments)], check=True)


if __name__ == "__main__":
    main()

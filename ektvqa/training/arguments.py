"""The command line of `train.py`."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..options import positive
from ..presets import PRESETS, VARIANTS


def parse_arguments(argv: Sequence[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="train.py",
        description="Train on a mined data set. Run the same command again to resume.",
        epilog="Options without a stated default take the preset's.",
    )
    add = parser.add_argument
    add("--dataset", required=True, nargs="+", help="folders from `ektvqa mine`, or their Hub ids")
    add("--output_dir", required=True, type=Path, help="holds the best checkpoint at the end")
    add("--preset", choices=PRESETS, default="compact")
    add("--variant", choices=VARIANTS, type=str.lower, help="default: ektvqa, or that of --model")
    add("--model", help="fine-tune this checkpoint: a folder, a Hub id, or `bundled`")
    add("--text_encoder", help="the BERT-family encoder to start from")
    add("--vocabulary", type=Path, help="answer words, one a line; default: the commonest")
    add("--set", action="append", type=_assignment, default=[], metavar="KEY=VALUE",
        help="a value of EKTVQAConfig, such as hidden_dropout=0")  # fmt: skip
    add("--epochs", type=positive(float))
    add("--max_steps", type=positive(int), help="goes ahead of --epochs")
    add("--batch_size", type=positive(int), help="questions a step, over all processes")
    add("--gradient_accumulation_steps", type=positive(int), default=1,
        help="pieces that each process splits its share of a batch into")  # fmt: skip
    add("--learning_rate", type=positive(float), help="of new parts")
    add("--pretrained_rate", type=float, help="the share of it that pretrained parts get")
    add("--weight_decay", type=float)
    add("--schedule", choices=("linear", "plateau", "m4c"))
    add("--warmup_steps", type=int)
    add("--clip", type=positive(float), help="the largest gradient norm")
    add("--mixed_precision", choices=("no", "bf16", "fp16"), help="default: the fastest here")
    add("--metric", choices=("vqa_accuracy", "anls", "exact_match"), help="default: by the answers")
    add("--eval_steps", type=positive(int), default=1000)
    add(
        "--save_steps", type=positive(int), default=250, help="how often a resumable state is saved"
    )
    add("--average_from", type=positive(int), metavar="STEP",
        help="keep the mean of the states saved from this step on")  # fmt: skip
    add("--seed", type=int, default=0)
    add("--workers", type=int, help="loader processes; default: 4 on a GPU, none on a CPU")
    add(
        "--report_to",
        action="append",
        default=[],
        help="an accelerate tracker, such as tensorboard",
    )
    add("--resume", action="store_true", help="go on with a run although options have changed")
    add("--push_to_hub", nargs="?", const="", metavar="NAME", help="default name: the folder's")
    add("--private", action="store_true", help="make a new Hub repository private")
    arguments = parser.parse_args(argv)
    for name, value in PRESETS[arguments.preset].training.items():
        if getattr(arguments, name) is None:
            setattr(arguments, name, value)
    arguments.set = dict(arguments.set)
    return arguments


def defining_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """The options that make a run the run it is."""
    incidental = ("dataset", "output_dir", "save_steps", "workers", "report_to", "resume")
    ignored = (*incidental, "push_to_hub", "private", "gradient_accumulation_steps")
    options = {name: value for name, value in vars(arguments).items() if name not in ignored}
    return json.loads(json.dumps(options, default=str))


def _assignment(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not KEY=VALUE")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value

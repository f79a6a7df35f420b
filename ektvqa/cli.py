"""The `ektvqa` command line. Each command imports what it needs only when it runs."""

import argparse
import importlib
import os
from collections.abc import Callable, Sequence
from pathlib import Path

from .options import positive, run_command
from .presets import PRESETS

Parser = argparse.ArgumentParser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    module, function = arguments.command.split(".")
    return run_command(
        lambda: getattr(importlib.import_module(f"ektvqa.commands.{module}"), function)(arguments)
    )


def build_parser() -> Parser:
    parser = Parser(prog="ektvqa", description="Answer questions about the text in photos.")
    command = _adder(parser)

    ask = command("ask", "ask.ask", "answer questions about a photo, with evidence")
    ask.add_argument("photo", type=Path, help="a photo, or a folder of photos")
    ask.add_argument("questions", nargs="+", metavar="question")
    ask.add_argument("--show", type=Path, metavar="OUT.png", help="draw the evidence on the photo")
    _json(ask)
    _model(ask)

    predict = command("predict", "predict.predict", "answer a file of questions")
    predict.add_argument(
        "questions", type=Path, help="a question file, a mined folder, or a folder of photos"
    )
    predict.add_argument("--question", help="what to ask about each photo of a folder")
    predict.add_argument(
        "--output",
        type=Path,
        required=True,
        help=".json for submissions; .csv or .jsonl add evidence",
    )
    predict.add_argument("--batch-size", "--batch_size", type=positive(int), default=64)
    predict.add_argument("--ocr", type=Path, help="another engine's words and boxes, by image_id")
    _model(predict)
    _regions(predict)
    _split(predict)

    score = command("score", "scores.score", "score predictions against a question file's answers")
    score.add_argument("predictions", type=Path)
    score.add_argument("questions", type=Path)
    score.add_argument(
        "--metric",
        choices=("vqa_accuracy", "anls", "exact_match"),
        help="default: vqa_accuracy with ten answers a question, otherwise anls",
    )
    score.add_argument("--against", type=Path, help="other predictions, for a paired comparison")
    _split(score)
    _json(score)

    _mining(command("mine", "mine.mine", "read, look and link questions into a data set"))

    stats = command("stats", "scores.stats", "knowledge hits and upper bounds (tables 5 and 6)")
    stats.add_argument("datasets", nargs="+", help="mined folders or Hub ids")
    _json(stats)

    ablate = command("ablate", "scores.ablate", "train and score the variants (tables 7 and 8)")
    ablate.add_argument("--dataset", required=True, help="a mined data set to train on")
    ablate.add_argument(
        "--test",
        type=Path,
        nargs="+",
        required=True,
        help="question files, or mined folders to validate on",
    )
    ablate.add_argument("--output", type=Path, required=True, help="the folder for runs and tables")
    ablate.add_argument("training", nargs="*", help="after `--`: options for train.py")
    _knowledge(ablate)

    knowledge = _adder(command("knowledge", "", "build and search knowledge files"))
    build = knowledge("build", "knowledge.build", "index entities into a knowledge file")
    build.add_argument(
        "sources", nargs="+", help="catalogues, knowledge files, Wikidata dumps, or hf:org/name"
    )
    build.add_argument("--output", type=Path, required=True)
    lookup = knowledge("lookup", "knowledge.lookup", "show the candidate meanings of texts")
    lookup.add_argument("texts", nargs="+")
    _knowledge(lookup)
    _json(lookup)

    publish = command("publish", "publish.publish", "put a checkpoint or a data set on the Hub")
    publish.add_argument("name", help="such as your-name/ektvqa")
    what = publish.add_mutually_exclusive_group()
    what.add_argument("--model", type=Path, help="a checkpoint folder; default: the bundled one")
    what.add_argument("--dataset", type=Path, help="a mined folder")
    publish.add_argument("--private", action="store_true")

    demo = command("demo", "publish.demo", "serve a web page on this machine")
    demo.add_argument("--port", type=positive(int), help="default: the first free one from 7860")
    demo.add_argument("--space", type=Path, metavar="FOLDER", help="write a Space there instead")
    _model(demo)
    return parser


def _adder(parser: Parser) -> Callable[[str, str, str], Parser]:
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(name: str, command: str, summary: str) -> Parser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(command=command)
        return added

    return add


def _mining(mine: Parser) -> None:
    add = mine.add_argument
    for split in ("train", "validation", "test"):
        add(f"--{split}", type=Path, nargs="+", default=[], metavar="QUESTIONS")
    official = mine.add_mutually_exclusive_group()
    for name in ("textvqa", "stvqa", "textkvqa"):
        official.add_argument(f"--{name}", type=Path, metavar="FOLDER", help="the official files")
    add("--output", type=Path, required=True)
    add("--task", type=int, choices=(1, 2, 3), default=3, help="of ST-VQA")
    add("--split-by", choices=("image", "brand"), default="image", help="for Text-KVQA")
    add(
        "--ocr", help="for official files: `rosetta`, or a file of another engine's words and boxes"
    )
    add("--preset", choices=PRESETS, default="compact")
    add("--model", help="mine with this checkpoint's extractors, to fine-tune it")
    add("--detector", help="a Hub name or folder in place of the preset's, or `none`")
    add("--knowledge-encoder", help="a BERT in place of the preset's")
    add("--link-given-entities", action="store_true", help="as each row's own catalogue")
    add("--workers", type=positive(int), default=min(os.cpu_count() or 1, 8), help="for photos")
    _knowledge(mine)
    _fasttext(mine)
    _regions(mine)


def _json(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def _split(parser: Parser) -> None:
    parser.add_argument("--split", help="of a mined folder; default: validation")


def _knowledge(parser: Parser) -> None:
    parser.add_argument(
        "--knowledge",
        action="append",
        metavar="SOURCE",
        help="a catalogue, a knowledge file, `google` or `wikidata`, ahead of the starter pack; "
        "`none` leaves the starter pack out; can be repeated",
    )


def _fasttext(parser: Parser) -> None:
    parser.add_argument("--fasttext", type=Path, metavar="FILE.bin", help="fastText's vectors")


def _regions(parser: Parser) -> None:
    parser.add_argument(
        "--regions", type=Path, metavar="FOLDER", help="precomputed region features"
    )


def _model(parser: Parser) -> None:
    parser.add_argument("--model", help="a checkpoint folder or Hub id; default: the bundled one")
    _knowledge(parser)
    _fasttext(parser)

"""python -m ektvqa.recipe.results --data FOLDER: the figures of docs/results.md."""

import argparse
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import fmean

from datasets_scripts.question_file import Question, read_questions
from datasets_scripts.scenes import SceneMiner
from modeling_ektvqa.answering import answer_examples
from modeling_ektvqa.evidence import Result
from modeling_ektvqa.linking import Linker
from modeling_ektvqa.scene import Scene
from modeling_ektvqa.spelling import plain_words

from ..knowledge.sources import Knowledge, choose_sources, with_starter_pack
from ..knowledge.writing import knowledge_in_memory
from ..loading import load_model, load_processor
from ..markdown import table
from ..metrics.scores import METRICS, mean_interval, paired_interval
from . import catalogues
from .brand_questions import brand_questions, open_and_balanced
from .layouts.words import Row
from .questions import read_all, scenes_of, textvqa_slices, write_questions

SURE = 0.8
_MISSING = {"missing": "open", "missing_check": "yes/no"}


class Scorer:
    def __init__(self, model: str | None, work: Path):
        self.model, self.processor, self.work = load_model(model), load_processor(model), work

    def questions(self, rows: Path | list[Row]) -> list[Question]:
        if not isinstance(rows, Path):
            write_questions(self.work / "scored.jsonl", rows)
            rows = self.work / "scored.jsonl"
        return list(read_questions(rows))

    def answers(self, questions: Sequence[Question], knowledge: Knowledge) -> list[Result]:
        self.processor.use_knowledge(*choose_sources(knowledge))
        given_source = None if knowledge == "none" else knowledge_in_memory
        miner = SceneMiner(self.processor.scene_extractor, self.work / "photos", None, given_source)
        examples = []
        for question, scene in (pair for chunk in miner.scenes(questions) for pair in chunk):
            if not isinstance(scene, Scene):
                raise scene
            examples.append(self.processor.encode(scene, question.question))
        return answer_examples(self.model, self.processor, examples)

    def row(
        self, name: str, rows: Path | list[Row], metric: str, knowledge: Knowledge = None
    ) -> list[str]:
        """The score with knowledge, without, their paired difference, and what is known."""
        questions = self.questions(rows)
        both = [self.answers(questions, source) for source in (knowledge, "none")]
        informed, bare = (_scores(questions, results, metric) for results in both)
        scale, digits = (1, 3) if metric == "anls" else (100, 1)
        figures = (mean_interval(informed), mean_interval(bare), paired_interval(informed, bare))
        cells = [f"{scale * f.mean:.{digits}f} ± {scale * f.margin:.{digits}f}" for f in figures]
        given = [score for score, result in zip(informed, both[0], strict=True) if result["known"]]
        cells += [f"{len(given) / len(questions):.1%}", f"{scale * fmean(given or [0]):.{digits}f}"]
        return [name, f"{len(questions):,}", metric, *cells]

    def refusals(self, name: str, rows: list[Row]) -> list[str]:
        """For questions that have no answer: how often one is given, and given as sure."""
        results = self.answers(self.questions(rows), None)
        given = [result["score"] for result in results if result["known"]]
        counts = (len(given), sum(score >= SURE for score in given))
        return [name, f"{len(rows):,}", *(f"{count / len(rows):.1%}" for count in counts)]

    def calibration(self, file: Path) -> Iterator[list[str]]:
        questions = self.questions(file)
        both = [self.answers(questions, knowledge) for knowledge in (None, "none")]
        for low, high in ((SURE, 1.01), (0.6, SURE), (0.4, 0.6), (0.2, 0.4), (0, 0.2)):
            cells = []
            for results in both:
                scores = _scores(questions, results, "vqa_accuracy")
                inside = [
                    s for s, r in zip(scores, results, strict=True) if low <= r["score"] < high
                ]
                cells += [
                    f"{len(inside) / len(scores):.1%}",
                    f"{100 * sum(inside) / max(len(inside), 1):.1f}",
                ]
            yield [f"{low:.1f} to {min(high, 1):.1f}", *cells]


def _scores(questions: Sequence[Question], results: Sequence[Result], metric: str) -> list[float]:
    return [
        METRICS[metric](r["answer"], q.answers) for q, r in zip(questions, results, strict=True)
    ]


def well_known_names() -> str:
    lines = Path(__file__).with_name("well_known.txt").read_text(encoding="utf-8").splitlines()
    senses = dict(line.split("|", 1) for line in lines if not line.startswith("#"))
    found = Linker(with_starter_pack(None)).lookup(senses)
    missed = [
        name
        for name, sense in senses.items()
        if not any(re.search(sense, c.entity.description, re.IGNORECASE) for c in found[name])
    ]
    return f"Usual sense for {len(senses) - len(missed)} of {len(senses)} names; missed: {missed}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m ektvqa.recipe.results", description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument(
        "--recipe", type=Path, default=Path("runs/recipe"), help="after its write stage"
    )
    parser.add_argument("--model", help="default: the bundled checkpoint")
    arguments = parser.parse_args()
    data, written = arguments.data, arguments.recipe / "questions"
    scorer = Scorer(arguments.model, arguments.recipe / "results")
    textvqa = data / "textvqa" / "validation.jsonl"
    rows = [
        scorer.row("TextVQA validation", textvqa, "vqa_accuracy"),
        scorer.row("ST-VQA, from the photos", data / "stvqa" / "questions.jsonl", "anls"),
    ]
    scenes = scenes_of(textvqa_slices(data)[1])
    trained = {plain_words(row["question"]) for row in read_all(written / "catalogues.jsonl")}
    for name, asked in brand_questions(data, scenes).items():
        unseen = [row for row in asked if plain_words(row["question"]) not in trained]
        chosen = unseen if name.startswith("new") else asked
        knowledge = data / "textkvqa" / "KB-business.json"
        rows.append(scorer.row(f"Text-KVQA brands, {name}", chosen, "vqa_accuracy", knowledge))
    held_out = list(catalogues.generate("held_out", 2500, 0, scenes=scenes, brands={}))
    answerable = [row for row in held_out if row["kind"] not in _MISSING]
    for kind, asked in zip(
        ("open", "yes/no"), open_and_balanced(answerable, Random(0)), strict=True
    ):
        rows.append(scorer.row(f"unseen domains and columns, {kind}", asked, "vqa_accuracy"))
    rows.append(
        scorer.row("position and size", written / "held_out_positions.jsonl", "vqa_accuracy")
    )
    header = ["questions", "count", "metric", "with knowledge", "without", "difference"]
    print(table([*header, "known", "metric of the known"], rows))
    refusals = (
        scorer.refusals(name, [row for row in held_out if row["kind"] == kind])
        for kind, name in _MISSING.items()
    )
    print("", table(["the column is missing", "count", "known", "sure"], refusals), sep="\n")
    header = ["score", "share", "accuracy", "share without knowledge", "accuracy without"]
    print("", table(header, scorer.calibration(textvqa)), "", well_known_names(), sep="\n")


if __name__ == "__main__":
    main()

"""Answering in Python: from words, from photos, and through the other interfaces."""

import statistics
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import ektvqa
from ektvqa.drawing import draw_answers
from modeling_ektvqa.answering import answer_examples
from modeling_ektvqa.photos import open_photo
from modeling_ektvqa.targets import END

from .inputs import paper_model, paper_scenes, photo_questions, word_questions
from .peers import M4CBaseline, smolvlm
from .timing import Row, duration, faster, median_seconds, seconds


def words(data: Path, scratch: Path) -> Iterator[Row]:
    rows, pipe = word_questions(data, 320), ektvqa.pipeline()
    ours = median_seconds(
        lambda r: pipe(question=r["question"], ocr_tokens=r["ocr_tokens"]), rows, 20
    )
    baseline = median_seconds(M4CBaseline().eval().answer, range(8))
    yield faster("a question on words, through the pipeline", ours, "M4C baseline", baseline)

    model, processor = paper_model(data)
    steps_left = [0]

    def end_like_the_reference(module: Any, inputs: Any, scores: Any) -> None:
        """These weights are untrained, so each answer is given its reference's length."""
        scores[..., END] = 1e3 if steps_left[0] == 0 else -1e3
        steps_left[0] -= 1

    def answer(pair: tuple[Any, Any]) -> None:
        row, scene = pair
        steps_left[0] = len(statistics.mode(row["answers"]).split())
        answer_examples(model, processor, [processor.encode(scene, row["question"])])

    model.eval().pointer.register_forward_hook(end_like_the_reference)
    ours = median_seconds(answer, zip(rows, paper_scenes(processor, rows[:45]), strict=False), 5)
    yield faster("the same, `paper` preset, 100 objects, fp32", ours, "M4C baseline", baseline)


def photos(data: Path, scratch: Path) -> Iterator[Row]:
    asked, pipe = photo_questions(data, 42), ektvqa.pipeline()
    few = asked[:16]
    ours = median_seconds(lambda pair: pipe(*pair), few)
    for edge in (1024, 512):
        peer = median_seconds(smolvlm(edge), few)
        yield faster("photo to answer", ours, f"SmolVLM-256M at {edge} px (more accurate)", peer)
    questions = [question for _, question in asked[:10]]
    one = median_seconds(lambda pair: pipe(*pair), asked[16:])
    ten = median_seconds(lambda pair: pipe(pair[0], questions), asked[16:])
    yield (
        "ten questions on one photo",
        duration(ten),
        f"one: {duration(one)}",
        f"{ten / one:.2f} times the cost",
    )


def others(data: Path, scratch: Path) -> Iterator[Row]:
    import evaluate

    from ektvqa.demo.answers import Asker

    rows, pipe = word_questions(data, 1000), ektvqa.pipeline()
    one = median_seconds(
        lambda r: pipe.processor(None, r["question"], ocr_tokens=r["ocr_tokens"]), rows, 20
    )
    page = [word for row in rows for word in row["ocr_tokens"]][:10_000]
    dense = seconds(lambda: pipe(question="what is the total?", ocr_tokens=page))
    yield (
        "the processor on words",
        duration(one),
        f"pipeline on {len(page):,} words: {duration(dense)}",
        "",
    )

    metric = evaluate.load(str(Path(__file__).parent.parent / "metrics" / "vqa_accuracy"))
    references = [row["answers"] for row in rows] * 25

    def compute(count: int) -> None:
        metric.compute(predictions=["stop"] * count, references=references[:count])

    small, large = median_seconds(compute, [10] * 4), seconds(compute, 25_000)
    yield "`evaluate` module on 10 answers", duration(small), f"on 25,000: {duration(large)}", ""

    asked = photo_questions(data, 9)
    result = pipe(*asked[0])

    def show(size: tuple[int, int]) -> float:
        image = open_photo(asked[0][0]).resize(size)
        return seconds(
            lambda: draw_answers(image, [("what?", result)]).save(
                scratch / "shown.png", compress_level=1
            )
        )

    yield (
        "`--show` on 1 megapixel",
        duration(show((1200, 800))),
        f"on 12: {duration(show((4000, 3000)))}",
        "",
    )
    asker = Asker()
    first, again = (
        median_seconds(lambda p: asker(p[0], None, p[1]), given) for given in (asked, asked[:1] * 5)
    )
    yield "the web page's work, new photo", duration(first), f"same photo: {duration(again)}", ""

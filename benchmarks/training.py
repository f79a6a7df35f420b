"""Training steps, as `train.py` takes them."""

from collections.abc import Iterator
from pathlib import Path

from accelerate import Accelerator
from accelerate.state import AcceleratorState

from datasets_scripts.mined_folder import open_mined
from ektvqa.launching import default_precision, keep_freed_memory
from ektvqa.loading import load_model, load_processor
from ektvqa.options import without_garbage_collection
from ektvqa.recipe.questions import read_all, write_questions
from ektvqa.training.arguments import parse_arguments
from ektvqa.training.data import MinedExamples, Steps, epoch_batches
from ektvqa.training.loop import Training
from modeling_ektvqa.batching import collate
from modeling_ektvqa.modeling_ektvqa import EKTVQAModel
from modeling_ektvqa.processing_ektvqa import EKTVQAProcessor

from .inputs import paper_model, paper_scenes, word_questions
from .peers import BareEncoder, M4CBaseline
from .timing import Row, median_seconds, rates, run_python, seconds

PAPER_BATCH = 32


def steps(data: Path, scratch: Path) -> Iterator[Row]:
    with without_garbage_collection():
        keep_freed_memory()

    def training(
        model: EKTVQAModel, processor: EKTVQAProcessor, preset: str, precision: str
    ) -> Training:
        AcceleratorState._reset_state()
        options = parse_arguments(
            ["--dataset", "-", "--output_dir", str(scratch), "--preset", preset]
        )
        return Training(Accelerator(mixed_precision=precision), model, processor, options)

    write_questions(scratch / "q.jsonl", read_all(data / "textvqa" / "train.jsonl.gz")[:6000])
    run_python("-m", "ektvqa", "mine", "--train", scratch / "q.jsonl", "--output", scratch / "m")
    processor = load_processor()
    examples = MinedExamples(open_mined(scratch / "m"), "train", processor)
    run, batches = (
        training(load_model(), processor, "compact", default_precision()),
        Steps(examples, 48, 0),
    )
    # Loading, encoding and the optimiser count for us, and not for the bare encoder.
    ours = sum([seconds(lambda n: run.step(batches[n], 0.1), n) for n in range(70)][30:])
    lengths = [
        [e.length + len(e.arrays["labels"]) for _, e in examples.examples(batch.tolist(), "0")]
        for batch in epoch_batches(examples, 48, 0, 0)[:70]
    ]
    encoder = BareEncoder()
    bare = sum([seconds(encoder.learn, batch) for batch in lengths][30:])
    yield rates("training, `compact` preset", 40 * 48 / ours, "bare encoder", 40 * 48 / bare)

    baseline = PAPER_BATCH / median_seconds(M4CBaseline().trainer(PAPER_BATCH), range(3))
    rows = word_questions(data, 4 * PAPER_BATCH)
    for precision in (default_precision(), "no"):
        model, processor = paper_model(data)
        scenes = paper_scenes(processor, rows)
        run = training(model, processor, "paper", precision)

        def step(first: int, run: Training = run, scenes: list = scenes) -> None:
            pairs = list(zip(rows, scenes, strict=True))[first : first + PAPER_BATCH]
            arrays = [run.processor.encode(s, r["question"], r["answers"]).arrays for r, s in pairs]
            run.step([collate(arrays, multiple=4)], 0.1)

        ours = PAPER_BATCH / median_seconds(step, range(0, len(rows), PAPER_BATCH))
        name = "fp32" if precision == "no" else f"default ({precision})"
        yield rates(
            f"training, `paper` preset, 100 objects, {name}", ours, "M4C baseline", baseline
        )

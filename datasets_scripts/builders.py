"""`datasets` builders that mine questions: a user's files, TextVQA, ST-VQA and Text-KVQA."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import Any

import datasets
import pyarrow as pa
from datasets.builder import Key
from datasets.fingerprint import generate_random_fingerprint

from modeling_ektvqa.errors import InputError
from modeling_ektvqa.scene import Scene

from .mined_format import features, matrix_widths, to_table
from .official import stvqa_splits, textkvqa_splits, textvqa_splits
from .question_file import Question, read_questions
from .scenes import SceneMiner
from .tables import FilePath

Splits = Mapping[str, Callable[[], Iterable[Question]]]


class MiningBuilder(datasets.ArrowBasedBuilder):
    """Mines each split's questions with `miner`. Options go on to `datasets.DatasetBuilder`."""

    NAME = "questions"
    CREDIT = ""

    def __init__(self, splits: Splits, miner: SceneMiner, workers: int = 1, **options: Any):
        self.splits, self.miner, self.workers = splits, miner, workers
        self.errors: list[str] = []
        self.widths: dict[str, int] = {}
        # One quick pass finds malformed rows before any slow work.
        self.sizes = dict.fromkeys(splits, 0)
        self.numeric_ids, has_photos = True, False
        for name, questions in splits.items():
            for question in questions():
                self.sizes[name] += 1
                given = question.question_id
                self.numeric_ids &= isinstance(given, int) and given.bit_length() < 64
                has_photos |= question.image is not None
        if not has_photos:
            miner.extractor.do_without_photos()
        # `datasets` cannot see photos or knowledge change, so its own cache is never reused.
        super().__init__(dataset_name=self.NAME, hash=generate_random_fingerprint(), **options)

    def _info(self) -> datasets.DatasetInfo:
        columns = features(self.miner.extractor.extractors, self.numeric_ids)
        return datasets.DatasetInfo(features=columns, citation=self.CREDIT)

    def _split_generators(self, dl_manager: Any) -> list[datasets.SplitGenerator]:
        generators = [datasets.SplitGenerator(name, {"split": name}) for name in self.splits]
        for generator in generators:
            generator.split_info.num_examples = self.sizes[generator.name]
        return generators

    def _generate_tables(self, split: str) -> Iterator[tuple[Key, pa.Table]]:
        schema, reader = self.info.features.arrow_schema, self.miner.extractor.extractors.reader
        for number, pairs in enumerate(self.miner.scenes(self.splits[split](), self.workers)):
            for question, scene in pairs:
                if isinstance(scene, Scene):
                    self._note_widths(question, scene)
                else:
                    self.errors.append(f"{split} question {question.question_id!r}: {scene}")
            yield Key(0, number), to_table(pairs, schema, reader)

    def _note_widths(self, question: Question, scene: Scene) -> None:
        for name, width in matrix_widths(scene).items():
            if self.widths.setdefault(name, width) != width:
                raise InputError(
                    f"image {question.image_id!r} has {name} {width} wide, "
                    f"but earlier ones are {self.widths[name]} wide"
                )


class QuestionFileBuilder(MiningBuilder):
    def __init__(self, files: Mapping[str, Sequence[FilePath]], miner: SceneMiner, **options: Any):
        splits = {name: partial(_read_all, paths) for name, paths in files.items() if paths}
        super().__init__(splits, miner, **options)


class TextVQABuilder(MiningBuilder):
    NAME = "textvqa"
    CREDIT = "TextVQA: Singh et al., CVPR 2019. CC BY 4.0."

    def __init__(self, folder: FilePath, miner: SceneMiner, ocr: str | None = None, **options: Any):
        super().__init__(_held(textvqa_splits(folder, ocr=ocr)), miner, **options)


class STVQABuilder(MiningBuilder):
    NAME = "stvqa"
    CREDIT = "ST-VQA: Biten et al., ICCV 2019."

    def __init__(
        self,
        folder: FilePath,
        miner: SceneMiner,
        task: int = 3,
        ocr: str | None = None,
        **options: Any,
    ):
        super().__init__(_held(stvqa_splits(folder, task, ocr=ocr)), miner, **options)


class TextKVQABuilder(MiningBuilder):
    NAME = "textkvqa"
    CREDIT = "Text-KVQA: Singh et al., ICCV 2019."

    def __init__(
        self,
        folder: FilePath,
        miner: SceneMiner,
        split_by: Any = "image",
        ocr: str | None = None,
        **options: Any,
    ):
        super().__init__(_held(textkvqa_splits(folder, split_by, ocr=ocr)), miner, **options)


def _read_all(paths: Sequence[FilePath]) -> Iterable[Question]:
    return chain.from_iterable(map(read_questions, paths))


def _held(splits: Mapping[str, list[Question]]) -> Splits:
    return {name: questions.copy for name, questions in splits.items() if questions}

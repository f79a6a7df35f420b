"""Answering many questions: in flat memory, over several processes, and resumable."""

import hashlib
import heapq
import json
import os
import shutil
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from accelerate import PartialState
from accelerate.utils import gather_object
from tqdm import tqdm

from datasets_scripts.question_file import Question
from datasets_scripts.scenes import SceneMiner
from modeling_ektvqa.answering import answer_examples
from modeling_ektvqa.errors import InputError
from modeling_ektvqa.modeling_ektvqa import EKTVQAModel
from modeling_ektvqa.processing_ektvqa import EKTVQAProcessor
from modeling_ektvqa.scene import Scene

from .forking import map_in_forks
from .outputs import work_folder
from .prediction_files import Record

if TYPE_CHECKING:
    from datasets_scripts.mined_folder import MinedScenes

# Fewer questions make one or two chunks, which are done sooner on all cores each.
_LEAST_FOR_FORKS = 2000

_Chunk = list[tuple[int, Question, Scene | InputError]]


class Prediction:
    """Each process adds its records to a journal, from which a later run of the job goes on."""

    def __init__(
        self,
        model: EKTVQAModel,
        processor: EKTVQAProcessor,
        questions: Callable[[], Iterable[Question]],
        output: Path,
        state: PartialState,
        regions: Path | None = None,
        mined: tuple[Path, str] | None = None,
    ):
        """With `mined`, a folder and its split, the scenes are taken from there."""
        self.model, self.processor, self.questions, self.state = model, processor, questions, state
        self.work = work_folder(output)
        self.miner: SceneMiner | MinedScenes
        self.miner = SceneMiner(processor.scene_extractor, self.work / "photos", regions)
        self.total = self.share = 0
        digest = hashlib.sha256(self._settings().encode())
        if mined is not None:
            from datasets_scripts import mined_folder

            opened = mined_folder.open_mined(mined[0])
            processor.extractors.check_same(opened.extractors, opened.name)
            self.miner = mined_folder.MinedScenes(opened, mined[1])
            digest.update(repr(opened.shards).encode())
        for index, question in enumerate(questions()):
            digest.update(repr((question, _stamp(question.image))).encode())
            self.total += 1
            self.share += self._is_mine(index, question)
        for file in sorted(regions.glob("*")) if regions else ():
            digest.update(repr((file.name, _stamp(str(file)))).encode())
        self.journal = self.work / f"{digest.hexdigest()[:24]}-{state.process_index}.jsonl"

    def run(self, batch_size: int) -> Iterator[Record]:
        """All processes' records, in the questions' order."""
        try:
            self._answer_the_rest(batch_size)
        except OSError as error:
            raise InputError(f"cannot write in {self.work.parent}: {error.strerror}") from None
        if self.state.num_processes == 1:
            return self._records()
        shares = gather_object([list(self._records())])
        return heapq.merge(*shares, key=lambda record: record["index"])

    def clean_up(self) -> None:
        self.state.wait_for_everyone()
        shutil.rmtree(self.work, ignore_errors=True)

    def _answer_the_rest(self, batch_size: int) -> None:
        done = self._resume()
        mine = (pair for pair in enumerate(self.questions()) if self._is_mine(*pair))
        indices: list[int] = []

        def remaining() -> Iterator[Question]:
            for index, question in islice(mine, done, None):
                indices.append(index)
                yield question

        def chunks() -> Iterator[_Chunk]:
            for pairs in self.miner.scenes(remaining()):
                yield [(index, *pair) for index, pair in zip(indices, pairs, strict=True)]
                indices.clear()

        def answered(chunk: _Chunk) -> list[Record]:
            encode = self.processor.encode
            examples = [encode(s, q.question) for _, q, s in chunk if isinstance(s, Scene)]
            results = iter(answer_examples(self.model, self.processor, examples, batch_size))
            return [
                _record(i, q, next(results) if isinstance(s, Scene) else s) for i, q, s in chunk
            ]

        forks = (
            self.share - done >= _LEAST_FOR_FORKS
            and self.model.device.type == "cpu"
            and self.state.num_processes == 1
            and not self.model.config.region_size  # region features are too large to send
        )
        quiet = None if self.state.is_local_main_process else True
        bar = tqdm(total=self.share, initial=done, unit=" questions", disable=quiet)
        with bar, self.journal.open("a", encoding="ascii") as journal:
            for records in map_in_forks(answered, chunks()) if forks else map(answered, chunks()):
                journal.writelines(json.dumps(record) + "\n" for record in records)
                journal.flush()
                bar.update(len(records))

    def _resume(self) -> int:
        """How many records the journal has, after dropping a half-written last one."""
        self.work.mkdir(parents=True, exist_ok=True)
        done = size = 0
        with self.journal.open("ab+") as journal:
            journal.seek(0)
            for line in journal:
                if line.endswith(b"\n"):
                    done, size = done + 1, size + len(line)
            journal.truncate(size)
        return done

    def _records(self) -> Iterator[Record]:
        with self.journal.open("rb") as journal:
            yield from map(json.loads, journal)

    def _is_mine(self, index: int, question: Question) -> bool:
        """A photo's questions stay together, so that it is read once."""
        lot = zlib.crc32(os.fsencode(question.image)) if question.image else index
        return lot % self.state.num_processes == self.state.process_index

    def _settings(self) -> str:
        weights = [float(parameter.detach().sum()) for parameter in self.model.parameters()]
        sources = [source.fingerprint() for source in self.processor.scene_extractor.linker.sources]
        return repr((weights, sources, self.processor.to_dict(), self.state.num_processes))


def _record(index: int, question: Question, outcome: Record | InputError) -> Record:
    if isinstance(outcome, InputError):
        outcome = {"answer": "", "error": f"question {question.question_id!r}: {outcome}"}
    asked = {"question_id": question.question_id, "image": question.image}
    return {"index": index, **asked, "question": question.question, **outcome}


def _stamp(path: str | None) -> tuple[int, int] | None:
    with suppress(OSError):
        if path:
            status = os.stat(path)
            return status.st_size, status.st_mtime_ns
    return None

"""The processor: from a photo, or its words and boxes, to tensors; and from outputs to answers."""

from __future__ import annotations

import os
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from transformers import BatchFeature, ProcessorMixin
from transformers.utils import cached_file

from .batching import collate
from .checking import checked_question, checked_reading
from .confidence import UNCALIBRATED
from .decoded import Decoded
from .encoding import Encoder, Example
from .entities import KnowledgeSource
from .errors import InputError
from .evidence import Result, explain
from .extraction import SceneExtractor
from .knowledge_file import KnowledgeFile
from .regions import Regions, load_regions
from .scene import Scene
from .settings import Extractors, InputSettings
from .word_list import WORD_LIST_FILE, WordList, read_word_list
from .word_pieces import TOKENIZER_FILE, WordPieces

if TYPE_CHECKING:
    from .extraction import Photo

KNOWLEDGE_FILE = "knowledge.sqlite"
NOTICE_FILE = "KNOWLEDGE_NOTICE.md"
# What a checkpoint of format 1 was trained with, where its settings are silent.
_FORMAT_1: dict[str, Any] = {"far_corrections": False, "nodes_per_word": 1}
_HUB_OPTIONS = ("cache_dir", "force_download", "local_files_only", "token", "revision", "subfolder")


class EKTVQAProcessor(ProcessorMixin):
    """`default_knowledge` is saved with the checkpoint. What `use_knowledge` adds never is."""

    _auto_class: Any = "AutoProcessor"

    def __init__(
        self,
        word_pieces: WordPieces,
        answer_vocabulary: Sequence[str],
        extractors: Extractors | None = None,
        settings: InputSettings | None = None,
        calibration: Sequence[float] = UNCALIBRATED,
        default_knowledge: KnowledgeFile | None = None,
        word_list: Path | None = None,
    ):
        super().__init__()
        self.word_pieces = word_pieces
        self.answer_vocabulary = list(answer_vocabulary)
        self.extractors = extractors or Extractors()
        self.settings = settings or InputSettings()
        self.calibration = list(calibration)
        self.default_knowledge = default_knowledge
        self.word_list = word_list
        listed = read_word_list(word_list) if word_list else WordList()
        self.english = listed._replace(ordinary=listed.ordinary.union(word_pieces.whole_words))
        self.scene_extractor = SceneExtractor(self.extractors, [], self.english.ordinary)
        self.use_knowledge([])

    def use_knowledge(self, sources: Sequence[KnowledgeSource], keep_default: bool = True) -> None:
        """Link to these sources, ahead of the checkpoint's own."""
        default = self.default_knowledge if keep_default else None
        every = list(sources) if default is None else [*sources, default]
        self.scene_extractor.use_sources(every if self.settings.knowledge == "linked" else [])

    @cached_property
    def encode(self) -> Encoder:
        """Called with a scene, a question and perhaps its answers; gives an `Example`."""
        return Encoder(
            self.settings, self.word_pieces, self.answer_vocabulary, self.english.ordinary
        )

    @cached_property
    def tokenizer(self) -> Any:
        """The word pieces as a transformers tokenizer, which `Trainer` asks for."""
        from transformers import PreTrainedTokenizerFast

        return PreTrainedTokenizerFast(tokenizer_object=self.word_pieces.tokenizer)

    def scene(
        self,
        image: Photo | None = None,
        ocr_tokens: Sequence[str] | None = None,
        ocr_boxes: Sequence[Sequence[float]] | None = None,
        image_classes: Sequence[str] = (),
        regions: Regions | str | os.PathLike[str] | None = None,
    ) -> Scene:
        """Read, look and link. Given words are used as they are, with no OCR."""
        if ocr_tokens is None and ocr_boxes is not None:
            raise InputError("ocr_boxes were given without ocr_tokens")
        reading = None if ocr_tokens is None else checked_reading(ocr_tokens, ocr_boxes)
        if isinstance(regions, str | os.PathLike):
            regions = load_regions(regions)
        extractor = self.scene_extractor
        perceived = extractor.perceive(image, reading, regions)
        return extractor.embed([extractor.link(*perceived, image_classes)])[0]

    def __call__(  # type: ignore[override]
        self,
        image: Photo | None = None,
        question: str | Sequence[str] = "",
        answers: Sequence[str] | None = None,
        return_tensors: str = "pt",
        **given: Any,
    ) -> BatchFeature:
        """Tensors for one or more questions about one photo. `given` goes to `scene`.

        With the `answers` to a single question, they hold the labels too.
        """
        questions = [question] if isinstance(question, str) else list(question)
        if answers is not None and (len(questions) > 1 or isinstance(answers, str)):
            raise InputError("answers must be a list of the right answers to one question")
        questions = [checked_question(text) for text in questions]
        scene = self.scene(image, **given)
        examples = [self.encode(scene, text, answers) for text in questions]
        batch: Any = BatchFeature(self.collate([e.arrays for e in examples]), return_tensors)
        batch.examples = examples
        return batch

    @staticmethod
    def collate(examples: Sequence[Mapping[str, np.ndarray]]) -> dict[str, Any]:
        return collate(examples)

    def post_process(
        self, generation: Any, inputs: BatchFeature | Sequence[Example], details: bool = False
    ) -> list[Result]:
        """The answers in what `model.generate(**inputs)` gave, each with its score and evidence."""
        examples = inputs.examples if isinstance(inputs, BatchFeature) else inputs
        names = ("sequences", "alternatives", "probabilities", "validity", "closeness")
        rows = zip(*(generation[name].tolist() for name in names), strict=True)
        vocabulary = self.answer_vocabulary
        english = self.english if self.settings.extra_choices else None
        return [
            explain(e, Decoded(e.nodes, vocabulary, *row), english, self.calibration, details)
            for e, row in zip(examples, rows, strict=True)
        ]

    def to_dict(self) -> dict[str, Any]:
        name = type(self).__name__
        return {
            "processor_class": name,
            "auto_map": {"AutoProcessor": f"processing_ektvqa.{name}"},
            "extractors": asdict(self.extractors),
            "settings": asdict(self.settings),
            "calibration": self.calibration,
            "has_knowledge": self.default_knowledge is not None,
            "has_word_list": self.word_list is not None,
            "answer_vocabulary": self.answer_vocabulary,
        }

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.extractors}, {self.settings})"

    def save_pretrained(
        self, save_directory: str | os.PathLike[str], push_to_hub: bool = False, **kwargs: Any
    ) -> list[str]:
        folder = Path(save_directory)
        if push_to_hub:
            self.push_to_hub(kwargs.pop("repo_id", folder.name), **kwargs)
        files = super().save_pretrained(str(folder))
        # transformers copies what the processor imports; the model and the pipeline need the rest.
        for module in Path(__file__).parent.glob("[a-z]*.py"):
            shutil.copyfile(module, folder / module.name)
        self.word_pieces.tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
        carried = {WORD_LIST_FILE: self.word_list}
        if self.default_knowledge is not None:
            source = self.default_knowledge.path
            carried |= {KNOWLEDGE_FILE: source, NOTICE_FILE: source.with_name(NOTICE_FILE)}
        for name, path in carried.items():
            if path and path.is_file() and path.resolve() != (folder / name).resolve():
                shutil.copyfile(path, folder / name)
        return files

    @classmethod
    def from_pretrained(  # type: ignore[override]
        cls, pretrained_model_name_or_path: str | os.PathLike[str], **kwargs: Any
    ) -> EKTVQAProcessor:
        """`settings` may be a dict of `InputSettings` to change."""
        name = os.fspath(pretrained_model_name_or_path)
        options = {key: kwargs[key] for key in _HUB_OPTIONS if kwargs.get(key) is not None}
        saved, _ = cls.get_processor_dict(name, **options)
        if "answer_vocabulary" not in saved:
            raise InputError(f"{name} is not an EKTVQA checkpoint: it has no answer vocabulary")
        knowledge = word_list = None
        if saved.get("has_word_list"):
            word_list = Path(str(cached_file(name, WORD_LIST_FILE, **options))).absolute()
        if saved["has_knowledge"]:
            cached_file(name, NOTICE_FILE, _raise_exceptions_for_missing_entries=False, **options)
            knowledge = KnowledgeFile(str(cached_file(name, KNOWLEDGE_FILE, **options)))
        return cls(
            WordPieces.from_file(str(cached_file(name, TOKENIZER_FILE, **options))),
            saved["answer_vocabulary"],
            Extractors(**saved["extractors"]),
            InputSettings(**_FORMAT_1 | saved["settings"] | kwargs.get("settings", {})),
            saved["calibration"],
            knowledge,
            word_list,
        )

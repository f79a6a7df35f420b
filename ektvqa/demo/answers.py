"""What the web page shows for a photo, a catalogue and a question."""

import os
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL.Image import Image

from modeling_ektvqa.answering import answer_examples
from modeling_ektvqa.checking import checked_question
from modeling_ektvqa.entities import KnowledgeSource
from modeling_ektvqa.errors import InputError
from modeling_ektvqa.evidence import Result
from modeling_ektvqa.photos import open_photo
from modeling_ektvqa.regions import Regions
from modeling_ektvqa.scene import Reading

from ..drawing import draw_answers
from ..knowledge.sources import Knowledge, choose_sources
from ..loading import Checkpoint, load_model, load_processor
from ..phrasing import describe


class Shown(NamedTuple):
    picture: Image
    answer: str
    without_knowledge: str
    meanings: list[list[str]]


class Asker:
    """Takes one question at a time: a visitor's catalogue is in use for that question alone."""

    def __init__(
        self, model: Checkpoint = None, knowledge: Knowledge = None, fasttext: Path | None = None
    ):
        self.knowledge = choose_sources(knowledge)
        self.processor = load_processor(model, self.knowledge, fasttext)
        self.model = load_model(model)
        # An upload's path holds a digest of its content, so the path is a safe key.
        self._perceive = lru_cache(maxsize=2)(self._open_and_perceive)
        self._catalogue = lru_cache(maxsize=4)(lambda path: choose_sources(Path(path)).sources)

    def __call__(self, photo: str | None, catalogue: str | None, question: str) -> Shown:
        if not photo:
            raise InputError("choose a photo first")
        question = checked_question(question)
        try:
            uploaded = self._catalogue(catalogue) if catalogue else []
            image, reading, regions = self._perceive(photo)
        except InputError as error:  # a visitor knows the file by its name, not by our folder
            message = str(error)
            for path in filter(None, (photo, catalogue)):
                message = message.replace(path, os.path.basename(path))
            raise InputError(message) from None

        def answer(sources: list[KnowledgeSource], keep_default: bool) -> Result:
            self.processor.use_knowledge(sources, keep_default)
            extractor = self.processor.scene_extractor
            [scene] = extractor.embed([extractor.link(reading, regions)])
            example = self.processor.encode(scene, question)
            return answer_examples(self.model, self.processor, [example], details=True)[0]

        result = answer([*uploaded, *self.knowledge.sources], self.knowledge.keep_default)
        meanings = [
            [m["text"], m["name"], m["description"], f"{m['validity']:.2f}", "chosen" * m["chosen"]]
            for m in result["meanings"]
        ]
        informed, plain = ("\n".join(describe(one)) for one in (result, answer([], False)))
        return Shown(draw_answers(image, [(question, result)]), informed, plain, meanings)

    def _open_and_perceive(self, photo: str) -> tuple[Image, Reading, Regions | None]:
        image = open_photo(photo)
        return image, *self.processor.scene_extractor.perceive(image)

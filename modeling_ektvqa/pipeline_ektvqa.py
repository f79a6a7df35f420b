"""The transformers pipeline."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from os import PathLike
from typing import Any

from transformers import Pipeline

from .answering import answer_examples
from .checking import checked_question
from .encoding import Example
from .errors import InputError
from .evidence import Result
from .scene import Scene

_SCENE_KEYS = ("image", "ocr_tokens", "ocr_boxes", "image_classes", "regions")
_REQUESTS_AT_ONCE = 512


class EKTVQAPipeline(Pipeline):
    """pipe(image="shop.jpg", question="what brand is this?")

    A list of questions, or of dicts of these arguments, gives a list of results.
    """

    _load_processor: Any = True
    _load_tokenizer: Any = False
    _load_image_processor: Any = False
    _load_feature_extractor: Any = False
    _load_video_processor: Any = False

    def __call__(  # type: ignore[override]
        self, image: Any = None, question: str | Sequence[str] | None = None, **more: Any
    ) -> Any:
        given = {key: more.pop(key) for key in _SCENE_KEYS if key in more}
        _, options, _ = self._sanitize_parameters(**more)
        is_many = (
            isinstance(image, Iterable)
            and not isinstance(image, str | bytes | Mapping)
            and not hasattr(image, "shape")
        )
        shared = {**given, "question": question}
        requests = (
            {**shared, **item} if isinstance(item, Mapping) else {**shared, "image": item}
            for item in (image if is_many else [image])
        )
        results: list[Result] = []
        while chunk := list(islice(requests, _REQUESTS_AT_ONCE)):
            results += self._forward(self.preprocess(chunk), **{**self._forward_params, **options})
        asked = image.get("question", question) if isinstance(image, Mapping) else question
        return results if is_many or isinstance(asked, list | tuple) else results[0]

    def _sanitize_parameters(self, **options: Any) -> tuple[dict, dict, dict]:
        if unknown := options.keys() - {"batch_size", "details"}:
            raise InputError(f"the pipeline takes no argument {min(unknown)!r}")
        if options.get("batch_size", 1) < 1:
            raise InputError("batch_size must be 1 or more")
        return {}, options, {}

    def preprocess(self, input_: Sequence[Mapping[str, Any]], **_: Any) -> list[Example]:  # type: ignore[override]
        """Requests that share a photo share one reading of it."""
        processor: Any = self.processor
        scenes: dict[tuple[Any, ...], Scene] = {}
        examples = []
        for request in input_:
            asked = request["question"]
            questions = [
                checked_question(q) for q in (asked if isinstance(asked, list | tuple) else [asked])
            ]
            given = {key: request[key] for key in _SCENE_KEYS if request.get(key) is not None}
            key = tuple(
                (name, v if isinstance(v, str | PathLike) else id(v)) for name, v in given.items()
            )
            if key not in scenes:
                scenes[key] = processor.scene(**given)
            examples += [processor.encode(scenes[key], question) for question in questions]
        return examples

    def _forward(self, input_tensors: list[Example], **options: Any) -> list[Result]:  # type: ignore[override]
        return answer_examples(self.model, self.processor, input_tensors, **options)  # type: ignore[arg-type]

    def postprocess(self, model_outputs: Any, **_: Any) -> Any:
        """Results are complete already: close calls are decided again before they are final."""
        return model_outputs

    def save_pretrained(self, save_directory: Any, **options: Any) -> None:
        self.model.save_pretrained(save_directory, **options)
        self.processor.save_pretrained(save_directory)  # type: ignore[union-attr]

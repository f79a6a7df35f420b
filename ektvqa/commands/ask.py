"""`ektvqa ask`."""

import json
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from PIL.Image import Image, registered_extensions

from modeling_ektvqa.checking import checked_question
from modeling_ektvqa.errors import InputError
from modeling_ektvqa.photos import open_photo
from modeling_ektvqa.reading import Reader
from modeling_ektvqa.scene import Reading

from ..knowledge.sources import choose_sources
from ..options import printable, report, without_garbage_collection
from ..outputs import check_not_an_input, written_whole
from ..photo_folder import photos_in
from ..phrasing import describe


def ask(arguments: Namespace) -> int:
    questions = [checked_question(question) for question in arguments.questions]
    is_folder = arguments.photo.is_dir()
    photos = photos_in(arguments.photo) if is_folder else [arguments.photo]
    if arguments.show:
        _check_show(arguments.show, photos, is_folder)
    # A lone bad photo is refused before the slow imports.
    opened = None if is_folder else open_photo(photos[0])
    reader = Reader()

    def read(photo: Path) -> tuple[Image, Reading]:
        image = opened or open_photo(photo)
        return image, reader.read(image)

    knowledge = choose_sources(arguments.knowledge)
    failures = 0
    with ThreadPoolExecutor(1) as background:
        # The first photo is read while torch loads.
        first = background.submit(read, photos[0])
        with without_garbage_collection():
            from modeling_ektvqa.answering import answer_examples

            from ..loading import load_model, load_processor

            processor = load_processor(arguments.model, knowledge, arguments.fasttext)
            model = load_model(arguments.model)
        for number, photo in enumerate(photos):
            try:
                image, reading = read(photo) if number else first.result()
                scene = processor.scene(image, reading.words, reading.boxes)
            except InputError as error:
                report(error)
                failures += 1
                if is_folder and arguments.json:
                    for question in questions:
                        row = {"image": str(photo), "question": question, "answer": ""}
                        print(json.dumps({**row, "error": str(error)}))
                continue
            examples = [processor.encode(scene, question) for question in questions]
            results = answer_examples(model, processor, examples)
            for question, result in zip(questions, results, strict=True):
                if arguments.json:
                    print(json.dumps({"image": str(photo), "question": question, **_plain(result)}))
                else:
                    print(printable(f"{photo}: {question}" if is_folder else question))
                    print(*(f"  {printable(line)}" for line in describe(result)), sep="\n")
            if arguments.show:
                path = arguments.show / f"{photo.name}.png" if is_folder else arguments.show
                _show(image, questions, results, path)
    return int(failures > 0)


def _plain(result: dict[str, Any]) -> dict[str, Any]:
    """A guess is not given as an answer."""
    return result if result["known"] else {**result, "answer": "", "guess": result["answer"]}


def _check_show(show: Path, photos: list[Path], is_folder: bool) -> None:
    check_not_an_input(show, [*photos, *[photos[0].parent] * is_folder])
    if is_folder and show.suffix.lower() in registered_extensions():
        raise InputError(f"--show {show}: for a folder of photos, name a folder")
    if not is_folder and show.suffix.lower() not in (".png", ".jpg", ".jpeg", ".webp"):
        raise InputError(f"--show {show}: the name must end in .png, .jpg or .webp")


def _show(image: Image, questions: list[str], results: list[dict[str, Any]], path: Path) -> None:
    from ..drawing import draw_answers

    with written_whole(path) as file:
        draw_answers(image, list(zip(questions, results, strict=True))).save(file, compress_level=1)

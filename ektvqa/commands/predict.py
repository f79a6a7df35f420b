"""`ektvqa predict`."""

from argparse import Namespace
from collections.abc import Callable, Iterable
from functools import partial

from datasets_scripts.mined_record import is_mined, questions_in
from datasets_scripts.ocr_files import read_ocr, with_readings
from datasets_scripts.question_file import Question, read_questions
from modeling_ektvqa.checking import checked_question
from modeling_ektvqa.errors import InputError

from ..knowledge.sources import choose_sources
from ..options import report, without_garbage_collection
from ..outputs import check_not_an_input
from ..prediction_files import check_format, write_predictions


def predict(arguments: Namespace) -> int:
    output = arguments.output
    check_format(output)
    check_not_an_input(output, [arguments.questions, arguments.ocr, *(arguments.knowledge or ())])
    mined = (
        (arguments.questions, arguments.split or "validation")
        if is_mined(arguments.questions)
        else None
    )
    if mined and (arguments.knowledge or arguments.ocr or arguments.regions or arguments.question):
        raise InputError(f"{mined[0]} is mined: its questions, words and knowledge are fixed")
    questions = _questions(arguments)
    for _ in questions():  # a malformed row is refused before the slow imports
        pass
    knowledge = choose_sources(arguments.knowledge)
    with without_garbage_collection():
        from ..launching import end_processes, keep_few_kernels, launched_state
        from ..loading import load_model, load_processor
        from ..predicting import Prediction

        keep_few_kernels()
        state = launched_state()
        processor = load_processor(arguments.model, knowledge, arguments.fasttext)
        model = load_model(arguments.model).to(state.device)
    job = Prediction(model, processor, questions, output, state, arguments.regions, mined)
    records = job.run(arguments.batch_size)
    status = 0
    if state.is_main_process:
        errors = write_predictions(records, output)
        for error in errors:
            report(error)
        without = f", {len(errors):,} of them empty after the errors above" if errors else ""
        print(f"Wrote {job.total:,} answers to {output}{without}")
        status = int(bool(errors))
    job.clean_up()
    end_processes(state, status)
    return status


def _questions(arguments: Namespace) -> Callable[[], Iterable[Question]]:
    source = arguments.questions
    is_photo_folder = source.is_dir() and not is_mined(source)
    if is_photo_folder != (arguments.question is not None):
        raise InputError(f"{source}: give a question file, or a folder of photos and --question")
    if is_photo_folder:
        from ..photo_folder import photos_in

        question = checked_question(arguments.question)
        names = {photo.relative_to(source).as_posix(): photo for photo in photos_in(source)}
        questions = [
            Question(name, question, image=str(photo.absolute()), image_id=name)
            for name, photo in names.items()
        ]
    elif arguments.ocr:
        questions = list(read_questions(source, need_scene=False))
    else:
        return partial(questions_in, source, arguments.split)
    if arguments.ocr:
        questions = with_readings(questions, read_ocr([arguments.ocr]), arguments.ocr.name)
    return questions.copy

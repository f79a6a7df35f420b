"""A result in words, for the terminal, the drawn picture and the web page."""

from collections.abc import Iterator

from modeling_ektvqa.decoded import is_non_answer
from modeling_ektvqa.evidence import Result


def verdict(result: Result) -> str:
    answer, score = result["answer"], result["score"]
    if result["known"]:
        return f"{answer} (score {score:.2f})"
    if not result["text_found"]:
        return "I don't know: no text was found in the photo."
    if not answer or is_non_answer(answer):
        return "I don't know: the text in the photo does not seem to say."
    return f"I don't know. A guess (score {score:.2f}): {answer}"


def shown_evidence(result: Result) -> list[Result]:
    """A guess keeps its evidence, so that it can be checked. A refusal has none."""
    is_refusal = not result["text_found"] or is_non_answer(result["answer"])
    return [] if is_refusal else result["evidence"]


def origin(piece: Result) -> str:
    """Where one piece of an answer came from."""
    source = {
        "ocr": "read from the photo",
        "knowledge": f"from knowledge ({piece['entity']}, {piece['column']})",
        "vocabulary": "from the vocabulary, not read from the photo",
    }[piece["source"]]
    read = piece["read"]
    return f'{source}; the photo reads "{read}"' if read and read != piece["text"] else source


def describe(result: Result) -> Iterator[str]:
    yield verdict(result)
    for piece in shown_evidence(result):
        edges = ", ".join(f"{edge:.2f}" for edge in piece["box"] or ())
        yield f"  {piece['text']}: {origin(piece)}" + (f"; box [{edges}]" if edges else "")
        if piece["fact"]:
            yield f"    fact: {piece['fact']}"

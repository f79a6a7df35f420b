"""A result in words, for the terminal, the drawn picture and the web page."""

from collections.abc import Mapping
from typing import Any

from modeling_ektvqa.evidence import is_non_answer


def verdict(result: Mapping[str, Any]) -> str:
    if result["known"]:
        return f"{result['answer']} (score {result['score']:.2f})"
    if not result["text_found"]:
        return "I don't know: no text was found in the photo."
    if is_non_answer(result["answer"]):
        return "I don't know: the text in the photo does not seem to say."
    return (
        f"I don't know. The best guess, at a score of {result['score']:.2f}, is: {result['answer']}"
    )


def origin(piece: Mapping[str, Any]) -> str:
    """Where one piece of an answer came from."""
    read = piece["read"]
    if piece["source"] == "vocabulary":
        return "from the vocabulary, not read from the photo" + (
            f' (which reads "{read}")' if read else ""
        )
    if piece["source"] == "knowledge":
        return f'from knowledge: the {piece["column"]} of {piece["entity"]}, read as "{read}"'
    return "read from the photo" + (f' in "{read}"' if read != piece["text"] else "")

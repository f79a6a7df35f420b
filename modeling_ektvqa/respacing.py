"""A known name that was read run together or split is given as its source spells it."""

from collections.abc import Container, Iterator, Sequence

from .choices import Choice, Kind, Nodes
from .entities import MAX_CANDIDATES, name_key, spellings
from .spelling import plain_words

# A vocabulary word, or a copy.
Piece = str | Choice


def text_of(piece: Piece) -> str:
    return piece if isinstance(piece, str) else piece.text


def respaced(pieces: Sequence[Piece], nodes: Nodes, ordinary: Container[str]) -> dict[int, Piece]:
    """The answer's pieces by the step at which each starts. A name may replace several."""
    result, step = {}, 0
    while step < len(pieces):
        result[step], count = pieces[step], 1
        for run in _runs(pieces[step:]):
            if name := _name_of(run, nodes, ordinary):
                result[step], count = name, len(run)
        step += count
    return result


def _runs(pieces: Sequence[Piece]) -> Iterator[list[Choice]]:
    """Ever longer starts of the pieces, while they are words as they were read."""
    run: list[Choice] = []
    for piece in pieces:
        if isinstance(piece, str) or piece.kind.source != "ocr":
            return
        run = [*run, piece]
        yield run


def _name_of(run: list[Choice], nodes: Nodes, ordinary: Container[str]) -> Choice | None:
    span, read = (run[0].start, run[-1].end), " ".join(piece.text for piece in run)
    key, words = name_key(read), plain_words(read)
    if not key.isalpha():  # a code stays as read
        return None
    names = [
        (Choice(name, Kind.NAME, owner, *span, index * MAX_CANDIDATES + rank), entity)
        for index, (mention, owner) in enumerate(zip(nodes.mentions, nodes.owners, strict=True))
        if mention[:2] == span
        for rank, (entity, _) in enumerate(mention.candidates)
        for name in spellings(entity)
        if name_key(name) == key
    ]
    if not names or any(len(plain_words(name.text)) == len(words) for name, _ in names):
        return None
    name, entity = names[0]
    # "Sea salt" is no misreading of Seasalt, but "Sam sung" is one of a word that all know.
    is_odd = any(len(word) != 2 and name_key(word) not in ordinary for word in words)
    return name if is_odd or (len(words) > 1 and (key in ordinary or entity.facts)) else None

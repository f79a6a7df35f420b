"""Questions about one cell. <it> stays open until the photo's entities are known."""

from random import Random

from modeling_ektvqa.entities import name_key

from .items import Cell, Item
from .patterns import expand, fill, frames, nationalities


def _column_word(item: Item, cell: Cell, rng: Random) -> str | None:
    """The header itself, or a synonym that fits no other cell."""
    if cell.spelling in cell.concept.nouns and rng.random() < 0.5:
        return cell.spelling
    taken = item.phrases_beside(cell)
    nouns = [noun for noun in cell.concept.nouns if noun not in taken]
    return rng.choice(nouns) if nouns else None


def open_question(item: Item, cell: Cell, rng: Random) -> str | None:
    taken = item.phrases_beside(cell)
    natural = [wording for wording in cell.concept.questions if wording not in taken]
    column = _column_word(item, cell, rng)
    if natural and (column is None or rng.random() < 0.68):
        return rng.choice(natural)
    if column is None:
        return None
    is_person = cell.concept.sort == "agent" and rng.random() < 0.6
    return fill(rng.choice(frames("column_person" if is_person else "column")), column=column)


def _meaning(value: str) -> str:
    return name_key(nationalities().get(value, value))


def overlaps(value: str, cell: Cell) -> bool:
    """Whether the cell could be said to hold the value."""
    meaning = _meaning(value)
    return any(meaning in held or held in meaning for held in map(_meaning, cell.parts))


def _false_value(item: Item, cell: Cell, rng: Random) -> str | None:
    """A value of the cell's type that it does not hold; now and then a neighbouring cell's."""
    concept = cell.concept
    draws = [expand(cell.pattern or rng.choice(concept.values), rng) for _ in range(4)]
    if concept.sort in ("agent", "time") and rng.random() < 0.3:
        draws[:0] = [other.parts[0] for other in item.cells if other.concept.sort == concept.sort]
    return next((draw for draw in draws if not overlaps(draw, cell)), None)


def check_question(item: Item, cell: Cell, rng: Random) -> tuple[str, str] | None:
    """A yes/no question and its answer."""
    concept = cell.concept
    if concept.is_flag:
        return rng.choice(concept.checks), cell.parts[0]
    holds = rng.random() < 0.5
    true_value, false_value = rng.choice(cell.parts), _false_value(item, cell, rng)
    if false_value is None:
        return None
    value = true_value if holds else false_value
    has_demonym = true_value in nationalities() and false_value in nationalities()
    # A shared wording such as "is it <value>?" is clear unless both cells could hold the value.
    rivals = [c for c in item.cells if c is not cell and c.concept.sort == concept.sort != "word"]
    natural = [
        wording
        for wording in concept.checks
        if (has_demonym or "<demonym>" not in wording)
        and not any(wording in rival.concept.phrases for rival in rivals)
    ]
    column = _column_word(item, cell, rng)
    if natural and (column is None or rng.random() < 0.78):
        wording = rng.choice(natural)
    elif column is not None:
        wording = rng.choice(frames("list_check" if len(cell.parts) > 1 else "column_check"))
    else:
        return None
    demonym = nationalities().get(value, "")
    question = fill(wording, value=value, demonym=demonym, column=column or "")
    return question, "yes" if holds else "no"


def any_subject(item: Item, rng: Random) -> str:
    subjects = ["this", "it", f"this {item.noun}", f"the {item.noun}", f"that {item.noun}"]
    return rng.choices([*subjects, item.name], [26, 17, 29, 13, 2, 13])[0]


def finish(wording: str, subject: str, rng: Random) -> str:
    """Names the subject, then varies politeness, capitals and punctuation as users do."""
    if subject in ("it", "this"):
        wording = wording.replace("<it>'s", "its")
    question = fill(wording, it=subject)
    roll = rng.random()
    if roll < 0.06:
        question = f"{rng.choice(frames('opening'))} {question}"
    elif roll < 0.08:
        question = f"{question}, {rng.choice(frames('closing'))}"
    if rng.random() < 0.85:
        question += "?"
    capitalised = question[0].upper() + question[1:]
    return rng.choices(
        [question, question.lower(), capitalised, question.upper()], [30, 35, 34, 1]
    )[0]

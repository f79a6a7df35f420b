"""One kind of row a function. Each gives None when its draw would have no single right answer."""

from dataclasses import dataclass
from random import Random

from .concepts import Concept, Domain
from .items import Item, describe, make_item, sibling
from .patterns import expand, fill, frames, options, read_data
from .scenes import Scenes, as_printed, as_read, damaged, misread, other_words, scatter
from .wording import any_subject, check_question, finish, open_question, overlaps

MISREAD_RATE = 0.2
_NAME_LIKE = {"brand", "maker", "brewer", "winery"}  # would also answer "what brand is this?"
_PRICES = {"price", "fee", "rent"}


@dataclass
class Draft:
    question: str
    answer: str
    words: list[str]
    items: list[Item]


@dataclass
class Stage:
    """What a row is drawn from."""

    rng: Random
    scenes: Scenes
    domains: tuple[Domain, ...]

    def any_item(self) -> Item:
        return make_item(self.rng.choice(self.domains), self.rng)

    def shown(self, item: Item) -> str:
        by_alias = item.aliases and self.rng.random() < 0.5
        return as_read(item.aliases[0] if by_alias else item.name, self.rng, MISREAD_RATE)

    def photo(self, phrases: list[str], digits: bool = True) -> list[str]:
        words = other_words(self.scenes, self.rng)
        if not digits:
            words = [word for word in words if not any(map(str.isdigit, word))]
        elif self.rng.random() < 0.3:
            number = expand(self.rng.choice(["<tag>", "<tag>", "<year>", "<2-999>"]), self.rng)
            words = scatter([number], words[1:], self.rng)
        return scatter(phrases, words, self.rng)

    def company_for(self, item: Item) -> list[Item]:
        """One or two more entities, often with the same columns."""
        return [
            sibling(item, self.rng) if self.rng.random() < 0.55 else self.any_item()
            for _ in range(self.rng.choice([1, 1, 2]))
        ]


def _pick_out(item: Item, others: list[Item], rng: Random) -> str:
    """Tells the item from the others: by its kind, by a word of its name, or by its name."""
    roll = rng.random()
    alone_of_its_kind = all(set(item.kinds).isdisjoint(other.kinds) for other in others)
    if roll < 0.7 and alone_of_its_kind and item.noun not in frames("vague_noun"):
        # A kind can be known only from a description.
        for entity in (item, *others):
            entity.description = entity.description or describe(entity.noun, rng)
        return f"the {item.noun}"
    taken = {word.lower() for other in others for word in other.name.split()}
    parts = [word for word in item.name.split() if len(word) > 3 and word.lower() not in taken]
    if roll > 0.75 and parts:
        return rng.choice(["{}", "the {} one", f"the {{}} {item.noun}"]).format(rng.choice(parts))
    return item.name


def _about(stage: Stage, item: Item, wording: str, answer: str, digits: bool = True) -> Draft:
    rng = stage.rng
    crowded = "<it>" in wording and rng.random() < 0.25
    others = stage.company_for(item) if crowded else []
    subject = _pick_out(item, others, rng) if others else any_subject(item, rng)
    items = [item, *others]
    words = stage.photo([stage.shown(entity) for entity in items], digits)
    return Draft(finish(wording, subject, rng), answer, words, items)


def fact(stage: Stage, item: Item) -> Draft | None:
    cells = [cell for cell in item.askable() if not cell.concept.is_flag]
    if not cells:
        return None
    cell = stage.rng.choice(cells)
    wording = open_question(item, cell, stage.rng)
    # A price in the photo would be as good an answer as the catalogue's.
    digits = cell.concept.key not in _PRICES
    return _about(stage, item, wording, cell.value, digits) if wording else None


def yes_no(stage: Stage, item: Item) -> Draft | None:
    cells = item.askable()
    check = check_question(item, stage.rng.choice(cells), stage.rng) if cells else None
    return _about(stage, item, *check) if check else None


def name(stage: Stage, item: Item) -> Draft | None:
    rng = stage.rng
    wordings = frames("name")
    if item.branded and rng.random() < 0.4:
        wordings = frames("brand_name")
        item.cells = [cell for cell in item.cells if cell.concept.key not in _NAME_LIKE]
    types = [cell.parts[0] for cell in item.cells if cell.concept.key == "type"]
    noun = types[0] if types and rng.random() < 0.7 else item.noun
    written = damaged(item.name, rng) if rng.random() < 0.52 else item.name
    read = as_printed(written, rng)
    question = finish(fill(rng.choice(wordings), noun=noun), "this", rng)
    return Draft(question, read if written == item.name else item.name, stage.photo([read]), [item])


def reverse(stage: Stage, item: Item) -> Draft | None:
    """Asks which of two entities holds a value."""
    rng = stage.rng
    cells = [cell for cell in item.cells if cell.concept.nouns]
    if not cells:
        return None
    cell, other = rng.choice(cells), sibling(item, rng)
    value = rng.choice(cell.parts)
    if any(overlaps(value, rival) for rival in other.cells):
        return None
    natural = [
        check.replace("is <it>", "which one is", 1)
        for check in cell.concept.checks
        if check.startswith("is <it> ") and "<value>" in check
    ]
    wording = rng.choice(natural if natural and rng.random() < 0.8 else frames("reverse"))
    question = finish(fill(wording, column=rng.choice(cell.concept.nouns), value=value), "", rng)
    read = as_printed(item.name, rng)
    return Draft(question, read, stage.photo([read, stage.shown(other)]), [item, other])


def printed(stage: Stage, item: Item) -> Draft | None:
    rng = stage.rng
    roll = rng.random()
    if roll < 0.16:
        return _near_a_name(stage, item)
    if roll < 0.26:
        return _printed_word(stage, item)
    things = read_data("printed.yaml")
    # Favour what the catalogue also holds: that is where the two can be mixed up.
    keys = {cell.concept.key for cell in item.cells}
    weights = [1 + 3 * (thing["rivals"][0] in keys) for thing in things.values()]
    key = "price" if rng.random() < 0.15 else rng.choices(list(things), weights)[0]
    thing = things[key]
    manner = "explicit" if rng.random() < 0.65 else "plain"
    if manner == "plain":
        item.cells = [cell for cell in item.cells if cell.concept.key not in thing["rivals"]]
    answer = expand(rng.choice(options(thing["values"])), rng)
    lead = rng.choice(options(thing["leads"])) if rng.random() < 0.35 else ""
    if key in ("number", "code") and any(map(str.isdigit, item.name)):
        return None
    phrases = [stage.shown(item), f"{lead} {answer}"]
    if key not in ("price", "number") and rng.random() < 0.3:
        phrases.append(expand("<tag>", rng))
    question = finish(rng.choice(options(thing[manner])), any_subject(item, rng), rng)
    return Draft(question, answer, stage.photo(phrases, digits=False), [item])


def _printed_word(stage: Stage, item: Item) -> Draft:
    rng = stage.rng
    first, second = as_printed(expand("<Adjective> <Noun>", rng), rng).split()
    question = finish(fill(rng.choice(frames("near_word")), value=first), "", rng)
    return Draft(question, second, stage.photo([stage.shown(item), f"{first} {second}"]), [item])


def _near_a_name(stage: Stage, item: Item) -> Draft | None:
    """A code or a real word, read correctly, that is one character from an entity's name."""
    rng = stage.rng
    if rng.random() < 0.5:
        code = read_data("printed.yaml")["code"]
        stem = expand(rng.choice(options(code["values"])), rng)
        answer, item.name = (f"{stem}{digit}" for digit in rng.sample(range(10), 2))
        wording = rng.choice(options(code["explicit"]) + options(code["plain"]))
        item.cells = [cell for cell in item.cells if cell.concept.key not in code["rivals"]]
        words = stage.photo([answer], digits=False)
    else:
        word = expand(rng.choice(["<Noun>", "<Adjective>", "<Goods>", "<Ingredient>"]), rng)
        if len(word) < 5 or " " in word:
            return None
        answer, item.name = as_printed(word, rng), misread(word, rng).capitalize()
        wording, words = fill(rng.choice(frames("only_word")), noun=item.noun), [answer]
    return Draft(finish(wording, "this", rng), answer, words, [item])


def description(stage: Stage, item: Item) -> Draft | None:
    rng = stage.rng
    item.description = describe(item.noun, rng)
    if rng.random() < 0.6:
        return _about(stage, item, rng.choice(frames("description")), item.description)
    question = finish(rng.choice(frames("description_by_name")), item.name, rng)
    return Draft(question, item.description, stage.photo([stage.shown(item)]), [item])


def missing(stage: Stage, item: Item) -> Draft | None:
    rng = stage.rng
    cells = [cell for cell in item.cells if not cell.concept.is_flag]
    if not cells:
        return None
    cell = rng.choice(cells)
    concept, wording = cell.concept, open_question(item, cell, rng)
    if wording is None:
        return None
    if concept.sort in ("number", "time") and rng.random() < 0.35:
        question = finish(wording, rng.choice(["this", "it", f"this {item.noun}"]), rng)
        return Draft(question, "unanswerable", stage.photo([], digits=False), [item])
    if concept.key in _NAME_LIKE:  # the name in the photo would be a fair answer
        return None
    return _unanswerable(stage, item, concept, wording)


def missing_check(stage: Stage, item: Item) -> Draft | None:
    cell = stage.rng.choice(item.cells)
    check = check_question(item, cell, stage.rng)
    return _unanswerable(stage, item, cell.concept, check[0]) if check else None


def _unanswerable(stage: Stage, item: Item, concept: Concept, wording: str) -> Draft | None:
    """Asks about a column, after taking it and all like it from the item."""
    rng = stage.rng
    item.description = ""
    item.cells = [
        other
        for other in item.cells
        if concept.phrases.isdisjoint(other.concept.phrases)
        and concept.header_words.isdisjoint(other.concept.header_words)
        and (other.concept.sort != concept.sort or concept.sort in ("number", "word"))
    ]
    if not item.cells:
        return None
    question = finish(wording, any_subject(item, rng), rng)
    return Draft(question, "unanswerable", stage.photo([stage.shown(item)], digits=False), [item])

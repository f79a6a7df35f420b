"""Endlessly new columns from WordNet's common words."""

from collections import Counter
from pathlib import Path
from random import Random

from ..wordnet_files import Synset, read_fields, read_senses, read_synsets
from .concepts import Concept, reserved_phrases
from .patterns import fill, frames

_PERSON = 18
# Value patterns by lexicographer file: attribute, group, location, possession, quantity, time.
_VALUES = {7: "<measure>", 14: "<company>", 15: "<city>", 21: "<price>", 23: "<measure>"}
_VALUES |= {28: "<date>", _PERSON: "<person>"}
_ANY_VALUES = ("<measure>", "<code>", "<Made>", "<adjective>", "<Adjective> <Noun>", "<noun>")
_CONCRETE = {5, 6, 8, 13, 20, 27}  # animal, artifact, body, food, plant, substance
_ENTITY_FIELDS = {"name", "description", "alias", "aliases", "prior", "source", "id"}
_SENSE_TYPES = {"n": "1", "v": "2", "a": "3"}


class WordNetColumns:
    """Concepts in families, by how a question relates to the header."""

    def __init__(self, folder: str | Path) -> None:
        folder = Path(folder)
        self._nouns = read_synsets(folder / "data.noun")
        self._verbs = read_synsets(folder / "data.verb")
        self._adjectives = read_synsets(folder / "data.adj")
        self._counts: Counter[tuple[str, str]] = Counter()
        for sense, _, count in read_fields(folder / "cntlist.rev"):
            word, _, rest = sense.partition("%")
            self._counts[word.replace("_", " "), rest[0]] += int(count)
        self._irregular: dict[str, list[str]] = {}
        for form, verb, *_ in read_fields(folder / "verb.exc"):
            self._irregular.setdefault(verb, []).append(form)
        senses = read_senses(folder / "index.noun")
        self._main_sense = {word: offsets[0] for word, offsets in senses.items()}
        self._barred = reserved_phrases() | _ENTITY_FIELDS
        self._families: dict[str, list[Concept]] = {}
        for offset, synset in self._nouns.items():
            if not synset.targets(";u"):  # slang and slurs
                self._add(offset, synset)

    def draw(self, rng: Random) -> Concept:
        weights = {"word": 22, "synonym": 30, "agent": 13, "event": 12, "quality": 8, "kind": 15}
        family = rng.choices(list(weights), list(weights.values()))[0]
        return rng.choice(self._families[family])

    def _is_common(self, word: str, part_of_speech: str, least: int = 1) -> bool:
        count = self._counts[word, _SENSE_TYPES[part_of_speech]]
        return count >= least and len(word) > 2 and word.islower() and word not in self._barred

    def _common_nouns(self, offset: str) -> tuple[str, ...]:
        """The synset's common words of which it is the main sense."""
        words = self._nouns[offset].words
        return tuple(w for w in words if self._is_common(w, "n") and self._main_sense[w] == offset)

    def _past(self, verb: str) -> str | None:
        """None for irregular verbs, whose two past forms WordNet does not tell apart."""
        if verb in self._irregular:
            return next((form for form in self._irregular[verb] if form.endswith("ed")), None)
        return verb + ("d" if verb.endswith("e") else "ed")

    def _source_verb(self, synset: Synset, noun: str) -> tuple[str, str] | None:
        for symbol, offset, part_of_speech, numbers in synset.pointers:
            if (symbol, part_of_speech) == ("+", "v") and self._verbs[offset].takes_object:
                verb = self._verbs[offset].words[int(numbers[2:], 16) - 1]
                derives = synset.words[int(numbers[:2], 16) - 1] == noun and verb != noun
                past = self._past(verb)
                if derives and verb.isalpha() and self._is_common(verb, "v", 2) and past:
                    return verb, past
        return None

    def _keep(self, family: str, concept: Concept) -> None:
        if self._barred.isdisjoint(concept.phrases):
            self._families.setdefault(family, []).append(concept)

    def _add(self, offset: str, synset: Synset) -> None:
        nouns = self._common_nouns(offset)
        if not nouns:
            return
        hyponyms = tuple(word for o in synset.targets("~") for word in self._common_nouns(o)[:1])
        typed = _VALUES.get(synset.lexicographer_file)
        values = (typed,) if typed else hyponyms if len(hyponyms) > 3 else _ANY_VALUES
        if len(nouns) > 1:
            self._keep("synonym", Concept(offset, nouns, values=values))
        elif self._is_common(nouns[0], "n", 3):
            self._keep("word", Concept(offset, nouns, values=values))
        if len(hyponyms) > 2 and synset.lexicographer_file in _CONCRETE:
            questions = tuple(fill(f, column=noun) for f in frames("hyponym") for noun in nouns)
            headers = frames("vague_header")
            self._keep("kind", Concept(offset, (), headers, hyponyms, questions=questions))
        adjectives = [self._adjectives[target].words[0] for target in synset.targets("=")]
        if adjectives := [word for word in adjectives if self._is_common(word, "a", 2)]:
            questions = tuple(fill(f, adjective=a) for f in frames("attribute") for a in adjectives)
            self._keep("quality", Concept(offset, nouns, (), ("<measure>",), questions=questions))
        for noun in nouns:
            if forms := self._source_verb(synset, noun):
                self._add_derived(noun, *forms, synset.lexicographer_file == _PERSON)

    def _add_derived(self, noun: str, verb: str, past: str, is_person: bool) -> None:
        def keep(family: str, frame: str, column: str, header: str, value: str) -> None:
            questions = tuple(fill(wording, verb=verb, past=past) for wording in frames(frame))
            self._keep(family, Concept(noun, (column,), (header,), (value,), questions=questions))

        if is_person and noun.endswith(("er", "or")):
            keep("agent", "agent", noun, f"{past} by", "<person>")
        elif noun.endswith(("ion", "ment", "al", "ance", "ery")):
            keep("event", "event_time", f"{noun} date", f"{past} on", "<date>")
            keep("event", "event_place", f"place of {noun}", f"{past} in", "<city>")

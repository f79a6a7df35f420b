"""Model-written rows for what users meet often and TextVQA shows seldom."""

import re
from collections.abc import Iterator, Sequence
from random import Random

from modeling_ektvqa.entities import KnowledgeSource, name_key
from modeling_ektvqa.selection import content_keys

from .catalogues import misread
from .layouts.words import Row
from .written_scenes import Written

# Labels as forms print them, and the shapes of their values: 9 is a digit, A a letter.
_LABELS = {
    "total|subtotal|amount due|balance|price|tax|fee|deposit|discount|rent|fare|change|fine|tip": (
        "$9.99|$99.99|99.99|€999|£99.99|9,999.99|$999"
    ),
    "invoice number|order number|serial number|account|reference|ticket|batch|lot|code|model|"
    "policy number|customer id|part no|licence|receipt|booking code|tracking number|"
    "case number": ("99999|9999999|AA-9999|A999|999-999-99|AA99AA|#9999"),
    "date|due date|expiry|best before|issued|delivery date|valid until|start date|deadline": (
        "19/09/2019|2019-09-19|19.09.19|09/29"
    ),
    "departure|arrival|check-in|closing time|boarding|start time": "19:39|9:39|9pm",
    "phone|fax|mobile|hotline": "999-9999|999-999-9999|0999999999",
    "room|seat|gate|table|platform|page|floor|quantity|size|calories|row|section": (
        "9|99|999|A9|99A"
    ),
    "weight|net weight|protein|sugar|fat|sodium": "99g|9.9g|999g|999mg",
}
_WORDINGS = (
    *("what is the {}?", "what's the {}", "{}?", "what is the {} on this page?", "tell me the {}"),
    *("which {} is given?", "what does it list as the {}?", "what is the {} shown here?"),
)
_PRICES = ("$9.99|$99.99", "€9,99", "£9.99|99p", "9.99|99.99", "$9|$99")
_PRICE_WORDINGS = (
    *("how much is the {}?", "what does the {} cost?", "what is the price of the {}?"),
    *("how much for {}", "price of {}?", "how much do they charge for {}?"),
)
_CHATTER = (
    *("I found this in a drawer.", "Sorry, the picture is a bit dark.", "Thanks for your help."),
    *("My glasses are at home, so I cannot read it.", "A friend sent me this today."),
)
_ABOUT_PRINT = re.compile(r"\b(say|says|written|printed|word|words|letters|read|number)\b")


def labelled_values(scenes: Sequence[list[str]], count: int, rng: Random) -> Iterator[Row]:
    """A value after its label, among other such pairs and many other words."""
    fields = [(label, shapes) for labels, shapes in _LABELS.items() for label in labels.split("|")]
    for _ in range(count):
        pairs = [
            (label, _filled(shapes, rng)) for label, shapes in rng.sample(fields, rng.randint(1, 6))
        ]
        label, value = pairs[0]
        others = [word for _ in range(rng.choice([0, 1, 3, 8])) for word in rng.choice(scenes)]
        lines = [[word] for word in others[:50] if name_key(word) not in label.split()]
        style, colon = rng.choice([str.upper, str.title, str.capitalize]), rng.choice(["", ":"])
        for name, printed in pairs:
            lines.insert(rng.randint(0, len(lines)), [*(style(name) + colon).split(), printed])
        chatter = rng.sample(_CHATTER, rng.choices([0, 1, 4], [8, 1, 1])[0])
        question = " ".join([*chatter, rng.choice(_WORDINGS).format(label)])
        words = [word for line in lines for word in line]
        yield {"question": question, "answers": [value], "ocr_tokens": words}


def priced_goods(names: Sequence[str], count: int, rng: Random) -> Iterator[Written]:
    """Shelves and menus, where only its place ties a price to its product."""
    for _ in range(count):
        shape = rng.choice(_PRICES)
        goods = [(name, _filled(shape, rng)) for name in rng.sample(names, rng.randint(2, 6))]
        tag = rng.choices(["{} | {}", "{} | {} | {each}", "{1} | {0}", "{} {}"], [5, 1, 1, 3])[0]
        style, each = rng.choice([str.upper, str.title]), rng.choice(["each", "per kg", "only"])
        signs = [tag.format(style(name), price, each=each) for name, price in goods]
        across = 1 if tag == "{} {}" else rng.randint(2, 4)
        rows = (" >> ".join(signs[at : at + across]) for at in range(0, len(signs), across))
        name, price = rng.choice(goods)
        asked = (rng.choice(_PRICE_WORDINGS).format(name), price)
        if rng.random() < 0.15:
            asked = (f"what costs {price}?", name)
        yield Written(" || ".join(rows), [asked])


def misread_names(rows: Sequence[Row], names: KnowledgeSource, rng: Random) -> Iterator[Row]:
    """Real rows whose answer is a known name, with that name misread."""
    for row in rows:
        [answer] = row["answers"]
        longest = name_key(max(answer.split(), key=len, default=""))
        is_read = (
            longest in map(name_key, row["ocr_tokens"]) and longest.isalpha() and len(longest) > 4
        )
        if is_read and names.search([answer]):
            words = [misread(w, rng) if name_key(w) == longest else w for w in row["ocr_tokens"]]
            yield {**row, "ocr_tokens": words}


def without_their_answer(rows: Sequence[Row], rng: Random) -> Iterator[Row]:
    """Questions that ask for a figure, about a photo that shows none."""
    for row in rows:
        if re.fullmatch(r"[\d$£€.,:/% -]*\d[\d$£€.,:/% -]*", row["answers"][0]):
            scene = rng.choice(rows)
            if not re.search(r"\d", "".join(scene["ocr_tokens"])):
                yield {**scene, "question": row["question"], "answers": ["unanswerable"]}


def beside_a_catalogue(rows: Sequence[Row], entities: Sequence[Row], rng: Random) -> Iterator[Row]:
    """Real questions about what is printed, where another word links to an entity with facts."""
    for row in rows:
        answer, asked = row["answers"][0], set(content_keys(row["question"]))
        if name_key(answer) not in name_key("".join(row["ocr_tokens"])):
            continue
        names = [
            w
            for w in row["ocr_tokens"]
            if w.isalpha() and len(w) > 3 and name_key(w) not in name_key(answer)
        ]
        if names and (
            _ABOUT_PRINT.search(row["question"].lower()) or re.search(r"[$£€]|\d:\d", answer)
        ):
            facts = rng.choice(entities).items()
            kept = {c: v for c, v in facts if c != "aliases" and asked.isdisjoint(content_keys(c))}
            yield {**row, "given_entities": [{**kept, "name": rng.choice(names).title()}]}


def _filled(shapes: str, rng: Random) -> str:
    signs = {"9": "0123456789", "A": "ABCDEFGHKLMNPRSTUVWXZ"}
    return "".join(rng.choice(signs.get(sign, sign)) for sign in rng.choice(shapes.split("|")))

"""Which copies are given in their source's spelling."""

import pytest

from ektvqa.knowledge.writing import knowledge_in_memory
from modeling_ektvqa.choices import build_nodes
from modeling_ektvqa.entities import Entity, Fact
from modeling_ektvqa.linking import Linker
from modeling_ektvqa.respacing import respaced, text_of
from modeling_ektvqa.scene import Reading, Scene

ORDINARY = {"sea", "salt", "sub", "way", "subway", "sun", "crest", "wifi", "visit", "today"}
ENTITIES = [
    Entity("Ernest Hemingway", "writer", ("Hemingway",)),
    Entity("The Salt Orchard", "novel"),
    Entity("Seasalt", "maker of clothes"),
    Entity("Subway", "restaurants"),
    Entity("Suncrest", facts=(Fact("aisle", "7"),)),
    Entity("Wi-Fi", "radio network"),
    Entity("Nescafé", "coffee"),
    Entity("TX 4471", "drill"),
]


@pytest.mark.parametrize(
    ("read", "answer"),
    [
        ("visit H emingway today", "visit Hemingway today"),
        ("SALTORCHARD", "Salt Orchard"),
        ("THESALT ORCHARD", "The Salt Orchard"),
        ("SUB WAY SUN CREST", "Subway Suncrest"),
        *((same, same) for same in ("SEA SALT", "WIFI", "NESCAFE", "TX4471", "SALTORCHARO")),
    ],
)
def test_only_the_spaces_of_a_known_name_change(read, answer):
    words = tuple(read.split())
    scene = Scene(Reading(words), Linker([knowledge_in_memory(ENTITIES)], ORDINARY).link(words))
    nodes = build_nodes(scene, range(len(words)), scene.mentions)
    pieces = respaced(nodes.choices[: len(words)], nodes, ORDINARY)
    assert " ".join(map(text_of, pieces.values())) == answer

import random
from dataclasses import replace

import numpy as np
import pytest
import torch
from support import toy_questions
from transformers import BertModel

from ektvqa.knowledge.writing import knowledge_in_memory
from ektvqa.presets import PRESETS, VARIANTS
from ektvqa.training.factory import create
from modeling_ektvqa.answering import answer_examples, batches_of
from modeling_ektvqa.choices import Kind
from modeling_ektvqa.constraints import Role, attention_mask
from modeling_ektvqa.entities import Entity, Fact
from modeling_ektvqa.linear import PackedLinear
from modeling_ektvqa.losses import m4c_loss, summed_softmax_loss
from modeling_ektvqa.modeling_ektvqa import EKTVQAModel
from modeling_ektvqa.processing_ektvqa import EKTVQAProcessor
from modeling_ektvqa.regions import Regions
from modeling_ektvqa.targets import END, MARKERS
from modeling_ektvqa.transformer import BLOCKED, dropout

VOCABULARY = [*MARKERS, "yes", "no", "red", "open", "phone", "king", "nokia", "new"]
ENTITIES = [
    Entity("Nokia", "Finnish maker of phones", facts=(Fact("founder", "Fredrik Idestam"),)),
    Entity("Nokia", "town in Finland"),
    Entity("Apple", "American maker of computers"),
    Entity("Apple", "British record label"),
    Entity("Burger King", "restaurants", facts=(Fact("city", "Miami"), Fact("year", "1953"))),
    Entity("Ericsson", "Swedish maker of phones"),
    Entity("Vertu", "British maker of phones"),
]


def build(encoder, preset="compact", variant="ektvqa", **overrides):
    torch.manual_seed(0)
    chosen = replace(PRESETS[preset], text_encoder=encoder)
    extractors = replace(chosen.extractors, detector=None, knowledge_encoder="word-pieces")
    widths = {}
    if preset == "paper":
        extractors = replace(extractors, detector="precomputed", knowledge_encoder=encoder)
        widths = {"object_features": 16, "knowledge_vectors": 48}
    model, processor = create(chosen, VARIANTS[variant], VOCABULARY, extractors, widths, overrides)
    processor.use_knowledge([knowledge_in_memory(ENTITIES)], keep_default=False)
    with torch.no_grad():  # a small random start would answer every question alike
        for name, weight in model.named_parameters():
            if weight.ndim > 1 and name.startswith(("joint", "pointer")):
                weight.normal_(std=0.15)
        model.pointer.vocabulary.bias.zero_()[END] = 1.5
    return model.eval(), processor


def examples_of(processor, count=12, answers=False):
    rng, examples = np.random.default_rng(0), []
    rows = [
        *toy_questions(count - 1, 2),
        {"question": "what?", "ocr_tokens": [], "answers": ["no"]},
    ]
    for row in rows:
        words, objects = row["ocr_tokens"], rng.integers(1, 6)
        corners = rng.random((len(words) + objects, 2), np.float32) / 2
        boxes = np.hstack([corners, corners + 0.2])
        features = rng.random((len(words) + objects, 16)).astype(np.float16)
        regions = Regions(features[:objects], boxes[:objects], ("phone",), features[objects:])
        scene = processor.scene(None, words, boxes[objects:].tolist(), regions=regions)
        examples.append(
            processor.encode(scene, row["question"], row["answers"] if answers else None)
        )
    return examples


def batch_of(processor, examples):
    return processor.collate([example.arrays for example in examples])


def fed(batch, labels):
    shape = (*labels.shape, 1)
    targets = {
        "target_ids": torch.zeros(shape, dtype=torch.long),
        "target_weights": torch.ones(shape),
    }
    return {**batch, **targets, "labels": labels}


def spent_by(output, example):
    """The outputs that would say a copy's words again."""
    size, choices = len(VOCABULARY), example.nodes.choices
    if output < size:
        return []
    copy = choices[output - size]
    spent = {
        size + place: other.text.lower()
        for place, other in enumerate(choices)
        if set(range(copy.start, copy.end)) & set(range(other.start, other.end))
        and not copy.kind == other.kind == Kind.PART
    }
    return [*spent, *(VOCABULARY.index(text) for text in spent.values() if text in VOCABULARY)]


every_setting = pytest.mark.parametrize(
    ("preset", "variant"),
    [("compact", "ektvqa"), ("compact", "rnd"), *(("paper", v) for v in VARIANTS)],
)


@every_setting
def test_cached_decoding_equals_full_recomputation(small_bert, preset, variant):
    model, processor = build(small_bert, preset, variant)
    examples = examples_of(processor)
    batch = batch_of(processor, examples)
    # Make about half of the rows end at the second step. Only a sure model gives long answers.
    model.pointer.vocabulary.weight.data *= 8
    second = model(**fed(batch, model.generate(**batch).sequences.clone())).logits[:, 1].detach()
    model.pointer.vocabulary.bias.data[END] += (second[:, 2:].amax(1) - second[:, END]).median()
    generated = model.generate(**batch)
    lengths = ((generated.sequences != END).sum(1) + 1).clamp(max=12)
    assert len(set(lengths.tolist())) > 1, "rows must end at different steps"
    logits = model(**fed(batch, generated.sequences.clone())).logits.detach()
    logits[:, :, 0] = logits[:, 0, END] = BLOCKED
    for row, example in enumerate(examples if preset == "compact" else ()):
        for step, output in enumerate(generated.sequences[row].tolist()):
            logits[row, step + 1 :, spent_by(output, example)] = BLOCKED
    chances = logits.sigmoid() if preset == "paper" else logits.softmax(-1)
    for row, length in enumerate(lengths):
        expected = chances[row, :length].topk(8).values
        torch.testing.assert_close(
            generated.probabilities[row, :length], expected, atol=1e-4, rtol=1e-3
        )


@every_setting
def test_answers_do_not_depend_on_batch_size_or_padding(small_bert, preset, variant):
    model, processor = build(small_bert, preset, variant)
    examples = examples_of(processor)
    alone, *others = (answer_examples(model, processor, examples, size) for size in (1, 2, 5))
    assert len({result["answer"] for result in alone}) > 3
    for results in others:
        assert [r["evidence"] for r in results] == [r["evidence"] for r in alone]
        assert [r["score"] for r in results] == pytest.approx([r["score"] for r in alone], abs=1e-4)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(("variant", "leaks"), [("ektvqa", False), ("unc", True)])
def test_in_one_layer_a_word_sees_only_its_own_knowledge(small_bert, preset, variant, leaks):
    model, processor = build(small_bert, preset, variant, num_hidden_layers=1)
    outputs = []
    model.pointer.key.register_forward_pre_hook(lambda _, given: outputs.append(given[0][0, :3]))
    features = np.ones((3, 16), np.float16)
    regions = Regions(features, np.zeros((3, 4), np.float32), (), features)
    for about, fact in (("maker of phones", "Espoo"), ("river with salmon", "Tampere")):
        nokia = Entity("Nokia", about, facts=(Fact("city", fact),))
        processor.use_knowledge([knowledge_in_memory([nokia, ENTITIES[-1]])], keep_default=False)
        model(
            **processor(
                question="what is it?", ocr_tokens=["Nokia", "Vertu", "12"], regions=regions
            )
        )
    changed = ((outputs[0] - outputs[1]).abs().amax(-1) > 1e-6).tolist()
    assert changed == [True, leaks, leaks]


def test_the_mask_is_figure_4():
    #                   question  two words            their knowledge            two steps
    roles = [Role.FREE, Role.OCR, Role.OCR, Role.KNOWLEDGE, Role.KNOWLEDGE, 4, 5, Role.PADDING]
    owners = torch.tensor([[0, 0, 1, 0, 1, 0, 0, 0]])
    figure = ["11111000", "11110000", "11101000", "11010000", "10101000", "11111100", "11111110"]
    mask = attention_mask(torch.tensor([roles]), owners, constrained=True)[0, :-1]
    assert ["".join(str(int(seen)) for seen in row) for row in mask] == figure


@every_setting
def test_no_step_sees_a_later_one(small_bert, preset, variant):
    model, processor = build(small_bert, preset, variant)
    batch = batch_of(processor, examples_of(processor, 3))
    first, second = (
        model(**fed(batch, torch.tensor([labels] * 3))).logits
        for labels in ([2, 3, 4, 5], [2, 3, 7, 5])
    )
    torch.testing.assert_close(first[:, :3], second[:, :3])
    assert not torch.allclose(first[:, 3], second[:, 3], atol=1e-3)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_validator_gets_a_gradient(small_bert, preset):
    model, processor = build(small_bert, preset)
    model(**batch_of(processor, examples_of(processor, 30, answers=True))).loss.backward()
    for weight in (model.validator.compare.weight, model.validator.score.weight):
        assert weight.grad.abs().max() > 0
    assert all(p.grad.isfinite().all() for p in model.parameters() if p.grad is not None)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_batch_has_the_gradient_of_its_rows(small_bert, preset):
    model, processor = build(small_bert, preset)
    examples = examples_of(processor, 7, answers=True)
    steps = sum(len(example.arrays["labels"]) for example in examples)
    gradients = []
    for groups in ([examples], [[example] for example in examples]):
        model.zero_grad()
        for group in groups:
            model(**batch_of(processor, group), num_items_in_batch=steps).loss.backward()
        gradients.append(model.joint.layers[0].query_key_value.weight.grad.clone())
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-3)


@pytest.mark.parametrize("preset", PRESETS)
def test_save_then_load_gives_the_same_outputs(small_bert, preset, tmp_path):
    model, processor = build(small_bert, preset)
    model.save_pretrained(tmp_path)
    processor.save_pretrained(tmp_path)
    loaded, reloaded = (
        EKTVQAModel.from_pretrained(tmp_path),
        EKTVQAProcessor.from_pretrained(tmp_path),
    )
    reloaded.use_knowledge([knowledge_in_memory(ENTITIES)], keep_default=False)
    before = model(**batch_of(processor, examples_of(processor, answers=True)))
    after = loaded(**batch_of(reloaded, examples_of(reloaded, answers=True)))
    torch.testing.assert_close(before.logits, after.logits)
    assert not list(tmp_path.glob("*.bin"))


@every_setting
def test_an_image_with_no_text_works(small_bert, preset, variant):
    model, processor = build(small_bert, preset, variant)
    example = examples_of(processor, 1, answers=True)
    assert model(**batch_of(processor, example)).loss.isfinite()
    [result] = answer_examples(model, processor, example)
    assert (result["text_found"], result["known"]) == (False, False)
    assert {piece["source"] for piece in result["evidence"]} == {"vocabulary"}


def test_the_question_layers_are_berts(small_bert):
    model, _ = build(small_bert, "paper")
    ids = torch.tensor([[101, 2054, 4435, 1029, 102], [101, 2040, 102, 0, 0]])
    expected = BertModel.from_pretrained(small_bert)(ids, attention_mask=ids > 0).last_hidden_state
    torch.testing.assert_close(model.text(ids)[ids > 0], expected[ids > 0], atol=1e-5, rtol=1e-4)


def test_the_losses_equal_their_dense_forms():
    scores = torch.randn(3, 9, generator=torch.Generator().manual_seed(0))
    ids, weights = torch.tensor([[2, 5], [1, 0], [8, 3]]), torch.tensor([[1, 0.3], [1, 0], [1, 1]])
    dense = torch.zeros(3, 9).scatter(1, ids, weights)
    bce = torch.nn.functional.binary_cross_entropy_with_logits(scores, dense, reduction="none")
    torch.testing.assert_close(m4c_loss(scores, ids, weights), bce.sum(1))
    summed = -(scores.softmax(1) * dense).sum(1).log()
    torch.testing.assert_close(summed_softmax_loss(scores, ids, weights), summed)


def test_a_packed_layer_follows_its_weight():
    layer, states = PackedLinear(8, 4), torch.randn(2, 3, 8)
    optimizer = torch.optim.AdamW(layer.parameters(), 0.1, fused=True)

    def train():
        layer(states).sum().backward()
        optimizer.step()

    for change in (train, lambda: layer.load_state_dict(PackedLinear(8, 4).state_dict()), train):
        change()
        with torch.inference_mode():
            expected = states @ layer.weight.T + layer.bias
            torch.testing.assert_close(layer(states), expected)
            torch.testing.assert_close(layer(states, gelu=True), torch.nn.functional.gelu(expected))


def test_dropout_drops_at_its_rate_and_keeps_the_mean():
    torch.manual_seed(0)
    dropped = dropout(torch.ones(1001, 399), 0.1, training=True)
    assert float((dropped == 0).float().mean()) == pytest.approx(0.1, abs=0.003)
    assert float(dropped.mean()) == pytest.approx(1, abs=0.004)


def test_a_wrong_first_candidate_still_leaves_a_target(small_bert):
    model, processor = build(small_bert)
    rivals = [
        Entity("Orbit", "gum", facts=(Fact("maker", maker),)) for maker in ("Wrigley", "Huber")
    ]
    processor.use_knowledge([knowledge_in_memory(rivals)], keep_default=False)
    inputs = processor(question="who makes it?", ocr_tokens=["Orbit"], answers=["Huber"])
    assert len(inputs["labels"][0]) == 2
    assert 0 < model(**inputs).loss < 50


def test_only_the_facts_closest_to_the_question_become_nodes(small_bert):
    model, processor = build(small_bert, max_fact_nodes=3)
    columns = random.Random(0).sample(processor.word_pieces.whole_words[3000:9000], 40)
    facts = tuple(Fact(column, str(number)) for number, column in enumerate(columns))
    processor.use_knowledge(
        [knowledge_in_memory([Entity("Orbit", facts=facts)])], keep_default=False
    )
    inputs = processor(question=f"what is its {columns[37]}?", ocr_tokens=["Orbit"])
    kept = model.facts(inputs, model.text).real[0]
    assert kept.sum() == 3
    assert kept[37]


def test_a_wide_search_finds_the_likeliest_answer(small_bert):
    model, processor = build(small_bert, max_steps=2, beam_width=len(VOCABULARY) - 1)
    words = range(END + 1, len(VOCABULARY))
    answers = torch.tensor([[first, second] for first in words for second in (END, *words)])
    greedy_misses = 0
    for row in toy_questions(12, 2):
        model.pointer.vocabulary.weight.data.normal_(std=0.15)
        example = processor.encode(processor.scene(None, []), row["question"])
        logits = model(
            **fed(batch_of(processor, [example] * len(answers)), answers)
        ).logits.detach()
        logits[:, :, 0] = logits[:, 0, END] = BLOCKED
        totals = logits.log_softmax(-1).take_along_dim(answers[..., None], 2).sum((1, 2))
        found = model.generate(**batch_of(processor, [example])).sequences[0]
        assert found.tolist() == answers[totals.argmax()].tolist()
        greedy_misses += int(found[0] != logits[0, 0].argmax())
    assert greedy_misses, "the likeliest first word must sometimes mislead"


def test_a_words_pieces_stand_where_bert_would_put_them(small_bert):
    _, processor = build(small_bert)
    words = ["Heineken", "beer", "Zywiec", "12"]
    inputs = processor(question="what is it?", ocr_tokens=words)
    firsts = zip(inputs["ocr_order"][0].tolist(), inputs["ocr_ids"][0, :, 0].tolist(), strict=True)
    later = [(position, piece) for piece, position, _ in inputs["ocr_pieces"][0].tolist()]
    expected = processor.tokenizer(" ".join(words), add_special_tokens=False)["input_ids"]
    assert len(expected) > len(words)
    assert sorted([*firsts, *later]) == list(enumerate(expected))


def test_batches_take_each_question_once_and_keep_to_their_nodes():
    rng = random.Random(0)
    for _ in range(100):
        lengths = sorted(rng.choices(range(3, 400), k=rng.randrange(200)))
        size = rng.randint(1, 70)
        batches = [lengths[part] for part in batches_of(lengths, size, 300)]
        assert sum(batches, []) == lengths
        assert all(len(b) == 1 or (len(b) <= size and len(b) * b[-1] <= 300) for b in batches)

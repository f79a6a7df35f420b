"""EKTVQA: "External Knowledge enabled Text-VQA" (Dey, Valveny and Harit, IEEE Access 10, 2022)."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel
from transformers import initialization as init
from transformers.utils import ModelOutput

from .batching import IGNORED_LABEL
from .choices import Kind
from .configuration_ektvqa import EKTVQAConfig
from .constraints import Role, attention_mask
from .embeddings import Inputs, ObjectEmbedding, OCREmbedding, TextEmbedding, Trait
from .facts import FactEmbedding
from .losses import m4c_loss, summed_softmax_loss
from .pointer import Choices, Pointer
from .search import Beams
from .targets import BEGIN, END
from .transformer import BLOCKED, KeysValues, Packing, Transformer, dropout
from .validation import Validator


@dataclass
class EKTVQAOutput(ModelOutput):
    loss: Tensor | None = None
    logits: Tensor | None = None  # [batch, steps, vocabulary + choices]


@dataclass
class EKTVQAGeneration(ModelOutput):
    sequences: Tensor | None = None  # [batch, steps] of outputs; END from the answer's end on
    alternatives: Tensor | None = None  # [batch, steps, 8]: the likeliest outputs
    probabilities: Tensor | None = None  # [batch, steps, 8]
    validity: Tensor | None = None  # [batch, mentions, candidates]
    closeness: Tensor | None = None  # [batch, facts]: of each fact to the question
    margins: Tensor | None = None  # [batch]: the closest decision, as a difference of log odds


class _Part(NamedTuple):
    nodes: Tensor  # [batch, places, width]
    real: Tensor  # [batch, places]
    role: Tensor | int
    owner: Tensor | int = 0


class _Reasoned(NamedTuple):
    steps: Tensor  # [batch, steps, width]
    keys: Tensor  # [batch, OCR and fact nodes, width]
    choices: Choices
    validity: Tensor
    closeness: Tensor
    cache: list[KeysValues]
    cached: Tensor  # [batch, places]: which places of the cache are real


class EKTVQAPreTrainedModel(PreTrainedModel):
    config: EKTVQAConfig
    config_class = EKTVQAConfig
    base_model_prefix = "ektvqa"
    main_input_name = "question_ids"
    _supports_sdpa = True

    @torch.no_grad()
    def _init_weights(self, module: nn.Module) -> None:
        super()._init_weights(module)
        if isinstance(module, Trait):
            init.normal_(module.weight, std=self.config.initializer_range / 4)
        for name, parameter in module.named_parameters(recurse=False):
            if name.endswith("_gain"):
                init.constant_(parameter, 0.5)
            elif name == "kind":
                init.normal_(parameter, std=self.config.initializer_range)


class EKTVQAModel(EKTVQAPreTrainedModel):
    """Takes `EKTVQAProcessor`'s tensors. `forward` scores given answers; `generate` answers."""

    _auto_class: Any = "AutoModel"

    def __init__(self, config: EKTVQAConfig):
        super().__init__(config)
        self.text = TextEmbedding(config)
        self.objects = ObjectEmbedding(config) if config.region_size else None
        self.ocr = OCREmbedding(config)
        self.validator = Validator(config)
        self.facts = FactEmbedding(config) if config.extra_choices else None
        self.joint = Transformer(config, config.num_hidden_layers, config.num_attention_heads)
        self.pointer = Pointer(config)
        self.post_init()

    def get_input_embeddings(self) -> nn.Module:
        return self.text.pieces

    def forward(
        self,
        question_ids: Tensor,
        labels: Tensor | None = None,
        num_items_in_batch: Tensor | int | None = None,
        **inputs: Any,
    ) -> EKTVQAOutput:
        """Scores for each step of `labels`, or for the first step if there are none.

        The loss is summed over steps and divided by `num_items_in_batch`, or by their number.
        """
        inputs["question_ids"] = question_ids
        previous = torch.full_like(question_ids[:, :1], BEGIN)
        if labels is None:
            reasoned = self._reason(inputs, previous, previous == BEGIN)
            return EKTVQAOutput(logits=self.pointer(*reasoned[:3], previous))
        active = labels != IGNORED_LABEL
        previous = torch.cat([previous, labels[:, :-1].clamp(min=0)], 1)
        logits = self.pointer(*self._reason(inputs, previous, active)[:3], previous)
        step_loss = m4c_loss if self.config.loss == "bce" else summed_softmax_loss
        losses = step_loss(
            logits[active], inputs["target_ids"][active], inputs["target_weights"][active]
        )
        count = active.sum() if num_items_in_batch is None else torch.as_tensor(num_items_in_batch)
        return EKTVQAOutput(loss=losses.sum() / count.clamp(min=1), logits=logits)

    @torch.inference_mode()
    def generate(self, **inputs: Tensor) -> EKTVQAGeneration:
        """Encode once, then take cached steps until each row's likeliest answer has ended."""
        config = self.config
        previous = torch.full_like(inputs["question_ids"][:, :1], BEGIN)
        states, keys, choices, validity, closeness, cache, cached = self._reason(
            inputs, previous, previous == BEGIN
        )
        beams, found = Beams.start(cached, config), Beams.start(cached, config)
        rows = torch.arange(len(previous), device=previous.device)
        for step in range(config.max_steps):
            beams = beams.grown(
                self.pointer(states, keys, choices, previous), step, choices, config
            )
            is_done = (beams.outputs[:, 0, step] == END) | (step + 1 == config.max_steps)
            # A row that was done before is only there to fill the batch.
            is_new = is_done & (rows >= 0)
            found.keep(rows[is_new], beams.rows(is_new))
            rows = rows.masked_fill(is_done, -1)
            if not (going := int((rows >= 0).sum())):
                break
            # CPU kernels are compiled for each shape, so batches shrink to powers of two only.
            if (size := 1 << (going - 1).bit_length()) < len(rows):
                kept = rows.topk(size).indices
                rows, keys, beams = rows[kept], keys[kept], beams.rows(kept)
                choices, cache = choices.rows(kept), [(k[kept], v[kept]) for k, v in cache]
            previous = beams.outputs[:, :, step]
            fed = self.pointer.embed(previous, torch.full_like(previous, step + 1), choices)
            states, cache = self.joint(fed, beams.sees, past=cache)
        best = Beams(*(part[:, 0] for part in found))
        return EKTVQAGeneration(
            best.outputs, best.alternatives, best.probabilities, validity, closeness, best.margin
        )

    def _reason(self, inputs: Inputs, previous: Tensor, active: Tensor) -> _Reasoned:
        """Equation 6: all nodes and the previous steps go through the joint layers together."""
        text, question_ids = self.text, inputs["question_ids"]
        knowledge = self.validator(inputs, text)
        facts = self.facts(inputs, text) if self.facts is not None else None
        has_word = inputs["ocr_ids"][..., 0] > 0
        numbers = torch.arange(has_word.shape[1], device=has_word.device)

        # What can be pointed at comes first, and the decoder's steps come last.
        parts = [_Part(self.ocr(inputs, text), has_word, Role.OCR, numbers)]
        if facts is not None:
            parts.append(_Part(facts.nodes, facts.real, Role.KNOWLEDGE, facts.owners))
        copyable = torch.cat([part.nodes for part in parts], 1)
        can_copy = torch.cat([part.real for part in parts], 1)
        choices = self._choices(inputs, copyable, can_copy, knowledge.validity)
        is_linked, owners = inputs["candidate_mask"].any(-1), inputs["knowledge_owner"]
        parts.append(_Part(knowledge.nodes, is_linked, Role.KNOWLEDGE, owners))
        if "ocr_pieces" in inputs:
            ids, _, words = inputs["ocr_pieces"].unbind(-1)
            parts.append(_Part(self.ocr.later_pieces(inputs, text), ids > 0, Role.OCR, words))
        if self.objects is not None and "object_features" in inputs:
            objects = self.objects(inputs["object_features"], inputs["object_boxes"])
            parts.append(_Part(objects, inputs["object_mask"], Role.FREE))
        rate = self.config.hidden_dropout
        parts = [part._replace(nodes=dropout(part.nodes, rate, self.training)) for part in parts]
        question = text(question_ids, 0.0 if facts is None else facts.question_extra)
        parts.append(_Part(question, question_ids > 0, Role.FREE))
        steps = torch.arange(previous.shape[1], device=previous.device)
        fed = self.pointer.embed(previous, steps, choices)
        parts.append(_Part(fed, active, Role.DECODER + steps))

        real = torch.cat([part.real for part in parts], 1)
        is_output = real.clone()
        is_output[:, copyable.shape[1] : -previous.shape[1]] = False
        packing, outputs = Packing(real), Packing(is_output)
        roles = torch.cat([part.real * part.role for part in parts], 1)
        owners = torch.cat([part.real * part.owner for part in parts], 1)
        roles, owners = (packing.to_rows(packing.flatten(part)) for part in (roles, owners))
        allowed = attention_mask(roles, owners, self.config.constrained)
        nodes = packing.flatten(torch.cat([part.nodes for part in parts], 1))
        wanted = outputs.flatten(packing.unflatten(torch.arange(len(nodes), device=nodes.device)))
        states, cache = self.joint(nodes, allowed, packing, wanted=wanted)
        states = outputs.unflatten(states)
        keys, choices = self.pointer.prepare(states[:, : copyable.shape[1]], choices)
        decoded = states[:, -previous.shape[1] :]
        closeness = knowledge.validity[:, 0, :0] if facts is None else facts.closeness
        cached = roles != Role.PADDING
        return _Reasoned(decoded, keys, choices, knowledge.validity, closeness, cache, cached)

    def _choices(self, inputs: Inputs, nodes: Tensor, real: Tensor, validity: Tensor) -> Choices:
        # Kinds and candidates come counted from 1, so that 0 can be padding or "none".
        kind, node, candidate, meaning, start, end = inputs["choices"].unbind(-1)
        node = node + (kind == Kind.FACT + 1) * inputs["ocr_ids"].shape[1]
        # Every candidate's facts compete, weighted by its validity.
        weights = functional.pad(validity.flatten(1).clamp(min=1e-4).log(), (1, 0))
        bias = torch.where((kind > 0) & real.gather(1, node), weights.gather(1, candidate), BLOCKED)
        texts = self.text.pool(inputs["choice_ids"]) if self.config.extra_choices else None
        return Choices(nodes, node, (kind - 1).clamp(min=0), meaning, start, end, bias, texts)

    def parameter_groups(self) -> dict[str, list[nn.Parameter]]:
        """Trainable parameters that come from the text encoder ("pretrained"), and the rest."""
        from_encoder = ("text.",) if self.config.question_layers else ("text.", "joint.")
        self.text.pieces.weight.requires_grad_(not self.config.freeze_word_embeddings)
        groups: dict[str, list[nn.Parameter]] = {"pretrained": [], "new": []}
        for name, parameter in self.named_parameters():
            if parameter.requires_grad:
                is_pretrained = name.startswith(from_encoder) or ".fc7." in name
                groups["pretrained" if is_pretrained else "new"].append(parameter)
        return groups

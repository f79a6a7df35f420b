"""What we are timed against."""

from collections.abc import Callable, Sequence

import torch
from PIL import Image
from torch import Tensor, nn
from transformers import (
    AutoModel,
    AutoModelForImageTextToText,
    AutoProcessor,
    BertConfig,
    BertModel,
)

from ektvqa.presets import MINILM
from modeling_ektvqa.precision import fast_precision

QUESTION, OBJECTS, WORDS, STEPS, VOCABULARY = 20, 100, 50, 12, 5000
CPU = torch.device("cpu")


class M4CBaseline(nn.Module):
    """Our statement of the work that M4C does, not MMF itself: float32, padded, no cache."""

    def __init__(self) -> None:
        super().__init__()
        self.question = BertModel(BertConfig(num_hidden_layers=3), add_pooling_layer=False)
        self.joint = BertModel(
            BertConfig(num_hidden_layers=4, vocab_size=1), add_pooling_layer=False
        )
        self.object_fc7, self.word_fc7 = nn.Linear(2048, 2048), nn.Linear(2048, 2048)
        self.objects, self.words = nn.Linear(2048, 768), nn.Linear(3002, 768)
        self.classifier = nn.Linear(768, VOCABULARY)
        self.query, self.key = nn.Linear(768, 768), nn.Linear(768, 768)

    def embed(self, batch: int) -> Tensor:
        objects = self.objects(self.object_fc7(torch.rand(batch, OBJECTS, 2048)).relu())
        appearance = self.word_fc7(torch.rand(batch, WORDS, 2048)).relu()
        words = self.words(torch.cat([appearance, torch.rand(batch, WORDS, 954)], -1))
        return torch.cat([objects, words], 1)

    def forward(self, regions: Tensor, previous: Tensor) -> Tensor:
        question = self.question(torch.ones(len(regions), QUESTION, dtype=torch.long))[0]
        nodes = torch.cat([question, regions, self.classifier.weight[previous]], 1)
        states = self.joint(inputs_embeds=nodes)[0]
        steps, words = states[:, -STEPS:], states[:, -STEPS - WORDS : -STEPS]
        return torch.cat([self.classifier(steps), self.query(steps) @ self.key(words).mT], -1)

    @torch.inference_mode()
    def answer(self, _: object) -> None:
        regions, previous = self.embed(1), torch.zeros(1, STEPS, dtype=torch.long)
        for _ in range(STEPS):
            previous = self(regions, previous).argmax(-1) % VOCABULARY

    def trainer(self, batch: int) -> Callable[[object], None]:
        optimizer = torch.optim.Adam(self.parameters(), 1e-4)

        def step(_: object) -> None:
            scores = self(self.embed(batch), torch.zeros(batch, STEPS, dtype=torch.long))
            nn.functional.binary_cross_entropy_with_logits(
                scores, torch.zeros_like(scores)
            ).backward()
            nn.utils.clip_grad_norm_(self.parameters(), 0.25)
            optimizer.step()
            optimizer.zero_grad()

        return step


class BareEncoder:
    """The pretrained encoder alone, on a batch of the given lengths, in the fastest precision."""

    def __init__(self) -> None:
        self.model = AutoModel.from_pretrained(MINILM)
        self.model.embeddings.word_embeddings.requires_grad_(False)

    def run(self, lengths: Sequence[int]) -> Tensor:
        mask = torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]
        with fast_precision(CPU):
            return self.model(1000 * mask, attention_mask=mask)[0]

    def infer(self, lengths: Sequence[int]) -> None:
        with torch.inference_mode():
            self.run(lengths)

    def learn(self, lengths: Sequence[int]) -> None:
        self.model.train()
        self.run(lengths).float().mean().backward()


def smolvlm(longest_edge: int) -> Callable[[tuple[str, str]], object]:
    name = "HuggingFaceTB/SmolVLM-256M-Instruct"
    processor = AutoProcessor.from_pretrained(name, size={"longest_edge": longest_edge})
    processor.image_processor.do_image_splitting = longest_edge > 512
    model = AutoModelForImageTextToText.from_pretrained(name, dtype=torch.bfloat16)

    def answer(asked: tuple[str, str]) -> object:
        photo, question = asked
        content = [{"type": "image"}, {"type": "text", "text": f"{question} Answer briefly."}]
        prompt = processor.apply_chat_template(
            [{"role": "user", "content": content}], add_generation_prompt=True
        )
        inputs = processor(
            text=prompt, images=[Image.open(photo).convert("RGB")], return_tensors="pt"
        )
        return model.generate(**inputs.to(torch.bfloat16), max_new_tokens=12, do_sample=False)

    return answer

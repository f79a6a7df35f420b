"""How close the question's words are to a text, by their pretrained embeddings.

Training cannot bend these numbers, so they carry over to columns and wordings it never saw.
"""

import torch
from torch import Tensor
from torch.nn import functional

from .embeddings import Inputs, TextEmbedding

SIMILARITY_BINS = 8


@torch.no_grad()
def piece_similarities(ids: Tensor, inputs: Inputs, text: TextEmbedding) -> Tensor:
    """[batch, ..., pieces] to [batch, ..., question]: a question piece's best cosine in a text."""
    with torch.autocast(ids.device.type, enabled=False):
        is_content = inputs["question_traits"][..., :1]
        question = functional.normalize(text.pieces(inputs["question_ids"]).float(), dim=-1)
        # Texts are mostly padding, so each row's real pieces are moved to its front.
        flat = ids.flatten(1)
        width = max(int((flat > 0).sum(1).max()), 1)
        places = (flat > 0).to(torch.uint8).argsort(dim=1, descending=True, stable=True)[:, :width]
        kept = flat.gather(1, places)
        pieces = functional.normalize(text.pieces(kept).float(), dim=-1) * (kept > 0)[..., None]
        cosines = pieces @ (question * is_content).transpose(1, 2)
        texts = (places // ids.shape[-1])[..., None].expand_as(cosines)
        best = cosines.new_zeros(len(ids), flat.shape[1] // ids.shape[-1], cosines.shape[-1])
        return best.scatter_reduce_(1, texts, cosines, "amax").view(*ids.shape[:-1], -1)


def binned(similarity: Tensor) -> Tensor:
    """[...] to [..., SIMILARITY_BINS]: ramps, so that 0.5 and 0.7 can mean different things."""
    starts = torch.arange(SIMILARITY_BINS, device=similarity.device) / 10 + 0.15
    return ((similarity[..., None] - starts) * 10).clamp(0, 1)

"""Figure 4: which node may attend to which."""

from enum import IntEnum

from torch import Tensor


class Role(IntEnum):
    PADDING = 0
    FREE = 1  # question words and objects
    OCR = 2
    KNOWLEDGE = 3  # knowledge nodes and facts
    DECODER = 4  # and up: step d has the role DECODER + d


def attention_mask(roles: Tensor, owners: Tensor, constrained: bool) -> Tensor:
    """[batch, nodes, nodes]: True where the row's node may see the column's.

    `owners` gives an OCR node its own number, and a knowledge node that of its OCR node.
    """
    seer, seen = roles[:, :, None], roles[:, None, :]
    # Only later steps see a decoding step, which is why a key/value cache is exact.
    allowed = (seen != Role.PADDING) & ((seen < Role.DECODER) | (seen <= seer))
    if not constrained:
        return allowed
    is_knowledge = roles == Role.KNOWLEDGE
    is_bound = is_knowledge | (roles == Role.OCR)
    with_knowledge = is_knowledge[:, :, None] | is_knowledge[:, None, :]
    strangers = owners[:, :, None] != owners[:, None, :]
    return allowed & ~(is_bound[:, :, None] & is_bound[:, None, :] & with_knowledge & strangers)

"""What was read in a photo."""

from dataclasses import dataclass

# Left, top, right and bottom, as fractions of the photo as it is displayed.
Box = tuple[float, float, float, float]


@dataclass(frozen=True, slots=True)
class Reading:
    """Words in reading order, with a box each if boxes are known."""

    words: tuple[str, ...] = ()
    boxes: tuple[Box, ...] | None = None

"""Opening a photo, however it was saved, as the RGB picture that a viewer would display."""

import math
import os
import struct
import threading
import warnings
from typing import BinaryIO

import numpy as np
from PIL import ExifTags, Image, ImageStat, UnidentifiedImageError

from .errors import InputError
from .limits import MAX_PIXELS, check_limit

PHOTO_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jfif", ".png", ".webp", ".gif", ".bmp"}
    | {".tif", ".tiff", ".heic", ".heif", ".avif"}
)
# A 12-megapixel photo keeps every pixel. Area is bounded apart from length so that a long receipt
# or screenshot stays legible.
LONGEST_SIDE = 16_384
KEPT_PIXELS = 13_000_000

# Named, because Pillow would hand some other formats to outside programs.
_FORMATS = ("JPEG", "PNG", "GIF", "BMP", "WEBP", "TIFF", "AVIF", "HEIF")
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_STRIP_PIXELS = 2_000_000
_pillow_limit_lock = threading.Lock()


def open_photo(
    photo: str | os.PathLike[str] | Image.Image, longest_side: int | None = LONGEST_SIDE
) -> Image.Image:
    """Return an upright RGB copy, no longer than `longest_side` and within `KEPT_PIXELS`.

    `longest_side=None` keeps every pixel. A string is always a path: nothing is fetched.
    A caller's own image is left as it is.
    """
    if isinstance(photo, Image.Image):
        name = str(getattr(photo, "filename", "") or "the photo")
    elif isinstance(photo, str | os.PathLike):
        name = os.fspath(photo)
    else:
        raise InputError(f"a photo must be a path or a PIL image, not {type(photo).__name__}")
    name = name if name.isprintable() and name else repr(name)
    try:
        if isinstance(photo, Image.Image):
            _check_size(photo, name)
            return _as_displayed(photo, longest_side)
        with open(photo, "rb") as file:
            return _as_displayed(_decode(file, name, longest_side), longest_side)
    except InputError:
        raise
    except FileNotFoundError as error:
        hint = "; download the photo first, URLs are not fetched" if "://" in name else ""
        raise InputError(f"{name}: no such file{hint}") from error
    except UnidentifiedImageError as error:
        raise InputError(
            f"{name}: not a JPEG, PNG, WebP, GIF, TIFF, BMP, AVIF or HEIC photo"
        ) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error) as error:
        cause = getattr(error, "strerror", None) or " ".join(str(error).split())
        raise InputError(f"{name}: cannot read the photo: {cause}") from error


def _decode(file: BinaryIO, name: str, longest_side: int | None) -> Image.Image:
    from pillow_heif import register_heif_opener

    register_heif_opener()
    # Pillow's own limit is global and lower than ours, so it is lifted only while we decode.
    with _pillow_limit_lock, warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)  # of damage that either raises or is harmless
        pillow_limit, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, None
        try:
            image = Image.open(file, formats=_FORMATS)
            _check_size(image, name)
            if image.format in ("JPEG", "MPO"):
                image.draft(None, _fitted(image.size, longest_side))
            image.load()
        finally:
            Image.MAX_IMAGE_PIXELS = pillow_limit
    return image


def _check_size(image: Image.Image, name: str) -> None:
    check_limit(name, image.width * image.height, MAX_PIXELS, "pixels")
    if not image.width or not image.height:
        raise InputError(f"{name} has no pixels")


def _fitted(size: tuple[int, int], longest_side: int | None) -> tuple[int, int]:
    if longest_side is None:
        return size
    # A whole factor is the cheapest to reduce by, and JPEG can do so while decoding.
    factor = max(math.ceil(math.sqrt(size[0] * size[1] / KEPT_PIXELS)), max(size) / longest_side)
    return max(1, int(size[0] / factor + 1e-6)), max(1, int(size[1] / factor + 1e-6))


def _as_displayed(image: Image.Image, longest_side: int | None) -> Image.Image:
    # Loading comes first: TIFF turns itself upright then, and drops its orientation tag.
    image.load()
    turn = _UPRIGHT.get(_orientation(image))
    size = _fitted(image.size, longest_side)
    shown = _reduce(image, factor=max(1, max(image.size) // max(size)))
    if max(shown.size) > min(max(size) + 1, longest_side or math.inf):
        shown = shown.resize(size, Image.Resampling.BILINEAR)
    if shown.mode == "RGBA":
        shown = _on_contrasting_ground(shown)
    return shown if turn is None else shown.transpose(turn)


def _orientation(image: Image.Image) -> int:
    try:
        return image.getexif().get(ExifTags.Base.Orientation, 1)
    except (SyntaxError, struct.error):  # Viewers, too, show a photo whose EXIF block is broken.
        return 1


def _reduce(image: Image.Image, factor: int) -> Image.Image:
    """Shrink into RGB or RGBA a strip at a time, so that no second full-size copy is made.

    The result has no metadata, so opening it again cannot turn it twice.
    """
    mode = "RGBA" if image.has_transparency_data else "RGB"
    reduced = Image.new(mode, (-(-image.width // factor), -(-image.height // factor)))
    rows = factor * max(1, _STRIP_PIXELS // (image.width * factor))
    strips = [
        (0, top, image.width, min(top + rows, image.height)) for top in range(0, image.height, rows)
    ]
    is_deep = image.mode.startswith(("I", "F"))
    # Deep grey often uses only part of its range (12 bits, or 0 to 1), so its brightest is white.
    white = max(_values(image.crop(box)).max() for box in strips) if is_deep else 0
    for box in strips:
        strip = image.crop(box)
        if is_deep:
            strip = Image.fromarray(
                (_values(strip) * (255 / (white or 1))).round().astype(np.uint8)
            )
        reduced.paste(strip.convert(mode).reduce(factor), (0, box[1] // factor))
    return reduced


def _values(image: Image.Image) -> np.ndarray:
    return np.nan_to_num(np.asarray(image, dtype=np.float32), posinf=0).clip(min=0)


def _on_contrasting_ground(image: Image.Image) -> Image.Image:
    """Put light artwork on black, and anything else on white."""
    alpha = image.getchannel("A")
    ink = ImageStat.Stat(image.convert("L"), mask=alpha)
    is_light = ink.count[0] > 0 and ink.mean[0] > 170
    ground = Image.new("RGB", image.size, "black" if is_light else "white")
    ground.paste(image, mask=alpha)
    return ground

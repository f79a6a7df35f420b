import random
import struct
import subprocess
import sys
import warnings
import zlib

import numpy as np
import pillow_heif
import pytest
from PIL import ExifTags, Image, ImageDraw, ImageOps

from modeling_ektvqa.errors import InputError
from modeling_ektvqa.photos import PHOTO_SUFFIXES, open_photo

pillow_heif.register_heif_opener()


@pytest.fixture
def clean():
    """No turn or mirror image of it looks the same."""
    image = Image.new("RGB", (96, 64), "white")
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, 47, 31), (200, 30, 30))
    draw.rectangle((48, 48, 95, 63), (10, 10, 90))
    return image


def assert_looks_like(image, expected, tolerance=4):
    assert (image.mode, image.size) == ("RGB", expected.size)
    difference = np.asarray(image, float) - np.asarray(expected.convert("RGB"), float)
    assert np.abs(difference).mean() <= tolerance


def oriented(orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    return exif.tobytes()


def png_claiming(width, height):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", b"")


@pytest.mark.parametrize("suffix", sorted(PHOTO_SUFFIXES))
def test_every_format_under_an_odd_name(clean, tmp_path, suffix):
    path = tmp_path / f"-é 写真 [1] 100%{suffix.upper()}"
    clean.save(path)
    assert_looks_like(open_photo(str(path)), clean)


@pytest.mark.parametrize(
    ("mode", "suffix"),
    [("CMYK", "jpg"), ("CMYK", "tif"), ("P", "png"), ("L", "jpg"), ("LA", "png"), ("1", "tif")],
)
def test_colour_modes(clean, tmp_path, mode, suffix):
    converted = clean.convert(mode)
    converted.save(tmp_path / f"a.{suffix}")
    assert_looks_like(open_photo(tmp_path / f"a.{suffix}"), converted)


@pytest.mark.parametrize(
    ("dtype", "white", "suffix"),
    [("<u2", 65535, "png"), (">u2", 4095, "tif"), ("int32", 65535, "tif"), ("float32", 1, "tif")],
)
def test_deep_grey_is_scaled_not_clipped(clean, tmp_path, dtype, white, suffix):
    grey = clean.convert("L")
    Image.fromarray((np.asarray(grey) / 255 * white).astype(dtype)).save(tmp_path / f"a.{suffix}")
    assert_looks_like(open_photo(tmp_path / f"a.{suffix}"), grey, tolerance=1)


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tif", "heic", "avif"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_orientation_is_applied_once(clean, tmp_path, suffix, orientation):
    clean.save(tmp_path / "reference.png", exif=oriented(orientation))
    expected = ImageOps.exif_transpose(Image.open(tmp_path / "reference.png"))
    path = tmp_path / f"a.{suffix}"
    clean.save(path, exif=oriented(orientation))
    assert_looks_like(open_photo(path), expected)
    assert_looks_like(open_photo(open_photo(path)), expected)
    with open(path, "rb") as file, Image.open(file) as given:
        assert_looks_like(open_photo(given), expected)
        assert_looks_like(open_photo(given), expected)


def test_a_broken_exif_block_does_not_lose_the_photo(clean, tmp_path):
    clean.save(tmp_path / "a.png", exif=b"Exif\0\0nonsense")
    assert_looks_like(open_photo(tmp_path / "a.png"), clean)


@pytest.mark.parametrize("suffix", ["png", "gif"])
@pytest.mark.parametrize(("ink", "ground"), [(0, 255), (255, 0)])
def test_ink_stands_out_from_a_transparent_ground(tmp_path, ink, ground, suffix):
    image = Image.new("RGBA", (40, 40), (ink, ink, ink, 0))
    image.paste((ink, ink, ink, 255), (10, 10, 30, 30))
    image.save(tmp_path / f"a.{suffix}")
    shown = open_photo(tmp_path / f"a.{suffix}")
    assert (shown.getpixel((20, 20)), shown.getpixel((2, 2))) == ((ink,) * 3, (ground,) * 3)


def test_reducing_keeps_the_picture_and_its_shape(clean):
    chance = random.Random(0)
    for _ in range(15):
        image = clean.resize((chance.randint(1, 2500), chance.randint(1, 2500)))
        longest = chance.randint(100, 2500)
        shown = open_photo(image, longest)
        scale = min(1, longest / max(image.size))
        assert max(shown.size) <= longest
        assert shown.size == pytest.approx([side * scale for side in image.size], abs=2)
        assert_looks_like(shown, image.resize(shown.size))


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory from /proc")
def test_48_megapixels_take_less_memory_than_their_pixels(tmp_path):
    Image.new("RGB", (8000, 6000), "teal").save(tmp_path / "a.jpg", exif=oriented(6))
    script = (
        "import sys; from modeling_ektvqa.photos import open_photo\n"
        "peak = lambda: int(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])\n"
        "before = peak(); print(*open_photo(sys.argv[1]).size, peak() - before)"
    )
    output = subprocess.check_output([sys.executable, "-c", script, tmp_path / "a.jpg"])
    width, height, kilobytes = map(int, output.split())
    assert (width, height) == (3000, 4000)
    assert kilobytes * 1024 < 8000 * 6000 * 4


def test_our_pixel_limit_replaces_pillows(tmp_path):
    pillow_limit = Image.MAX_IMAGE_PIXELS
    (tmp_path / "over.png").write_bytes(png_claiming(60_000, 60_000))
    with pytest.raises(InputError, match=r"over\.png has 3,600,000,000 pixels; the limit is"):
        open_photo(tmp_path / "over.png")
    Image.new("1", (16_000, 12_000)).save(tmp_path / "under.png")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert open_photo(tmp_path / "under.png").size == (4000, 3000)
    assert pillow_limit == Image.MAX_IMAGE_PIXELS


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "gif", "tif", "heic", "avif"])
@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("kept", [0, 0.01, 0.5])
def test_a_truncated_file_is_named(tmp_path, suffix, kept):
    path = tmp_path / f"cut.{suffix}"
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (64, 64, 3), np.uint8)).save(path)
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * kept)])
    with pytest.raises(InputError, match=rf"^.*cut\.{suffix}: .+\Z"):
        open_photo(path)


def test_what_is_no_photo_is_named(tmp_path):
    (tmp_path / "notes.jpg").write_text("not a photo")
    for given, message in [
        (tmp_path / "notes.jpg", "notes.jpg: not a JPEG"),
        (tmp_path / "gone.jpg", "gone.jpg: no such file"),
        (tmp_path / "two\nlines.jpg", r"two\\nlines"),
        (tmp_path, "directory"),
        ("https://photos.invalid/a.jpg", "URLs are not fetched"),
        (Image.new("RGB", (0, 5)), "no pixels"),
        (7, "not int"),
    ]:
        with pytest.raises(InputError, match=message):
            open_photo(given)

import numpy as np
import pytest
from safetensors.numpy import save_file

from modeling_ektvqa.errors import InputError
from modeling_ektvqa.regions import load_regions

ARRAYS = {
    "object_features": np.arange(16, dtype=np.float32).reshape(2, 8),
    "object_boxes": np.array([[0, 0, 0.5, 0.5], [0.25, 0.5, 1, 1]]),
    "word_features": np.zeros((0, 8), np.float32),
}


def test_both_formats_give_the_arrays_and_distinct_labels(tmp_path):
    np.savez(tmp_path / "a.npz", **ARRAYS, labels=["café", "stop sign", "café"])
    labels = np.frombuffer("café\nstop sign".encode(), np.uint8)
    save_file({**ARRAYS, "labels": labels}, tmp_path / "a.safetensors")
    for name in ("a.npz", "a.safetensors"):
        regions = load_regions(tmp_path / name)
        assert regions.labels == ("café", "stop sign")
        assert regions.object_features.dtype == regions.word_features.dtype == np.float16
        for key, array in ARRAYS.items():
            np.testing.assert_array_equal(getattr(regions, key), array)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"word_features": None}, "has no word_features"),
        ({"word_features": np.zeros((1, 4))}, "4 wide"),
        ({"object_features": np.zeros(8)}, "two dimensions"),
        ({"object_features": np.full((2, 8), np.nan)}, "not finite"),
        ({"object_boxes": np.zeros((3, 4))}, r"\(2, 4\), not \(3, 4\)"),
        ({"object_boxes": ARRAYS["object_boxes"] * 640}, "fractions"),
        ({"labels": np.array([3, 7])}, "class names"),
        ({"labels": np.array([{}])}, "allow_pickle"),
    ],
)
def test_bad_arrays_are_named(tmp_path, change, message):
    arrays = {key: array for key, array in (ARRAYS | change).items() if array is not None}
    np.savez(tmp_path / "a.npz", **arrays)
    with pytest.raises(InputError, match=rf"a\.npz: .*{message}"):
        load_regions(tmp_path / "a.npz")


@pytest.mark.parametrize("name", ["a.npz", "a.safetensors", "a.pkl"])
def test_missing_and_broken_files_are_named(tmp_path, name):
    with pytest.raises(InputError, match=name):
        load_regions(tmp_path / name)
    (tmp_path / name).write_text("nonsense")
    with pytest.raises(InputError, match=name):
        load_regions(tmp_path / name)

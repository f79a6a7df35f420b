import numpy as np
import pytest
from PIL import Image
from safetensors.torch import load_file, save_file
from transformers import AutoConfig, AutoModelForObjectDetection, BertConfig, ResNetConfig

from modeling_ektvqa.errors import InputError
from modeling_ektvqa.looking import Detector


@pytest.fixture(scope="module")
def detector():
    return Detector()


def save_small_detector(folder, model_type):
    backbone = ResNetConfig(
        embedding_size=8, hidden_sizes=[8, 8, 16, 24], depths=[1] * 4, out_indices=[2, 3, 4]
    )
    sizes = {"d_model": 32, "encoder_layers": 1, "decoder_layers": 2, "num_queries": 10}
    config = AutoConfig.for_model(model_type, backbone_config=backbone, encoder_ffn_dim=8, **sizes)
    AutoModelForObjectDetection.from_config(config).save_pretrained(folder)


def test_a_real_photo(detector, shared_data):
    image = Image.open(shared_data / "textvqa/official_sample/images/005635e119b9f32f.jpg")
    regions = detector.look(image, [])
    assert regions.labels == ("airplane",)
    assert regions.object_boxes[0] == pytest.approx([0.05, 0.3, 0.88, 0.68], abs=0.05)
    assert regions.object_features.shape == (100, 2048)
    assert regions.word_features.shape == (0, 2048)
    assert regions.object_features.dtype == regions.word_features.dtype == np.float16


def test_word_features_describe_what_is_in_their_box(detector):
    image = Image.new("RGB", (800, 200), "grey")
    for left, colour in [(80, "red"), (340, "blue"), (600, "red")]:
        image.paste(colour, (left, 40, left + 120, 160))
    boxes = [(left / 800, 0.2, (left + 120) / 800, 0.8) for left in (80, 340, 600)]
    red, blue, other_red = detector.look(image, boxes).word_features.astype(float)
    assert np.linalg.norm(red - other_red) < np.linalg.norm(red - blue)


@pytest.mark.parametrize("model_type", ["detr", "conditional_detr", "deformable_detr"])
def test_the_detr_family_from_a_folder(tmp_path, model_type):
    save_small_detector(tmp_path, model_type)
    regions = Detector(tmp_path, max_objects=5).look(Image.new("L", (900, 1)), [(0, 0, 1, 1)])
    assert (regions.object_features.shape, regions.word_features.shape) == ((5, 24), (1, 24))
    assert 0 <= regions.object_boxes.min() <= regions.object_boxes.max() <= 1


def test_missing_weights_are_refused(tmp_path):
    save_small_detector(tmp_path, "detr")
    weights = load_file(tmp_path / "model.safetensors")
    del weights["class_labels_classifier.bias"]
    save_file(weights, tmp_path / "model.safetensors")
    with pytest.raises(InputError, match="lacks 1 weights"):
        Detector(tmp_path)


def test_another_kind_of_model_is_refused(tmp_path):
    BertConfig().save_pretrained(tmp_path)
    with pytest.raises(InputError, match="model_type is bert, not detr"):
        Detector(tmp_path)

"""Objects and appearance, from a detector of the DETR family."""

import os
from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np
import torch
from PIL import Image
from safetensors import SafetensorError
from torch.nn.functional import grid_sample
from transformers import AutoConfig, AutoModelForObjectDetection, PreTrainedConfig
from transformers.utils import logging

from .errors import InputError
from .photos import open_photo
from .regions import Regions
from .scene import Box
from .settings import DEFAULT_DETECTOR

_MODEL_TYPES = ("detr", "conditional_detr", "deformable_detr")
_RESNET_DEPTHS = {"resnet50": [3, 4, 6, 3], "resnet101": [3, 4, 23, 3]}
# Little more than half the time of DETR's own 800 and 1333. At 480 the labels get worse.
_SHORT_SIDE, _LONG_SIDE = 640, 1067
_MEAN, _DEVIATION = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
_LABEL_THRESHOLD = 0.5
_SAMPLES_A_SIDE = 4


class Detector:
    def __init__(
        self, name_or_folder: str | os.PathLike[str] = DEFAULT_DETECTOR, max_objects: int = 100
    ) -> None:
        self.name = os.fspath(name_or_folder)
        self.max_objects = max_objects
        self.model = _load_model(self.name)

    @torch.inference_mode()
    def look(self, image: Image.Image, word_boxes: Sequence[Box] | np.ndarray) -> Regions:
        """Keep the best `max_objects` regions however unsure, and name only the confident ones."""
        feature_maps = []
        with self.model.model.backbone.register_forward_hook(
            lambda _module, _inputs, stages: feature_maps.append(stages[-1][0])
        ):
            output = self.model(pixel_values=_pixel_values(image).to(self.model.device))

        logits = output.logits[0]
        # Only DETR itself has a last class for "no object".
        is_detr = self.model.config.model_type == "detr"
        scores, classes = (logits.softmax(-1)[:, :-1] if is_detr else logits.sigmoid()).max(-1)
        best = scores.argsort(descending=True, stable=True)[: self.max_objects]
        centres, sizes = output.pred_boxes[0, best].chunk(2, dim=-1)
        boxes = torch.cat([centres - sizes / 2, centres + sizes / 2], dim=-1).clamp(0, 1)
        confident = classes[best][scores[best] >= _LABEL_THRESHOLD].tolist()
        words = boxes.new_tensor(np.asarray(word_boxes)).reshape(-1, 4)
        return Regions(
            object_features=_pool(feature_maps[0], boxes),
            object_boxes=boxes.cpu().numpy(),
            labels=tuple(dict.fromkeys(self.model.config.id2label[index] for index in confident)),
            word_features=_pool(feature_maps[0], words),
        )


def _pixel_values(image: Image.Image) -> torch.Tensor:
    image = open_photo(image)
    scale = min(_SHORT_SIDE / min(image.size), _LONG_SIDE / max(image.size))
    size = (max(32, round(image.width * scale)), max(32, round(image.height * scale)))
    pixels = torch.from_numpy(np.array(image.resize(size, Image.Resampling.BILINEAR))) / 255
    return ((pixels - torch.tensor(_MEAN)) / torch.tensor(_DEVIATION)).permute(2, 0, 1)[None]


def _pool(feature_map: torch.Tensor, boxes: torch.Tensor) -> np.ndarray:
    """Average a [1, D, H, W] map over a grid of points in each of [K, 4] boxes, giving [K, D]."""
    steps = (torch.arange(_SAMPLES_A_SIDE, device=boxes.device) + 0.5) / _SAMPLES_A_SIDE
    points = torch.lerp(boxes[:, None, :2], boxes[:, None, 2:], torch.cartesian_prod(steps, steps))
    samples = grid_sample(
        feature_map, 2 * points[None] - 1, padding_mode="border", align_corners=False
    )
    return samples[0].mean(-1).T.contiguous().half().cpu().numpy()


def _load_model(name: str) -> Any:
    # The load report lists harmless batch-norm counters; what matters in it is checked below.
    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()
    try:
        settings, _ = PreTrainedConfig.get_config_dict(name)
        if settings.get("model_type") not in _MODEL_TYPES:
            raise ValueError(
                f"its model_type is {settings.get('model_type')}, not {' or '.join(_MODEL_TYPES)}"
            )
        key_mapping = _replace_timm_backbone(settings)
        model, report = AutoModelForObjectDetection.from_pretrained(
            name,
            config=AutoConfig.for_model(**settings),
            key_mapping=key_mapping,
            use_safetensors=True,
            dtype=torch.float32,
            output_loading_info=True,
        )
    except (OSError, ValueError, ImportError, SafetensorError) as error:
        cause = str(error).strip().splitlines()[0]
        raise InputError(f"{name}: cannot load the detector: {cause}") from error
    finally:
        logging.set_verbosity(verbosity)
    # transformers only warns of these, and leaves them random.
    if missing := sorted(report["missing_keys"]):
        raise InputError(f"{name}: the detector lacks {len(missing)} weights, such as {missing[0]}")
    return model.eval()


def _replace_timm_backbone(settings: dict[str, Any]) -> dict[str, str] | None:
    """Swap timm's ResNet for transformers' own, and return how the weights are to be renamed."""
    given = settings.get("backbone_config") or {}
    if given.get("model_type", "timm_backbone") != "timm_backbone":
        return None
    backbone = given.get("backbone") or settings.get("backbone") or "resnet50"
    if backbone not in _RESNET_DEPTHS or settings.get("dilation"):
        raise ValueError(f"its backbone must be {' or '.join(_RESNET_DEPTHS)}, without dilation")
    first_stage = 2 if settings["model_type"] == "deformable_detr" else 1
    for key in ("backbone", "backbone_kwargs", "use_timm_backbone", "use_pretrained_backbone"):
        settings.pop(key, None)
    settings["backbone_config"] = AutoConfig.for_model(
        "resnet", depths=_RESNET_DEPTHS[backbone], out_indices=list(range(first_stage, 5))
    )

    names = {"conv1": "embedder.embedder.convolution", "bn1": "embedder.embedder.normalization"}
    parts = {"downsample.0": "shortcut.convolution", "downsample.1": "shortcut.normalization"}
    for layer in range(3):
        parts[f"conv{layer + 1}"] = f"layer.{layer}.convolution"
        parts[f"bn{layer + 1}"] = f"layer.{layer}.normalization"
    for stage, depth in enumerate(_RESNET_DEPTHS[backbone]):
        for block, (old, new) in product(range(depth), parts.items()):
            names[f"layer{stage + 1}.{block}.{old}"] = (
                f"encoder.stages.{stage}.layers.{block}.{new}"
            )
    return {
        f"backbone.conv_encoder.model.{old}.": f"backbone.model.{new}."
        for old, new in names.items()
    }

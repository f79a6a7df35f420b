"""Model-written questions about made-up catalogues, which teach the model to answer from facts."""

from .generator import generate
from .scenes import misread, scene_with

__all__ = ["generate", "misread", "scene_with"]

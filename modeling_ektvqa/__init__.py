"""All that an EKTVQA checkpoint needs to run. Names load on first use, and torch with them."""

import importlib
from typing import Any

_MODULES = {
    "EKTVQAConfig": "configuration_ektvqa",
    "EKTVQAModel": "modeling_ektvqa",
    "EKTVQAPipeline": "pipeline_ektvqa",
    "EKTVQAProcessor": "processing_ektvqa",
    "InputError": "errors",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f".{_MODULES[name]}", __name__), name)

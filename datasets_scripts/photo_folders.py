"""Finds the photos that a question file names."""

import os
from functools import cached_property

_FOLDERS = (
    *("", "images", "train_images", "test_images", "train_val_images/train_images"),
    *("ST-VQA", "test_task1_imgs", "test_task2_imgs", "test_task3_imgs"),
)
_SUFFIXES = (".jpg", ".jpeg", ".png", ".JPG", ".JPEG", ".PNG")


class PhotoFolders:
    """The folder of a question file, and those that the official archives unpack into."""

    def __init__(self, folder: str) -> None:
        self.folder = os.path.abspath(folder)
        self._found: dict[str, str] = {}

    def given(self, name: str) -> str:
        """The absolute form of a path that a user wrote, perhaps on Windows."""
        path = os.path.abspath(os.path.join(self.folder, os.path.expanduser(name)))
        if "\\" in name and not os.path.exists(path):
            return os.path.abspath(os.path.join(self.folder, name.replace("\\", "/")))
        return path

    def find(self, name: str) -> str:
        """Where an official file's photo is; if nowhere, where it was expected."""
        if name not in self._found:
            # Text-KVQA calls every photo .jpg, whatever it is.
            names = [name, *(os.path.splitext(name)[0] + suffix for suffix in _SUFFIXES)]
            paths = (os.path.join(root, each) for each in names for root in self._roots)
            self._found[name] = self.given(next(filter(os.path.isfile, paths), name))
        return self._found[name]

    @cached_property
    def _roots(self) -> list[str]:
        return list(filter(os.path.isdir, (os.path.join(self.folder, name) for name in _FOLDERS)))

"""The photos in a user's folder."""

from pathlib import Path

from modeling_ektvqa.errors import InputError
from modeling_ektvqa.photos import PHOTO_SUFFIXES


def photos_in(folder: Path) -> list[Path]:
    """Subfolders count. Hidden files, such as macOS's "._" twins, do not."""
    photos = sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in PHOTO_SUFFIXES
        and not path.is_dir()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )
    if not photos:
        raise InputError(f"{folder}: there are no photos in it")
    return photos

"""Shop chains, brands and large operators from the name-suggestion-index package."""

import json
import re
import tarfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from modeling_ektvqa.entities import Entity
from modeling_ektvqa.errors import InputError

SOURCE = "name-suggestion-index"
_ID_TAGS = {
    "brands": "brand:wikidata",
    "operators": "operator:wikidata",
    "transit": "network:wikidata",
}
_NAME_TAGS = {
    "brands": ("brand", "brand:en", "brand:short"),
    "operators": ("operator", "operator:en"),
    "transit": ("network", "network:en"),
}
_ENGLISH_SPEAKING = {"001", "us", "gb", "ca", "au", "nz", "ie"}
_LOCAL_BODY = re.compile(
    r"school|district|municipal|county|council|commune|diocese|cooperative|\b(city|town) (in|of)\b",
    re.IGNORECASE,
)
# The package has no measure of fame. The number of web accounts that Wikidata lists stands in.
_OPERATOR_MIN_ACCOUNTS = 4
_ACCOUNTS_OF_THE_FAMOUS = 8


def read_chains(tarball: Path) -> Iterator[Entity]:
    index, wikidata = _read_package(tarball)
    listings: dict[str, list[tuple[str, dict[str, Any]]]] = defaultdict(list)
    for category, content in index.items():
        tree = category.split("/")[0]
        for item in content["items"] if tree in _ID_TAGS else ():
            listings[item["tags"].get(_ID_TAGS[tree], "")].append((category, item))
    for wikidata_id, listed in listings.items():
        record = wikidata.get(wikidata_id, {})
        if "label" in record and (entity := _to_entity(wikidata_id, record, listed)):
            yield entity


def _read_package(tarball: Path) -> tuple[dict[str, Any], dict[str, Any]]:
    try:
        with tarfile.open(tarball) as archive:
            index = _read_member(archive, "package/dist/json/nsi.min.json")
            wikidata = _read_member(archive, "package/dist/wikidata/wikidata.min.json")
        return index["nsi"], wikidata["wikidata"]
    except (OSError, EOFError, KeyError, tarfile.TarError) as error:
        cause = str(error).splitlines()[0]
        raise InputError(f"{tarball}: not a name-suggestion-index tarball ({cause})") from error


def _read_member(archive: tarfile.TarFile, name: str) -> dict[str, Any]:
    member = archive.extractfile(name)
    if member is None:
        raise KeyError(name)
    return json.load(member)


def _to_entity(
    wikidata_id: str, record: dict[str, Any], listed: list[tuple[str, dict[str, Any]]]
) -> Entity | None:
    description = record.get("description", "")
    accounts = len(record.get("identities", ()))
    is_brand = any(category.startswith("brands/") for category, _ in listed)
    if not is_brand and (accounts < _OPERATOR_MIN_ACCOUNTS or _LOCAL_BODY.search(description)):
        return None
    regions = {
        str(place)[:3].strip("-")
        for _, item in listed
        for place in item["locationSet"].get("include", ())
    }
    prior = 0.5 + 0.4 * min(accounts / _ACCOUNTS_OF_THE_FAMOUS, 1)
    prior += 0.2 * is_brand + 0.2 * bool(regions & _ENGLISH_SPEAKING)
    aliases = [
        item["tags"][tag]
        for category, item in listed
        for tag in _NAME_TAGS[category.split("/")[0]]
        if tag in item["tags"]
    ]
    return Entity(
        name=record["label"],
        description=description or listed[0][0].split("/")[-1].replace("_", " "),
        aliases=tuple(aliases),
        prior=round(prior, 2),
        source=SOURCE,
        id=wikidata_id,
    )

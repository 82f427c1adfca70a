"""Reads a Tiled file of either syntax into plain dictionaries and lists, with no help from Sightline's own reader."""
import base64
import json
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

Record = dict[str, Any]
LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")


def record_of(element: ElementTree.Element) -> Record:
    """Attributes by name, text under `#text`, and a list of children under each `<tag>`. Layers keep their order."""
    record: Record = dict(element.attrib)
    if element.text and len(element) == 0 and (element.text.strip() or element.tag in ("property", "item", "text")):
        record["#text"] = element.text
    for child in element:
        is_layer = child.tag in LAYER_TAGS and element.tag != "tile"
        entry = record_of(child) | ({"#tag": child.tag} if is_layer else {})
        record.setdefault("<layers>" if is_layer else f"<{child.tag}>", []).append(entry)
    return record


def read_tiled_file(file: Path) -> Record:
    content = file.read_bytes()
    return record_of(ElementTree.fromstring(content)) if content.lstrip().startswith(b"<") else json.loads(content)


def records_in(value: Any) -> Iterator[Record]:
    """At any depth, and each before those that it holds."""
    if isinstance(value, dict):
        yield value
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from records_in(part)


def gids_of(holder: Record, encoding: str, compression: str) -> list[int] | None:
    """The cells of a layer's data or of a chunk. None for zstd, which Python's library lacks."""
    stored = holder.get("data", holder.get("#text", ""))
    if isinstance(stored, list):
        return stored
    if encoding == "csv":
        return [int(gid) for gid in stored.split(",") if gid.strip()]
    if encoding != "base64":
        return [int(tile.get("gid", 0)) for tile in holder.get("<tile>", [])]
    if compression == "zstd":
        return None
    packed = base64.b64decode(stored)
    words = zlib.decompress(packed, wbits=32 + zlib.MAX_WBITS) if compression else packed
    return list(struct.unpack(f"<{len(words) // 4}I", words))

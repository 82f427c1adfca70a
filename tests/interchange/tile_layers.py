"""Reads the tile layers of a TMX map, with no help from Sightline."""
import base64
import struct
import xml.etree.ElementTree as xml
import zlib
from pathlib import Path

Cell = tuple[int, int]
Tile = tuple[str, int, int]  # The tileset's name, the id and the flips.
NUMBER_BITS = 0x0FFFFFFF


def cells_of(layer: xml.Element) -> dict[Cell, int]:
    """The gid of each cell that has one."""
    (data,) = layer.findall("data")
    cells: dict[Cell, int] = {}
    for part in data.findall("chunk") or [data]:
        if data.get("encoding") == "csv":
            gids = tuple(int(word) for word in (part.text or "").split(",") if word.strip())
        else:
            stored = base64.b64decode(part.text or "")
            raw = zlib.decompress(stored, 32 + zlib.MAX_WBITS) if data.get("compression") else stored
            gids = struct.unpack(f"<{len(raw) // 4}I", raw)
        left, top, width = int(part.get("x", 0)), int(part.get("y", 0)), int(part.get("width", layer.attrib["width"]))
        cells.update({(left + at % width, top + at // width): gid for at, gid in enumerate(gids) if gid})
    return cells


def tiles_by_layer(file: Path) -> dict[str, dict[Cell, Tile]]:
    """In a form that does not depend on how the map numbers its tiles."""
    root = xml.parse(file).getroot()
    tilesets = [(int(used.attrib["firstgid"]), used.get("name") or Path(used.attrib["source"]).stem)
                for used in root.findall("tileset")]

    def tile_of(gid: int) -> Tile:
        first, name = max(tileset for tileset in tilesets if tileset[0] <= gid & NUMBER_BITS)
        return name, (gid & NUMBER_BITS) - first, gid & ~NUMBER_BITS

    return {layer.attrib["name"]: {cell: tile_of(gid) for cell, gid in cells_of(layer).items()} for layer in root.iter("layer")}

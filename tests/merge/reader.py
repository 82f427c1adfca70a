"""Reads a map back into facts, and refuses one that is not valid. A link is read as the id that it holds."""
import base64
import json
import struct
import zlib
from typing import Any

from model import EXTERNAL, FRAME, LAYERS, MISSING, PARENT, TILE, Dialect, Facts, Frame, Spot, Thing, World
from tmx import DEFAULTS, from_tmx
from writer import COMMENTS, FLIP_SHIFT, Document

USUAL = DEFAULTS | {"orientation": "orthogonal", "renderorder": "right-down", "tilewidth": TILE, "tileheight": TILE}
# The keys that are not plain fields, and so are read one by one or are of no interest.
STRUCTURE = {
    "map": {"type", "version", "tiledversion", "width", "height", "infinite", "nextlayerid", "nextobjectid", "layers",
            "tilesets"},
    "tileset": {"firstgid", "source", "columns", "tilecount", "image", "imagewidth", "imageheight", "tiles"},
    "object": {"id", "x", "y", "gid"},
    "tilelayer": {"id", "type", "x", "y", "width", "height", "startx", "starty", "data", "chunks", "encoding",
                  "compression"},
    "objectgroup": {"id", "type", "x", "y", "objects"},
    "imagelayer": {"id", "type", "x", "y", "offsetx", "offsety"},
    "group": {"id", "type", "x", "y", "layers"},
}


class InvalidMap(Exception):
    """Its arguments are the kind of fault and the details."""


def require(holds: bool, kind: str, details: object) -> None:
    if not holds:
        raise InvalidMap(kind, str(details))


def unique(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        raise InvalidMap("something is there twice", str([key for key, _ in pairs]))
    return found


def properties(document: Document) -> Facts:
    return unique([(("property", entry["name"]), (entry.get("type", "string"), entry["value"]))
                   for entry in document.get("properties", [])])


class Reader:
    def __init__(self, dialect: Dialect) -> None:
        self.world = World(dialect)
        self.pictures: dict[int, tuple[str, Spot]] = {}

    def add(self, kind: str, parent: str, document: Document, uid: str = "") -> tuple[str, Facts]:
        uid = uid or f"result-{kind}-{len(self.world.things)}"
        require(uid not in self.world.things, "something is there twice", uid)
        facts = properties(document) | ({PARENT: parent} if parent else {})
        for key, value in document.items():
            if key == COMMENTS:
                facts |= unique([(("comment", text), True) for text in value])
            elif key == "editorsettings":
                facts |= {("editor", name): setting for name, setting in value.items()}
            elif key != "properties" and key not in STRUCTURE[kind] and USUAL.get(key) != value:
                facts["field", key] = value
        if "id" in document:
            self.world.ids[uid] = document["id"]
        self.world.things[uid] = Thing(kind, facts)
        return uid, facts

    def tileset(self, document: Document) -> None:
        uid, facts = self.add("tileset", "tilesets", document, document.get("source") or document["name"])
        tiles = unique([(tile["id"], tile) for tile in document.get("tiles", [])])
        if "image" in document:
            columns, rows = document["imagewidth"] // TILE, document["imageheight"] // TILE
            facts |= {("columns",): columns, ("rows",): rows}
            stated = document["columns"], document["tilecount"], document["image"]
            require(stated == (columns, columns * rows, f"{uid}.png"), "a sheet does not fit its image", uid)
        elif uid not in EXTERNAL:
            facts |= unique([(("image", tile["image"]), True) for tile in tiles.values() if "image" in tile])
            self.world.ids |= {f"{uid}/{tile.get('image')}": number for number, tile in tiles.items()}
        spots = {number: spot for spot, number in self.world.tiles(uid).items()}
        for number, tile in tiles.items():
            frames = [(frame["tileid"], frame["duration"]) for frame in tile.get("animation", [])]
            require(spots.keys() >= {number, *dict(frames)}, "tile data names no tile", f"tile {number} of {uid}")
            facts |= {("tile", spots[number], *key): value for key, value in properties(tile).items()}
            if frames:
                facts["tile", spots[number], "animation"] = tuple((spots[shown], time) for shown, time in frames)
        first = document["firstgid"]
        # Nobody can know how many gids a missing tileset needs.
        self.pictures = {gid: tile for gid, tile in self.pictures.items() if gid < first or tile[0] != MISSING}
        require(first > max(self.pictures, default=0), "the gids of two tilesets overlap", uid)
        self.pictures |= {first + number: (uid, spot) for number, spot in spots.items()}

    def picture(self, gid: int, where: str) -> Any:
        number = gid & (1 << FLIP_SHIFT) - 1
        if number not in self.pictures:
            raise InvalidMap("a gid has no tile", f"{number} in {where}")
        return *self.pictures[number], gid >> FLIP_SHIFT

    def position(self, x: float, y: float) -> Facts:
        return {("x",): x + self.world.frame.left * TILE, ("y",): y + self.world.frame.top * TILE}

    def cells(self, layer: Document) -> Facts:
        form = layer.get("compression") or layer.get("encoding", "csv")
        facts: Facts = {("format",): form}
        if self.world.dialect.infinite:
            parts = [(Frame(c["x"], c["y"], c["width"], c["height"]), c["data"]) for c in layer.get("chunks", [])]
        else:
            size = layer["width"], layer["height"]
            require(size == self.world.frame[2:], "a layer has another size than the map", layer["name"])
            parts = [(self.world.frame, layer["data"])]
        for area, data in parts:
            if form != "csv":
                packed = zlib.decompress(base64.b64decode(data)) if form == "zlib" else base64.b64decode(data)
                data = struct.unpack(f"<{len(packed) // 4}I", packed)
            require(len(data) == area.width * area.height, "a layer has the wrong number of cells", layer["name"])
            for index, gid in enumerate(data):
                if gid:
                    key = "cell", area.left + index % area.width, area.top + index // area.width
                    facts[key] = self.picture(gid, layer["name"])
        return facts

    def layer(self, document: Document, parent: str) -> None:
        uid, facts = self.add(document["type"], parent, document)
        if document["type"] == "tilelayer":
            facts |= self.cells(document)
        elif document["type"] == "imagelayer":
            facts |= self.position(document.get("offsetx", 0), document.get("offsety", 0))
        for child in document.get("layers", []):
            self.layer(child, uid)
        for child in document.get("objects", []):
            _, facts = self.add("object", uid, child)
            facts |= self.position(child["x"], child["y"])
            if "gid" in child:
                facts["gid",] = self.picture(child["gid"], f"an object of {document['name']}")

    def check_ids(self, kinds: tuple[str, ...], counter: int | None) -> None:
        uids = self.world.of(*kinds)
        ids = [self.world.ids[uid] for uid in uids if uid in self.world.ids]
        require(len(set(ids)) == len(ids), "an id is used twice", ids)
        if self.world.dialect.has_ids(kinds[0]):
            require(len(ids) == len(uids) and counter is not None, "an id or a counter is missing", kinds[0])
        require(counter is None or max(ids, default=0) < counter, "an id is not below its counter", f"{ids}, {counter}")

    def map(self, document: Document, frames: list[Frame]) -> World:
        size = document["width"], document["height"]
        require(document["infinite"] == self.world.dialect.infinite, "the map is of another kind", "infinite")
        _, facts = self.add("map", "", document, "map")
        facts[FRAME] = next((frame for frame in frames if frame[2:] == size), Frame(0, 0, *size))
        for tileset in document.get("tilesets", []):
            self.tileset(tileset)
        for layer in document.get("layers", []):
            self.layer(layer, "map")
        self.check_ids(LAYERS, document.get("nextlayerid"))
        self.check_ids(("object",), document.get("nextobjectid"))
        return self.world


def read_map(data: bytes, dialect: Dialect, frames: list[Frame]) -> World:
    """The map is taken to lie in the first of the frames that has its size."""
    try:
        text = data.decode()
        document = from_tmx(text) if dialect.xml else json.loads(text, object_pairs_hook=unique)
        return Reader(dialect).map(document, frames)
    except (ValueError, SyntaxError, KeyError, TypeError, zlib.error, struct.error) as error:
        raise InvalidMap("the file cannot be read", repr(error)) from error

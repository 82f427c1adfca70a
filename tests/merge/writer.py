"""Spells a world as Tiled's JSON document. `tmx.py` turns that into XML."""
import base64
import struct
import zlib
from typing import Any

from model import EXTERNAL, TILE, Facts, Frame, World

Document = dict[str, Any]
COMMENTS = "#comments"
FLIP_SHIFT = 29


def sheet_fields(name: str, columns: int, rows: int) -> Document:
    return {"columns": columns, "tilecount": columns * rows, "image": f"{name}.png", "imagewidth": columns * TILE,
            "imageheight": rows * TILE}


class Writer:
    def __init__(self, world: World) -> None:
        self.world = world
        self.families = world.families()
        self.tiles = {uid: world.tiles(uid) for uid in world.of("tileset")}
        self.first_gids: dict[str, int] = {}
        first = 1
        for uid, tiles in self.tiles.items():
            self.first_gids[uid] = first
            first += max(tiles.values()) + 1

    def gid(self, picture: Any) -> int:
        if picture is None:
            return 0
        tileset, spot, flips = picture
        return int(self.first_gids[tileset] + self.tiles[tileset][spot] | flips << FLIP_SHIFT)

    def property(self, name: str, kind: str, value: Any) -> Document:
        return {"name": name, "type": kind, "value": self.world.ids[value] if kind == "object" else value}

    def common(self, uid: str, defaults: Document) -> Document:
        thing = self.world.things[uid]
        numbered = thing.kind not in ("map", "tileset") and self.world.dialect.has_ids(thing.kind)
        document: Document = ({"id": self.world.ids[uid]} if numbered else {}) | defaults
        for key in sorted(key for key in thing.facts if key[0] in ("field", "property", "comment", "editor")):
            value = thing.facts[key]
            if key[0] == "field":
                document[key[1]] = value
            elif key[0] == "property":
                document.setdefault("properties", []).append(self.property(key[1], *value))
            elif key[0] == "comment":
                document.setdefault(COMMENTS, []).append(key[1])
            else:
                document.setdefault("editorsettings", {})[key[1]] = value
        return document

    def position(self, facts: Facts) -> tuple[float, float]:
        return facts["x",] - self.world.frame.left * TILE, facts["y",] - self.world.frame.top * TILE

    def object(self, uid: str) -> Document:
        facts = self.world.facts(uid)
        x, y = self.position(facts)
        gid = {"gid": self.gid(facts["gid",])} if ("gid",) in facts else {}
        return self.common(uid, {"name": "", "type": "", **gid, "x": x, "y": y, "width": 0, "height": 0,
                                 "rotation": 0, "visible": True})

    def data(self, facts: Facts, area: Frame) -> list[int] | str:
        gids = [self.gid(facts.get(("cell", x, y))) for x, y in area.cells()]
        if facts["format",] == "csv":
            return gids
        packed = struct.pack(f"<{len(gids)}I", *gids)
        return base64.b64encode(zlib.compress(packed) if facts["format",] == "zlib" else packed).decode()

    def cells(self, facts: Facts) -> Document:
        frame = self.world.frame
        document: Document = {"width": frame.width, "height": frame.height}
        if facts["format",] != "csv":
            document |= {"encoding": "base64", "compression": "zlib" if facts["format",] == "zlib" else ""}
        if not self.world.dialect.infinite:
            return document | {"data": self.data(facts, frame)}
        side = self.world.facts("map").get(("editor", "chunksize"), {"width": 16})["width"]
        corners = sorted({(key[2] // side * side, key[1] // side * side) for key in facts if key[0] == "cell"})
        if not self.world.dialect.xml:
            rows, columns = zip(*corners or [(0, 0)])
            document |= {"startx": min(columns), "starty": min(rows), "width": max(columns) - min(columns) + side,
                         "height": max(rows) - min(rows) + side}
        return document | {"chunks": [
            {"x": x, "y": y, "width": side, "height": side, "data": self.data(facts, Frame(x, y, side, side))}
            for y, x in corners]}

    def layer(self, uid: str) -> Document:
        kind, facts = self.world.things[uid].kind, self.world.facts(uid)
        document = self.common(uid, {"type": kind, "name": "", "x": 0, "y": 0, "opacity": 1, "visible": True})
        children = self.families.get(uid, [])
        if kind == "tilelayer":
            return document | self.cells(facts)
        if kind == "objectgroup":
            return document | {"draworder": "topdown", "objects": [self.object(child) for child in children]}
        if kind == "group":
            return document | {"layers": [self.layer(child) for child in children]}
        x, y = self.position(facts)
        return document | ({"offsetx": x, "offsety": y} if x or y else {})

    def tileset(self, uid: str) -> Document:
        if uid in EXTERNAL:
            return {"firstgid": self.first_gids[uid], "source": uid}
        numbers, (columns, rows) = self.tiles[uid], self.world.sheet(uid)
        tiles: dict[int, Document] = {}
        facts = self.world.facts(uid)
        for key in sorted((key for key in facts if key[0] in ("image", "tile")), key=str):
            tile = tiles.setdefault(numbers[key[1]], {"id": numbers[key[1]]})
            if key[0] == "image":
                tile |= {"image": key[1], "imagewidth": TILE, "imageheight": TILE}
            elif key[2] == "property":
                tile.setdefault("properties", []).append(self.property(key[3], *facts[key]))
            else:
                tile["animation"] = [{"tileid": numbers[spot], "duration": time} for spot, time in facts[key]]
        document = self.common(uid, {"firstgid": self.first_gids[uid], "name": "", "tilewidth": TILE,
                                     "tileheight": TILE, "margin": 0, "spacing": 0})
        document |= sheet_fields(uid, columns, rows) if columns else {"columns": 0, "tilecount": len(numbers)}
        return document | ({"tiles": [tiles[number] for number in sorted(tiles)]} if tiles else {})

    def map(self) -> Document:
        world = self.world
        document = self.common("map", {
            "type": "map", "version": "1.10", "tiledversion": "1.10.2", "orientation": "orthogonal",
            "renderorder": "right-down", "compressionlevel": -1, "width": world.frame.width,
            "height": world.frame.height, "tilewidth": TILE, "tileheight": TILE, "infinite": world.dialect.infinite})
        document |= {"nextlayerid": world.next_layer} if world.dialect.layer_ids else {}
        document |= {"nextobjectid": world.next_object} if world.dialect.object_ids else {}
        return document | {"tilesets": [self.tileset(uid) for uid in self.tiles],
                           "layers": [self.layer(uid) for uid in self.families.get("map", [])]}

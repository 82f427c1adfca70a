"""Writes tilesets and maps as Tiled does."""

import xml.etree.ElementTree as xml
from collections.abc import Callable, Sequence
from pathlib import Path

from PIL import Image

from pixels import TILE, blank

Box = tuple[float, float, float, float]
Value = str | int | float | bool | Path
VERSIONS = {"version": "1.10", "tiledversion": "1.11.2"}


def add(parent: xml.Element, tag: str, **attributes: Value) -> xml.Element:
    return xml.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def add_properties(parent: xml.Element, properties: dict[str, Value]) -> None:
    if not properties:
        return
    holder = xml.Element("properties")
    parent.insert(0, holder)
    for name, value in properties.items():
        kind = {} if isinstance(value, str) else {"type": "file" if isinstance(value, Path) else type(value).__name__}
        add(holder, "property", name=name, **kind, value=str(value).lower() if isinstance(value, bool) else value)


def write(root: xml.Element, file: Path) -> None:
    xml.indent(root, " ")
    text = xml.tostring(root, "unicode").replace(" />", "/>")
    file.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n')


class Sheet:
    """A tileset that grows tile by tile. Its methods give gids."""

    def __init__(self, name: str, columns: int, first_gid: int = 1, size: tuple[int, int] = (TILE, TILE)) -> None:
        self.name, self.columns, self.first_gid, self.size = name, columns, first_gid, size
        self.images: dict[int, Image.Image] = {}
        self.entries: dict[int, xml.Element] = {}
        self.wang_sets = xml.Element("wangsets")

    @property
    def count(self) -> int:
        return (max(self.images) // self.columns + 1) * self.columns

    def entry(self, gid: int) -> xml.Element:
        return self.entries.setdefault(gid, xml.Element("tile", id=str(gid - self.first_gid)))

    def block(self, image: Image.Image) -> list[list[int]]:
        """Cuts a picture into tiles, which stay side by side in the first gap that holds them."""
        width, height = self.size
        rows = [[y * self.columns + x for x in range(image.width // width)] for y in range(image.height // height)]
        start = 0
        while start % self.columns + len(rows[0]) > self.columns or any(start + n in self.images for row in rows for n in row):
            start += 1
        for y, row in enumerate(rows):
            for x, offset in enumerate(row):
                self.images[start + offset] = image.crop((x * width, y * height, (x + 1) * width, (y + 1) * height))
        return [[self.first_gid + start + offset for offset in row] for row in rows]

    def tile(self, *frames: Image.Image, boxes: Sequence[Box] = (), kind: str = "", duration: int = 400) -> int:
        gids = [self.block(frame)[0][0] for frame in frames]
        if kind:
            self.entry(gids[0]).set("type", kind)
        self.collide(gids[0], boxes)
        if len(gids) > 1:
            animation = add(self.entry(gids[0]), "animation")
            for gid in gids:
                add(animation, "frame", tileid=gid - self.first_gid, duration=duration)
        return gids[0]

    def collide(self, gid: int, boxes: Sequence[Box], polygon: str = "") -> None:
        if not boxes and not polygon:
            return
        shapes = add(self.entry(gid), "objectgroup", draworder="index")
        for number, (x, y, width, height) in enumerate(boxes, 1):
            add(shapes, "object", id=number, x=x, y=y, width=width, height=height)
        if polygon:
            add(add(shapes, "object", id=len(boxes) + 1, x=0, y=0), "polygon", points=polygon)

    def wang_set(self, name: str, kind: str, colors: dict[str, tuple[str, int]], tiles: dict[int, Sequence[int]]) -> None:
        """`colors` gives each name its colour and its gid; `tiles` gives each gid its Wang id."""
        wang = add(self.wang_sets, "wangset", name=name, type=kind, tile=-1)
        for label, (color, gid) in colors.items():
            add(wang, "wangcolor", name=label, color=color, tile=gid - self.first_gid, probability=1)
        for gid, marks in sorted(tiles.items()):
            add(wang, "wangtile", tileid=gid - self.first_gid, wangid=",".join(map(str, marks)))

    def save(self, folder: Path) -> None:
        width, height = self.size
        sheet = blank(self.columns * width, self.count // self.columns * height)
        for number, image in self.images.items():
            sheet.paste(image, (number % self.columns * width, number // self.columns * height))
        sheet.save(folder / f"{self.name}.png", optimize=True)
        root = add(xml.Element("file"), "tileset", **VERSIONS, name=self.name, tilewidth=width, tileheight=height,
                   tilecount=self.count, columns=self.columns)
        add(root, "image", source=f"{self.name}.png", width=sheet.width, height=sheet.height)
        root.extend(entry for _, entry in sorted(self.entries.items()))
        if len(self.wang_sets):
            root.append(self.wang_sets)
        write(root, folder / f"{self.name}.tsx")


class Level:
    def __init__(self, width: int, height: int, sheets: Sequence[Sheet], background: str) -> None:
        self.width, self.height, self.layers, self.objects = width, height, 0, 0
        self.root = add(xml.Element("file"), "map", **VERSIONS, orientation="orthogonal", renderorder="right-down",
                        width=width, height=height, tilewidth=TILE, tileheight=TILE, infinite=0, backgroundcolor=background)
        for sheet in sheets:
            add(self.root, "tileset", firstgid=sheet.first_gid, source=f"art/{sheet.name}.tsx")

    def layer(self, tag: str, name: str, **attributes: Value) -> xml.Element:
        self.layers += 1
        return add(self.root, tag, id=self.layers, name=name, **attributes)

    def tiles(self, name: str, gid_at: Callable[[tuple[int, int]], int | None], **attributes: Value) -> xml.Element:
        rows = (",".join(str(gid_at((x, y)) or 0) for x in range(self.width)) for y in range(self.height))
        layer = self.layer("layer", name, width=self.width, height=self.height, **attributes)
        add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
        return layer

    def place(self, layer: xml.Element, name: str, kind: str, gid: int, cell: tuple[int, int], **properties: Value) -> None:
        self.objects += 1
        add_properties(add(layer, "object", id=self.objects, name=name, type=kind, gid=gid, x=cell[0] * TILE,
                           y=(cell[1] + 1) * TILE, width=TILE, height=TILE), properties)

    def area(self, layer: xml.Element, name: str, kind: str, cells: tuple[int, int, int, int], **properties: Value) -> None:
        self.objects += 1
        x, y, width, height = (value * TILE for value in cells)
        add_properties(add(layer, "object", id=self.objects, name=name, type=kind, x=x, y=y, width=width, height=height), properties)

    def save(self, file: Path) -> None:
        self.root.set("nextlayerid", str(self.layers + 1))
        self.root.set("nextobjectid", str(self.objects + 1))
        write(self.root, file)

#!/usr/bin/python3
"""ldtk_test.py SIGHTLINE FOLDER: imports each LDtk project below FOLDER, and holds the result against what LDtk stored.

Each level is painted here from its stored tiles and values, and `render` must give the same picture, apart from the
entities and the background image. Each entity must have its box, and `check` must find nothing that the import caused.
"""
import json
import random
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from collections import Counter
from pathlib import Path
from typing import Any

import numpy
from PIL import Image

Json = dict[str, Any]
# Blending rounds once for each layer of a pile, so a pixel under a translucent tile may be this far off.
ROUNDING = 3


def run(program: str, *arguments: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run([program, *map(str, arguments)], capture_output=True, text=True)


def read_json(file: Path) -> Json:
    return json.loads(file.read_text(encoding="utf-8-sig"))


def levels_of(project: Json, folder: Path) -> list[tuple[str, Json]]:
    """Each with the folder of its map, counted from `levels`."""
    worlds = [world for world in [project, *project.get("worlds", [])] if world["levels"]]
    return [(world["identifier"] if len(worlds) > 1 else "",
             read_json(folder / level["externalRelPath"]) if level.get("externalRelPath") else level)
            for world in worlds for level in world["levels"]]


def stand_in_for_missing_sheets(project: Json, folder: Path) -> None:
    """Noise shows a wrong tile as well as art does."""
    for tileset in project["defs"]["tilesets"]:
        if tileset["relPath"] and not (folder / tileset["relPath"]).exists():
            size = (tileset["pxWid"], tileset["pxHei"])
            noise = Image.frombytes("RGB", size, random.Random(1).randbytes(3 * size[0] * size[1])).convert("RGBA")
            noise.putalpha(noise.getchannel("R").point(lambda red: 255 if red > 127 else 0))
            noise.save(folder / tileset["relPath"])


def load_sheet(program: str, file: Path, size: tuple[int, int], scratch: Path) -> Image.Image:
    """Pillow reads no Aseprite files, so the program turns those into pictures."""
    if file.suffix.lower() in (".ase", ".aseprite"):
        holder = ElementTree.Element("map", orientation="orthogonal", width="1", height="1", tilewidth=str(size[0]),
                                     tileheight=str(size[1]))
        ElementTree.SubElement(ElementTree.SubElement(holder, "imagelayer"), "image", source=str(file))
        ElementTree.ElementTree(holder).write(scratch / "sheet.tmx")
        file = scratch / "sheet.png"
        run(program, "render", scratch / "sheet.tmx", file).check_returncode()
    return Image.open(file).convert("RGBA")


def blend(picture: numpy.ndarray, tile: Image.Image, x: int, y: int, opacity: float) -> None:
    """`picture` is premultiplied, from 0 to 1."""
    left, top = max(x, 0), max(y, 0)
    right, bottom = min(x + tile.width, picture.shape[1]), min(y + tile.height, picture.shape[0])
    if left < right and top < bottom:
        over = numpy.asarray(tile)[top - y:bottom - y, left - x:right - x] / 255
        over[..., 3] *= opacity
        over[..., :3] *= over[..., 3:]
        picture[top:bottom, left:right] = over + picture[top:bottom, left:right] * (1 - over[..., 3:])


def paint_level(project: Json, level: Json, sheets: dict[int, Image.Image]) -> numpy.ndarray:
    picture = numpy.zeros((level["pxHei"], level["pxWid"], 4))
    layers = {layer["uid"]: layer for layer in project["defs"]["layers"]}
    sides = {tileset["uid"]: tileset["tileGridSize"] for tileset in project["defs"]["tilesets"]}
    for layer in reversed(level["layerInstances"]):
        if not layer["visible"]:
            continue
        left, top, grid = layer["__pxTotalOffsetX"], layer["__pxTotalOffsetY"], layer["__gridSize"]
        if layer["__tilesetDefUid"] is None:
            colors = {value["value"]: value["color"] for value in layers[layer["layerDefUid"]]["intGridValues"]}
            for index, value in enumerate(layer["intGridCsv"]):
                if value:
                    row, column = divmod(index, layer["__cWid"])
                    square = Image.new("RGBA", (grid, grid), colors[value])
                    blend(picture, square, left + column * grid, top + row * grid, layer["__opacity"])
        for tile in layer["gridTiles"] + layer["autoLayerTiles"]:
            (x, y), side = tile["src"], sides[layer["__tilesetDefUid"]]
            art = sheets[layer["__tilesetDefUid"]].crop((x, y, x + side, y + side))
            for bit, mirror in ((1, Image.Transpose.FLIP_LEFT_RIGHT), (2, Image.Transpose.FLIP_TOP_BOTTOM)):
                art = art.transpose(mirror) if tile["f"] & bit else art
            blend(picture, art, left + tile["px"][0], top + tile["px"][1], layer["__opacity"] * tile.get("a", 1))
    return picture


def difference_in(program: str, file: Path, level: Json, wanted: numpy.ndarray, scratch: Path) -> int:
    """The most that a channel of a pixel differs by."""
    hidden = [layer["__identifier"] for layer in level["layerInstances"] if layer["__type"] == "Entities"]
    options = [word for name in [*hidden, "Background image"] for word in ("--hide-layer", name)]
    run(program, "render", file, scratch / "level.png", *options).check_returncode()
    # A picture has room for each layer's offset.
    offsets = [(float(layer.get("offsetx", 0)), float(layer.get("offsety", 0))) for layer in ElementTree.parse(file).iter()]
    left, top = (-int(min(axis)) for axis in zip(*offsets))
    box = (left, top, left + level["pxWid"], top + level["pxHei"])
    drawn = numpy.asarray(Image.open(scratch / "level.png").convert("RGBA").crop(box)) / 255
    drawn[..., :3] *= drawn[..., 3:]
    return round(255 * numpy.abs(drawn - wanted).max())


def has_its_entities(file: Path, level: Json) -> bool:
    stored = Counter((entity["__identifier"], entity["px"][0] - entity["__pivot"][0] * entity["width"],
                      entity["px"][1] - entity["__pivot"][1] * entity["height"], entity["width"], entity["height"])
                     for layer in level["layerInstances"] for entity in layer["entityInstances"])
    made: Counter[tuple[Any, ...]] = Counter()
    for thing in ElementTree.parse(file).iter("object"):
        x, y, width, height = (float(thing.get(key, 0)) for key in ("x", "y", "width", "height"))
        if thing.get("type"):
            made[thing.get("type"), x, y - height if thing.get("gid") else y, width, height] += 1
    return made == stored


def is_in_the_source(problem: Json, lacking: list[str]) -> bool:
    """A project may lack art, have several players in a level, or hold a value that its enum has lost."""
    return (problem["rule"] == "several-players"
            or (problem["rule"] == "wrong-type" and "is not a value of the type" in problem["message"])
            or (problem["rule"] == "missing-file" and any(name in problem["message"] for name in lacking)))


def faults_of(program: str, source: Path, scratch: Path, totals: Counter[str]) -> list[str]:
    project = read_json(source)
    stand_in_for_missing_sheets(project, source.parent)
    game = scratch / "game"
    shutil.rmtree(game, ignore_errors=True)
    imported = run(program, "import", source, game, "--json")
    if imported.returncode != 0:
        return [imported.stderr.strip()]
    totals.update({key: json.loads(imported.stdout)[key] for key in ("levels", "rules", "liveRules")})

    levels = levels_of(project, source.parent)
    lacking = [Path(level["bgRelPath"]).name for _, level in levels
               if level["bgRelPath"] and not (source.parent / level["bgRelPath"]).exists()]
    faults = [f'{problem["rule"]}: {problem["message"]}'
              for problem in json.loads(run(program, "check", game, "--json").stdout)["problems"]
              if not is_in_the_source(problem, lacking)]
    sheets = {tileset["uid"]: load_sheet(program, source.parent / tileset["relPath"],
                                         (tileset["pxWid"], tileset["pxHei"]), scratch)
              for tileset in project["defs"]["tilesets"] if tileset["relPath"]}
    for world, level in levels:
        file = game / "levels" / world / f'{level["identifier"]}.tmx'
        difference = difference_in(program, file, level, paint_level(project, level, sheets), scratch)
        totals["exact" if difference == 0 else "rounded" if difference <= ROUNDING else "wrong"] += 1
        if difference > ROUNDING:
            faults.append(f"the picture of {file.name} differs by {difference}")
        if not has_its_entities(file, level):
            faults.append(f"the entities of {file.name} differ")
    return faults


def main() -> int:
    totals: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(Path(sys.argv[2]), Path(scratch) / "projects", copy_function=shutil.copyfile)
        sources = sorted(copy.rglob("*.ldtk"))
        faults = {source.relative_to(copy): found for source in sources
                  if (found := faults_of(sys.argv[1], source, Path(scratch), totals))}
    for source, found in faults.items():
        print(f"{source}: {'; '.join(found)}")
    print(f"{len(sources) - len(faults)} of {len(sources)} LDtk projects pass. Of {totals['levels']} levels, "
          f"{totals['exact']} are drawn the same and {totals['rounded']} within {ROUNDING} of 255. "
          f"{totals['liveRules']} of {totals['rules']} rules stay live.")
    return 1 if faults or not sources else 0


if __name__ == "__main__":
    sys.exit(main())

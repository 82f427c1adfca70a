#!/usr/bin/env python3
"""automap_cave.py GAME [FOLDER]: times Tiled's Automapping with The Mana World's cave rules, and prints the figure.

GAME is a copy of that game's client data. The map is its example cave, repeated to 1024×1024 cells. With FOLDER, the map
and its rules.txt are only written there, for Sightline's side.
"""
import json
import os
import subprocess
import sys
import tempfile
import time
import xml.etree.ElementTree as xml
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "interchange"))
from tile_layers import cells_of  # noqa: E402

TILED_SCRIPT = """tiled.assetOpened.connect(map => {
    if (map.fileName !== %s)
        return;
    const start = Date.now();
    map.autoMap();
    const time = Date.now() - start;
    const report = new TextFile(%s, TextFile.WriteOnly);
    report.write(map.layerCount > 1 ? String(time) : "no rule was applied");
    report.commit();
});
"""


def write_cave(game: Path, folder: Path, side: int = 1024) -> Path:
    example = game / "rules" / "example_cave.tmx"
    root = xml.parse(example).getroot()
    width, height = int(root.attrib["width"]), int(root.attrib["height"])
    for tileset in root.findall("tileset"):
        tileset.set("source", str((example.parent / tileset.attrib["source"]).resolve()))
    (layer,) = root.findall("layer")
    cells = cells_of(layer)
    root.attrib.update(width=str(side), height=str(side))
    layer.clear()
    layer.attrib.update(id="1", name="set", width=str(side), height=str(side))
    gids = (cells.get((x % width, y % height), 0) for y in range(side) for x in range(side))
    xml.SubElement(layer, "data", encoding="csv").text = ",".join(map(str, gids))
    xml.ElementTree(root).write(folder / "cave.tmx")
    (folder / "rules.txt").write_text(f"{game / 'rules' / 'cave' / 'rule_cave.txt'}\n")
    return folder / "cave.tmx"


def time_tiled(cave: Path) -> float:
    """Tiled 1.8 runs scripts only in its window. Its settings keep it from asking the network for news."""
    home, report = cave.parent / "home", cave.parent / "report"
    for name, text in (("mapeditor.org/tiled.conf", "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"),
                       ("tiled/extensions/time.js", TILED_SCRIPT % (json.dumps(str(cave)), json.dumps(str(report))))):
        (home / name).parent.mkdir(parents=True)
        (home / name).write_text(text)
    homes = {name: str(home) for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")}
    with subprocess.Popen(["tiled", "--new-instance", str(cave)], env={**os.environ, **homes, "QT_QPA_PLATFORM": "offscreen"}) as tiled:
        deadline = time.monotonic() + 3600
        while not report.exists() and tiled.poll() is None and time.monotonic() < deadline:
            time.sleep(0.2)
        tiled.kill()
    return float(report.read_text())


def main() -> None:
    game = Path(sys.argv[1]).resolve()
    if len(sys.argv) > 2:
        write_cave(game, Path(sys.argv[2]))
        return
    with tempfile.TemporaryDirectory() as folder:
        print("figure", time_tiled(write_cave(game, Path(folder))), "ms")


if __name__ == "__main__":
    main()

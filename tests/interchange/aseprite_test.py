#!/usr/bin/env python3
"""aseprite_test.py SIGHTLINE FOLDER: holds our reading of Aseprite's files against pictures of their first frames.

NAME.aseprite in FOLDER must render as NAME.png does, or as NAME_01.png, pixel for pixel.
"""
import json
import struct
import subprocess
import sys
import tempfile
from pathlib import Path


def rendered(program: str, image: Path, size: tuple[int, int], scratch: Path) -> bytes | str:
    """The PNG of a map that shows nothing but the image, or else what went wrong."""
    level, picture = scratch / "level.tmj", scratch / "level.png"
    level.write_text(json.dumps({
        "type": "map", "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": size[0], "tileheight": size[1],
        "layers": [{"type": "imagelayer", "id": 1, "visible": True, "opacity": 1, "image": str(image.resolve())}]}))
    run = subprocess.run([program, "render", level, picture], capture_output=True, text=True)
    return run.stderr.strip() or picture.read_bytes()


def fault_of(program: str, sprite: Path, scratch: Path) -> str | None:
    pictures = [file for ending in (".png", "_01.png") if (file := sprite.with_name(sprite.stem + ending)).exists()]
    if not pictures:
        return "it has no picture to compare with"
    size = struct.unpack_from(">II", pictures[0].read_bytes(), 16)
    ours, theirs = rendered(program, sprite, size, scratch), rendered(program, pictures[0], size, scratch)
    for result in (ours, theirs):
        if isinstance(result, str):
            return result
    return None if ours == theirs else "the pixels differ"


def main() -> int:
    sprites = sorted(Path(sys.argv[2]).glob("*.aseprite"))
    with tempfile.TemporaryDirectory() as scratch:
        faults = {sprite: fault for sprite in sprites if (fault := fault_of(sys.argv[1], sprite, Path(scratch)))}
    for sprite, fault in faults.items():
        print(f"{sprite}: {fault}")
    print(f"{len(sprites) - len(faults)} of {len(sprites)} Aseprite files look as their pictures do.")
    return 1 if faults or not sprites else 0


if __name__ == "__main__":
    sys.exit(main())

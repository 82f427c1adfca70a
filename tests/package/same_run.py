#!/usr/bin/python3
"""same_run.py GAME_LOG PLAY_JSON FRAME: fails unless the sample game ended where `sightline play` did, and drew it."""
import json
import math
import sys
from pathlib import Path

from PIL import Image


def faults(log: Path, played: Path, frame: Path) -> list[str]:
    frames: list[dict[str, dict[str, float]]] = json.loads(played.read_text())["frames"]
    lines = [line.split() for line in log.read_text().splitlines()]
    ends = {name: frames[-1][name] for name in ("player", "camera")}
    places = {words[0]: (float(words[1]), float(words[2])) for words in lines if words[0] in ends}
    found = [f"the {name} ends at {places.get(name)}, not at {end}" for name, end in ends.items()
             if name not in places or math.dist(places[name], (end["x"], end["y"])) > 0.01]
    if frames[0]["player"] == frames[-1]["player"]:
        found.append("the player never moved")
    if len(set(Image.open(frame).getdata())) < 16:
        found.append("the frame is blank")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(faults(*map(Path, sys.argv[1:]))) or 0)

#!/usr/bin/env python3
"""Reads the includes of `app`, `ui` and `core`, and fails if folders include each other in a circle.

Folders are compared with their siblings: `ui` with `core`, `core/io` with `core/model`, `ui/features/play` with
`ui/features/objects`, and so on down. A folder's own files may use its subfolders and be used by them, because a
subfolder is a part of its parent.
"""
import re
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^#include "((?:app|ui|core)/[^"]+)"', re.MULTILINE)
UPWARDS = {("core", "ui"), ("core", "app"), ("ui", "app")}


def sibling_folders(source: Path, header: Path) -> tuple[str, str] | None:
    """The two folders at which the paths part, or None if one lies within the other."""
    for depth, (ours, theirs) in enumerate(zip(source.parent.parts, header.parent.parts), start=1):
        if ours != theirs:
            return "/".join(source.parts[:depth]), "/".join(header.parts[:depth])
    return None


def includes_between_folders() -> dict[tuple[str, str], str]:
    """For each folder and a folder that it uses, one include that shows it."""
    examples: dict[tuple[str, str], str] = {}
    for file in sorted(file for top in ("app", "ui", "core") for file in (ROOT / top).rglob("*")):
        if file.suffix in (".cpp", ".h"):
            source = file.relative_to(ROOT)
            for header in INCLUDE.findall(file.read_text(encoding="utf-8")):
                if folders := sibling_folders(source, Path(header)):
                    examples.setdefault(folders, f"{source} includes {header}")
    return examples


def main() -> int:
    examples = includes_between_folders()
    faults = [f"The wrong way: {examples[folders]}" for folders in sorted(UPWARDS & examples.keys())]
    order: TopologicalSorter[str] = TopologicalSorter()
    for user, used in examples:
        order.add(user, used)
    try:
        order.prepare()
    except CycleError as error:
        circle = error.args[1]
        faults += [f"A circle: {examples[user, used]}" for used, user in zip(circle, circle[1:])]
    print("\n".join(faults) or f"No circle among {len(examples)} uses of one folder by another.")
    return 1 if faults or not examples else 0


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""automapping_test.py SIGHTLINE FOLDER: holds `automap` against Tiled's own results.

For each NAME-result.tmx below FOLDER, the rules of NAME.tmx must give the same layers, cell for cell, and as many objects.
"""
import subprocess
import sys
import tempfile
from pathlib import Path

from tile_layers import tiles_by_layer


def faults_of(program: str, result: Path, scratch: Path) -> list[str]:
    made = scratch / "made.tmx"
    run = subprocess.run([program, "automap", result.with_name(result.name.replace("-result", "")), "-o", made],
                         capture_output=True, text=True)
    if run.returncode != 0:
        return [run.stderr.strip()]
    ours, theirs = tiles_by_layer(made), tiles_by_layer(result)
    faults = [f'the layer "{name}" differs' for name in sorted({*ours, *theirs}) if ours.get(name) != theirs.get(name)]
    if made.read_text().count("<object ") != result.read_text().count("<object "):
        faults.append("the number of objects differs")
    return faults


def main() -> int:
    results = sorted(Path(sys.argv[2]).rglob("*-result.tmx"))
    with tempfile.TemporaryDirectory() as scratch:
        faults = {result: found for result in results if (found := faults_of(sys.argv[1], result, Path(scratch)))}
    for result, found in faults.items():
        print(f"{result}: {'; '.join(found)}")
    print(f"{len(results) - len(faults)} of {len(results)} of Tiled's results are reproduced.")
    return 1 if faults or not results else 0


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Run clang-tidy on every source of the project: tidy.py BUILD_FOLDER [PATH_PREFIX...]

It checks the units that the build compiles, one for each folder. A unit that passed is not checked again until the
content of one of the project's files in it changes. Most of the time goes into the libraries' headers, so several
units are checked together; if they fail, which a clash of private names is enough for, each is checked alone.
"""
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "sightline-tidy"
INCLUDE = re.compile(r'^#include ["<]([^">]+)[">]', re.MULTILINE)
INCLUDE_FOLDERS = (ROOT, ROOT / "core" / "include")
BATCH_SIZE = 7


@dataclass(frozen=True)
class Unit:
    file: Path
    flags: tuple[str, ...]

    @property
    def is_joined(self) -> bool:
        return self.file.parent.name.endswith("_units")

    @property
    def name(self) -> str:
        """The folder of a joined unit, or the path of a source that is compiled alone."""
        return str((own_includes(self.file)[0].parent if self.is_joined else self.file).relative_to(ROOT))


def flags_of(command: str) -> tuple[str, ...]:
    """The flags that decide what the code means, without the precompiled header, which is g++'s."""
    words = shlex.split(command)
    flags: list[str] = []
    for previous, word in zip(words, words[1:]):
        if word.startswith(("-D", "-I", "-std=", "-fPIC", "-isystem")) or previous == "-isystem":
            flags.append(word)
    return tuple(flags)


def units_in(build: Path) -> list[Unit]:
    entries = json.loads((build / "compile_commands.json").read_text())
    units = {Unit(Path(entry["file"]).resolve(), flags_of(entry["command"])) for entry in entries}
    return [unit for unit in units if build not in unit.file.parents or unit.is_joined]


@cache
def own_includes(file: Path) -> tuple[Path, ...]:
    candidates = (folder / name for name in INCLUDE.findall(file.read_text()) for folder in INCLUDE_FOLDERS)
    return tuple(path for path in candidates if path.is_file())


def fingerprint(unit: Unit, version: str) -> str:
    files = {ROOT / ".clang-tidy", unit.file}
    waiting = [unit.file]
    while waiting:
        fresh = set(own_includes(waiting.pop())) - files
        files |= fresh
        waiting += fresh
    digest = hashlib.sha256((version + " ".join(unit.flags).replace(str(ROOT), "")).encode())
    for file in sorted(files):
        digest.update(file.name.encode() + b"\0" + file.read_bytes())
    return digest.hexdigest()


def batches_of(units: list[Unit]) -> list[list[Unit]]:
    """Neighbouring folders of one target, the largest batch first."""
    batches = [[unit] for unit in units if not unit.is_joined]
    joined = sorted((unit for unit in units if unit.is_joined), key=lambda unit: unit.file)
    for _, group in groupby(joined, key=lambda unit: unit.file.parent):
        target = list(group)
        batches += (target[start:start + BATCH_SIZE] for start in range(0, len(target), BATCH_SIZE))
    return sorted(batches, key=lambda batch: -sum(len(own_includes(unit.file)) for unit in batch))


def run_tidy(batch: list[Unit]) -> subprocess.CompletedProcess[str]:
    own_code = f"^{re.escape(str(ROOT))}/(app|core|ui|tests|examples)/"
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as together:
        print(*(unit.file.read_text() for unit in batch), file=together, flush=True)
        source = together.name if len(batch) > 1 else str(batch[0].file)
        return subprocess.run(["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"--header-filter={own_code}",
                               source, "--", *batch[0].flags], capture_output=True, text=True, check=False)


def count_failures(batch: list[Unit], stamps: dict[Unit, Path]) -> int:
    started = time.monotonic()
    done = run_tidy(batch)
    verdict = "ok" if done.returncode == 0 else "one by one" if len(batch) > 1 else "failed"
    print(f"clang-tidy {' '.join(unit.name for unit in batch)}: {verdict}, {time.monotonic() - started:.0f} s", flush=True)
    if done.returncode == 0:
        for unit in batch:
            stamps[unit].touch()
        return 0
    if len(batch) > 1:
        return sum(count_failures([unit], stamps) for unit in batch)
    print(done.stdout or done.stderr, flush=True)
    return 1


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    build = Path(sys.argv[1]).resolve()
    CACHE.mkdir(parents=True, exist_ok=True)
    version = subprocess.run(["clang-tidy", "--version"], capture_output=True, text=True, check=True).stdout.split("\n")[0]
    units = [unit for unit in units_in(build) if unit.name.startswith(tuple(sys.argv[2:]) or "")]
    stamps = {unit: CACHE / fingerprint(unit, version) for unit in units}
    batches = batches_of([unit for unit in units if not stamps[unit].exists()])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = sum(pool.map(lambda batch: count_failures(batch, stamps), batches))
    print(f"clang-tidy: {len(units) - failures} of {len(units)} units are clean")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())

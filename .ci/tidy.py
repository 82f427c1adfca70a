#!/usr/bin/env python3
"""Run clang-tidy on every source of the project: tidy.py BUILD_FOLDER [PATH_PREFIX...]

It checks the units that the build compiles, one for each folder. A unit that passed is not checked again until the
content of one of the project's files in it changes.
"""
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "sightline-tidy"
INCLUDE = re.compile(r'^#include ["<]([^">]+)[">]', re.MULTILINE)
INCLUDE_FOLDERS = (ROOT, ROOT / "core" / "include")


@dataclass(frozen=True)
class Unit:
    file: Path
    flags: tuple[str, ...]

    @property
    def name(self) -> str:
        """The folder of a joined unit, or the path of a source that is compiled alone."""
        joined = self.file.parent.name.endswith("_units")
        return str((own_includes(self.file)[0].parent if joined else self.file).relative_to(ROOT))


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
    return [unit for unit in units if build not in unit.file.parents or unit.file.parent.name.endswith("_units")]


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


def passes(unit: Unit, version: str) -> bool:
    stamp = CACHE / fingerprint(unit, version)
    if stamp.exists():
        return True
    own_code = f"^{re.escape(str(ROOT))}/(app|core|ui|tests|examples)/"
    started = time.monotonic()
    done = subprocess.run(["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"--header-filter={own_code}",
                           str(unit.file), "--", *unit.flags], capture_output=True, text=True, check=False)
    print(f"clang-tidy {unit.name}: {'failed' if done.returncode else 'ok'}, {time.monotonic() - started:.0f} s", flush=True)
    if done.returncode:
        print(done.stdout or done.stderr, flush=True)
    else:
        stamp.touch()
    return done.returncode == 0


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    build = Path(sys.argv[1]).resolve()
    CACHE.mkdir(parents=True, exist_ok=True)
    version = subprocess.run(["clang-tidy", "--version"], capture_output=True, text=True, check=True).stdout.split("\n")[0]
    units = [unit for unit in units_in(build) if unit.name.startswith(tuple(sys.argv[2:]) or "")]
    units.sort(key=lambda unit: -len(own_includes(unit.file)))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: passes(unit, version), units))
    print(f"clang-tidy: {results.count(True)} of {len(results)} units are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())

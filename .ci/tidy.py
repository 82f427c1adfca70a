#!/usr/bin/env python3
"""Run clang-tidy on every source of the project: tidy.py BUILD_FOLDER [PATH_PREFIX...]

Nearly all of clang-tidy's time goes into Qt's and the standard library's headers, so the sources of a folder are
checked together as one unit. Names in anonymous namespaces must therefore be unique within a folder. A unit that
passed is not checked again until the content of one of its sources or of the project's headers in it changes.
"""
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "sightline-tidy"
OWN_INCLUDE = re.compile(r'^#include "([^"]+\.h)"', re.MULTILINE)


@dataclass(frozen=True)
class Unit:
    sources: tuple[Path, ...]
    flags: tuple[str, ...]

    @property
    def name(self) -> str:
        first = self.sources[0].relative_to(ROOT)
        return str(first if len(self.sources) == 1 else first.parent)


def flags_of(command: str) -> tuple[str, ...]:
    """The flags that decide what the code means, without the precompiled header, which is g++'s."""
    words = shlex.split(command)
    flags: list[str] = []
    for previous, word in zip(words, words[1:]):
        if word.startswith(("-D", "-I", "-std=", "-fPIC", "-isystem")) or previous == "-isystem":
            flags.append(word)
    return tuple(flags)


def units_in(build: Path) -> list[Unit]:
    groups: dict[tuple[Path, str, tuple[str, ...]], list[Path]] = defaultdict(list)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        if build not in source.parents:
            target = re.search(r"CMakeFiles/([^/]+)\.dir", entry["command"])
            groups[source.parent, target[1] if target else "", flags_of(entry["command"])].append(source)
    return [Unit(tuple(sorted(sources)), flags) for (_, _, flags), sources in groups.items()]


@cache
def own_headers(file: Path) -> tuple[Path, ...]:
    return tuple(ROOT / name for name in OWN_INCLUDE.findall(file.read_text()) if (ROOT / name).is_file())


def fingerprint(unit: Unit, version: str) -> str:
    files = {ROOT / ".clang-tidy", *unit.sources}
    waiting = list(unit.sources)
    while waiting:
        fresh = set(own_headers(waiting.pop())) - files
        files |= fresh
        waiting += fresh
    digest = hashlib.sha256((version + " ".join(unit.flags).replace(str(ROOT), "")).encode())
    for file in sorted(files):
        digest.update(str(file.relative_to(ROOT)).encode() + b"\0" + file.read_bytes())
    return digest.hexdigest()


def passes(unit: Unit, build: Path, version: str) -> bool:
    stamp = CACHE / fingerprint(unit, version)
    if stamp.exists():
        return True
    joined = build / "tidy" / f"{stamp.name[:16]}.cpp"
    joined.write_text("".join(f'#include "{source}" // NOLINT(bugprone-suspicious-include)\n' for source in unit.sources))
    own_code = f"^{re.escape(str(ROOT))}/(app|core|ui|tests)/"
    started = time.monotonic()
    done = subprocess.run(["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"--header-filter={own_code}",
                           str(joined), "--", *unit.flags], capture_output=True, text=True, check=False)
    joined.unlink()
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
    for folder in (CACHE, build / "tidy"):
        folder.mkdir(parents=True, exist_ok=True)
    version = subprocess.run(["clang-tidy", "--version"], capture_output=True, text=True, check=True).stdout.split("\n")[0]
    units = [unit for unit in units_in(build) if unit.name.startswith(tuple(sys.argv[2:]) or "")]
    units.sort(key=lambda unit: -sum(source.stat().st_size for source in unit.sources))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: passes(unit, build, version), units))
    print(f"clang-tidy: {results.count(True)} of {len(results)} units are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())

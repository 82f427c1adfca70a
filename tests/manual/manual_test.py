#!/usr/bin/env python3
"""manual_test.py PROGRAM: runs the examples of the README and the manual, and follows their links.

Each page gets a fresh git repository with the demo levels in it. An `sh` example must succeed, and a `console` example
must print what it shows. Lines that build or install are left to the check of the packages.
"""
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"^```(sh|console)\n(.*?)^```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r'(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)]*))?[)"]')
BUILDS = ("packaging/dev.sh ", "sudo ", "cmake ", "build/sdl-game/")


def lay_out(folder: Path, program: Path) -> None:
    for place in (folder, folder / "resources/samples", folder / "build/samples"):
        shutil.copytree(ROOT / "resources/samples", place, dirs_exist_ok=True)
    shutil.copytree(ROOT / "docs/images", folder / "docs/images")
    shutil.copytree(ROOT / "examples/scripts", folder / "examples/scripts")
    (folder / "build/bin").symlink_to(program.parent)
    subprocess.run(["git", "init", "--quiet", folder], check=True)


def examples(text: str) -> Iterator[tuple[str, str | None]]:
    """Each command, with what it must print if the page says."""
    for kind, body in BLOCK.findall(text):
        if kind == "sh":
            yield from ((line, None) for line in body.splitlines() if not line.startswith(BUILDS))
        else:
            yield from re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", body, re.MULTILINE)


def failed_examples(page: Path, program: Path) -> Iterator[str]:
    environment = {"PATH": f"{program.parent}{os.pathsep}{os.environ['PATH']}", "LANG": "C.UTF-8"}
    with tempfile.TemporaryDirectory() as folder:
        lay_out(Path(folder), program)
        for command, shown in examples(page.read_text()):
            print(f"{page.name}: {command}")
            done = subprocess.run(["bash", "-c", command], cwd=folder, env=environment | {"HOME": folder}, text=True,
                                  stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False, timeout=120)
            if done.returncode != 0 if shown is None else done.stdout != shown:
                yield f"`{command}` exits with {done.returncode} and prints:\n{done.stdout}"


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_references(page: Path) -> Iterator[str]:
    text = page.read_text()
    for name, anchor in LINK.findall(text):
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"the link to {name}#{anchor} leads nowhere"
    script = (ROOT / "packaging/dev.sh").read_text()
    for command in re.findall(r"dev\.sh ([a-z-]+)", text):
        if f"\n{command})" not in script:
            yield f"dev.sh has no command {command}"


def main() -> int:
    program = Path(sys.argv[1]).resolve()
    faults = [f"{page.name}: {fault}" for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
              for fault in (*failed_examples(page, program), *broken_references(page))]
    print(*faults, f"faults in the manual: {len(faults)}", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Kills the real program at seeded moments while it edits and saves, and checks that no work is lost.

After each kill the map's file must be whole and hold a state that the map really was in. Then the program is started
again, and what its File menu restores must hold every edit that was older than two seconds. It needs Xvfb and xdotool.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

from keyboard import Keyboard

PROMISE = 2.0  # Seconds.
PATIENCE = 120  # Seconds, for what has no promise: the machine may be slow and busy.
KILLS_PER_MAP = 5
SIDE = 500  # Cells: large enough for a kill to land in the middle of a save.
TILE = 16

Places = list[tuple[float, float]]
"""The positions of a map's objects, sorted."""


class Failure(Exception):
    pass


def wait_for(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise Failure(f"gave up waiting for {what}")
        time.sleep(0.15)


class Desktop:
    """A display, a home folder and a map of its own, and the program running on them."""

    def __init__(self, program: Path, folder: Path, suffix: str) -> None:
        self.program = program
        self.map = folder / "maps" / f"level.{suffix}"
        self.recovery = folder / "sightline" / "recovery"
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "800x600x24"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        assert self.server.stdout
        self.environment = os.environ | {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "DATA", "STATE", "CACHE")}
        self.environment |= {"DISPLAY": ":" + self.server.stdout.readline().strip(), "QT_QPA_PLATFORM": "xcb"}
        self.keyboard = Keyboard(self.environment["DISPLAY"])
        self.editor: subprocess.Popen[bytes] | None = None
        self.window = 0

    def run(self, *words: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run(words, env=self.environment, capture_output=True, text=True, check=False)

    def write_map(self) -> None:
        layers = [
            {"id": 1, "type": "tilelayer", "width": SIDE, "height": SIDE, "data": [0] * SIDE * SIDE},
            {"id": 2, "type": "objectgroup", "objects": [{"id": 1, "x": 0, "y": 0, "width": 8, "height": 8}]},
        ]
        level = {"orientation": "orthogonal", "width": SIDE, "height": SIDE, "tilewidth": TILE, "tileheight": TILE}
        level |= {"nextobjectid": 2, "layers": [layer | {"opacity": 1, "visible": True} for layer in layers]}
        self.map.parent.mkdir()
        draft = self.map.with_name("draft.json")
        draft.write_text(json.dumps(level))
        self.run(self.program, "convert", draft, self.map)
        draft.unlink()

    def places_in_file(self) -> Places:
        """Reads the file with Python's own parsers."""
        try:
            if self.map.suffix == ".tmx":
                root = ElementTree.parse(self.map)
                cells = root.findtext("layer/data", "").count(",") + 1
                objects = [each.attrib for each in root.iter("object")]
            else:
                layers = json.loads(self.map.read_bytes())["layers"]
                cells, objects = len(layers[0]["data"]), layers[1]["objects"]
        except (OSError, ValueError, ElementTree.ParseError) as error:
            raise Failure(f"the map is not whole: {error}") from error
        if cells != SIDE * SIDE:
            raise Failure(f"the map has only {cells} cells")
        return sorted((float(each["x"]), float(each["y"])) for each in objects)

    def windows(self, *query: str) -> list[str]:
        return self.run("xdotool", "search", "--onlyvisible", *query).stdout.split()

    def press(self, *chords: str) -> None:
        """Returns once the program has taken them."""
        for chord in chords:
            self.keyboard.press(chord)
            if not self.keyboard.is_answered(self.window, PATIENCE):
                raise Failure(f"the program does not answer after {chord}")

    def start(self) -> None:
        self.editor = subprocess.Popen([self.program, self.map], env=self.environment, stderr=subprocess.DEVNULL)
        wait_for("the window", lambda: self.windows("--name", "^level"))
        self.window = int(self.windows("--name", "^level")[0])
        self.run("xdotool", "windowfocus", "--sync", str(self.window))
        self.press("Escape")

    def kill(self) -> None:
        if self.editor:
            self.editor.kill()
            self.editor.wait()

    def restore_and_save(self) -> None:
        left = list(self.recovery.glob("*.recovery"))
        if len(left) > 1:
            raise Failure("one map left several recovery files")

        def open_offers() -> bool:
            self.press("Escape", "Escape", "alt+f", "u", "Shift_L")
            return len(self.windows("--class", "sightline")) == 3  # The window, its File menu and the submenu.

        def restore() -> bool:
            """With no window manager the keys may miss the menu, and then the offer still stands."""
            if left[0].exists() and open_offers():
                self.press("Return")
                deadline = time.monotonic() + 8
                while left[0].exists() and time.monotonic() < deadline:
                    time.sleep(0.05)
            return not left[0].exists()

        if left:
            wait_for("the work to be restored", restore)
            self.press("ctrl+s")
            wait_for("the save", lambda: not list(self.recovery.glob("*.recovery")))

    def close(self) -> None:
        self.kill()
        self.keyboard.close()
        self.server.terminate()
        self.server.wait()


def edit_until_killed(desktop: Desktop, dice: random.Random, start: Places) -> tuple[list[Places], list[float]]:
    """Gives each state that the map was in, and how many seconds before the kill it came about."""
    still: Places = []
    selected = start
    states, times = [start], [0.0]
    save_rate = dice.choice([0, 0, 0.05, 0.3])
    desktop.press("s", "ctrl+a")  # Choosing a tool gives the canvas the keys, which a menu may have kept.
    end = time.monotonic() + dice.uniform(0.3, 4)
    while time.monotonic() < end:
        if dice.random() < save_rate:
            desktop.press("ctrl+s")
        key, across, down = dice.choice([("Right", 1, 0), ("Down", 0, 1)])
        if not still and dice.random() < 0.1:
            key, across, down, still = "ctrl+d", TILE, 0, selected
        selected = [(x + across, y + down) for x, y in selected]
        desktop.press(key)
        states.append(sorted(still + selected))
        times.append(time.monotonic())
        time.sleep(dice.uniform(0, dice.choice([0.05, 0.3, 0.6])))
    ending = dice.choice(["editing", "saving", "resting"])
    if ending == "saving":
        desktop.keyboard.press("ctrl+s")
        deadline = time.monotonic() + 1
        while len(os.listdir(desktop.map.parent)) == 1 and time.monotonic() < deadline:
            time.sleep(0.0002)
        time.sleep(dice.uniform(0, 0.002))
    elif ending == "resting":
        time.sleep(dice.uniform(PROMISE, PROMISE + 0.3))
    killed = time.monotonic()
    if desktop.editor and desktop.editor.poll() is not None:
        raise Failure("the program ended by itself")
    desktop.kill()
    return states, [killed - moment for moment in times]


def run_kills(program: Path, seeds: range) -> tuple[Counter[str], float]:
    """Gives what happened, and the age of the oldest edit that was lost."""
    tally: Counter[str] = Counter()
    oldest_lost = 0.0
    with tempfile.TemporaryDirectory() as folder:
        desktop = Desktop(program, Path(folder), "tmx" if seeds[0] // KILLS_PER_MAP % 2 == 0 else "tmj")
        seed = seeds[0]
        try:
            desktop.write_map()
            places = desktop.places_in_file()
            desktop.start()
            for seed in seeds:
                states, ages = edit_until_killed(desktop, random.Random(seed), places)
                temporaries = list(desktop.map.parent.glob(".*.tmp"))
                tally["in mid-save"] += bool(temporaries)
                on_disk = desktop.places_in_file()
                if on_disk not in states:
                    raise Failure(f"the map's file holds {on_disk}, which it never was")
                desktop.start()
                desktop.restore_and_save()
                for temporary in temporaries:
                    temporary.unlink(missing_ok=True)
                places = desktop.places_in_file()
                if places not in states[states.index(on_disk) :]:
                    raise Failure(f"{places} was restored, which the map never was since its last save")
                lost = ages[states.index(places) + 1 :]
                oldest_lost = max([oldest_lost, *lost])
                if oldest_lost > PROMISE:
                    raise Failure(f"an edit was lost that was {oldest_lost:.2f} s old")
                tally["with work to restore"] += places != on_disk
                tally["kills"] += 1
        except Failure as failure:
            print(f"seed {seed}: {failure}", file=sys.stderr)
            tally["failures"] += 1
        finally:
            desktop.close()
    return tally, oldest_lost


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="of the first kill")
    parser.add_argument("--jobs", type=int, default=6, help="maps at a time; each mostly waits")
    options = parser.parse_args()

    seeds = range(options.seed, options.seed + options.kills)
    batches = [seeds[at : at + KILLS_PER_MAP] for at in range(0, len(seeds), KILLS_PER_MAP)]
    with ThreadPoolExecutor(options.jobs) as pool:
        results = list(pool.map(lambda batch: run_kills(options.program.resolve(), batch), batches))
    total = sum((tally for tally, _ in results), Counter())
    print(", ".join(f"{total[what]} {what}" for what in ("kills", "in mid-save", "with work to restore", "failures")))
    print(f"The oldest edit that was lost was {max(age for _, age in results):.2f} s old.")
    return 1 if total["failures"] else 0


if __name__ == "__main__":
    sys.exit(main())

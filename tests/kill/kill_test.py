#!/usr/bin/env python3
"""Kills the real program at seeded moments while it edits and saves, and checks that no work is lost.

The edits move objects, paint tiles and change a tileset that has a file of its own. After each kill both files must be
whole and hold a state that they really were in. Then the program is started again, and what its File menu restores must
hold every edit that was older than two seconds. It needs Xvfb and xdotool.
"""

import argparse
import itertools
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from keyboard import Keyboard

PROMISE = 2.0  # Seconds.
PATIENCE = 120  # Seconds, for what has no promise: the machine may be slow and busy.
KILLS_PER_MAP = 5
SIDE = 501  # Cells: large enough for a kill to land in the middle of a save, and odd so that one cell is the middle.
MIDDLE = SIDE * SIDE // 2
TILE = 16
WAYS = {"Right": (1, 0), "Down": (0, 1), "Left": (-1, 0), "Up": (0, -1)}
RESTORED = ("restored objects", "restored tiles", "restored a tileset")  # In the order of `State`.


class State(NamedTuple):
    """All that the test edits."""

    places: list[tuple[float, float]]  # Of the objects, sorted.
    cells: dict[int, int]  # The gids that are not 0, by their index in the layer.
    tile_class: str  # Of the tileset's only tile.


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
        self.tileset = folder / "art" / f"ground.{suffix.replace('m', 's')}"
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
        self.run("xdotool", "mousemove", "799", "599")  # Away from the canvas and the menus.

    def run(self, *words: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run(words, env=self.environment, capture_output=True, text=True, check=False)

    def write_tileset(self) -> None:
        self.tileset.parent.mkdir()
        self.tileset.with_name("ground.ppm").write_bytes(b"P6 %d %d 255\n" % (TILE, TILE) + bytes(3 * TILE * TILE))
        sizes = {"name": "ground", "tilewidth": TILE, "tileheight": TILE, "tilecount": 1, "columns": 1}
        if self.tileset.suffix == ".tsx":
            attributes = " ".join(f'{key}="{value}"' for key, value in sizes.items())
            text = f'<tileset {attributes}><image source="ground.ppm"/><tile id="0" type="0"/></tileset>'
        else:
            text = json.dumps(sizes | {"image": "ground.ppm", "tiles": [{"id": 0, "type": "0"}]})
        self.tileset.write_text(text)

    def write_map(self) -> None:
        cells = [int(index == MIDDLE) for index in range(SIDE * SIDE)]
        layers = [
            {"id": 1, "type": "tilelayer", "width": SIDE, "height": SIDE, "data": cells},
            {"id": 2, "type": "objectgroup", "objects": [{"id": 1, "x": 0, "y": 0, "width": 8, "height": 8}]},
        ]
        level = {"orientation": "orthogonal", "width": SIDE, "height": SIDE, "tilewidth": TILE, "tileheight": TILE}
        level |= {"nextobjectid": 2, "layers": [layer | {"opacity": 1, "visible": True} for layer in layers]}
        level |= {"tilesets": [{"firstgid": 1, "source": f"../art/{self.tileset.name}"}]}
        self.map.parent.mkdir()
        draft = self.map.with_name("draft.json")
        draft.write_text(json.dumps(level))
        self.run(self.program, "convert", draft, self.map)
        draft.unlink()

    def state_in_files(self) -> State:
        """Reads the files with Python's own parsers."""
        try:
            if self.map.suffix == ".tmx":
                root = ElementTree.parse(self.map)
                cells = [int(gid) for gid in root.findtext("layer/data", "").split(",")]
                objects = [each.attrib for each in root.iter("object")]
                (tile,) = (each.attrib for each in ElementTree.parse(self.tileset).iter("tile"))
            else:
                layers = json.loads(self.map.read_bytes())["layers"]
                cells, objects = layers[0]["data"], layers[1]["objects"]
                (tile,) = json.loads(self.tileset.read_bytes())["tiles"]
        except (OSError, ValueError, ElementTree.ParseError) as error:
            raise Failure(f"the map or its tileset is not whole: {error}") from error
        if len(cells) != SIDE * SIDE:
            raise Failure(f"the map has only {len(cells)} cells")
        places = sorted((float(each["x"]), float(each["y"])) for each in objects)
        return State(places, {index: gid for index, gid in enumerate(cells) if gid}, tile["type"])

    def temporaries(self) -> list[Path]:
        return [*self.map.parent.glob(".*.tmp"), *self.tileset.parent.glob(".*.tmp")]

    def windows(self, *query: str) -> list[str]:
        return self.run("xdotool", "search", "--onlyvisible", *query).stdout.split()

    def press(self, *chords: str) -> None:
        """Returns once the program has taken them."""
        for chord in chords:
            self.keyboard.press(chord)
            if not self.keyboard.is_answered(self.window, PATIENCE):
                raise Failure(f"the program does not answer after {chord}")

    def threads(self) -> list[list[str]]:
        """For each thread of the program, its state and how often it has run."""
        assert self.editor
        threads = []
        for task in Path(f"/proc/{self.editor.pid}/task").iterdir():
            try:
                lines = (task / "status").read_text().splitlines()
            except OSError:
                lines = ["State: ended"]
            threads.append([line for line in lines if line.startswith("State") or "ctxt_switches" in line])
        return threads

    def wait_until_idle(self) -> None:
        """Returns once no background work is left, and the window has taken in its results."""

        def is_idle() -> bool:
            # Threads are read one by one, so only two equal readings show that all of them slept at one moment.
            first = self.threads()
            return all("sleeping" in thread[0] for thread in first) and first == self.threads()

        wait_for("the program to finish its background work", is_idle)

    def focus(self, title: str) -> int:
        """Gives the keys to the window with that title, as a window manager would."""
        wait_for(f"the window {title}", lambda: self.windows("--name", f"^{title}"))
        window = self.windows("--name", f"^{title}")[0]
        self.run("xdotool", "windowfocus", "--sync", window)
        return int(window)

    def start(self) -> None:
        self.editor = subprocess.Popen([self.program, self.map], env=self.environment, stderr=subprocess.DEVNULL)
        self.window = self.focus("level")
        self.press("Escape")
        # The program looks for unsaved work on another thread, and until then the menu's row for it is disabled.
        self.wait_until_idle()

    def kill(self) -> None:
        if self.editor:
            self.editor.kill()
            self.editor.wait()

    def restore_and_save(self) -> None:
        left = list(self.recovery.glob("*.recovery"))
        if len(left) > 1:
            raise Failure("one map left several recovery files")
        if not left:
            return
        self.press("alt+f", "u")
        # Qt opens a submenu from a timer, so it may come after the key was handled. The window and the File menu are
        # the other two.
        wait_for("the menu of unsaved work", lambda: len(self.windows("--class", "sightline")) == 3)
        self.press("Return")
        wait_for("the work to be restored", lambda: not left[0].exists())
        self.press("ctrl+s")
        wait_for("the save", lambda: not list(self.recovery.glob("*.recovery")))
        self.wait_until_idle()

    def close(self) -> None:
        self.kill()
        self.keyboard.close()
        self.server.terminate()
        self.server.wait()


def move_objects(desktop: Desktop, dice: random.Random, state: State) -> Iterator[State]:
    """Each kind of edit is a generator, which makes one more edit for each state that is taken from it."""
    still: list[tuple[float, float]] = []
    selected = state.places
    desktop.focus("level")
    desktop.press("o", "s", "ctrl+a")  # O goes to the object layer, and only there is S the tool that selects objects.
    while True:
        key = dice.choice(["Right", "Down"])
        across, down = WAYS[key]
        if not still and dice.random() < 0.1:
            key, across, down, still = "ctrl+d", TILE, 0, selected
        selected = [(x + across, y + down) for x, y in selected]
        desktop.press(key)
        yield state._replace(places=sorted(still + selected))


def paint_tiles(desktop: Desktop, dice: random.Random, state: State) -> Iterator[State]:
    desktop.focus("level")
    # The keyboard's pointer starts on the middle cell, whose tile becomes the brush by way of the clipboard.
    desktop.press("b", "r", "F4", "space", "ctrl+c", "ctrl+shift+a", "ctrl+v")
    cell = MIDDLE
    while True:
        key = dice.choice(list(WAYS))
        while cell in state.cells:
            desktop.press(key)
            cell += WAYS[key][0] + WAYS[key][1] * SIDE
        desktop.press("space")
        state = state._replace(cells=state.cells | {cell: 1})
        yield state


def edit_tileset(desktop: Desktop, _dice: random.Random, state: State) -> Iterator[State]:
    desktop.focus("level")
    desktop.press("alt+m", "e")
    desktop.focus("Tileset")
    desktop.wait_until_idle()
    desktop.press("Tab", "Tab", "Tab")  # Past the tabs and the heading, to the class of the tile.
    while True:
        state = state._replace(tile_class=str(int(state.tile_class) + 1))
        desktop.press("ctrl+a", *state.tile_class, "Return")
        yield state


def edit_until_killed(desktop: Desktop, dice: random.Random, start: State) -> tuple[list[State], list[float]]:
    """Gives each state that the work was in, and how many seconds before the kill it came about."""
    states, times = [start], [0.0]
    save_rate = dice.choice([0, 0, 0.05, 0.3])
    for kind in dice.sample([move_objects, paint_tiles, edit_tileset], 3):
        for state in itertools.islice(kind(desktop, dice, states[-1]), dice.randint(1, 8)):
            states.append(state)
            times.append(time.monotonic())
            if dice.random() < save_rate:
                desktop.press("ctrl+s")
            time.sleep(dice.uniform(0, dice.choice([0.05, 0.3, 0.6])))
        if kind is paint_tiles:
            desktop.press("F4")  # The arrows move objects again.
    ending = dice.choice(["editing", "saving", "resting"])
    if ending == "saving":
        folder = dice.choice([desktop.map, desktop.map, desktop.tileset]).parent
        files = len(os.listdir(folder))
        desktop.keyboard.press("ctrl+s")
        deadline = time.monotonic() + 1
        while len(os.listdir(folder)) == files and time.monotonic() < deadline:
            time.sleep(0.0002)
        time.sleep(dice.uniform(0, 0.002))
    elif ending == "resting":
        time.sleep(dice.uniform(PROMISE, PROMISE + 0.3))
    killed = time.monotonic()
    if desktop.editor and desktop.editor.poll() is not None:
        raise Failure("the program ended by itself")
    desktop.kill()
    return states, [killed - moment for moment in times]


def last_saved(states: list[State], on_disk: State) -> int:
    """The first state that is as new as both files. A kill in mid-save may leave one of them older than the other."""
    maps = [(state.places, state.cells) for state in states]
    tilesets = [state.tile_class for state in states]
    if (on_disk.places, on_disk.cells) not in maps or on_disk.tile_class not in tilesets:
        raise Failure(f"the files hold {on_disk}, which they never were")
    return max(maps.index((on_disk.places, on_disk.cells)), tilesets.index(on_disk.tile_class))


def run_kills(program: Path, seeds: range) -> tuple[Counter[str], float]:
    """Gives what happened, and the age of the oldest edit that was lost."""
    tally: Counter[str] = Counter()
    oldest_lost = 0.0
    with tempfile.TemporaryDirectory() as folder:
        desktop = Desktop(program, Path(folder), "tmx" if seeds[0] // KILLS_PER_MAP % 2 == 0 else "tmj")
        seed = seeds[0]
        try:
            desktop.write_tileset()
            desktop.write_map()
            state = desktop.state_in_files()
            desktop.start()
            for seed in seeds:
                states, ages = edit_until_killed(desktop, random.Random(seed), state)
                temporaries = desktop.temporaries()
                tally["in mid-save"] += bool(temporaries)
                on_disk = desktop.state_in_files()
                saved = last_saved(states, on_disk)
                desktop.start()
                desktop.restore_and_save()
                for temporary in temporaries:
                    temporary.unlink(missing_ok=True)
                state = desktop.state_in_files()
                if state not in states[saved:]:
                    raise Failure(f"{state} was restored, which is none of the states since the last save")
                lost = ages[states.index(state) + 1 :]
                oldest_lost = max([oldest_lost, *lost])
                if oldest_lost > PROMISE:
                    raise Failure(f"an edit was lost that was {oldest_lost:.2f} s old")
                for what, restored, stored in zip(RESTORED, state, on_disk):
                    tally[what] += restored != stored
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
    print(", ".join(f"{total[what]} {what}" for what in ("kills", "in mid-save", *RESTORED, "failures")))
    print(f"The oldest edit that was lost was {max(age for _, age in results):.2f} s old.")
    return 1 if total["failures"] else 0


if __name__ == "__main__":
    sys.exit(main())

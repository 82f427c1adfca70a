#!/usr/bin/env python3
"""Merges seeded random pairs of edits, on maps with and without ids, and checks each fact of both sides in the result.

A clean merge has every change of both sides and no other. After a conflict, all changes of the preferred side stand,
and so do those of the other side that have nothing to do with it. Edits that collide must conflict, and unrelated ones
must not. `--seed N --merges 1` runs one merge again.
"""
import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path

from cases import Case, make_case
from collisions import Collisions, Side
from comparison import Comparison, Fault
from expectation import Expectation
from histories import histories
from model import EXTERNAL, MISSING, TILE, World
from reader import InvalidMap, read_map
from tmx import to_tmx
from writer import Writer, sheet_fields

DIALECTS = {(True, True): "all ids", (False, True): "no layer ids", (True, False): "no object ids",
            (False, False): "no ids"}
# Of the merges whose edits do not collide, at least this share is clean in each dialect that has enough of them.
LEAST_CLEAN_SHARE = 0.7
ENOUGH_MERGES = 50
FAILURES_SHOWN_OF_A_KIND = 2


@dataclass
class Outcome:
    seed: int
    dialect: str
    collides: bool
    clean: bool = False
    kind: str = ""  # Of the failure, if it is one.
    report: str = ""


def spell(world: World) -> str:
    document = Writer(world).map()
    return to_tmx("map", document) if world.dialect.xml else json.dumps(
        document, sort_keys=True, ensure_ascii=False).replace("{", "{\n").replace(', "', ',\n"') + "\n"


def write_inputs(case: Case, folder: Path) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    for name in (name for name in EXTERNAL if name != MISSING and not (folder / name).exists()):
        tileset = {"version": "1.10", "name": Path(name).stem, "tilewidth": TILE, "tileheight": TILE}
        (folder / name).write_text(to_tmx("tileset", tileset | sheet_fields(Path(name).stem, *EXTERNAL[name])), "utf-8")
    files = [folder / f"{name}.{'tmx' if case.base.dialect.xml else 'tmj'}" for name in ("base", "ours", "theirs")]
    for file, world in zip(files, (case.base, case.ours, case.theirs)):
        file.write_text(spell(world), "utf-8")
    return files


def faults_of_history(base: World, winner: World, loser: World, result: World, conflicted: bool) -> list[Fault]:
    sides = Side(base, winner), Side(base, loser)
    collisions = Collisions(base, *sides)
    if collisions.certain and not conflicted:
        return [Fault(f"no conflict, though {kind}", details) for kind, details in collisions.certain]
    if conflicted and not collisions.possible:
        return [Fault("false alarm", "The edits are unrelated.")]
    return Comparison(Expectation(base, *sides, collisions, conflicted), result).faults()


def faults_in(merged: bytes, base: World, winner: World, loser: World, conflicted: bool) -> list[Fault]:
    """The faults by the true history, unless the result is right by another that the files could have."""
    try:
        result = read_map(merged, base.dialect, [winner.frame, loser.frame, base.frame])
    except InvalidMap as error:
        return [Fault(*error.args)]
    faults = faults_of_history(base, winner, loser, result, conflicted)
    if faults and not (base.dialect.layer_ids and base.dialect.object_ids):
        for one, other in product(histories(base, winner, "winner"), histories(base, loser, "loser")):
            if not faults_of_history(base, one, other, result, conflicted):
                return []
    return faults


@dataclass
class Run:
    status: int
    output: str
    errors: str
    merged: bytes

    def conflicts(self) -> list[dict[str, object]] | None:
        try:
            return list(json.loads(self.output)["conflicts"])
        except (ValueError, KeyError, TypeError):
            return None


Verdict = tuple[str, Run, list[Fault]]  # The text says which kind of run it was.


def merge(program: Path, files: list[Path], *options: str) -> Run:
    """Merges into OURS, as git has it done, and then puts that file back."""
    ours = files[1].read_bytes()
    try:
        done = subprocess.run([program, "merge", *files, "--json", *options], capture_output=True, timeout=120,
                              check=False, encoding="utf-8", errors="replace")
        run = Run(done.returncode, done.stdout, done.stderr, files[1].read_bytes())
    except subprocess.TimeoutExpired:
        run = Run(-1, "", "The merge did not end.", b"")
    files[1].write_bytes(ours)
    return run


def checked_runs(program: Path, case: Case, files: list[Path]) -> Iterator[Verdict]:
    run = merge(program, files)
    conflicts = run.conflicts()
    if run.status not in (0, 1):
        yield "", run, [Fault(f"exit status {run.status}", run.errors)]
    elif conflicts is None or bool(conflicts) != bool(run.status):
        yield "", run, [Fault("the list of conflicts does not fit the exit status", run.errors)]
    else:
        faults = faults_in(run.merged, case.base, case.ours, case.theirs, bool(conflicts))
        yield "in a conflict, " if conflicts else "", run, faults
    if run.status == 1:
        run = merge(program, files, "--prefer", "theirs")
        # What has no side to choose stays a conflict.
        left = run.conflicts()
        fits = left is not None and run.status == int(bool(left)) and all(each["kept"] is None for each in left)
        yield "with --prefer theirs, ", run, (faults_in(run.merged, case.base, case.theirs, case.ours, True) if fits
                                              else [Fault(f"exit status {run.status}", run.errors)])


def try_seed(program: Path, scratch: Path, keep: Path, seed: int) -> Outcome:
    case = make_case(seed)
    base = case.base
    collides = bool(Collisions(base, Side(base, case.ours), Side(base, case.theirs)).certain)
    outcome = Outcome(seed, DIALECTS[base.dialect.layer_ids, base.dialect.object_ids], collides)
    files = write_inputs(case, scratch / str(os.getpid()))
    for number, (when, run, faults) in enumerate(checked_runs(program, case, files)):
        outcome.clean |= number == 0 and run.status == 0
        if faults:
            folder = keep / str(seed)
            write_inputs(case, folder)[0].with_stem("merged").write_bytes(run.merged)
            outcome.kind = when + faults[0].kind
            lines = [f"ours: {edit}" for edit in case.our_edits] + [f"theirs: {edit}" for edit in case.their_edits]
            lines += [f"listed: {json.dumps(conflict, ensure_ascii=False)}" for conflict in run.conflicts() or []]
            lines += [f"WRONG: {fault.kind}: {fault.details}" for fault in faults[:5]]
            outcome.report = "\n  ".join([f"Seed {seed} ({outcome.dialect}, in {folder}): {outcome.kind}", *lines])
            (folder / "report.txt").write_text(outcome.report + "\n", "utf-8")
            break
    return outcome


def summarise(outcomes: list[Outcome]) -> bool:
    passed = True
    for dialect in DIALECTS.values():
        merges = [outcome for outcome in outcomes if outcome.dialect == dialect]
        peaceful = [outcome.clean for outcome in merges if not outcome.collides]
        if peaceful:
            share = sum(peaceful) / len(peaceful)
            too_few = len(peaceful) >= ENOUGH_MERGES and share < LEAST_CLEAN_SHARE
            passed &= not too_few
            clean = sum(outcome.clean for outcome in merges) / len(merges)
            print(f"{dialect}: {clean:.0%} of {len(merges)} merges are clean, and {share:.0%} of the {len(peaceful)} "
                  f"whose edits do not collide.{' That is too few.' if too_few else ''}")
    kinds = Counter(outcome.kind for outcome in outcomes if outcome.kind)
    for kind, count in kinds.most_common():
        print(f"{count:5} {kind}; seeds", *[outcome.seed for outcome in outcomes if outcome.kind == kind][:6])
    print(f"{kinds.total()} of {len(outcomes)} merges failed.")
    return passed and not kinds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=Path)
    parser.add_argument("--merges", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1, help="that of the first merge; each later one takes the next")
    parser.add_argument("--keep", type=Path, help="where the files of failures go; a new temporary folder by default")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    program = arguments.program.resolve()
    keep = arguments.keep or Path(tempfile.mkdtemp(prefix="sightline-failed-merges-"))
    outcomes: list[Outcome] = []
    shown: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(arguments.jobs) as pool:
        seeds = range(arguments.seed, arguments.seed + arguments.merges)
        for outcome in pool.map(partial(try_seed, program, Path(scratch), keep), seeds, chunksize=10):
            outcomes.append(outcome)
            shown[outcome.kind] += 1
            if outcome.kind and shown[outcome.kind] <= FAILURES_SHOWN_OF_A_KIND:
                print(outcome.report, flush=True)
    if not arguments.keep and not any(keep.iterdir()):
        keep.rmdir()
    return 0 if summarise(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())

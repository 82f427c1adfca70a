"""Writes rules of 3×3 cells as the rule editor does, so that it can change them."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from tiled_files import Level, Sheet, add, add_properties

Cell = tuple[int, int]
ANY_TILE = -1
IGNORE, NON_EMPTY, EMPTY, FIRST_GID = 2, 3, 4, 6
RULES_IN_ROW = 7


class Rule(NamedTuple):
    wants: dict[Cell, int]  # By the step from the middle: a gid, 0 for no tile, or ANY_TILE.
    gid: int


def tile_by(rules: Sequence[Rule], source: Callable[[Cell], int], cell: Cell) -> int:
    """The first rule that fits decides."""
    def holds(step: Cell, want: int) -> bool:
        found = source((cell[0] + step[0], cell[1] + step[1]))
        return found != 0 if want == ANY_TILE else found == want

    return next((rule.gid for rule in rules if all(holds(*each) for each in rule.wants.items())), 0)


def save_rules(rules: Sequence[Rule], sheet: Sheet, source: str, target: str, file: Path) -> None:
    """`file` lies beside the sheet. In a rule map a later rule wins, so the first is drawn last."""
    level = Level(4 * RULES_IN_ROW + 1, 4 * -(-len(rules) // RULES_IN_ROW) + 1, [], "#3c4250")
    add_properties(level.root, {"OverflowBorder": True})
    add(level.root, "tileset", firstgid=1, source=":/automap-tiles.tsx")
    add(level.root, "tileset", firstgid=FIRST_GID, source=f"{sheet.name}.tsx")
    special = {None: IGNORE, ANY_TILE: NON_EMPTY, 0: EMPTY}
    middles = [(2 + place % RULES_IN_ROW * 4, 2 + place // RULES_IN_ROW * 4) for place in reversed(range(len(rules)))]
    wanted, put = {}, {}
    for (x, y), rule in zip(middles, rules):
        put[x, y] = rule.gid - sheet.first_gid + FIRST_GID
        for step in ((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)):
            want = rule.wants.get(step)
            wanted[x + step[0], y + step[1]] = special.get(want) or want - sheet.first_gid + FIRST_GID
    level.tiles(f"input_{source}", wanted.get)
    level.tiles(f"output_{target}", put.get)
    options = level.layer("objectgroup", "rule_options")
    for number, (x, y) in enumerate(middles, 1):
        level.area(options, f"Rule {number}", "", (x - 1, y - 1, 3, 3))
    level.save(file)

"""Makes a base map and two edited versions of it from a seed."""
from dataclasses import dataclass
from random import Random

from edits import ALL_EDITS, LAYER_EDITS, OBJECT_EDITS, TILE_EDITS, Editor
from model import EXTERNAL, FRAME, LAYERS, NAME, PARENT, Dialect, Frame, Thing, World


@dataclass
class Case:
    base: World
    ours: World
    theirs: World
    our_edits: list[str]
    their_edits: list[str]


def make_base(random: Random) -> World:
    ids = random.choices([(True, True), (False, True), (True, False), (False, False)], [9, 4, 2, 5])[0]
    world = World(Dialect(random.random() < 0.6, random.random() < 0.2, *ids))
    world.things["map"] = Thing("map", {FRAME: Frame(0, 0, random.randint(4, 6), random.randint(4, 5))})
    editor = Editor(world, random, "base")
    for _ in range(random.randint(1, 4)):
        editor.add_tileset()
    ground = world.facts(editor.new_layer("tilelayer", "map"))
    ground |= {NAME: "Ground"} | {("cell", x, y): editor.picture() for x, y in world.frame.cells()}
    for kind in ["objectgroup", *random.choices(LAYERS, [3, 2, 1, 3], k=random.randint(1, 5))]:
        editor.new_layer(kind, editor.pick("map", "group"))
    for edit, most in ((editor.add_object, 5), (editor.set_property, 5), (editor.link, 2), (editor.set_tile_data, 3),
                       (editor.set_field, 2), (editor.set_unknown, 4), (editor.set_unreadable, 1),
                       (editor.set_editor_setting, 1), (editor.set_compression_level, 1)):
        for _ in range(random.randint(0, most)):
            edit()
    return world


def hide_what_was_cut(base: World, side: World) -> None:
    """The file does not show what was done to a cell before a resize cut it off, so nothing was."""
    frame = side.frame
    for uid in side.of("tilelayer") if frame != base.frame else ():
        kept = {key: value for key, value in side.facts(uid).items() if key[0] != "cell" or frame.holds(*key[1:])}
        cut = {key: value for key, value in base.facts(uid).items() if key[0] == "cell" and not frame.holds(*key[1:])}
        side.things[uid].facts = kept | cut


def is_legible(base: World, side: World) -> bool:
    """Whether the file shows what happened: a resize leaves cells that show its anchor, and without ids a layer that
    is replaced by a namesake is just a layer that was edited."""
    if side.frame != base.frame:
        ground = next(uid for uid in base.of("tilelayer") if base.facts(uid)[NAME] == "Ground")
        cells = [("cell", x, y) for x, y in side.frame.cells() if base.frame.holds(x, y)]
        kept = sum(side.facts(ground).get(key) == base.facts(ground)[key] for key in cells)
        if kept < 0.75 * len(cells):
            return False

    def only_in(one: World, other: World) -> set[tuple[str, str]]:
        return {(one.things[uid].kind, one.facts(uid)[NAME]) for uid in one.of(*LAYERS) if uid not in other.things}

    return base.dialect.layer_ids or not only_in(base, side) & only_in(side, base)


def additions_are_plain(base: World, ours: World, theirs: World) -> bool:
    """Whether what both added is the very same, and all else that they added differs."""
    def added(side: World) -> list[str]:
        return [uid for uid in side.of("object", "tileset", *LAYERS) if uid not in base.things]

    def look(side: World, uid: str) -> Thing:
        return Thing(side.things[uid].kind, side.facts(uid) | {PARENT: None})

    for uid in added(ours) + added(theirs):
        if uid.startswith("both") and (ours.things.get(uid), ours.children(uid)) != (
                theirs.things.get(uid), theirs.children(uid)):
            return False
    return not any(a != b and a not in EXTERNAL and look(ours, a) == look(theirs, b)
                   for a in added(ours) for b in added(theirs))


def make_case(seed: int) -> Case:
    random = Random(seed)
    base = make_base(random)
    favourites = frozenset(random.sample(list(base.things), 3))
    theme = random.choices([ALL_EDITS, OBJECT_EDITS, LAYER_EDITS, TILE_EDITS], [11, 4, 3, 2])[0]
    while True:
        start = base.copy()
        # Sometimes both sides begin with the same edit, as after a cherry-pick.
        picked = [Editor(start, random, "both").edit(theme)] if random.random() < 0.08 else []
        sides = [start.copy(), start.copy()]
        edits = []
        for side, author in zip(sides, ("our", "their")):
            editor = Editor(side, random, author, favourites)
            edits.append(picked + [editor.edit(theme) for _ in range(random.randint(1, 4 - len(picked)))])
            hide_what_was_cut(base, side)
        if all(is_legible(base, side) for side in sides) and additions_are_plain(base, *sides):
            return Case(base, sides[0], sides[1], edits[0], edits[1])

"""Finds where the edits of two sides meet: what must be a conflict, what may be one, and what a conflict may take
with it. All else is plainly unrelated."""
from collections import Counter
from graphlib import CycleError, TopologicalSorter
from typing import Any

from model import (FRAME, LAYERS, NAME, PARENT, UNKNOWN_ATTRIBUTES, UNKNOWN_ELEMENTS, UNREADABLE, Key, World,
                   differences, link_of, swapped_pairs, tiles_used)


class Side:
    """One version, and how it differs from the base."""

    def __init__(self, base: World, world: World) -> None:
        self.world = world
        self.families = world.families()
        self.tiles = {uid: world.tiles(uid) for uid in world.of("tileset")}
        self.deleted = [uid for uid in base.things if uid not in world.things]
        self.changed = {uid: keys for uid, thing in world.things.items()
                        if (keys := differences(base.facts(uid), thing.facts))}
        self.swaps = {parent: pairs for parent, children in base.families().items()
                      if (pairs := swapped_pairs(children, self.families.get(parent, [])))}
        self.reordered = {uid for pairs in self.swaps.values() for pair in pairs for uid in pair}
        self.resized = world.frame != base.frame

    def lacks(self, tile: tuple[str, Any]) -> bool:
        return tile[1] not in self.tiles.get(tile[0], {})


def topic(key: Key, *values: Any) -> Key:
    """Facts of one topic may be merged one by one, or be taken as a whole."""
    if key[0] in ("x", "y"):
        return ("position",)
    if key[0] in ("columns", "rows"):
        return ("size",)
    if key[0] == "comment" or key[-1] in UNKNOWN_ATTRIBUTES + UNKNOWN_ELEMENTS or any(v in UNREADABLE for v in values):
        return ("unmodelled",)
    return key[:1] if key[0] == "editor" else key


def is_circular(pairs: Any) -> bool:
    order: TopologicalSorter[str] = TopologicalSorter()
    for first, second in pairs:
        order.add(second, first)
    try:
        order.prepare()
    except CycleError:
        return True
    return False


class Collisions:
    def __init__(self, base: World, ours: Side, theirs: Side) -> None:
        self.base, self.sides = base, (ours, theirs)
        self.certain: list[tuple[str, str]] = []  # The kind of each collision, and its details.
        self.possible = False
        # What is in doubt once there is a conflict: whole things, single topics, and all that has a place.
        self.things: set[str] = set()
        self.unsure: set[str] = set()  # Those that a file without ids may not let anyone tell apart.
        self.topics: set[tuple[str, Key]] = set()
        self.layout = False
        self.find_shared_facts()
        self.find_shared_order()
        for one, other in ((ours, theirs), (theirs, ours)):
            self.find_deleted(one, other)
            self.find_lost_targets(one, other)
            self.find_cut_off(one, other)
        self.find_unsure_matches()
        self.possible |= bool(self.certain or self.things or self.topics or self.layout)
        while self.possible and self.spread():
            pass

    def topic(self, uid: str, key: Key) -> Key:
        return topic(key, self.base.facts(uid).get(key), *(side.world.facts(uid).get(key) for side in self.sides))

    def find_shared_facts(self) -> None:
        ours, theirs = self.sides
        for uid in (uid for uid in ours.changed if uid in theirs.changed):
            unequal = differences(ours.world.facts(uid), theirs.world.facts(uid))
            self.certain += [(f"both changed one {key[0]}", f"{key} of {uid}")
                             for key in unequal if key in ours.changed[uid] and key in theirs.changed[uid]]
            ours_met, theirs_met = ({self.topic(uid, key) for key in side.changed[uid]} for side in self.sides)
            shared = ours_met & theirs_met & {self.topic(uid, key) for key in unequal}
            self.topics |= {(uid, each) for each in shared}
            self.layout |= FRAME in shared
            new_tiles = [{key for key in side.changed[uid] if key[0] == "image" and key not in self.base.facts(uid)}
                         for side in self.sides]
            if ("size",) in shared or (all(new_tiles) and new_tiles[0] != new_tiles[1]):
                self.things.add(uid)
        parents = {uid: side.world.parent(uid) for side in self.sides for uid in side.world.of("group")}
        moved = {uid: side.world.parent(uid) for side in self.sides[::-1] for uid in parents
                 if PARENT in side.changed.get(uid, [])}
        if moved and is_circular((parents | moved).items()):
            self.certain.append(("groups were moved into each other", str(moved)))
            self.things |= moved.keys()

    def find_shared_order(self) -> None:
        ours, theirs = self.sides
        for parent, children in ours.families.items():
            both_reordered = parent in ours.swaps and parent in theirs.swaps
            disputed = {uid for pair in swapped_pairs(children, theirs.families.get(parent, [])) for uid in pair}
            both_brought = any(self.base.parent(uid) != parent for uid in disputed)
            if (both_reordered and disputed) or both_brought:
                self.topics.add((parent, ("order",)))
        for one, other in (self.sides, self.sides[::-1]):
            for uid in one.reordered:
                if other.world.parent(uid) != self.base.parent(uid):
                    self.topics |= {(self.base.parent(uid), ("order",)), (uid, PARENT)}

    def find_deleted(self, one: Side, other: Side) -> None:
        for uid in (uid for uid in other.deleted if uid in one.world.things):
            keys, children = one.changed.get(uid, []), one.families.get(uid, [])
            erased = {key for key in keys if key[0] == "cell" and key not in one.world.facts(uid)}
            moot = {("format",)} | {key for key in erased if not other.world.frame.holds(*key[1:])}
            if weighty := [key for key in keys if key not in moot]:
                what = "moved" if weighty == [PARENT] else "changed"
                self.certain.append((f"one deleted what the other {what}", f"{weighty[0]} of {uid}"))
            elif any(self.base.parent(child) != uid for child in children):
                self.certain.append(("one deleted what the other added to", uid))
            if keys or uid in one.reordered or children != self.base.children(uid):
                self.things |= {*self.base.subtree(uid), *one.world.subtree(uid)}

    def find_lost_targets(self, one: Side, other: Side) -> None:
        for uid, keys in one.changed.items():
            for key in keys:
                value = one.world.facts(uid).get(key)
                if (target := link_of(key, value)) in other.deleted:
                    if target in one.world.things:
                        self.certain.append(("one deleted what the other linked to", f"{key} of {uid}"))
                    self.things.add(target)
                for tileset, spot in tiles_used(uid, key, value or self.base.facts(uid).get(key)):
                    if other.lacks((tileset, spot)) and spot in self.base.tiles(tileset):
                        if value is not None:
                            self.certain.append(("one removed a tile that the other used", f"{key} of {uid}"))
                        if value is not None or key[0] == "tile":
                            self.things.add(tileset)

    def find_cut_off(self, one: Side, other: Side) -> None:
        frame = other.world.frame
        if frame == one.world.frame or not other.resized:
            return
        shrunk = not all(frame.holds(x, y) for x, y in self.base.frame.cells())
        for uid, keys in one.changed.items():
            for key in keys:
                cut = key[0] == "cell" and not frame.holds(*key[1:])
                if cut and key in one.world.facts(uid):
                    self.certain.append(("a resize cuts off what the other painted", f"{key} of {uid}"))
                self.layout |= cut or (shrunk and key[0] in ("x", "y"))

    def find_unsure_matches(self) -> None:
        """Without ids, a match may be unsure if both sides touched things of its kind. A thing is beyond doubt if it
        keeps a name of its own, and only one side touched it."""
        worlds = [self.base] + [side.world for side in self.sides]
        for kind in ("object", *LAYERS):
            if self.base.dialect.has_ids(kind):
                continue
            uids = {uid for world in worlds for uid in world.of(kind)}
            touched = [self.touched(side) & uids for side in self.sides]
            if not all(touched) or not (touched[0] | touched[1]) & self.base.things.keys():
                continue
            self.possible = True
            bearers = Counter(name for name, _ in {(w.facts(uid).get(NAME), uid) for w in worlds for uid in w.of(kind)})
            for uid in uids:
                name = self.base.facts(uid).get(NAME)
                named = name and bearers[name] == 1 and all(world.facts(uid).get(NAME) == name for world in worlds)
                if not named or (uid in touched[0] and uid in touched[1]):
                    self.unsure |= {below for world in worlds for below in world.subtree(uid)}
        self.things |= self.unsure

    def touched(self, side: Side) -> set[str]:
        """What a side changed in any way, with all that holds it."""
        found = set(self.base.things) if side.resized else {*side.changed, *side.deleted, *side.reordered}
        for uid in list(found):
            for world in (self.base, side.world):
                above = uid
                while above := world.parent(above):
                    found.add(above)
        return found

    def in_doubt(self, uid: str, key: Key) -> bool:
        if uid in self.things or (uid, self.topic(uid, key)) in self.topics:
            return True
        if self.layout and key[0] in ("frame", "cell", "x", "y"):
            return True
        values = [self.base.facts(uid).get(key)] + [side.world.facts(uid).get(key) for side in self.sides]
        return any(link_of(key, value) in self.things or any(t in self.things for t, _ in tiles_used(uid, key, value))
                   for value in values)

    def spread(self) -> bool:
        """What stays needs its parents and its tiles, and what is left out takes along all that needs it."""
        before = len(self.things)
        for side in self.sides:
            for uid in side.deleted:
                holds_doubt = any(self.in_doubt(child, PARENT) for child in self.base.children(uid))
                if holds_doubt or self.in_doubt(uid, PARENT) or self.in_doubt(uid, ("gid",)):
                    self.things |= set(self.base.subtree(uid))
            for uid in (uid for uid in side.changed if uid not in self.base.things):
                if side.world.parent(uid) in self.things or any(self.in_doubt(uid, key) for key in side.changed[uid]):
                    self.things |= set(side.world.subtree(uid))
            for uid, thing in self.base.things.items():
                self.things |= {tile[0] for key, value in thing.facts.items() for tile in tiles_used(uid, key, value)
                                if side.lacks(tile) and (self.layout or self.in_doubt(uid, key))}
        return len(self.things) > before

"""Finds the other histories that a file without ids could have: those that give the same file in no more edits.

Deleting one of two twins is such a case, and so is deleting an object and adding its like elsewhere, which is a move.
"""
from collections.abc import Iterator
from dataclasses import replace

from collisions import topic
from model import NAME, PARENT, Thing, World, differences, swapped_pairs

MOST_HISTORIES = 24


def distance(old: Thing, new: Thing) -> int:
    """The edits that turn one thing into another. An object's namesake is never further than a new object is."""
    count = len({topic(key) if key[0] in ("x", "y") else key for key in differences(old.facts, new.facts)} - {PARENT})
    is_namesake = old.kind == "object" and NAME in old.facts and old.facts[NAME] == new.facts.get(NAME)
    return min(count, 2) if is_namesake else count


def edit_count(base: World, side: World) -> int:
    count = 0
    for uid in base.things | side.things:
        if uid in base.things and uid in side.things:
            changes = distance(base.things[uid], side.things[uid])
            # What is just the same in a layer that took the place of its own may as well have come along.
            came_along = not changes and base.parent(uid) not in side.things and side.parent(uid) not in base.things
            count += changes + (base.parent(uid) != side.parent(uid) and not came_along)
        else:
            # A layer comes and goes with all that is in it.
            holder, other = (base, side) if uid in base.things else (side, base)
            count += holder.parent(uid) in other.things
    families = side.families()
    for parent, children in base.families().items():
        pairs = swapped_pairs(children, families.get(parent, []))
        count += min(len({first for first, _ in pairs}), len({second for _, second in pairs}))
    return count


def relabelled(side: World, names: dict[str, str]) -> World:
    things = {}
    for uid, thing in side.things.items():
        parent = {PARENT: names[side.parent(uid)]} if side.parent(uid) in names else {}
        things[names.get(uid, uid)] = Thing(thing.kind, thing.facts | parent)
    return replace(side, things=things)


def histories(base: World, side: World, author: str) -> list[World]:
    """The true history first, and then the others, the shortest first."""
    unnumbered = [uid for uid, thing in side.things.items() if not base.dialect.has_ids(thing.kind)]
    budget = edit_count(base, side)
    families = side.families()
    touched = {uid for uid in base.things | side.things
               if base.things.get(uid) != side.things.get(uid) or base.children(uid) != families.get(uid, [])}
    for parent, children in base.families().items():
        touched |= {uid for pair in swapped_pairs(children, families.get(parent, [])) for uid in pair}
    versions = [world.things[uid] for world in (base, side) for uid in touched if uid in world.things]
    touched |= {uid for uid in unnumbered for thing in versions
                if thing.kind == side.things[uid].kind and not distance(thing, side.things[uid])}
    options = {}
    for uid in (uid for uid in unnumbered if uid in touched):
        thing = side.things[uid]
        costs = {old: distance(base.things[old], thing) for old in base.of(thing.kind) if old in touched}
        options[uid] = {old: cost for old, cost in costs.items() if cost <= 2 or old == uid}
        if uid not in base.things or costs[uid] + (base.parent(uid) != side.parent(uid)) >= 2 or len(options[uid]) > 1:
            options[uid][f"{author}-remade-{uid}" if uid in base.things else uid] = 0
        options[uid] = options[uid] or {uid: 0}
    order = list(options)

    def extend(names: dict[str, str], spent: float) -> Iterator[dict[str, str]]:
        if len(names) == len(order):
            yield names
            return
        uid = order[len(names)]
        for name, cost in options[uid].items():
            # A thing that is taken for new costs an edit, unless it came with a new layer.
            parent = side.parent(uid)
            price = cost + (name not in base.things and names.get(parent, parent) in base.things and (
                parent in names or parent not in options))
            if name not in names.values() and spent + price <= budget:
                yield from extend(names | {uid: name}, spent + price)

    others = [relabelled(side, names) for names in extend({}, 0) if any(uid != name for uid, name in names.items())]
    counted = [(count, world) for world in others if (count := edit_count(base, world)) <= budget]
    return [side] + [world for _, world in sorted(counted, key=lambda entry: entry[0])[:MOST_HISTORIES]]

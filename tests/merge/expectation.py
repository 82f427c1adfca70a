"""Says what a merged map must be like, by merging the facts of things whose identity is known."""
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from collisions import Collisions, Side, is_circular
from model import FRAME, PARENT, Key, World, link_of, tiles_used

Pair = tuple[str, str]
COPY = " (a second copy)"


@dataclass
class Expected:
    kind: str
    required: bool
    allowed: dict[Key, list[Any]]  # The values that each fact may have, the best first. All other facts are absent.
    anywhere: bool = False


class Expectation:
    """The winner is the side whose edits stand in a conflict. Without a conflict nothing is in doubt."""

    def __init__(self, base: World, winner: Side, loser: Side, collisions: Collisions, conflicted: bool) -> None:
        doubts = collisions if conflicted else None
        self.base, self.winner, self.loser, self.doubts = base, winner, loser, doubts
        self.unsure = collisions.unsure
        self.doubted = doubts.things if doubts else set()
        self.things: dict[str, Expected] = {}
        linked = {link_of(key, winner.world.facts(uid).get(key))
                  for uid, keys in winner.changed.items() for key in keys}
        for uid, thing in (base.things | loser.world.things | winner.world.things).items():
            doubted = uid in self.doubted
            if uid in winner.deleted:
                # A tileset stays for as long as either side paints with it.
                required, possible = False, doubted and thing.kind == "tileset"
            elif uid in loser.deleted:
                required, possible = uid in winner.changed or uid in linked, doubted
            else:
                required, possible = uid in winner.world.things or not doubted, True
            if possible:
                moved = [PARENT in side.changed.get(uid, []) for side in (winner, loser)]
                # What is in a layer that is kept twice may be in either copy.
                in_copy = conflicted and any(side.world.parent(uid) in self.unsure for side in (winner, loser))
                anywhere = in_copy or (doubted and moved == [False, True])
                self.things[uid] = Expected(thing.kind, required, self.allowed(uid), anywhere)
        # A thing whose match is unsure may be kept in the versions of both sides.
        for uid in (uid for uid in loser.world.things if uid in self.doubted and uid in base.things):
            kind = base.things[uid].kind
            if not base.dialect.has_ids(kind) or loser.world.parent(uid) + COPY in self.things:
                for below in loser.world.subtree(uid):
                    facts = {key: [value, None] if key[0] in ("cell", "property") else [value]
                             for key, value in loser.world.facts(below).items()}
                    self.things[below + COPY] = Expected(loser.world.things[below].kind, False, facts, True)
        # Of each list of pairs, at least one is in its order.
        parents = winner.families | loser.families
        self.order = [(parent, pairs) for parent in parents for pairs in self.order_in(parent)]

    def allowed(self, uid: str) -> dict[Key, list[Any]]:
        old = self.base.facts(uid)
        allowed = {key: [value] for key, value in old.items()}
        for key in self.loser.changed.get(uid, []):
            allowed[key] = [self.loser.world.facts(uid).get(key)]
            allowed[key] += [old.get(key)] if self.doubts and self.doubts.in_doubt(uid, key) else []
        if self.doubts and self.doubts.layout:
            # What the loser cut off may have been painted with tiles that the loser then removed.
            for key in (key for key in old if key[0] == "cell" and not self.loser.world.frame.holds(*key[1:])):
                allowed[key] += [None] if self.loser.lacks(old[key][:2]) else []
        for key in self.winner.changed.get(uid, []):
            value = self.winner.world.facts(uid).get(key)
            # Like a tileset, a removed tile may stay, with its data.
            of_removed_tile = key[0] == "image" or any(map(self.winner.lacks, tiles_used(uid, key, old.get(key))))
            may_stay = value is None and uid in self.doubted and key[0] in ("image", "tile") and of_removed_tile
            allowed[key] = [value] + (allowed[key] if may_stay else [])
        if uid == "map" and self.loser.resized:
            painted = [key[1:] for layer, keys in self.winner.changed.items() for key in keys
                       if key[0] == "cell" and key in self.winner.world.facts(layer)]
            if not all(self.loser.world.frame.holds(*cell) for cell in painted):
                allowed[FRAME] = [self.winner.world.frame]
        return allowed

    def order_in(self, parent: str) -> list[list[Pair]]:
        sides = self.winner, self.loser
        won, lost = (side.swaps.get(parent, set()) for side in sides)
        ours, theirs = (set(combinations(side.families.get(parent, []), 2)) for side in sides)
        agreed = ours & theirs
        disputed = self.doubts is not None and ((parent, ("order",)) in self.doubts.topics or bool(
            lost and self.doubted.intersection(self.loser.families[parent])))
        if won and lost and is_circular(agreed | won | lost):
            # No order has all that both sides have, but neither side's reordering may be lost whole.
            return [sorted(won)] + ([] if disputed else [sorted(lost)])
        pairs = agreed | (set() if disputed else lost)
        for own, others, other in ((ours, theirs, self.loser), (theirs, ours, self.winner)):
            # A thing that only one side has here keeps its place among those that the other side left alone.
            if not (won and lost) and not (disputed and other is self.winner):
                vague = other.reordered | {uid for uid in self.unsure if uid in other.changed}
                pairs |= {(a, b) for a, b in own if (b, a) not in others and vague.isdisjoint((a, b))}
        return [[pair] for pair in sorted(won | {pair for pair in pairs if self.doubted.isdisjoint(pair)})]

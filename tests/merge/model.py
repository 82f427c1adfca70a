"""A map as a set of facts about things, each of which has an identity that no file shows.

A fact's key is a tuple:

    ("field", name)  ("property", name)  ("comment", text)  ("editor", name)  ("parent",)  ("x",)  ("y",)
    ("cell", x, y)  ("format",)  ("gid",)  ("frame",)
    ("columns",)  ("rows",)  ("image", file)  ("tile", spot, "property", name)  ("tile", spot, "animation")

A fact at its default is absent. Places count from the corner of the base map, so a resize changes only the frame. A
cell or a gid is a picture: (tileset, spot, flips), where the spot is a sheet's (column, row) or a collection's file.
"""
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

Key = tuple[Any, ...]
Facts = dict[Key, Any]
Spot = tuple[int, int] | str

TILE = 16
PARENT: Key = ("parent",)
FRAME: Key = ("frame",)
NAME: Key = ("field", "name")
LAYERS = ("tilelayer", "objectgroup", "imagelayer", "group")
UNKNOWN_ATTRIBUTES = ("author", "stage")
UNKNOWN_ELEMENTS = ("notes", "plugin")
UNREADABLE = ("abc", "def", "n/a")
# The columns and rows of each tileset that has a file of its own. The last one's file is not there.
EXTERNAL = {"cave.tsx": (3, 2), "town.tsx": (4, 3), "lost.tsx": (2, 2)}
MISSING = "lost.tsx"


class Frame(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.left < self.width and 0 <= y - self.top < self.height

    def cells(self) -> list[tuple[int, int]]:
        return [(self.left + x, self.top + y) for y in range(self.height) for x in range(self.width)]


@dataclass(frozen=True)
class Dialect:
    xml: bool
    infinite: bool
    layer_ids: bool
    object_ids: bool

    def has_ids(self, kind: str) -> bool:
        """Whether a file says which thing of this kind is which. A tileset is known by its name."""
        return self.layer_ids if kind in LAYERS else self.object_ids if kind == "object" else True


@dataclass
class Thing:
    kind: str
    facts: Facts


@dataclass
class World:
    """One version of a map. Siblings are in the order of `things`; `ids` keeps the numbers of deleted things too."""

    dialect: Dialect
    things: dict[str, Thing] = field(default_factory=dict)
    ids: dict[str, int] = field(default_factory=dict)
    next_layer: int = 1
    next_object: int = 1

    def copy(self) -> "World":
        things = {uid: Thing(thing.kind, dict(thing.facts)) for uid, thing in self.things.items()}
        return replace(self, things=things, ids=dict(self.ids))

    @property
    def frame(self) -> Frame:
        frame: Frame = self.things["map"].facts[FRAME]
        return frame

    def facts(self, uid: str) -> Facts:
        return self.things[uid].facts if uid in self.things else {}

    def parent(self, uid: str) -> str:
        return str(self.facts(uid).get(PARENT, ""))

    def of(self, *kinds: str) -> list[str]:
        return [uid for uid, thing in self.things.items() if thing.kind in kinds]

    def children(self, parent: str) -> list[str]:
        return [uid for uid, thing in self.things.items() if thing.facts.get(PARENT) == parent]

    def families(self) -> dict[str, list[str]]:
        """The children of each parent. Tilesets have the parent "tilesets", which is not a thing."""
        found: dict[str, list[str]] = {}
        for uid, thing in self.things.items():
            found.setdefault(thing.facts.get(PARENT, ""), []).append(uid)
        return found

    def subtree(self, uid: str) -> list[str]:
        return [uid] + [below for child in self.children(uid) for below in self.subtree(child)]

    def sheet(self, tileset: str) -> tuple[int, int]:
        """The columns and rows, which are 0 for a collection."""
        facts = self.facts(tileset)
        return EXTERNAL.get(tileset) or (facts.get(("columns",), 0), facts.get(("rows",), 0))

    def tiles(self, tileset: str) -> dict[Spot, int]:
        """The number of each tile within its tileset."""
        if tileset not in self.things:
            return {}
        columns, rows = self.sheet(tileset)
        if columns:
            return {(index % columns, index // columns): index for index in range(columns * rows)}
        return {key[1]: self.ids[f"{tileset}/{key[1]}"] for key in self.facts(tileset) if key[0] == "image"}

    def label(self, uid: str) -> str:
        if self.things[uid].kind in ("map", "tileset"):
            return uid
        number = f" id {self.ids[uid]}" if uid in self.ids and self.dialect.has_ids(self.things[uid].kind) else ""
        return f"{uid} ({self.facts(uid).get(NAME, '')!r}{number})"


def differences(old: Facts, new: Facts) -> list[Key]:
    return [] if old == new else [key for key in old | new if old.get(key) != new.get(key)]


def tiles_used(uid: str, key: Key, value: Any) -> list[tuple[str, Spot]]:
    """The tiles without which a fact makes no sense."""
    if value is None:
        return []
    if key[0] in ("cell", "gid"):
        return [value[:2]]
    if key[0] == "tile":
        return [(uid, key[1])] + ([(uid, spot) for spot, _ in value] if key[2] == "animation" else [])
    return []


def link_of(key: Key, value: Any) -> Any:
    """Where a fact leads, or None if it is not a link."""
    return value[1] if key[0] == "property" and value and value[0] == "object" else None


def swapped_pairs(before: list[str], after: list[str]) -> set[tuple[str, str]]:
    """The pairs of siblings that changed places, each in its new order."""
    if before == after:
        return set()
    kept = [uid for uid in after if uid in before]
    return {(a, b) for index, a in enumerate(kept) for b in kept[index + 1:] if before.index(a) > before.index(b)}

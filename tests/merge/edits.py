"""The edits that a person makes to a map. Each one says what it did, or returns None if it does not apply."""
from collections.abc import Callable
from random import Random
from typing import Any

from model import (EXTERNAL, FRAME, LAYERS, NAME, PARENT, TILE, UNKNOWN_ATTRIBUTES, UNKNOWN_ELEMENTS, UNREADABLE, Facts,
                   Frame, Key, Thing, World, link_of, tiles_used)

OBJECT_NAMES = (None, None, None, "blocker", "blocker", "coin", "coin", "door", "chest", "spawn", "exit", "lamp")
LAYER_NAMES = ("Walls", "Walls", "Decor", "Decor", "Clouds", "Items", "Roof", "Water", "Sky", "Logic", "Layer 1")
CLASSES = (None, "Enemy", "Locked", "Pickup", "Trigger")
WORDS = ("red", "green", "blue", "a < b & \"c\"", "дом")
FORMATS = ("csv", "base64", "zlib")
PROPERTIES: dict[str, list[tuple[str, Any]]] = {
    "hp": [("int", 1), ("int", 20), ("int", -3), ("float", 1.5)],
    "speed": [("float", 0.25), ("float", 2.5), ("float", 80.75)],
    "solid": [("bool", True), ("bool", False)],
    "says": [("string", word) for word in WORDS],
    "glow": [("color", "#ff102030"), ("color", "#80aabbcc")],
    "script": [("file", "open.lua"), ("file", "logic/shut.lua")],
}


class Editor:
    """Edits one world. New things are named after the author, and take the next ids as they do in Tiled."""

    def __init__(self, world: World, random: Random, author: str, favourites: frozenset[str] = frozenset()) -> None:
        self.world, self.random, self.author, self.favourites = world, random, author, favourites

    def pick(self, *kinds: str) -> str:
        return self.pick_from(self.world.of(*kinds))

    def pick_from(self, uids: list[str]) -> str:
        """Both sides prefer the same few things, so that their edits often meet. An empty list gives ""."""
        return self.random.choices(uids, [4 if uid in self.favourites else 1 for uid in uids])[0] if uids else ""

    def embedded(self, fact: str = "field") -> list[str]:
        return [uid for uid in self.world.of("tileset") if any(key[0] == fact for key in self.world.facts(uid))]

    def change(self, uid: str, key: Key, values: Any) -> str | None:
        """Gives a fact one of the values that it does not have. None removes it."""
        facts = self.world.facts(uid)
        others = [value for value in values if value != facts.get(key)]
        if not uid or not others:
            return None
        value = self.random.choice(others)
        words = f"set {key} of {self.world.label(uid)} to {value!r}"
        if value is None:
            del facts[key]
        else:
            facts[key] = value
        return words

    def place(self, uid: str, parent: str) -> None:
        """Puts a thing at a random place among the children of a parent."""
        things = self.world.things
        thing = things.pop(uid)
        siblings = self.world.children(parent)
        thing.facts[PARENT] = parent
        things[uid] = thing
        for later in siblings[self.random.choice([len(siblings), self.random.randint(0, len(siblings))]):]:
            things[later] = things.pop(later)

    def create(self, kind: str, parent: str, facts: Facts) -> str:
        world = self.world
        if kind == "object":
            number, world.next_object = world.next_object, world.next_object + 1
        else:
            number, world.next_layer = world.next_layer, world.next_layer + 1
        uid = f"{self.author}-{kind}-{number}"
        world.ids[uid] = number
        world.things[uid] = Thing(kind, {key: value for key, value in facts.items() if value is not None})
        self.place(uid, parent)
        return uid

    def delete(self, uid: str) -> str | None:
        """A link to a deleted object of the base stays, as in Tiled."""
        if uid not in self.world.things:
            return None
        words = f"delete {self.world.label(uid)}"
        gone = self.world.subtree(uid)
        for each in gone:
            del self.world.things[each]
        short_lived = [each for each in gone if not each.startswith("base")]
        for thing in self.world.things.values() if short_lived else ():
            thing.facts = {key: value for key, value in thing.facts.items() if link_of(key, value) not in short_lived}
        return words

    def picture(self) -> Any:
        tileset = self.pick("tileset")
        flips = self.random.randrange(8) if self.random.random() < 0.2 else 0
        return tileset, self.random.choice(list(self.world.tiles(tileset))), flips

    def cell(self) -> Key:
        frame = Frame(-3, -2, 10, 7) if self.world.dialect.infinite else self.world.frame
        return "cell", frame.left + self.random.randrange(frame.width), frame.top + self.random.randrange(frame.height)

    def position(self) -> Facts:
        _, x, y = self.cell()
        return {("x",): x * TILE + self.random.choice((0, 0, 3, 8.5)), ("y",): y * TILE + self.random.choice((0, 0, 8))}

    def paint(self) -> str | None:
        layer = self.pick("tilelayer")
        strokes = [self.change(layer, self.cell(), [self.picture()]) for _ in range(self.random.randint(1, 3))]
        return ", ".join(filter(None, strokes))

    def erase(self) -> str | None:
        layer = self.pick("tilelayer")
        cells = [key for key in self.world.facts(layer) if key[0] == "cell"]
        return self.change(layer, self.random.choice(cells), [None]) if cells else None

    def new_object(self, layer: str) -> str:
        choose, others = self.random.choice, self.world.of("object")
        if others and self.random.random() < 0.35:
            alike = self.world.facts(choose(others)) | (self.position() if self.random.random() < 0.85 else {})
            return self.create("object", layer, alike)
        facts: Facts = {NAME: choose(OBJECT_NAMES), ("field", "type"): choose(CLASSES), **self.position()}
        shape = choose(("box", "box", "tile", "tile", "ellipse", "point"))
        if shape != "point":
            facts |= {("field", "width"): choose((8, 16, 32)), ("field", "height"): choose((8, 16))}
        if shape == "tile":
            tileset, spot, flips = self.picture()
            facts["gid",] = tileset, spot, flips & 6
        elif shape != "box":
            facts["field", shape] = True
        return self.create("object", layer, facts)

    def add_object(self) -> str | None:
        layer = self.pick("objectgroup")
        return layer and f"add {self.world.label(self.new_object(layer))} to {layer}"

    def delete_object(self) -> str | None:
        return self.delete(self.pick("object"))

    def move_object(self) -> str | None:
        uid = self.pick("object")
        if not uid:
            return None
        facts, axis = self.world.facts(uid), (self.random.choice("xy"),)
        facts |= self.random.choice([self.position(), {axis: facts[axis] + self.random.choice((1, -2, TILE))}])
        return f"move {self.world.label(uid)} to {facts['x',]},{facts['y',]}"

    def rename_object(self) -> str | None:
        return self.change(self.pick("object"), NAME, OBJECT_NAMES)

    def reclass_object(self) -> str | None:
        return self.change(self.pick("object"), ("field", "type"), CLASSES)

    def retile_object(self) -> str | None:
        uid = self.pick_from([uid for uid in self.world.of("object") if ("gid",) in self.world.facts(uid)])
        return self.change(uid, ("gid",), [(*self.picture()[:2], 0)])

    def reorder(self) -> str | None:
        uid = self.pick(*self.random.choice([("object",), LAYERS, ("tileset",)]))
        parent = self.world.parent(uid)
        before = self.world.children(parent)
        if len(before) < 2:
            return None
        while self.world.children(parent) == before:
            self.place(uid, parent)
        return f"reorder {self.world.label(uid)}, giving {self.world.children(parent)}"

    def move_to(self, uid: str, parents: list[str]) -> str | None:
        barred = [self.world.parent(uid), *self.world.subtree(uid)] if uid else parents
        parent = self.pick_from([parent for parent in parents if parent not in barred])
        if not parent:
            return None
        self.place(uid, parent)
        return f"move {self.world.label(uid)} into {parent}"

    def move_to_layer(self) -> str | None:
        return self.move_to(self.pick("object"), self.world.of("objectgroup"))

    def regroup(self) -> str | None:
        return self.move_to(self.pick(*LAYERS), self.world.of("map", "group"))

    def set_property(self) -> str | None:
        name = self.random.choice(list(PROPERTIES))
        uid = self.pick_from(self.world.of("map", "object", *LAYERS) + self.embedded())
        return self.change(uid, ("property", name), PROPERTIES[name])

    def revise(self, wanted: Callable[[Key], bool], values: Callable[[Key], Any]) -> str | None:
        """Changes or removes a fact that is there already."""
        uid = self.pick_from([uid for uid, thing in self.world.things.items() if any(map(wanted, thing.facts))])
        if not uid:
            return None
        key = self.random.choice(list(filter(wanted, self.world.facts(uid))))
        return self.change(uid, key, self.random.choice([[None], values(key)]))

    def revise_property(self) -> str | None:
        return self.revise(lambda key: "property" in key, lambda key: PROPERTIES.get(key[-1], [None]))

    def link(self) -> str | None:
        if not self.world.dialect.object_ids or not self.world.of("objectgroup"):
            return None
        target = self.pick("object") if self.random.random() < 0.4 else ""
        added = "" if target else f"add {self.world.label(target := self.new_object(self.pick('objectgroup')))}, "
        owner = self.pick(*self.random.choice([("object",), ("object",), ("map", *LAYERS)]))
        words = self.change(owner, ("property", self.random.choice(("target", "key"))), [("object", target)])
        return words and added + words

    def new_layer(self, kind: str, parent: str) -> str:
        facts: Facts = {NAME: self.random.choice(LAYER_NAMES)}
        if kind == "tilelayer":
            facts["format",] = self.random.choice(FORMATS)
            facts |= {self.cell(): self.picture() for _ in range(self.random.choice((0, 2, 4, 8)))}
        elif kind == "imagelayer":
            facts |= {("field", "image"): self.random.choice(("sky.png", "fog.png"))} | self.position()
        uid = self.create(kind, parent, facts)
        for _ in range(self.random.randint(0, 2) if kind == "objectgroup" else 0):
            self.new_object(uid)
        return uid

    def add_layer(self) -> str | None:
        parent = self.pick("map", "group")
        return f"add {self.world.label(self.new_layer(self.random.choice(LAYERS), parent))} to {parent}"

    def delete_layer(self) -> str | None:
        return self.delete(self.pick(*LAYERS))

    def replace_layer(self) -> str | None:
        old = self.pick(*LAYERS)
        if not old:
            return None
        new = self.new_layer(self.world.things[old].kind, self.world.parent(old))
        order = [each for uid in self.world.things if uid != new for each in ([old, new] if uid == old else [uid])]
        self.world.things = {uid: self.world.things[uid] for uid in order}
        return f"{self.delete(old)} and put {self.world.label(new)} in its place"

    def rename_layer(self) -> str | None:
        return self.change(self.pick(*LAYERS), NAME, LAYER_NAMES)

    def set_field(self) -> str | None:
        kinds, name, values = self.random.choice([
            (LAYERS, "opacity", (None, 0.5, 0.25)), (LAYERS, "visible", (None, False)), (LAYERS, "class", CLASSES),
            (("object",), "rotation", (None, 45, 90)), (("map",), "backgroundcolor", (None, "#102030", "#405060"))])
        return self.change(self.pick(*kinds), ("field", name), values)

    def add_tileset(self) -> str | None:
        number = sum(uid.startswith(f"{self.author}-tileset") for uid in self.world.ids)
        uid = f"{self.author}-tileset-{number}"
        kind = self.random.choice(("sheet", "sheet", "collection", "external"))
        facts: Facts = {NAME: uid}
        if kind == "external":
            uid, facts = self.random.choice(list(EXTERNAL)), {}
        elif kind == "sheet":
            facts |= {("columns",): self.random.randint(2, 4), ("rows",): self.random.randint(2, 3)}
        if uid in self.world.ids:
            return None
        self.world.ids[uid] = 0
        self.world.things[uid] = Thing("tileset", facts)
        self.place(uid, "tilesets")
        for _ in range(3 if kind == "collection" else 0):
            self.new_tile(uid)
        return f"add the {kind} {uid}" + self.paint_with(uid, list(self.world.tiles(uid)))

    def paint_with(self, tileset: str, spots: list[Any]) -> str:
        """New tiles are usually put to use at once."""
        pictures = [(tileset, spot, 0) for spot in spots if self.random.random() < 0.7]
        words = self.change(self.pick("tilelayer"), self.cell(), pictures)
        return f", {words}" if words else ""

    def forget(self, tileset: str, spots: list[Any]) -> None:
        """Erases the cells, objects and tile data that use these tiles."""
        gone = {(tileset, spot) for spot in spots}
        for uid, thing in list(self.world.things.items()):
            for key in [key for key, value in thing.facts.items() if not gone.isdisjoint(tiles_used(uid, key, value))]:
                del thing.facts[key]
                if key == ("gid",):
                    self.delete(uid)

    def remove_tileset(self) -> str | None:
        if len(self.world.of("tileset")) < 2:
            return None
        uid = self.pick("tileset")
        self.forget(uid, list(self.world.tiles(uid)))
        return f"{self.delete(uid)} and all that used it"

    def grow_sheet(self) -> str | None:
        uid, key = self.pick_from(self.embedded("columns")), (self.random.choice(("columns", "columns", "rows")),)
        old = self.world.tiles(uid)
        words = self.change(uid, key, [self.world.facts(uid).get(key, 0) + more for more in (1, 2)])
        return words and words + self.paint_with(uid, [spot for spot in self.world.tiles(uid) if spot not in old])

    def new_tile(self, tileset: str) -> str:
        number = sum(uid.startswith(f"{tileset}/") for uid in self.world.ids)
        file = f"{self.author}{number}.png"
        self.world.ids[f"{tileset}/{file}"] = number
        self.world.facts(tileset)["image", file] = True
        return file

    def add_tile(self) -> str | None:
        uid = self.pick_from(self.embedded("image"))
        return uid and f"add {(file := self.new_tile(uid))} to {uid}" + self.paint_with(uid, [file])

    def remove_tile(self) -> str | None:
        uid = self.pick_from(self.embedded("image"))
        if len(self.world.tiles(uid)) < 2:
            return None
        file = self.random.choice(list(self.world.tiles(uid)))
        self.forget(uid, [file])
        del self.world.facts(uid)["image", file]
        return f"remove {file} from {uid}, and all that used it"

    def set_tile_data(self) -> str | None:
        uid, choose = self.pick_from(self.embedded()), self.random.choice
        if not uid:
            return None
        spots, name = list(self.world.tiles(uid)), choose(("hp", "solid", "says"))
        if self.random.random() < 0.6:
            return self.change(uid, ("tile", choose(spots), "property", name), PROPERTIES[name])
        frames = tuple((choose(spots), choose((100, 250))) for _ in range(2))
        return self.change(uid, ("tile", choose(spots), "animation"), [frames, None])

    def resize(self) -> str | None:
        """Cells that are cut off stay among the facts, outside the frame."""
        left, top, width, height = self.world.frame
        wider, higher = self.random.choice((-1, 0, 1, 2)), self.random.choice((-1, 0, 0, 1, 2))
        if self.world.dialect.infinite or "resized" in self.world.ids or wider == higher == 0:
            return None
        self.world.ids["resized"] = 0
        corners = [(left - x, top - y) for x in (0, wider) for y in (0, higher)]
        return self.change("map", FRAME, [Frame(x, y, width + wider, height + higher) for x, y in corners])

    def set_format(self) -> str | None:
        return self.change(self.pick("tilelayer"), ("format",), FORMATS)

    def set_compression_level(self) -> str | None:
        return self.change("map", ("field", "compressionlevel"), (None, 1, 6, 9))

    def set_editor_setting(self) -> str | None:
        if self.random.random() < 0.4:
            return self.change("map", ("editor", "chunksize"), [None] + [{"width": n, "height": n} for n in (4, 8)])
        exports = [{"target": f"{name}.json", "format": "json"} for name in "abc"]
        return self.change("map", ("editor", "export"), [None, *exports])

    def unknown_values(self, key: Key) -> Any:
        if key[0] == "comment":
            return [True]
        return [{"value": word} for word in WORDS] if key[1] in UNKNOWN_ELEMENTS else WORDS

    def set_unknown(self) -> str | None:
        uid = self.pick_from(self.world.of("map", "object", *LAYERS) + self.embedded())
        keys: list[Key] = [("field", name) for name in UNKNOWN_ATTRIBUTES + UNKNOWN_ELEMENTS]
        keys += [("comment", f"{word} is next") for word in WORDS[:3] if self.world.dialect.xml]
        key = self.random.choice(keys)
        return self.change(uid, key, self.unknown_values(key))

    def revise_unknown(self) -> str | None:
        names = UNKNOWN_ATTRIBUTES + UNKNOWN_ELEMENTS
        return self.revise(lambda key: key[0] == "comment" or key[-1] in names, self.unknown_values)

    def set_unreadable(self) -> str | None:
        kinds, name = self.random.choice([(("object",), "rotation"), (("object",), "rotation"), (LAYERS, "parallaxx")])
        spoiled = [uid for uid in self.world.of(*kinds) if self.world.facts(uid).get(("field", name)) in UNREADABLE]
        return self.change(self.pick_from(spoiled + [self.pick(*kinds)]), ("field", name), (*UNREADABLE, None))

    def edit(self, theme: "Theme") -> str:
        """Makes one random edit."""
        while not (words := self.random.choices(list(theme), list(theme.values()))[0](self)):
            pass
        return words


# How likely each edit is. Two sides that keep to one theme get in each other's way far more often.
Theme = dict[Callable[[Editor], str | None], float]
OBJECT_EDITS: Theme = {
    Editor.add_object: 3, Editor.delete_object: 2, Editor.move_object: 4, Editor.rename_object: 3,
    Editor.reclass_object: 3, Editor.move_to_layer: 2, Editor.link: 3, Editor.reorder: 2}
LAYER_EDITS: Theme = {
    Editor.paint: 6, Editor.add_layer: 2, Editor.delete_layer: 1.5, Editor.replace_layer: 1, Editor.rename_layer: 2,
    Editor.regroup: 3, Editor.reorder: 4, Editor.add_object: 2, Editor.set_field: 2, Editor.resize: 2}
TILE_EDITS: Theme = {
    Editor.paint: 6, Editor.erase: 2, Editor.retile_object: 1, Editor.add_tileset: 2, Editor.remove_tileset: 0.7,
    Editor.grow_sheet: 2, Editor.add_tile: 1.5, Editor.remove_tile: 1.5, Editor.set_tile_data: 3, Editor.reorder: 2}
ALL_EDITS: Theme = OBJECT_EDITS | TILE_EDITS | LAYER_EDITS | {
    Editor.set_property: 4, Editor.revise_property: 3, Editor.set_format: 1.5, Editor.set_compression_level: 1,
    Editor.set_editor_setting: 1.5, Editor.set_unknown: 3, Editor.revise_unknown: 3, Editor.set_unreadable: 1.5}

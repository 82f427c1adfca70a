"""The outdoor demo levels: the meadow, and the shore east of it, which share their tilesets and a world."""

import itertools
import json
import math
import random
from collections.abc import Sequence
from pathlib import Path

import meadow_art as art
import pixels
from meadow_art import LAWN, PATH, WATER, grounded
from pixels import GRASS, TILE, sprite
from tiled_files import Level, Sheet

Cell = tuple[int, int]
Line = Sequence[tuple[float, float]]

WIDTH, HEIGHT = 56, 36
SHORE_WIDTH = 32
RIVER: Line = [(37, -2), (35, 4), (32, 9), (31.5, 14), (31.5, 20), (34, 24), (38, 27), (37, 32), (34, 38)]
ROADS: list[Line] = [
    [(19.5, 14), (19.5, 17), (23, 17.5), (38, 17.5), (42, 16), (45, 12), (46, 8)],
    [(19.5, 17), (16, 19), (12, 19.5), (9, 23), (10, 27)],
    [(42, 16), (47, 18.5), (58, 18.5)],
    [(58, 18.5), (64, 18.5), (69, 14), (71.5, 8), (71.5, -2)],
    [(64, 18.5), (69, 23)],
    [(24, 17.5), (24, 23), (21, 27.5)],
]
BRIDGE = (28, 16, 7)
COTTAGE = (17, 9)
GARDEN = (8, 11, 7, 5)
COINS = [(23, 20), (26, 17), (31, 17), (37, 17), (43, 13), (13, 19), (21, 27), (27, 7), (49, 28)]


def distance(line: Line, x: float, y: float) -> float:
    def to_segment(a: tuple[float, float], b: tuple[float, float]) -> float:
        dx, dy = b[0] - a[0], b[1] - a[1]
        along = min(1, max(0, ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy)))
        return math.hypot(x - a[0] - along * dx, y - a[1] - along * dy)

    return min(itertools.starmap(to_segment, itertools.pairwise(line)))


def terrain(x: int, y: int) -> int:
    """At a corner between cells. The shore's cells count on from the meadow's."""
    if math.hypot((x - 82) / 11, (y - 25) / 8.5) < 1 + 0.08 * math.sin(y * 0.9 + x * 0.4):
        return WATER
    if distance(RIVER, x, y) < 1.9 or math.hypot((x - 40) / 6, (y - 27.5) / 3.8) < 1:
        return WATER
    clearing = math.hypot(x - 10.5, y - 27.5) < 2.8 or math.hypot(x - 46.5, y - 7.5) < 2.4
    return PATH if clearing or min(distance(road, x, y) for road in ROADS) < 1.05 else LAWN


def corners(x: int, y: int) -> art.Corners:
    return tuple(terrain(x + dx, y + dy) for dy in (0, 1) for dx in (0, 1))


def add_terrain(sheet: Sheet) -> dict[art.Corners, list[int]]:
    """A tile for each of the 81 ways to give four corners three terrains, and a few more of the plain ones."""
    def shore(marks: art.Corners) -> list[tuple[int, int, int, int]]:
        if set(marks) == {WATER}:
            return [(0, 0, TILE, TILE)]
        return [(n % 2 * 8, n // 2 * 8, 8, 8) for n, mark in enumerate(marks) if mark == WATER]

    gids = {marks: [sheet.tile(art.terrain_tile(marks), boxes=shore(marks))]
            for marks in itertools.product((LAWN, PATH, WATER), repeat=4)}
    gids[(LAWN,) * 4] += [sheet.tile(art.terrain_tile((LAWN,) * 4, seed)) for seed in (1, 2, 3)]
    gids[(PATH,) * 4] += [sheet.tile(art.terrain_tile((PATH,) * 4, 1))]
    gids[(WATER,) * 4] += [sheet.tile(*art.ripple_frames(), boxes=shore((WATER,) * 4), duration=time) for time in (320, 430)]
    colors = {name: (color, gids[(mark,) * 4][0])
              for name, color, mark in (("Grass", "#68b356", LAWN), ("Path", "#e4c086", PATH), ("Water", "#4496d4", WATER))}
    sheet.wang_set("Ground", "corner", colors,
                   {gid: (0, m[1], 0, m[3], 0, m[2], 0, m[0]) for m, kinds in gids.items() for gid in kinds})
    return gids


def build_homestead(sheet: Sheet, ground: dict[Cell, int], props: dict[Cell, int]) -> None:
    for y, row in enumerate(sheet.block(art.cottage())):
        for x, gid in enumerate(row):
            sheet.collide(gid, [(0, 0, TILE, 12 if y == 4 else TILE)])
            props[COTTAGE[0] + x, COTTAGE[1] + y] = gid

    rail = sheet.tile(art.fence(True), boxes=[(0, 8, TILE, 7)])
    post = sheet.tile(art.fence(False), boxes=[(6, 0, 4, TILE)])
    crops = [sheet.tile(art.crop(text)) for text in (
        "...DDDD... ..DhllhD.. .DghlhhgD. DGghhhggGD DGGggggGGD .DDGGGGDD. ..______.. . .",
        "....DG.... ..00D000.. .0YYoYoo0. 0YYoYYooo0 0YYoYYooo0 0oooooooo0 .00000000. ..______.. . .")]
    left, top, width, height = GARDEN
    for x, y in itertools.product(range(width), range(height)):
        if (x, y) != (3, height - 1):
            props[left + x, top + y] = rail if y in (0, height - 1) else post if x in (0, width - 1) else crops[y % 2]

    # The water under the bridge has no collision shapes, so that it can be crossed.
    planks = [row[0] for row in sheet.block(art.bridge())]
    sheet.collide(planks[0], [(0, 0, TILE, 9)])
    sheet.collide(planks[2], [(0, 8, TILE, 8)])
    shallows: dict[art.Corners, int] = {}
    for x, y in itertools.product(range(BRIDGE[0], BRIDGE[0] + BRIDGE[2]), range(BRIDGE[1], BRIDGE[1] + 3)):
        props[x, y] = planks[y - BRIDGE[1]]
        if WATER in (marks := corners(x, y)):
            ground[x, y] = shallows[marks] = shallows.get(marks) or sheet.tile(art.terrain_tile(marks))


def plant_trees(sheet: Sheet, free: set[Cell], chance: random.Random) -> dict[Cell, int]:
    oak, cherry, amber, fir = (
        sheet.tile(pixels.stack(pixels.shadow((32, 48), 17, 39, 13, 5), picture), boxes=[(7, 30, 18, 17)])
        for picture in (pixels.round_tree(pixels.LEAVES), pixels.round_tree(pixels.BLOSSOM),
                        pixels.round_tree(pixels.ramp(0x63302E, 0xB0502E, 0xE0832E, 0xF4B03C, 0xFCE070)), art.pine()))
    trees = {(24, 12): cherry, (26, 14): oak, (14, 23): cherry, (27, 23): oak, (17, 24): cherry, (37, 14): amber,
             (39, 22): oak, (15, 9): oak, (24, 8): fir, (22, 7): fir, (40, 11): amber, (46, 23): amber, (25, 28): oak}
    for y, x in itertools.product(range(HEIGHT), range(WIDTH - 1)):
        inland = min(x + 0.5, WIDTH - 2 - x, y - 1, HEIGHT - y) - 1.6 * math.sin(x * 0.37) * math.cos(y * 0.31 + 1)
        roomy = all((x + dx, min(HEIGHT - 1, max(0, y + dy))) in free for dx in (0, 1) for dy in (-1, 0))
        crowded = any((x + dx, y + dy) in trees for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)))
        if roomy and not crowded and chance.random() < (0.95 if inland < 2.6 else 0.3 if inland < 4 else 0):
            trees[x, y] = chance.choice([fir, fir, fir, oak] if y < 12 else [oak, oak, oak, oak, fir, fir, amber])
    return trees


def scatter(sheet: Sheet, free: set[Cell], props: dict[Cell, int], chance: random.Random) -> None:
    flowers = [[sheet.tile(*pixels.flower_frames(petal, spots), duration=time)
                for spots, time in (([(-4, -8), (4, -1)], 600), ([(3, -9), (-3, -3)], 700), ([(0, -5)], 800))]
               for petal in (0xFFF8EC, 0xF6789A, 0xA8B8FF)]
    tufts = [sheet.tile(sprite(text)) for text in ("..h..h.. h.G.hG.h G.G.G.G. .GDGDGG. . . .", "h...... G.h.... .GG.... . . ....h.h .....GG . .")]
    rare = [sheet.tile(grounded(pixels.bush()), boxes=[(2, 7, 12, 8)])] * 2
    rare += [sheet.tile(grounded(pixels.rock()), boxes=[(2, 7, 12, 8)]), sheet.tile(grounded(pixels.mushroom(), 5))]
    lily = sheet.tile(sprite("....f..... ..DfyfDD.. .DhhfhggD. Dhgggg.... DGggggggD. .DDGGGDD.. . . . .", f=pixels.BLOSSOM[3]))
    reeds = sheet.tile(sprite("..1..... ..1...1. ..1...1. ..G.1.G. h.G.1.G. G.G.G.Gh .GG.GGD. .DGDGD.. . . ."))
    for y, x in itertools.product(range(HEIGHT), range(WIDTH)):
        luck, wet = chance.random(), corners(x, y).count(WATER)
        bed = math.sin(x * 0.55 + 1) * math.cos(y * 0.6) + 0.4 * math.sin(x * 0.21 + y * 0.3)
        if (x, y) in props:
            continue
        if wet == 4 and luck < 0.14:
            props[x, y] = lily
        elif wet == 1 and luck < 0.4:
            props[x, y] = reeds
        elif (x, y) in free and luck < 0.035:
            props[x, y] = chance.choice(rare)
        elif (x, y) in free and luck < (0.75 if bed > 0.6 else 0.2):
            props[x, y] = chance.choice(flowers[(x // 7 + y // 6) % 3] if bed > 0.6 else tufts)


def make_shore(folder: Path, sheets: Sequence[Sheet], gids: dict[art.Corners, list[int]], plants: Sequence[int],
               kinds_of_tree: Sequence[int], coin: int) -> None:
    chance = random.Random(9)
    cells = list(itertools.product(range(SHORE_WIDTH), range(HEIGHT)))
    coins = [(9, 17), (13, 23), (15, 6)]
    lawn = {(x, y) for x, y in cells if set(corners(WIDTH + x, y)) == {LAWN}}
    trees: dict[Cell, int] = {}
    for x, y in cells:
        inland = min(x + 0.5, SHORE_WIDTH - 2 - x, y - 1, HEIGHT - y) - 1.4 * math.sin(x * 0.4) * math.cos(y * 0.35)
        roomy = all((x + dx, max(0, y + dy)) in lawn for dx in (0, 1) for dy in (-1, 0))
        if roomy and not trees.keys() & {(x - 1, y), (x, y - 1)} and chance.random() < (0.95 if inland < 2.6 else 0.04):
            trees[x, y] = chance.choice(kinds_of_tree)

    level = Level(SHORE_WIDTH, HEIGHT, sheets, "#%02x%02x%02x" % GRASS[0][:3])
    level.tiles("Ground", lambda cell: chance.choice(gids[corners(WIDTH + cell[0], cell[1])]))
    level.tiles("Props", lambda cell: chance.choice(plants) if cell in lawn and chance.random() < 0.22 else None)
    entities = level.layer("objectgroup", "Entities")
    for number, cell in enumerate(coins, 1):
        level.place(entities, f"coin_{number}", "Coin", coin, cell)
    level.area(entities, "to_meadow", "Exit", (0, 17, 1, 3), arrival="to_shore", map="meadow.tmx")
    level.area(entities, "to_cliffs", "Exit", (14, 0, 3, 1), arrival="player", map="cliffs.tmx")
    level.tiles("Trees", trees.get)
    level.save(folder / "shore.tmx")

    places = [("meadow.tmx", 0, WIDTH), ("shore.tmx", WIDTH, SHORE_WIDTH)]
    maps = [{"fileName": name, "height": HEIGHT * TILE, "width": width * TILE, "x": x * TILE, "y": 0} for name, x, width in places]
    (folder / "valley.world").write_text(json.dumps({"maps": maps, "onlyShowAdjacentMaps": False, "type": "world"}, indent=4) + "\n")


def make(folder: Path) -> None:
    chance = random.Random(4)
    sheet = Sheet("meadow", 12)
    gids = add_terrain(sheet)
    cells = list(itertools.product(range(WIDTH), range(HEIGHT)))
    ground = {cell: chance.choice(gids[corners(*cell)]) for cell in cells}
    props: dict[Cell, int] = {}
    build_homestead(sheet, ground, props)
    props[10, 27] = sheet.tile(*art.fire_frames(), boxes=[(2, 9, 12, 7)], duration=140)

    hero = sheet.tile(*(pixels.stack(pixels.shadow((TILE, TILE), 7.5, 15, 6, 1.6), frame) for frame in pixels.hero_frames()), duration=450)
    coin = sheet.tile(*(grounded(frame, 4) for frame in pixels.coin_frames()), duration=150)
    slime = sheet.tile(*art.slime_frames(), duration=380)
    key = sheet.tile(grounded(sprite(".000........ 0ywy00000000 0y0yyyyyyyY0 0YYY000Y0Y00 .000...0.0.. . . ."), 5))
    things = [("player", "Player", hero, (21, 17), {}),
              *((f"coin_{n}", "Coin", coin, cell, {}) for n, cell in enumerate(COINS, 1)),
              ("signpost", "Sign", sheet.tile(grounded(pixels.sign(), 4)), (26, 15), {"text": "East: the cliffs"}),
              ("chest", "Chest", sheet.tile(grounded(pixels.chest(), 8)), (46, 6), {"locked": True}),
              ("key", "Key", key, (8, 28), {}),
              ("slime_1", "Enemy", slime, (38, 20), {}), ("slime_2", "Enemy", slime, (43, 9), {"health": 5})]

    kept = {(x + dx, y + dy) for *_, (x, y), _ in things for dx in (-1, 0, 1) for dy in (-1, 0, 1)} | {(11, 15), (11, 16)}
    free = {cell for cell in cells if set(corners(*cell)) == {LAWN}} - kept - props.keys()
    forest = Sheet("trees", 4, 241, (32, 48))
    trees = plant_trees(forest, free, chance)
    scatter(sheet, free - {(x + dx, y + dy) for x, y in trees for dx in (0, 1) for dy in (-1, 0)}, props, chance)
    assert sheet.count < forest.first_gid

    level = Level(WIDTH, HEIGHT, [sheet, forest], "#%02x%02x%02x" % GRASS[0][:3])
    level.tiles("Ground", ground.get)
    level.tiles("Props", props.get)
    entities = level.layer("objectgroup", "Entities")
    for name, kind, gid, cell, properties in things:
        level.place(entities, name, kind, gid, cell, **properties)
    level.area(entities, "to_shore", "Exit", (55, 17, 1, 3), arrival="to_meadow", map="shore.tmx")
    level.area(entities, "cottage_door", "Exit", (19, 13, 1, 1), arrival="front_door", map="cottage.tmx")
    level.tiles("Trees", trees.get)
    sheet.save(folder / "art")
    forest.save(folder / "art")
    level.save(folder / "meadow.tmx")
    plants = [gid for cell, gid in props.items() if cell in free and sheet.entry(gid).find("objectgroup") is None]
    make_shore(folder, [sheet, forest], gids, plants, list(trees.values()), coin)

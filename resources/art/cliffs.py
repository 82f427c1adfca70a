"""The platformer demo level."""

import itertools
import math
import random
from collections.abc import Callable
from pathlib import Path

from PIL import Image

import cavern
import pixels
from pixels import CLEAR, GRASS, TILE, WOOD, Color, blank, paint, ramp, rgb, speckle, sprite
from rule_maps import ANY_TILE, Rule, save_rules, tile_by
from tiled_files import Level, Sheet, add, add_properties

# Ground is # and slopes are / and \; = is a plank, H a ladder, : the back wall of a cave and ~ water. P is the player,
# o a coin (O in a cave), G the gem, F the flag, S a sign and T a tree.
PLAN = r"""
................................................................................................
................................................................................................
................................................................................................
................................................................................................
................................................................................................
......................................................o.........................................
...............................................T..........o.....................................
............................................H######..===........................................
............................................H######......===....o.........................T..F..
............................................H######\...........####....o.................#######
...................................o........H#######\...........##....===...............########
............................o...............H##########\.......................o....===.########
...................o.............#####......H###########\.T...............T...===.......########
..........................====....###.......H###############\.........../####...........########
................T.o.o.......................H################################...===.....########
.............../######......................H:::::::#########################...........########
..T...S..P..../#######..===...........S.....H:::O:::::::::::::::####:::::####..........#########
######################.............../#########\:::::::O::::::::::::::G::###......####.#########
#######################.......####../###########\::::::::::###::O::::#######.......##..#########
#######################~~~~~~~####################################################~##~~#########
#######################~~~~~~~####################################################~##~~#########
#######################~~~~~~~####################################################~##~~#########
""".split()
WIDTH, HEIGHT = len(PLAN[0]), len(PLAN)
CAVERN_DOOR = (72, 17)
EARTH = ramp(0x3E2A38, 0x62403E, 0x7E5444, 0x9A6C4E, 0xB88A60)
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


def letter(x: int, y: int) -> str:
    return PLAN[min(HEIGHT - 1, max(0, y))][min(WIDTH - 1, max(0, x))]


def earth(x: int, y: int) -> Color:
    """Cobbles that repeat with each tile."""
    stones = [(3, 3), (11, 2), (7, 9), (14, 10), (2, 13)]
    nearest = sorted((math.hypot(x - sx - dx, (y - sy - dy) * 1.2), y - sy - dy, n)
                     for n, (sx, sy) in enumerate(stones) for dx in (-16, 0, 16) for dy in (-16, 0, 16))
    if nearest[1][0] - nearest[0][0] < 1.1:
        return EARTH[1]
    return EARTH[3] if nearest[0][1] < -1 and nearest[0][2] % 2 == 0 else EARTH[2]


def turf(depth: int, x: int, y: int) -> Color:
    """`depth` pixels under the surface."""
    fringe = 4 + (0, 1, 2, 1, 0, 1, 1, 0)[x % 8]
    if depth < 0:
        return CLEAR
    if depth < fringe:
        return GRASS[4 if depth == 0 else 3 if depth < 2 else 2 if depth < fringe - 1 else 1]
    return EARTH[0] if depth == fringe else EARTH[1] if depth == fringe + 1 else earth(x, y)


def ground_tile(joined: tuple[bool, ...], grassy: bool = True) -> Image.Image:
    """`joined` says on which sides, clockwise from the top, the ground goes on."""
    def color_at(x: int, y: int) -> Color:
        top, right, bottom, left = (99 if on else gap for on, gap in zip(joined, (y, 15 - x, 15 - y, x)))
        side = min(left, right)
        inside = min(side, bottom, side + bottom - 3, side + top - 1, 99 if grassy else top)
        if inside < 0:
            return CLEAR
        if inside == 0:
            return GRASS[0] if top < 5 and grassy else EARTH[0]
        if grassy and top < 8:
            return turf(top, x, y)
        return EARTH[4] if 1 in (left, top) else EARTH[1] if inside < 3 else earth(x, y)

    return paint(TILE, TILE, color_at)


def water(phase: int) -> Image.Image:
    def color_at(x: int, y: int) -> Color:
        depth = y - 5 - round(math.sin((x + phase * 4) * math.tau / TILE) * 1.2)
        return CLEAR if depth < 0 else rgb(0xF0FAFF) if depth == 0 else rgb(0x7CCBEE, 230) if depth < 3 else rgb(0x4496D4, 215)

    return paint(TILE, TILE, color_at)


def skyline(height: Callable[[float], float], color_at: Callable[[int, int, float], Color]) -> Image.Image:
    """A strip that repeats. `height` takes an angle, and `color_at` a pixel and how far under the line it is."""
    line = [height(x * math.tau / 384) for x in range(384)]
    return paint(384, HEIGHT * TILE, lambda x, y: color_at(x, y, y - line[x]) if y >= line[x] else CLEAR)


def backdrops() -> dict[str, tuple[Image.Image, float]]:
    """Each with its parallax, farthest first."""
    def zigzag(angle: float) -> float:
        return abs(angle / math.pi % 2 - 1)

    def peaks(angle: float) -> float:
        return 92 + 62 * zigzag(angle * 2 + 1) + 26 * zigzag(angle * 3) + 7 * zigzag(angle * 11)

    def mountain(x: int, y: int, depth: float) -> Color:
        angle = (x + depth * 0.25 + 2 * math.sin(y * 0.4)) * math.tau / 384
        lit = zigzag(angle * 2 + 1.02) < zigzag(angle * 2 + 1)
        if y < 128 + 7 * zigzag(x * math.tau / 16):
            return rgb(0xF6FAFF if lit else 0xCCDCF4)
        return rgb(0xA4BEE6 if lit else 0x8EA8DA)

    bands = ramp(0x62AEEA, 0x72BAEE, 0x86C6F0, 0x9CD2F2, 0xB4DEF2, 0xCEEAF0, 0xE8F2E4)
    sky = paint(384, HEIGHT * TILE, lambda x, y: bands[min(6, (y + (x + y) % 2 * 4) // 30)])
    clouds = blank(384, HEIGHT * TILE)
    puffs = [(14, 20, 8), (26, 15, 11), (40, 17, 9), (51, 21, 6)]
    cloud = pixels.clumps((64, 30), puffs, [CLEAR, *ramp(0xDCEAF8, 0xF2F8FF, 0xFFFFFF, 0xFFFFFF)], 0).crop((0, 0, 64, 24))
    for x, y in ((20, 44), (150, 78), (210, 30), (310, 92)):
        clouds.alpha_composite(cloud, (x, y))
    hills = skyline(lambda a: 188 + 12 * math.sin(a * 2) + 6 * math.sin(a * 5 + 1) + 9 * zigzag(a * 48),
                    lambda x, y, depth: rgb(0x78B4B4))
    woods = skyline(lambda a: 238 + 9 * math.sin(a * 3 + 2) - 9 * abs(math.sin(a * 8)) - 3 * abs(math.sin(a * 21)),
                    lambda x, y, depth: rgb(0x6CB08C if depth < 3 + (x + y) % 2 * 2 else 0x549A82 if depth < 34 + (x + y) % 2 * 5 else 0x488A7A))
    return {"Sky": (sky, 0), "Clouds": (clouds, 0.1), "Mountains": (skyline(peaks, mountain), 0.2), "Hills": (hills, 0.4), "Woods": (woods, 0.6)}


def ground(sheet: Sheet) -> tuple[Callable[[tuple[int, int]], int], list[Rule]]:
    """What the layer Plan holds, and the rules that make the live layer Ground of that."""
    joins = list(itertools.product((False, True), repeat=4))
    blocks = {joined: sheet.tile(ground_tile(joined)) for joined in joins}
    sheet.wang_set("Cliff", "edge", {"Earth": ("#9a6c4e", blocks[(True,) * 4])},
                   {gid: [mark for on in joined for mark in (int(on), 0)] for joined, gid in blocks.items() if any(joined)})
    bare = {joined: sheet.tile(ground_tile(joined, False)) for joined in joins if not joined[0]}
    slopes, feet = {}, {}
    for mark, drop, polygon in (("/", lambda x: 15 - x, "0,16 16,0 16,16"), ("\\", lambda x: x, "0,0 16,16 0,16")):
        slopes[mark] = sheet.tile(paint(TILE, TILE, lambda x, y: turf(y - drop(x), x, y)))
        feet[mark] = sheet.tile(paint(TILE, TILE, lambda x, y: turf(y + TILE - drop(x), x, y)))
        sheet.collide(slopes[mark], [], polygon)

    solid, rock = blocks[(True,) * 4], bare[(False, True, True, True)]

    def meaning_at(cell: tuple[int, int]) -> int:
        x, y = cell
        if letter(x, y) != "#":
            return slopes.get(letter(x, y), 0)
        return rock if letter(x, y - 1) in ":OG~" and x > 48 else solid

    def open_sides(joined: tuple[bool, ...]) -> dict[tuple[int, int], int]:
        return {side: 0 for side, on in zip(SIDES, joined) if not on}

    rules = [Rule({(0, 0): gid}, gid) for gid in slopes.values()]
    rules += [Rule({(0, 0): ANY_TILE, (0, -1): slopes[mark]}, gid) for mark, gid in feet.items()]
    for middle, pieces in ((rock, bare), (ANY_TILE, blocks)):
        rules += [Rule({(0, 0): middle, **open_sides(joined)}, pieces[joined]) for joined in sorted(pieces, key=sum)]
    return meaning_at, rules


def make(folder: Path) -> None:
    chance = random.Random(2)
    sheet = Sheet("cliffs", 8)
    plan, rules = ground(sheet)
    plank = sheet.tile(paint(TILE, TILE, lambda x, y: CLEAR if y > 5 else WOOD[0] if y in (0, 5) else WOOD[1] if x % 8 == 7 else WOOD[(4, 3, 3, 2)[y - 1]]))
    ladder = sheet.tile(sprite("030......030 034444444420 032222222220 020......020 " * 4))
    cave = sheet.tile(paint(TILE, TILE, lambda x, y: rgb(0x2C2032) if earth(x, y) == EARTH[1] else rgb(0x3A2A3C)))
    waves = sheet.tile(*map(water, range(4)), duration=180)
    deep = sheet.tile(paint(TILE, TILE, lambda x, y: rgb(0x68BCE4, 215) if speckle(x // 3, y) < 0.03 else rgb(0x4496D4, 215)))
    plants = [sheet.tile(*pixels.flower_frames(petal, [(-4, 0), (3, 0)]), duration=650) for petal in (0xFFF8EC, 0xF6789A)]
    plants += [sheet.tile(sprite("..l..h.. h.h.hg.l g.g.g.h. .gGgGgg."))] * 3
    plants += [sheet.tile(picture) for picture in (pixels.bush(), pixels.rock(), pixels.mushroom())]
    crystal = sheet.tile(sprite("...w..... ..cwC.... ..ccC..w. w.ccC.cC. cCccCBcC. cCcCCBCB. .BCCBBCB."))
    coin = sheet.tile(*pixels.coin_frames(), duration=150)
    cloth = ("00......... 0yRRRR..... 03rprrRRRR. 03rrrrrrrrR 03rrrrrrRR. 03RRRRRR... ", "00......... 0yRR...RRR. 03rpRRRrrrR 03rrrrrrrR. 03rrrrRRR.. 03RRRR..... ")
    kinds = {"P": ("player", "Player", sheet.tile(*pixels.hero_frames(), duration=450)), "o": ("coin", "Coin", coin), "O": ("coin", "Coin", coin),
             "S": ("sign", "Sign", sheet.tile(pixels.sign())), "G": ("chest", "Chest", sheet.tile(pixels.chest())),
             "F": ("goal", "Exit", sheet.tile(*(sprite(top + "03 " * 10) for top in cloth), duration=260))}
    forest = Sheet("cliff_trees", 2, 97, (32, 48))
    trees = [forest.tile(pixels.shifted(pixels.round_tree(shades), 0, 8)) for shades in (pixels.LEAVES, pixels.BLOSSOM)]

    def scenery(cell: tuple[int, int]) -> int:
        here, below = letter(*cell), letter(cell[0], cell[1] + 1)
        if here == "T":
            return trees[cell[0] % 3 == 1]
        if below == "#" and here in ".:" and chance.random() < (0.55 if here == "." else 0.3):
            return chance.choice(plants) if here == "." else crystal
        return 0

    def behind(cell: tuple[int, int]) -> int:
        x, y = cell
        if letter(x, y) not in ".H" and any(letter(x + dx, y + dy) in ":OG" for dx, dy in (*SIDES, (0, 0))):
            return cave
        return 0 if letter(x, y) != "~" else deep if letter(x, y - 1) == "~" else waves

    level = Level(WIDTH, HEIGHT, [sheet, forest], "#62aeea")
    for name, (picture, parallax) in backdrops().items():
        picture.save(folder / "art" / f"{name.lower()}.png", optimize=True)
        # Tiled measures parallax from the view's centre, so a layer needs that much offset to line up with its top.
        layer = level.layer("imagelayer", name, offsetx=0, offsety=round(-108 * (1 - parallax)),
                            parallaxx=parallax, parallaxy=parallax, repeatx=1)
        add(layer, "image", source=f"art/{name.lower()}.png", width=picture.width, height=picture.height)
    level.tiles("Behind", behind)
    level.tiles("Scenery", scenery)
    ground_layer = level.tiles("Ground", lambda cell: tile_by(rules, plan, cell))
    add_properties(ground_layer, {"liveRules": Path("art/cliff_rules.tmx"), "liveSource": "Plan"})
    level.tiles("Plan", plan, visible=0)
    level.tiles("Planks", lambda cell: plank if letter(*cell) == "=" else 0)
    level.tiles("Ladders", lambda cell: ladder if letter(*cell) == "H" else 0)
    entities = level.layer("objectgroup", "Entities")
    counts = {"coin": itertools.count(1), "sign": itertools.count(1)}
    for x, y in itertools.product(range(WIDTH), range(HEIGHT)):
        if letter(x, y) in kinds:
            name, kind, gid = kinds[letter(x, y)]
            way_on = {"arrival": "to_cliffs", "map": "shore.tmx"} if kind == "Exit" else {}
            level.place(entities, f"{name}_{next(counts[name])}" if name in counts else name, kind, gid, (x, y), **way_on)
    level.place(entities, "to_cavern", "Exit", sheet.tile(cavern.archway()), CAVERN_DOOR, arrival="way_out", map="cavern.tmx")
    assert sheet.count < forest.first_gid
    sheet.save(folder / "art")
    forest.save(folder / "art")
    level.save(folder / "cliffs.tmx")
    save_rules(rules, sheet, "Plan", "Ground", folder / "art" / "cliff_rules.tmx")
    (folder / "rules.txt").write_text("# So that Tiled's Automapping makes the same ground.\n[cliffs.tmx]\nart/cliff_rules.tmx\n")

"""The demo level that has rules: spikes, a platform that moves, boots for a double jump, a key, a gate and a spring."""

import itertools
import random
from pathlib import Path

from PIL import Image

import pixels
from pixels import CLEAR, STONE, TILE, Color, paint, rgb, sprite
from tiled_files import Level, Sheet, add

# Rock is # and ^ a spike. D is the door, B the boots, K the key, L the gate, S the spring, M the platform
# that moves, o a coin and G the gem.
PLAN = r"""
################################################
################################################
####.....#######################....####.....###
###........########.......#####......##.......##
##..........######.........###.......##.......##
##...........####...........##.......##.....G.##
##..K..........................o.....##...######
#######..............................##....#####
#####.................o..............##.....####
###..................................##......###
##...........o.......................###......##
##..............................B....###......##
##........###.M...............####....L.......##
##.D......####...............######...L.S....###
#######^^#####^^^^^^^^^^^^^^^###################
################################################
""".split()
WIDTH, HEIGHT = len(PLAN[0]), len(PLAN)
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
ROCK = pixels.ramp(0x1E1A30, 0x3A3658, 0x4C4A70, 0x626490, 0x8C94B8)


def letter(x: int, y: int) -> str:
    return PLAN[min(HEIGHT - 1, max(0, y))][min(WIDTH - 1, max(0, x))]


def masonry(x: int, y: int) -> int:
    """The shade of blocks that repeat with each tile."""
    across = (x + y // 8 * 8) % TILE
    return 1 if y % 8 == 7 or across == 15 else 3 if y % 8 == 0 and across < 12 else 2


def rock_tile(joined: tuple[bool, ...]) -> Image.Image:
    """`joined` says on which sides, clockwise from the top, the rock goes on."""
    def color_at(x: int, y: int) -> Color:
        top, right, bottom, left = (99 if on else gap for on, gap in zip(joined, (y, 15 - x, 15 - y, x)))
        if min(top, right, bottom, left) == 0:
            return ROCK[0]
        return ROCK[4] if top < 3 else ROCK[3] if left == 1 else ROCK[masonry(x, y)]

    return paint(TILE, TILE, color_at)


def spikes() -> Image.Image:
    def color_at(x: int, y: int) -> Color:
        inside = (y - 5) / 3 - abs(x % 8 - 3.5)
        return CLEAR if inside < -0.5 else STONE[0] if inside < 0.3 else STONE[4] if x % 8 < 4 else STONE[2]

    return paint(TILE, TILE, color_at)


def archway() -> Image.Image:
    return sprite("....555555.... ..5588887755.. .588kkkkkk765. .58kkkkkkkk65. " + "587kkkkkkkk765 577kkkkkkkk665 565kkkkkkkk565 " * 4)


def make(folder: Path) -> None:
    chance = random.Random(5)
    sheet = Sheet("cavern", 8)
    rocks = {joined: sheet.tile(rock_tile(joined)) for joined in itertools.product((False, True), repeat=4)}
    wall = sheet.tile(paint(TILE, TILE, lambda x, y: rgb(0x1A162A) if masonry(x, y) == 1 else rgb(0x231E36)))
    crystal = sheet.tile(sprite("...w..... ..vwV.... ..vvV..w. w.vvV.vV. vVvvVBvV. vVvVVBVB. .BVVBBVB."))
    spike = sheet.tile(spikes(), boxes=[(1, 8, 14, 8)], kind="Spikes")
    raft = sheet.tile(paint(TILE, TILE, lambda x, y: CLEAR if y > 5 else pixels.WOOD[0 if y in (0, 5) else 1 if x % 8 == 7 else 3]))
    pictures = {
        "D": ("way_out", "Exit", sheet.tile(archway())),
        "B": ("boots", "Boots", sheet.tile(sprite("ww..kkkkk... wwwkrrrRk... .wwkrprRk... ..wkrrrRkk.. ...krrrrrrk. ...krrrrrrRk ...kyyyyyyYk ...kkkkkkkkk ............"))),
        "K": ("key", "Key", sheet.tile(sprite(".kkkk......... kyyyyk........ kykkyykkkkkkk. kykkyyyyyyyyyk kyyyYkkkkYkYk. .kkkk....k.k.. .............. .............. .............."))),
        "S": ("spring", "Spring", sheet.tile(sprite("kkkkkkkkkkkk krprrrrrrrRk kkkkkkkkkkkk ..58888865.. ...555555... ..58888865.. ...555555... .5777777765."))),
        "G": ("gem", "Gem", sheet.tile(sprite("..kkkkkk.. .kcwccCCk. kcwcccCCBk kCcccCCBBk .kCcCCBBk. ..kCCBBk.. ...kCBk... ....kk.... .........."))),
        "o": ("coin", "Coin", sheet.tile(*pixels.coin_frames(), duration=150)),
    }
    bars = sheet.tile(sprite("kyYk.kyYk.kyYk " * 6 + "kkkkkkkkkkkkkk kyyyyyyyyyyyYk kkkkkkkkkkkkkk " + "kyYk.kyYk.kyYk " * 7))

    def rock(cell: tuple[int, int]) -> int:
        x, y = cell
        return rocks[tuple(letter(x + dx, y + dy) == "#" for dx, dy in SIDES)] if letter(x, y) == "#" else 0

    def scenery(cell: tuple[int, int]) -> int:
        if letter(*cell) == "^":
            return spike
        return crystal if letter(*cell) == "." and letter(cell[0], cell[1] + 1) == "#" and chance.random() < 0.25 else 0

    level = Level(WIDTH, HEIGHT, [sheet], "#1a162a")
    level.tiles("Behind", lambda cell: wall)
    level.tiles("Scenery", scenery)
    level.tiles("Ground", rock)
    entities = level.layer("objectgroup", "Entities")
    coins = itertools.count(1)
    for x, y in itertools.product(range(WIDTH), range(HEIGHT)):
        mark = letter(x, y)
        if mark in pictures:
            name, kind, gid = pictures[mark]
            way_out = {"arrival": "to_cavern", "map": "cliffs.tmx"} if mark == "D" else {}
            level.place(entities, f"coin_{next(coins)}" if mark == "o" else name, kind, gid, (x, y), **way_out)
        elif mark == "L" and letter(x, y + 1) != "L":
            level.place(entities, "gate", "Gate", bars, (x, y))
            entities[-1].set("height", str(2 * TILE))
        elif mark == "M":
            level.place(entities, "raft", "Raft", raft, (x, y))
            entities[-1].set("width", str(3 * TILE))
            level.objects += 1
            line = add(entities, "object", id=level.objects, name="raft_line", x=x * TILE + 24, y=y * TILE + 8)
            add(line, "polyline", points=f"0,0 {13 * TILE},0")
    sheet.save(folder / "art")
    level.save(folder / "cavern.tmx")

"""The inside of the meadow's cottage."""

from pathlib import Path

from PIL import Image

import pixels
from pixels import INKS, TILE, WOOD, Color, paint, rgb, sprite
from tiled_files import Level, Sheet

# # is the top of a wall and = its face, with a window W; . is floor and r a rug. On the floor stand a bed B, a table T,
# a shelf S, a stove O and a plant P. The door is the gap in the lowest row.
PLAN = """
    #############
    #==W===W====#
    #B..SS....O.#
    #...........#
    #....rrr..T.#
    #....rrr....#
    #P..........#
    ######.######
""".split()
WIDTH, HEIGHT = len(PLAN[0]), len(PLAN)
PLASTER = (rgb(0xD8C4A0), rgb(0xEEDDB8))


def boards(x: int, y: int) -> Color:
    if y % 4 == 3 or x == (3, 11, 7, 14)[y // 4]:
        return WOOD[2]
    return WOOD[4] if pixels.speckle(x // 3, y) > 0.88 else WOOD[3]


def beam(x: int, y: int) -> Color:
    return WOOD[1] if y in (0, TILE - 1) or x in (0, TILE - 1) else WOOD[0]


def plaster(x: int, y: int) -> Color:
    return WOOD[1] if y >= 13 or x == 0 else PLASTER[y > 2]


def rug(x: int, y: int) -> Color:
    width, height = 3 * TILE, 2 * TILE
    inset = min(x, y, width - 1 - x, height - 1 - y)
    diamond = (abs(x - 23.5) / 2 + abs(y - 15.5)) // 3 in (0, 2)
    return boards(x % TILE, y % TILE) if inset < 2 else INKS["y" if inset == 4 or diamond else "R" if inset < 4 else "r"]


def furniture() -> dict[str, Image.Image]:
    return {
        "B": sprite("01111111111110 01wwwwwwwwww10 01w99999999w10 01wwwwwwwwww10 0cccccccccccc0 " + "0bbbbbbbbbbbb0 " * 7
                    + "0BBBBBBBBBBBB0 02222222222220 01__________10"),
        "T": sprite(".....ww....... 0000wrrw000000 0444wwww444440 04444444444440 03333333333330 00000000000000 "
                    ".01........10. .01........10. .01________10. ."),
        "S": sprite("0000000000000000 0222222222222220 01rr1b1gg1y1vv10 01rr1b1gg1y1vv10 01rr1b1gg1y1vv10 0333333333333330 "
                    "0111111111111110 01bb1y11rr1g1w10 01bb1y11rr1g1w10 0333333333333330 0222222222222220 0000000000000000 "
                    "________________ . ."),
        "O": sprite("....5665.... ....5775.... ....5775.... 555555555555 588888888885 577777777775 577kkkkkk775 577kkyykk775 "
                    "577koyyok775 577kroork775 566666666665 555555555555 ____________ . ."),
        "P": sprite("...h..g... .g.hg.gh.. .ghGghgG.. ..GghgGh.. ...DGGD... ..000000.. ..0oooo0.. ..0oYoo0.. ...0000... ..______.. ."),
    }


def make(folder: Path) -> None:
    sheet = Sheet("cottage", 6)
    whole = [(0, 0, TILE, TILE)]
    face = paint(TILE, TILE, plaster)
    pane = sprite("0000000000 0ccw00ccc0 0cwc00ccC0 0000000000 0ccC00cCC0 0cCC00CCC0 0000000000 . . . . .")
    walls = {"#": sheet.tile(paint(TILE, TILE, beam), boxes=whole), "=": sheet.tile(face, boxes=whole),
             "W": sheet.tile(pixels.stack(face, pane), boxes=whole)}
    floor = sheet.tile(paint(TILE, TILE, boards))
    carpet = sheet.block(paint(3 * TILE, 2 * TILE, rug))
    props = {mark: sheet.tile(image, boxes=[(1, 4, 14, 10)]) for mark, image in furniture().items()}
    coin = sheet.tile(*pixels.coin_frames(), duration=150)

    def ground(cell: tuple[int, int]) -> int:
        x, y = cell
        return carpet[y - 4][x - 5] if PLAN[y][x] == "r" else walls.get(PLAN[y][x], floor)

    level = Level(WIDTH, HEIGHT, [sheet], "#1a1420")
    level.tiles("Ground", ground)
    level.tiles("Props", lambda cell: props.get(PLAN[cell[1]][cell[0]]))
    entities = level.layer("objectgroup", "Entities")
    level.place(entities, "coin_1", "Coin", coin, (2, 3))
    level.area(entities, "front_door", "Exit", (6, 7, 1, 1), arrival="cottage_door", map="meadow.tmx")
    sheet.save(folder / "art")
    level.save(folder / "cottage.tmx")

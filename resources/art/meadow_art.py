"""The tiles of the top-down demo."""

import math

from PIL import Image, ImageDraw

from pixels import (CLEAR, GRASS, LEAVES, SHADOW, STONE, TILE, WOOD, Color, blank, outlined, paint, ramp, rgb, shadow,
                    shifted, speckle, sprite, stack)

LAWN, PATH, WATER = 1, 2, 3
Corners = tuple[int, ...]
"""Top left, top right, bottom left, bottom right."""

SAND = ramp(0xA87A52, 0xCFA56E, 0xE4C086, 0xF2D9A4)
POND = ramp(0x3578BC, 0x4496D4, 0x68BCE4, 0xDDF4F8)
ROOF = ramp(0x5C2A3C, 0x9A3A42, 0xC4504A, 0xE27656)


def terrain_at(corners: Corners, x: int, y: int) -> int:
    """The strongest corner colour. The wobble repeats with each tile, so that neighbours meet."""
    u, v = (min(1, max(0, (value + 0.5) / TILE)) for value in (x, y))
    weights = ((1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v)
    wobble = 0.05 * math.sin(x * math.tau / 16 + 1) + 0.05 * math.sin(y * math.tau / 16) + 0.035 * math.sin((x + y) * math.tau / 8)
    lean = {LAWN: wobble, PATH: 0.0, WATER: -wobble}
    return max(sorted(set(corners)), key=lambda kind: lean[kind] + sum(w for w, c in zip(weights, corners) if c == kind))


def terrain_tile(corners: Corners, seed: int = 0) -> Image.Image:
    def color_at(x: int, y: int) -> Color:
        def near(kind: int, reach: int, drop: int = 0) -> bool:
            return any(terrain_at(corners, x + dx, y + dy - drop) == kind
                       for dx, dy in ((reach, 0), (-reach, 0), (0, reach), (0, -reach)))

        here, grain = terrain_at(corners, x, y), speckle(x, y, seed)
        if here == WATER:
            land = next((up for up in range(1, 7) if terrain_at(corners, x, y - up) != WATER), 0)
            if land:
                return (WOOD[1], WOOD[2], WOOD[2 if x % 3 else 1], POND[3], POND[0], POND[0])[land - 1]
            return POND[3] if near(LAWN, 1) or near(PATH, 1) else POND[2] if near(LAWN, 3) or near(PATH, 3) else POND[1]
        if here == PATH:
            if terrain_at(corners, x, y - 1) == LAWN or near(WATER, 1):
                return SAND[0]
            return SAND[1] if near(LAWN, 1, 1) or grain < 0.035 else SAND[3] if grain > 0.965 else SAND[2]
        if near(WATER, 1):
            return GRASS[0]
        if near(PATH, 1):
            return GRASS[1]
        if near(WATER, 2) or (near(PATH, 2) and grain < 0.5):
            return GRASS[3]
        blade = min(speckle(x, y // 2, seed), 1)
        return GRASS[3] if blade < 0.022 else GRASS[1] if grain > 0.988 else GRASS[2]

    return paint(TILE, TILE, color_at)


def ripple_frames() -> list[Image.Image]:
    waves = [". . . . .", ".....aa..... . . . . . . .", "....a..a.... .....aa..... . . . . . . .", "...w....a... ....a..a.... . . . . . . . ."]
    return [stack(terrain_tile((WATER,) * 4), sprite(wave, a=POND[2])) for wave in waves]


def grounded(image: Image.Image, across: float = 7) -> Image.Image:
    return stack(shadow(image.size, 8, 14, across, 2.2), shifted(image, 0, -1))


def pine() -> Image.Image:
    def tier(top: int, bottom: int, half: float) -> Image.Image:
        def color_at(x: int, y: int) -> Color:
            dx, down = x + 0.5 - 16, (y - top) / (bottom - top)
            hem = bottom - abs(dx) * 0.25 + (x % 4 < 2)
            if y < top or y > hem or abs(dx) > 1 + half * down:
                return CLEAR
            light = -dx / half * 0.8 + down * 0.5 + (speckle(x, y // 2) - 0.5) * 0.5
            return LEAVES[1 + (light > 0.12) + (light > 0.62)]

        return outlined(paint(32, 48, color_at), LEAVES[0])

    trunk = paint(32, 48, lambda x, y: WOOD[2 if x < 16 else 1] if 14 <= x < 18 and 30 < y < 40 else CLEAR)
    return stack(outlined(trunk, WOOD[0]), tier(16, 34, 14), tier(8, 24, 11), tier(1, 14, 7))


def cottage() -> Image.Image:
    """6×5 tiles."""
    image = blank(96, 80)
    draw = ImageDraw.Draw(image)
    draw.rectangle((8, 60, 93, 79), SHADOW)
    draw.rectangle((6, 40, 89, 76), rgb(0xF6E6C4), WOOD[0])
    draw.rectangle((7, 44, 88, 48), rgb(0xCDB29A))
    draw.rectangle((7, 70, 88, 75), STONE[2])
    for x in range(7, 88, 6):
        draw.line((x, 70, x + 3, 70), STONE[3])
        draw.line((x + 5, 70, x + 5, 75), STONE[1])
    for x in (7, 50, 86):
        draw.rectangle((x, 44, x + 2, 69), WOOD[1])
    draw.rounded_rectangle((32, 53, 47, 82), 6, WOOD[2], WOOD[0])
    for x in (36, 40, 44):
        draw.line((x, 55, x, 76), WOOD[1])
    draw.rectangle((44, 65, 45, 66), rgb(0xFFD84A))
    draw.rectangle((30, 76, 49, 79), STONE[3], STONE[1])
    for x in (14, 56, 72):
        draw.rectangle((x, 52, x + 11, 63), POND[2], WOOD[0])
        draw.line((x + 2, 57, x + 5, 54), POND[3])
        draw.line((x + 6, 52, x + 6, 63), WOOD[1])
        draw.line((x, 58, x + 11, 58), WOOD[1])
        draw.rectangle((x - 1, 64, x + 12, 66), WOOD[2], WOOD[1])
        for step in range(12):
            draw.point((x + step, 63 - step % 2), (GRASS[1], rgb(0xF06A8A), GRASS[0], rgb(0xFFF8EC))[step % 4])

    def shingle(x: int, y: int) -> Color:
        inset = 1 + (44 - y) // 6
        if not (8 <= y <= 44 and inset <= x < 96 - inset):
            return CLEAR
        row, line = divmod(y - 10, 5)
        column, across = divmod(x + row % 2 * 4, 8)
        if y < 10:
            return ROOF[3]
        if line == 4 or (across == 0 and line > 0):
            return ROOF[1]
        return ROOF[3] if (line == 0 and across < 6) or speckle(column, row) < 0.12 else ROOF[2]

    image.alpha_composite(outlined(paint(96, 80, shingle), ROOF[0]))
    draw.rectangle((68, 4, 77, 19), STONE[2], STONE[0])
    draw.rectangle((66, 1, 79, 5), STONE[3], STONE[0])
    for y in (9, 13):
        draw.line((69, y, 76, y), STONE[1])
    return image


def bridge() -> Image.Image:
    """1×3 tiles, to be repeated across a river."""
    def color_at(x: int, y: int) -> Color:
        for top in (2, 35):
            if 6 <= x < 10 and top - 2 <= y < top + 8:
                return WOOD[0] if x in (6, 9) or y == top - 2 else WOOD[4 if y < top + 1 else 2]
            if top <= y < top + 4:
                return WOOD[(0, 4, 3, 0)[y - top]]
        if 8 <= y < 42:
            return WOOD[1] if x % 4 == 3 else WOOD[2] if y < 11 or speckle(x, y // 4) < 0.14 else WOOD[3]
        return WOOD[1] if 42 <= y < 44 else SHADOW if y >= 44 else CLEAR

    return paint(TILE, 48, color_at)


def fence(across: bool) -> Image.Image:
    post = sprite(".00. 0440 0330 0320 0320 0320 0320 0320 0210 0210 _00_ .__.")
    if across:
        return stack(paint(TILE, TILE, lambda x, y: {7: WOOD[4], 8: WOOD[1], 11: WOOD[3], 12: WOOD[1], 14: SHADOW}.get(y, CLEAR)), post)
    return stack(paint(TILE, TILE, lambda x, y: {7: WOOD[3], 8: WOOD[1]}.get(x, CLEAR)), post)


def crop(text: str) -> Image.Image:
    soil = paint(TILE, TILE, lambda x, y: WOOD[1] if y % 8 > 5 or speckle(x, y) < 0.06 else WOOD[2])
    return stack(soil, sprite(text))


def fire_frames() -> list[Image.Image]:
    hearth = sprite(".78..1221..87. 7886210012688_ 566.787787.665 .__.566566.__.")
    flames = ["...r.... ..rr.... ..ror.r. .rooorr. .royoor. royyyor. roywyyor .oywwyo. . . .",
              "....r... .r..rr.. ...ror.. .rroorr. .rooyor. .royyyor roywwyor .oywwyo. . . .",
              ".....o.. ........ ...rr... ..roor.. .royyor. rooyyor. roywyyor .oywwyo. . . ."]
    return [stack(hearth, sprite(flame)) for flame in flames]


def slime_frames() -> list[Image.Image]:
    return [grounded(sprite(text)) for text in (
        "....kkkk.... ..kkvvvvkk.. .kvwwvvvvvk. .kvwvvvvvvk. kvvvkvvkvvVk kvvvkvvkvvVk kVvvvvvvvVVk .kVVVVVVVVk. ..kkkkkkkk..",
        "....kkkkkk.... ..kkwwvvvvkk.. .kvvwvvvvvvvk. kvvvvkvvkvvvVk kVvvvkvvkvvVVk .kVVVVVVVVVVk. ..kkkkkkkkkk..")]

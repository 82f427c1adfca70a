"""Small tools for drawing pixel art, and the sprites that both demo levels use."""

import math
import random
from collections.abc import Callable, Iterable

from PIL import Image

Color = tuple[int, int, int, int]
Ramp = list[Color]
"""Shades of one material, darkest first."""

TILE = 16
CLEAR: Color = (0, 0, 0, 0)


def rgb(code: int, alpha: int = 255) -> Color:
    return (code >> 16, code >> 8 & 255, code & 255, alpha)


def ramp(*codes: int) -> Ramp:
    return [rgb(code) for code in codes]


SHADOW = rgb(0x14323C, 70)
GRASS = ramp(0x35774A, 0x4F9A4E, 0x68B356, 0x86C85E, 0xB4E074)
LEAVES = ramp(0x1C4540, 0x27624A, 0x378650, 0x56A856, 0x8CCB62)
BLOSSOM = ramp(0x6E3560, 0xB5568A, 0xE27FA6, 0xF6AAC2, 0xFFDCE2)
STONE = ramp(0x3C4260, 0x626C8C, 0x8C98AE, 0xB6C2CC, 0xE0E8E8)
WOOD = ramp(0x4A2C2E, 0x74452F, 0x9C6538, 0xC48C4C, 0xE2B46A)

INKS: dict[str, Color] = {
    ".": CLEAR, "_": SHADOW, "k": rgb(0x2A2138), "w": rgb(0xFFF8EC),
    "r": rgb(0xE0484C), "R": rgb(0xA32E48), "p": rgb(0xFF8C78), "s": rgb(0xFFD2A6), "S": rgb(0xE8A07C),
    "b": rgb(0x4C7CE0), "B": rgb(0x3350A4), "c": rgb(0x8CE6F0), "C": rgb(0x3CB4DC),
    "y": rgb(0xFFD84A), "Y": rgb(0xE89C2C), "o": rgb(0xF2762E), "v": rgb(0xB07CE8), "V": rgb(0x7650B8),
    **dict(zip("01234", WOOD)), **dict(zip("56789", STONE)), **dict(zip("DGghl", GRASS)),
}


def blank(width: int = TILE, height: int = TILE) -> Image.Image:
    return Image.new("RGBA", (width, height))


def paint(width: int, height: int, color_at: Callable[[int, int], Color]) -> Image.Image:
    image = blank(width, height)
    image.putdata([color_at(x, y) for y in range(height) for x in range(width)])
    return image


def sprite(text: str, **inks: Color) -> Image.Image:
    """Rows of letters from INKS, centred on the bottom of a tile."""
    rows = text.split()
    colors = INKS | inks
    image = blank()
    width = max(map(len, rows))
    drawn = paint(width, len(rows), lambda x, y: colors[rows[y].ljust(width, ".")[x]])
    image.paste(drawn, ((TILE - width) // 2, TILE - len(rows)))
    return image


def stack(*images: Image.Image) -> Image.Image:
    result = blank(*images[0].size)
    for image in images:
        result.alpha_composite(image)
    return result


def shifted(image: Image.Image, x: int, y: int) -> Image.Image:
    result = blank(*image.size)
    result.paste(image, (x, y))
    return result


def outlined(image: Image.Image, color: Color) -> Image.Image:
    def filled(x: int, y: int) -> bool:
        return 0 <= x < image.width and 0 <= y < image.height and image.getpixel((x, y))[3] == 255

    def color_at(x: int, y: int) -> Color:
        edge = not filled(x, y) and any(filled(x + dx, y + dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)))
        return color if edge else image.getpixel((x, y))

    return paint(image.width, image.height, color_at)


def speckle(x: int, y: int, seed: int = 0) -> float:
    """A number from 0 to 1 that is always the same for one pixel."""
    return random.Random(x * 7919 + y * 104729 + seed * 15485863).random()


def shadow(size: tuple[int, int], x: float, y: float, across: float, down: float) -> Image.Image:
    return paint(*size, lambda u, v: SHADOW if math.hypot((u + 0.5 - x) / across, (v + 0.5 - y) / down) < 1 else CLEAR)


def clumps(size: tuple[int, int], balls: Iterable[tuple[float, float, float]], shades: Ramp, rough: float) -> Image.Image:
    """Overlapping balls (x, y, radius), lit from the top left: a crown of leaves, a bush or a rock."""
    image = blank(*size)
    for cx, cy, radius in balls:
        def color_at(x: int, y: int) -> Color:
            dx, dy = (x + 0.5 - cx) / radius, (y + 0.5 - cy) / radius
            grain = (speckle((x + y // 2 % 2) // 2, y // 2) - 0.5) * rough
            if math.hypot(dx, dy) > 1 + grain * 0.25:
                return CLEAR
            light = 0.95 - math.hypot(dx + 0.3, dy + 0.55) * 0.55 + grain * 0.3 - (y / size[1] - 0.3) * 0.3
            return shades[1 + sum(light > step for step in (0.3, 0.56, 0.8))]

        image.alpha_composite(paint(*size, color_at))
    return outlined(image, shades[0])


def round_tree(shades: Ramp) -> Image.Image:
    """32×48, with its roots 8 pixels above the bottom."""
    def bark(x: int, y: int) -> Color:
        half = 2 + (y > 36) + (y > 38)
        return WOOD[1 if y < 32 or x > 16 else 2 if x > 14 else 3] if 24 < y < 40 and -half <= x - 16 < half else CLEAR

    balls = [(9, 22, 7), (23, 22, 7), (16, 24, 7), (8, 15, 6.5), (24, 15, 6.5), (16, 9, 7.5), (12, 17, 6), (20, 17, 6)]
    return stack(outlined(paint(32, 48, bark), WOOD[0]), clumps((32, 48), balls, shades, 1))


def bush(shades: Ramp = LEAVES) -> Image.Image:
    return clumps((TILE, TILE), [(8, 7, 4.5), (5, 11, 3.8), (11, 11, 3.8)], shades, 0.7)


def rock() -> Image.Image:
    return clumps((TILE, TILE), [(7, 9.5, 5.5), (11.5, 12, 3.2)], STONE, 0.2)


def hero_frames() -> list[Image.Image]:
    head = sprite("""
        ....kkkkk.... ...k4w443k... ...k44443k... .kkkCCCCBkkk. k44444444433k .kkoossssokk. ..kossksksk..
        ..koSsksksk.. ...kSssssk... . . . . . . .""")
    body = sprite("..krrrrrRk... .kRkwwww8Sk.. ..kswww88sk.. ...k11y11k... ...kVVkVVk... ...k11k11k... ...kkkkkkk...")
    return [stack(body, shifted(head, 0, bob)) for bob in (0, 1)]


def coin_frames() -> list[Image.Image]:
    full = "..0000.. .0wyyY0. 0wyYYyY0 0yyYwyY0 0yyYwyY0 0yyYwyY0 0yyyyyY0 .0YYYY0. ..0000.. . . ."
    half = "..00.. .0wY0. 0wyyY0 0yYwY0 0yYwY0 0yYwY0 0yyyY0 .0YY0. ..00.. . . ."
    thin = ".00. 0wY0 0wY0 0yY0 0yY0 0yY0 0yY0 0YY0 .00. . . ."
    return [sprite(text) for text in (full, half, thin, half)]


def flower_frames(petal: int, spots: list[tuple[int, int]]) -> list[Image.Image]:
    """`spots` are counted from the middle of the tile's lower edge."""
    stem = sprite("G.D.G .GDG.")
    head = sprite(".fff. ffyff FfffF .FFF. . .", f=rgb(petal), F=rgb((petal & 0xFCFCFC) // 4 * 3))
    flowers = [stack(stem, shifted(head, sway, 0)) for sway in (0, 1)]
    return [stack(*(shifted(flower, x, y) for x, y in spots)) for flower in flowers]


def chest() -> Image.Image:
    return sprite("""
        .000000000000. 03Y44444444Y30 03Y33333333Y30 02Y22222222Y20 00000yyyy00000 02Y22y00Y22Y20 02Y22YYYY22Y20
        02Y22222222Y20 01Y11111111Y10 00000000000000""")


def sign() -> Image.Image:
    return sprite("""
        .000000000000. 04444444444430 04311131133320 03333333333320 03311311113320 03222222222220 .000000000000.
        .....0110..... .....0320..... .....0320..... .....0320.....""")


def mushroom() -> Image.Image:
    return sprite("..RRRR..... .RwrrrR.... RrrrwrrR... RRRRRRRR... ...ws...RR. ...ws..RrwR ........s..")

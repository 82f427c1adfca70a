// @ts-check
// The pictures that `render` draws, and how an engine's differ from them.
const fs = require("node:fs");
const zlib = require("node:zlib");

/** @typedef {{width: number, height: number, pixels: Uint8Array}} Picture Its pixels are premultiplied RGBA. */

/** @type {(file: string) => Picture} Reads only what `render` writes: 8-bit RGB or RGBA, with no filters. */
function readRendered(file) {
    const png = fs.readFileSync(file);
    const [width, height, channels] = [png.readUInt32BE(16), png.readUInt32BE(20), png[25] === 6 ? 4 : 3];
    const parts = [];
    for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
        if (png.toString("latin1", at + 4, at + 8) === "IDAT")
            parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
    }
    const rows = zlib.inflateSync(Buffer.concat(parts));
    const pixels = new Uint8Array(width * height * 4);
    for (let index = 0; index < width * height; ++index) {
        const at = index * channels + Math.floor(index / width) + 1;
        const alpha = (pixels[index * 4 + 3] = channels === 4 ? rows[at + 3] : 255);
        for (let channel = 0; channel < 3; ++channel)
            pixels[index * 4 + channel] = Math.round((rows[at + channel] * alpha) / 255);
    }
    return { width, height, pixels };
}

/** @type {(map: any) => {x: number, y: number}} The scene pixel at which `render` begins an orthogonal JSON map. */
function renderedCorner(map) {
    /** @type {(layers: any[], x: number, y: number) => any[]} */
    const placed = (layers, x, y) => layers.flatMap((layer) => {
        const at = { x: x + (layer.offsetx ?? 0), y: y + (layer.offsety ?? 0) };
        return layer.layers ? placed(layer.layers, at.x, at.y) : [{ ...layer, ...at }];
    });
    const layers = placed(map.layers, 0, 0);
    /** @type {(axis: string, side: number) => number} */
    const edge = (axis, side) => {
        const chunked = layers.filter((layer) => layer.chunks?.length).map((layer) => layer[`start${axis}`] * side);
        const images = layers.filter((layer) => layer.image && !layer[`repeat${axis}`]).map((layer) => layer[axis]);
        const offsets = layers.filter((layer) => layer.type === "tilelayer").map((layer) => layer[axis]);
        return Math.floor(Math.min(...(chunked.length ? chunked : [0]), ...images)) + Math.floor(Math.min(0, ...offsets));
    };
    return { x: edge("x", map.tilewidth), y: edge("y", map.tileheight) };
}

/** @type {(a: Uint8Array, b: Uint8Array) => {count: number, most: number}} How many pixels differ, and by how much. */
function difference(a, b) {
    let [count, most] = [0, 0];
    for (let at = 0; at < Math.max(a.length, b.length); at += 4) {
        let gap = at < Math.min(a.length, b.length) ? 0 : 255;
        for (let channel = at; channel < at + 4 && gap < 255; ++channel)
            gap = Math.max(gap, Math.abs(a[channel] - b[channel]));
        count += gap > 0 ? 1 : 0;
        most = Math.max(most, gap);
    }
    return { count, most };
}

module.exports = { difference, readRendered, renderedCorner };

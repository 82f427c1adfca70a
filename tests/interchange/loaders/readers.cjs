// @ts-check
// What Phaser, Excalibur's Tiled plug-in and a plain reading of JSON each make of a map, in one shape.
const fs = require("node:fs");
const path = require("node:path");
const { createRequire } = require("node:module");

/**
 * @typedef {object} Contents
 * @property {string[][]} tiles For each tile layer, sorted: "x,y: tileset's name, tile's id".
 * @property {string[]} objects In file order: "name (class) at x,y, width x height, rotation".
 * @typedef {(file: string) => Promise<Contents>} Reader
 * @typedef {{name: string, firstgid: number}} NamedTileset
 */

const GID_BITS = 0x0fffffff;

/** @type {(file: string) => any} */
const readJson = (file) => JSON.parse(fs.readFileSync(file, "utf8"));

/** @type {(tilesets: NamedTileset[], x: number, y: number, gid: number) => string[]} Nothing for an empty cell. */
function describeCell(tilesets, x, y, gid) {
    const plain = gid & GID_BITS;
    const owner = tilesets.filter((set) => set.firstgid <= plain).sort((a, b) => b.firstgid - a.firstgid)[0];
    return plain === 0 ? [] : [`${x},${y}: ${owner?.name}, ${plain - owner?.firstgid}`];
}

/** @type {(object: any) => string} Tiled keeps six digits of a number. */
function describeObject({ name, type, x, y, width, height, rotation }) {
    const [left, top, across, down, turn] = [x, y, width, height, rotation].map((value) => +(value ?? 0).toPrecision(5));
    return `${name ?? ""} (${type ?? ""}) at ${left},${top}, ${across}x${down}, ${turn}`;
}

/**
 * For JSON with embedded tilesets and arrays for cells.
 * @type {(file: string, addsOffsets: boolean) => Contents} Phaser adds the layers' offsets to their objects' places.
 */
function readPlainly(file, addsOffsets) {
    const map = readJson(file);
    /** @type {Contents} */
    const contents = { tiles: [], objects: [] };
    /** @type {(part: any) => string[]} */
    const cellsOf = ({ x, y, width, data }) =>
        data.flatMap((/** @type {number} */ gid, /** @type {number} */ index) =>
            describeCell(map.tilesets, x + (index % width), y + Math.floor(index / width), gid));
    /** @type {(layers: any[], left: number, top: number) => void} */
    const visit = (layers, left, top) => {
        for (const layer of layers) {
            const [x, y] = addsOffsets ? [left + (layer.offsetx ?? 0), top + (layer.offsety ?? 0)] : [0, 0];
            if (layer.type === "tilelayer")
                contents.tiles.push((layer.chunks ?? [layer]).flatMap(cellsOf).sort());
            for (const object of layer.objects ?? [])
                contents.objects.push(describeObject({ ...object, x: object.x + x, y: object.y + y }));
            visit(layer.layers ?? [], x, y);
        }
    };
    visit(map.layers, 0, 0);
    return contents;
}

/** @type {(parent: any) => any[]} */
const tileLayersIn = (parent) =>
    parent.layers.flatMap((/** @type {any} */ layer) =>
        layer.type === "group" ? tileLayersIn(layer) : layer.type === "tilelayer" ? [layer] : []);

/** @type {(modules: string) => Reader} Its parser alone, since the rest needs a canvas. */
function phaserReader(modules) {
    const parse = require(path.join(modules, "phaser/src/tilemaps/parsers/tiled/ParseJSONTiled.js"));
    return async (file) => {
        const json = readJson(file);
        const map = parse("map", json, true);
        const stored = tileLayersIn(json);
        return {
            tiles: map.layers.map((/** @type {any} */ layer, /** @type {number} */ index) => {
                const { startx = 0, starty = 0 } = stored[index];
                const tiles = /** @type {any[]} */ (layer.data.flat().filter(Boolean));
                return tiles.flatMap((tile) =>
                    describeCell(json.tilesets, startx + tile.x, starty + tile.y, tile.index)).sort();
            }),
            objects: map.objects.flatMap((/** @type {any} */ layer) => layer.objects.map(describeObject)),
        };
    };
}

/** @type {(load: NodeRequire) => Reader} With the plug-in's strict checks, and without images. */
function excaliburReader(load) {
    const { TiledResource } = load("@excaliburjs/plugin-tiled");
    /** @type {(file: string, kind: string) => Promise<any>} */
    const fileLoader = async (file, kind) => (kind === "json" ? readJson(file) : fs.readFileSync(file, "utf8"));
    return async (file) => {
        const map = new TiledResource(file, { headless: true, strict: true, fileLoader });
        await map.load();
        const tilesets = map.tilesets.map((/** @type {any} */ set) => ({ name: set.name, firstgid: set.firstGid }));
        return {
            tiles: [...map.getTileLayers(), ...map.getIsoTileLayers()].map((layer) => {
                const { startx = 0, starty = 0 } = layer.tiledTileLayer;
                const placed = /** @type {[number, any[]][]} */ ([...layer._gidToTileInfo]);
                return placed.flatMap(([gid, tiles]) =>
                    tiles.flatMap(({ exTile }) =>
                        describeCell(tilesets, startx + exTile.x, starty + exTile.y, gid))).sort();
            }),
            objects: map.getObjectLayers().flatMap((/** @type {any} */ layer) =>
                layer.objects.map((/** @type {any} */ object) => describeObject(object.tiledObject))),
        };
    };
}

/** @type {(folder: string) => {phaser: Reader, excalibur: Reader}} `folder` holds `node_modules`. */
function loadReaders(folder) {
    const load = createRequire(path.resolve(folder, "package.json"));
    const { window } = new (load("jsdom").JSDOM)("", { pretendToBeVisual: true });
    // Both engines look at the browser as they load, and Excalibur measures texts. Nothing is drawn.
    const pixels = () => ({ data: [0, 0, 0, 0] });
    const context = new Proxy({ getImageData: pixels, measureText: () => ({ width: 0 }) }, {
        get: (known, name) => Reflect.get(known, name) ?? (() => {}),
    });
    window.HTMLCanvasElement.prototype.getContext = (/** @type {string} */ kind) => (kind === "2d" ? context : null);
    for (const name of Object.getOwnPropertyNames(window).filter((name) => !(name in globalThis)))
        Object.defineProperty(globalThis, name, { get: () => window[name], configurable: true });
    return { phaser: phaserReader(path.resolve(folder, "node_modules")), excalibur: excaliburReader(load) };
}

module.exports = { loadReaders, readPlainly };

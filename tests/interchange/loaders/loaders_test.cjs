// @ts-check
// loaders_test.cjs MODULES BIN [FOLDER...]: loads new maps, and conversions of the maps below the folders, in Phaser and
// in Excalibur's Tiled plug-in. MODULES holds node_modules, and BIN the programs sightline and new_maps.
//
// A loader must find the tiles and objects that Tiled does. It is excused from a conversion only if it does no better
// with Tiled's own save of that file. VERBOSE=1 lists those.
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { isDeepStrictEqual } = require("node:util");
const { loadReaders, readPlainly } = require("./readers.cjs");

/**
 * @typedef {object} Loader
 * @property {string} name
 * @property {import("./readers.cjs").Reader} read
 * @property {boolean} addsOffsets
 * @property {RegExp} newMaps The names of the new maps whose kind it supports.
 * @property {[string, ...string[]][]} conversions Each is a suffix, and the options of `convert`.
 */

const [modules, bin, ...folders] = process.argv.slice(2);
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "sightline-loaders-"));
const homes = ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"];
const env = { ...process.env, ...Object.fromEntries(homes.map((name) => [name, scratch])), QT_QPA_PLATFORM: "offscreen" };
const sightline = path.resolve(bin, "sightline");

/** @type {(program: string, ...words: string[]) => {ok: boolean, said: string}} */
function run(program, ...words) {
    const { status, stderr, error } = spawnSync(program, words, { env, encoding: "utf8" });
    if (error)
        throw error;
    return { ok: status === 0, said: stderr };
}

/** @type {(folder: string) => string[]} */
const mapsBelow = (folder) =>
    fs.readdirSync(folder, { recursive: true, encoding: "utf8" })
        .filter((name) => /\.(tmx|tmj|json)$/i.test(name)).sort().map((name) => path.join(folder, name));

/** @type {(source: string, options: string[]) => string | null} Tiled's JSON, unless a program objects. */
function tiledsReading(source, options) {
    const [plain, exported] = [`${source}.plain${path.extname(source)}`, `${source}.tiled.json`];
    const made = run(sightline, "convert", source, plain, "--layer-format", "csv", ...options);
    const isSound = made.ok && !made.said;
    return isSound && run("tiled", "--export-map", "--embed-tilesets", "json", plain, exported).ok ? exported : null;
}

/** @type {(loader: Loader, file: string, reference: string) => Promise<string>} Empty if the loader reads it right. */
async function faultIn(loader, file, reference) {
    try {
        const [got, wanted] = [await loader.read(file), readPlainly(reference, loader.addsOffsets)];
        if (!isDeepStrictEqual(got.tiles, wanted.tiles))
            return "it finds other tiles";
        const odd = wanted.objects.findIndex((object, index) => object !== got.objects[index]);
        if (odd >= 0)
            return `it finds ${got.objects[odd]} for ${wanted.objects[odd]}`;
        return got.objects.length === wanted.objects.length ? "" : "it finds more objects";
    } catch (error) {
        return String(error).replace(/\s+/g, " ").slice(0, 200);
    }
}

/** @type {Map<string, {right: number, excused: number, failed: number}>} */
const tallies = new Map();

/** @type {(title: string, file: string, fault: string, isExcused: boolean) => void} */
function count(title, file, fault, isExcused) {
    const tally = tallies.get(title) ?? { right: 0, excused: 0, failed: 0 };
    tallies.set(title, tally);
    ++tally[!fault ? "right" : isExcused ? "excused" : "failed"];
    if (fault && (!isExcused || process.env.VERBOSE))
        console.log(`${isExcused ? "excused" : "FAILED"}: ${title}: ${path.relative(scratch, file)}: ${fault}`);
}

/** @type {(loaders: Loader[]) => Promise<void>} */
async function tryNewMaps(loaders) {
    const sheet = path.join(scratch, "new", "sheet.png");
    fs.cpSync(path.join(__dirname, "../../fixtures/faults/no-tiledversion/t.png"), sheet);
    const made = run(path.resolve(bin, "new_maps"), sheet);
    if (!made.ok)
        throw new Error(made.said);
    for (const file of mapsBelow(path.dirname(sheet))) {
        const reference = tiledsReading(file, []);
        for (const loader of loaders.filter(({ newMaps }) => newMaps.test(path.basename(file)))) {
            const fault = reference ? await faultIn(loader, file, reference) : "Tiled refuses it";
            count(`${loader.name}, new maps`, file, fault, false);
        }
    }
}

/** @type {(loaders: Loader[], source: string) => Promise<void>} */
async function tryConversions(loaders, source) {
    const detach = ["--detach-templates"];
    const reference = tiledsReading(source, detach);
    if (!reference)
        return;
    const ownSuffix = /\.tmx$/i.test(source) ? ".tmx" : ".tmj";
    for (const loader of loaders) {
        // Within one syntax a conversion is a copy, and not our writing.
        for (const [suffix, ...options] of loader.conversions.filter(([suffix]) => suffix !== ownSuffix)) {
            const stem = path.join(path.dirname(source), path.basename(source).replaceAll(".", "-"));
            const [ours, resaved] = [`${stem}-ours${suffix}`, `${stem}-resaved${suffix}`];
            const made = run(sightline, "convert", source, ours, ...detach, ...options);
            const fault = made.ok ? await faultIn(loader, ours, reference) : made.said;
            const failsTiledToo = async () =>
                run("tiled", "--export-map", suffix === ".tmx" ? "tmx" : "json", ours, resaved).ok &&
                Boolean(await faultIn(loader, resaved, reference));
            // Excalibur refuses the lists of Tiled 1.12, which Debian's Tiled saves as strings.
            const refusesLists = () =>
                fault.includes("discriminator") && fs.readFileSync(ours, "utf8").includes('"list"');
            const isExcused = Boolean(fault) && made.ok && (refusesLists() || (await failsTiledToo()));
            count(`${loader.name}, conversions`, source, fault, isExcused);
        }
    }
}

async function main() {
    console.warn = console.error = () => {}; // The loaders log what they then throw.
    const { phaser, excalibur } = loadReaders(modules);
    /** @type {Loader[]} */
    const loaders = [
        { name: "Phaser", read: phaser, addsOffsets: true, newMaps: /(csv|base64)\.tmj$/,
          conversions: [[".tmj", "--embed-tilesets", "--layer-format", "base64"]] },
        // It finds no tiles in JSON chunks that are arrays, whoever wrote them.
        { name: "Excalibur", read: excalibur, addsOffsets: false,
          newMaps: /^(orthogonal|isometric)-(?!infinite-csv\.tmj)/,
          conversions: [[".tmj"], [".tmx"]] },
    ];
    await tryNewMaps(loaders);
    for (const [index, folder] of folders.entries()) {
        const copy = path.join(scratch, String(index));
        run("cp", "-R", "--no-preserve=mode", folder, copy);
        for (const source of mapsBelow(copy))
            await tryConversions(loaders, source);
    }
    for (const [title, { right, excused, failed }] of tallies)
        console.log(`${title}: ${right} right, ${excused} excused, ${failed} failed`);
    return [...tallies.values()].every(({ right, failed }) => right > 0 && failed === 0) ? 0 : 1;
}

main().finally(() => fs.rmSync(scratch, { recursive: true })).then((status) => process.exit(status));

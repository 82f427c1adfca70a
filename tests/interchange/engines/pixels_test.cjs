// @ts-check
// pixels_test.cjs MODULES SIGHTLINE: exports the demo levels and the maps in ./maps, has LÖVE draw the Lua and Phaser
// the JSON, and wants each picture to be that of `render`, pixel for pixel. MODULES holds node_modules.
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { drawInLove, drawInPhaser } = require("./engines.cjs");
const { difference, readRendered, renderedCorner } = require("./pictures.cjs");

const [modules, program] = process.argv.slice(2).map((word) => path.resolve(word));
const game = fs.mkdtempSync(path.join(os.tmpdir(), "sightline-engines-"));
const homes = ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"];
const env = { ...process.env, ...Object.fromEntries(homes.map((name) => [name, game])) };

/** @type {(...words: string[]) => string} */
const sightline = (...words) => execFileSync(program, words, { cwd: game, env, encoding: "utf8" });

/** @type {(job: import("./engines.cjs").Job, wanted: Uint8Array) => string} Empty if the engine drew that. */
function faultOf(job, wanted) {
    if (fs.existsSync(`${job.out}.error`))
        return fs.readFileSync(`${job.out}.error`, "utf8");
    const { count, most } = difference(fs.readFileSync(job.out), wanted);
    return count === 0 ? "" : `${count} pixels differ, by up to ${most}`;
}

async function main() {
    const sources = path.join(game, "sources");
    fs.cpSync(path.join(__dirname, "../../../resources/samples"), sources, { recursive: true });
    fs.cpSync(path.join(__dirname, "maps"), sources, { recursive: true });
    sightline("export", "sources", "exported/lua", "--format", "lua");
    sightline("export", "sources", "exported/json", "--format", "json");
    const levels = fs.readdirSync(sources).filter((name) => name.endsWith(".tmx")).map((file) => {
        const name = path.basename(file, ".tmx");
        sightline("render", path.join(sources, file), "wanted.png", "--hide-shapes", "--no-smoothing");
        const json = JSON.parse(fs.readFileSync(path.join(game, `exported/json/${name}.json`), "utf8"));
        return { name, ...readRendered(path.join(game, "wanted.png")), ...renderedCorner(json) };
    });

    let failed = 0;
    for (const [engine, format] of [["LÖVE", "lua"], ["Phaser", "json"]]) {
        const jobs = levels.map(({ name, x, y, width, height }) =>
            ({ map: `exported/${format}/${name}.${format}`, out: path.join(game, `${name}.${format}.rgba`), x, y, width, height }));
        await (format === "lua" ? drawInLove(game, jobs, env) : drawInPhaser(game, jobs, env, modules));
        const faults = jobs.map((job, index) => faultOf(job, levels[index].pixels));
        for (const [index, fault] of faults.entries()) {
            if (fault)
                console.log(`FAILED: ${engine}: ${levels[index].name}: ${fault}`);
        }
        const wrong = faults.filter(Boolean).length;
        console.log(`${engine}: ${levels.length - wrong} of ${levels.length} exported maps look as \`render\` draws them`);
        failed += wrong;
    }
    return failed === 0 && levels.length > 0 ? 0 : 1;
}

main().finally(() => fs.rmSync(game, { recursive: true, maxRetries: 10 })).then((status) => process.exit(status));

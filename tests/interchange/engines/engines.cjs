// @ts-check
// Has LÖVE and Phaser draw exported maps. Each leaves a job's premultiplied RGBA bytes in its `out`, or the reason why
// it could not in `out`.error.
const { spawn, spawnSync } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");

/**
 * @typedef {object} Job
 * @property {string} map The exported file, from the game's folder.
 * @property {string} out
 * @property {number} x The scene pixel at the picture's left edge.
 * @property {number} y
 * @property {number} width
 * @property {number} height
 */

/** @type {(jobs: Job[]) => number} In milliseconds. */
const patienceFor = (jobs) => 60_000 + 10_000 * jobs.length;

/** @type {(game: string, jobs: Job[], env: NodeJS.ProcessEnv, drawer?: string) => void} `drawer` replaces draw_map.lua. */
function drawInLove(game, jobs, env, drawer) {
    fs.cpSync(path.join(__dirname, "love"), game, { recursive: true });
    if (drawer)
        fs.copyFileSync(drawer, path.join(game, "draw_map.lua"));
    /** @type {(job: Job) => string} */
    const asTable = (job) => `{${Object.entries(job).map(([key, value]) => `${key} = ${JSON.stringify(value)}`)}}`;
    fs.writeFileSync(path.join(game, "jobs.lua"), `return {${jobs.map(asTable).join(",\n")}}`);
    const run = spawnSync("xvfb-run", ["--auto-servernum", "love", game], { env, encoding: "utf8", timeout: patienceFor(jobs) });
    if (run.status !== 0)
        throw run.error ?? new Error(`LÖVE failed: ${run.stdout}${run.stderr}`);
}

/** @type {(game: string, jobs: Job[], env: NodeJS.ProcessEnv, modules: string) => Promise<void>} */
async function drawInPhaser(game, jobs, env, modules) {
    /** @type {Record<string, string | Buffer>} */
    const pages = {
        "": "<!doctype html><body><script src='/phaser.js'></script><script src='/page.js'></script>",
        "phaser.js": fs.readFileSync(path.join(modules, "node_modules/phaser/dist/phaser.min.js")),
        "page.js": fs.readFileSync(path.join(__dirname, "phaser_page.js")),
        jobs: JSON.stringify(jobs),
    };
    const server = http.createServer(async (request, response) => {
        const [, kind, ...rest] = decodeURIComponent(request.url ?? "").split("/");
        const file = path.join(game, ...rest);
        if (kind === "pixels" || kind === "error")
            await fs.promises.writeFile(jobs[Number(rest[0])].out + (kind === "error" ? ".error" : ""), request);
        const isFile = kind === "files" && file.startsWith(game + path.sep) && fs.existsSync(file);
        response.statusCode = isFile || kind in pages || request.method === "POST" ? 200 : 404;
        response.end(isFile ? fs.readFileSync(file) : pages[kind]);
        if (kind === "done")
            server.emit("done");
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    const browser = spawn("chromium", [
        "--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--no-first-run", "--disable-quic",
        "--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", `--user-data-dir=${path.join(game, "browser")}`,
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), `http://127.0.0.1:${port}/`,
    ], { env, stdio: "ignore", timeout: patienceFor(jobs) });
    const ended = once(browser, "exit");
    try {
        if (!(await Promise.race([once(server, "done").then(() => true), ended.then(() => false)])))
            throw new Error("Chromium ended before it had drawn all maps");
    } finally {
        browser.kill();
        server.closeAllConnections();
        server.close();
    }
    await ended;
}

module.exports = { drawInLove, drawInPhaser };

// @ts-check
// Runs in the browser. It draws each map of /jobs with Phaser, and posts the premultiplied RGBA bytes or the error.
// Phaser reads the map, and makes its tile layers and sprites. As in any game, the scene loads the images, shows the
// image layers, and puts the layers in order.

/** @typedef {import("./engines.cjs").Job} Job */
/** @typedef {any} Scene */
const Phaser = /** @type {any} */ (globalThis).Phaser;

/** @type {(layers: any[]) => any[]} The layers without their groups, bottom first. */
const withoutGroups = (layers) => layers.flatMap((layer) => (layer.layers ? withoutGroups(layer.layers) : [layer]));

/** @type {(scene: Scene) => Promise<void>} */
const loaded = (scene) => new Promise((resolve) => scene.load.once("complete", resolve).start());

/** @type {(scene: Scene, map: any, json: any, address: URL) => Promise<void>} */
async function loadImages(scene, map, json, address) {
    /** @type {(path: string) => string} */
    const addressOf = (path) => new URL(path.split("/").map(encodeURIComponent).join("/"), address).href;
    for (const set of map.tilesets) {
        const sheet = json.tilesets.find((/** @type {any} */ each) => each.image && each.firstgid === set.firstgid);
        scene.load.image(`tiles ${set.firstgid}`, addressOf(sheet?.image ?? set.name));
        // Phaser hangs a sheet's tall tiles from the top of their cell, and subtracts the offset that Tiled adds.
        if (sheet)
            set.tileOffset.set(-set.tileOffset.x, set.tileHeight - map.tileHeight - set.tileOffset.y);
    }
    for (const { image } of map.images.filter((/** @type {any} */ layer) => layer.image))
        scene.load.image(image, addressOf(image));
    await loaded(scene);
    for (const set of map.tilesets) {
        set.setImage(scene.textures.get(`tiles ${set.firstgid}`));
        for (const [id, { x, y }] of set.texCoordinates.entries())
            set.image.add(id, 0, x, y, set.tileWidth, set.tileHeight); // The frame for a tile object's sprite.
    }
}

/** @type {(scene: Scene, parsed: any, layer: any, job: Job) => void} */
function addImageLayer(scene, parsed, layer, job) {
    const { width, height } = scene.textures.getFrame(parsed.image);
    /** @type {(start: number, side: number, edge: number, length: number) => number[]} */
    const repeated = (start, side, edge, length) => Array.from({ length: Math.ceil(length / side) + 1 },
        (_, index) => start + (Math.floor((edge - start) / side) + index) * side);
    for (const y of layer.repeaty ? repeated(parsed.y, height, job.y, job.height) : [parsed.y]) {
        for (const x of layer.repeatx ? repeated(parsed.x, width, job.x, job.width) : [parsed.x])
            scene.add.image(x, y, parsed.image).setOrigin(0).setAlpha(parsed.alpha).setVisible(parsed.visible);
    }
}

/** @type {(scene: Scene, map: any, parsed: any, layer: any) => void} */
function addTileObjects(scene, map, parsed, layer) {
    parsed.name = `objects ${layer.id}`; // Phaser finds a layer by its name, which several may share.
    parsed.objects = parsed.objects.filter((/** @type {any} */ object) => object.gid);
    for (const sprite of map.createFromObjects(parsed.name, { sortByY: layer.draworder === "topdown" }))
        sprite.setAlpha(parsed.opacity).setVisible(sprite.visible && parsed.visible);
}

/** @type {(scene: Scene, job: Job) => Promise<Uint8Array>} */
async function pixelsOf(scene, job) {
    const address = new URL(`/files/${job.map.split("/").map(encodeURIComponent).join("/")}`, location.href);
    scene.load.tilemapTiledJSON(job.map, address.href);
    await loaded(scene);
    const map = scene.make.tilemap({ key: job.map, insertNull: true });
    const json = scene.cache.tilemap.get(job.map).data;
    await loadImages(scene, map, json, address);
    const next = { tilelayer: 0, objectgroup: 0, imagelayer: 0 };
    for (const layer of withoutGroups(json.layers)) {
        const index = next[/** @type {keyof next} */ (layer.type)]++;
        if (layer.type === "tilelayer")
            map.createLayer(index, map.tilesets).setSkipCull(true).setTimerPaused(true).setVisible(map.layers[index].visible);
        else if (layer.type === "objectgroup")
            addTileObjects(scene, map, map.objects[index], layer);
        else if (layer.image)
            addImageLayer(scene, map.images[index], layer, job);
    }
    scene.scale.resize(job.width, job.height);
    scene.cameras.main.setSize(job.width, job.height).setScroll(job.x, job.y);
    scene.game.step(0, 0);

    const gl = scene.game.renderer.gl;
    const [upsideDown, pixels] = [0, 1].map(() => new Uint8Array(job.width * job.height * 4));
    gl.readPixels(0, 0, job.width, job.height, gl.RGBA, gl.UNSIGNED_BYTE, upsideDown);
    for (let row = 0, length = job.width * 4; row < job.height; ++row)
        pixels.set(upsideDown.subarray(row * length, (row + 1) * length), (job.height - 1 - row) * length);
    return pixels;
}

/** @type {(scene: Scene) => Promise<void>} */
async function drawAll(scene) {
    scene.game.loop.stop();
    /** @type {Job[]} */
    const jobs = await (await fetch("/jobs")).json();
    const ownTextures = scene.textures.getTextureKeys();
    for (const [index, job] of jobs.entries()) {
        const result = await pixelsOf(scene, job).catch(String);
        await fetch(`/${typeof result === "string" ? "error" : "pixels"}/${index}`, { method: "POST", body: new Blob([result]) });
        for (const shown of [...scene.children.list])
            shown.destroy();
        for (const key of scene.textures.getTextureKeys().filter((/** @type {string} */ key) => !ownTextures.includes(key)))
            scene.textures.remove(key);
    }
    await fetch("/done", { method: "POST" });
}

new Phaser.Game({
    type: Phaser.WEBGL, width: 64, height: 64, transparent: true, pixelArt: true, banner: false, audio: { noAudio: true },
    loader: { maxParallelDownloads: 10000 },
    scene: { create() { drawAll(this); } },
});

// An exporter: writes the first tile layer as text, with "#" for a tile and "." for none.
/// <reference path="sightline.d.ts" />

tiled.registerMapFormat("text", {
    name: "Text maps",
    extension: "txt",

    /** @type {(map: TileMap, fileName: string) => string | undefined} */
    write(map, fileName) {
        const layer = /** @type {TileLayer} */ (map.layers.find(each => each.isTileLayer));
        if (!layer)
            return "The map has no tile layer.";
        const file = new TextFile(fileName, TextFile.WriteOnly);
        for (let y = 0; y < map.height; ++y) {
            let row = "";
            for (let x = 0; x < map.width; ++x)
                row += layer.cellAt(x, y).empty ? "." : "#";
            file.writeLine(row);
        }
        file.commit();
    },
});

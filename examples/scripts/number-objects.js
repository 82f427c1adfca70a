// An action: names the selected objects NAME_1, NAME_2 and so on, from left to right.
/// <reference path="sightline.d.ts" />

const numberObjects = tiled.registerAction("NumberObjects", () => {
    const map = /** @type {TileMap} */ (tiled.activeAsset);
    if (!map || !map.isTileMap || map.selectedObjects.length === 0)
        return tiled.alert("Select some objects first.");
    const name = tiled.prompt("Name them:", map.selectedObjects[0].className.toLowerCase());
    if (!name)
        return;
    map.selectedObjects.sort((a, b) => a.x - b.x || a.y - b.y).forEach((object, index) => {
        object.name = `${name}_${index + 1}`;
    });
});
numberObjects.text = "Number the Selected Objects...";
tiled.extendMenu("Edit", [{ action: "NumberObjects" }]);

// A check with a fix: finds doors into a map from which no door leads back, unless they are marked as meant so.
/// <reference path="sightline.d.ts" />

/** @type {(holder: TileMap | GroupLayer) => MapObject[]} */
function objectsIn(holder) {
    return [].concat(...holder.layers.map(layer =>
        layer.isGroupLayer ? objectsIn(/** @type {GroupLayer} */ (layer))
            : layer.isObjectLayer ? /** @type {ObjectGroup} */ (layer).objects : []));
}

sightline.registerCheck("one-way-door", {
    check(map) {
        const leadingBack = new Set(sightline.doorsInto(map).map(door => door.file));
        const objects = new Map(objectsIn(map).map(object => [object.id, object]));
        return sightline.doorsFrom(map)
            .filter(door => door.target && !leadingBack.has(door.target))
            .map(door => ({
                message: `no door leads back from ${FileInfo.fileName(door.target)}`,
                object: objects.get(door.object),
            }))
            .filter(finding => finding.object && !finding.object.property("oneWay"));
    },

    fixText: "Mark as One-Way",
    fix(map, finding) {
        finding.object.setProperty("oneWay", true);
    },
});

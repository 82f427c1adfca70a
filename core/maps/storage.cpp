#include "core/maps/storage.h"

#include "core/base/words.h"
#include "core/objects/instances.h"

#include <algorithm>

namespace sightline {

Problems storeAllLayersAs(Map& map, LayerFormat format)
{
    Problems warnings;
    map.editEachLayer([&](Layer& layer) {
        auto* tiles = layer.as<TileLayer>();
        if (tiles && tiles->damaged)
            warnings.push_back(
                {Severity::Warning,
                 Words::tr("layer \"{}\" keeps its format, since it could not be read in full", layer.name)});
        else if (tiles)
            tiles->format = format;
    });
    return warnings;
}

Problems detachAllTemplates(Map& map)
{
    ObjectIds instances;
    std::size_t unloaded = 0;
    map.forEachObject([&](const Layer&, const Object& object) {
        if (object.loadedTemplate())
            instances.push_back(object.id);
        else if (object.templateLink)
            ++unloaded;
    });
    std::ranges::sort(instances);
    Problems warnings;
    if (unloaded > 0)
        warnings.push_back(
            {Severity::Warning,
             Words::tr("{} instance(s) stay attached, since their templates could not be read", unloaded)});
    Map detached = map;
    if (const Status done = instances.empty() ? Status() : detachInstances(detached, instances))
        map = detached;
    else
        warnings.push_back({Severity::Warning, Words::tr("the templates stay attached: {}", done.error().message)});
    // In an external tileset too, which may be embedded next. Saving the map does not write its file.
    for (TilesetRef& reference : map.tilesets)
        detachCollisionShapes(reference.tileset);
    return warnings;
}

Problems embedAllTilesets(Map& map)
{
    Problems warnings;
    for (TilesetRef& reference : map.tilesets) {
        if (reference.missing)
            warnings.push_back(
                {Severity::Warning,
                 Words::tr("the tileset \"{}\" stays external, since it could not be read", reference.file.text())});
        else
            reference.file = {};
    }
    return warnings;
}

} // namespace sightline

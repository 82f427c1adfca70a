#include "core/objects/tools/palette.h"

#include "core/base/text.h"
#include "core/index/game_index.h"
#include "core/objects/free_names.h"
#include "core/objects/instances.h"
#include "core/objects/likeness.h"
#include "core/objects/placing.h"
#include "core/objects/tools/snapping.h"

#include <unordered_map>

namespace sightline {
namespace {

/// The objects of one class or one template.
struct PaletteUse {
    std::vector<const Object*> examples{};
    std::map<std::string_view, std::int64_t> onLayers{};

    void add(const Layer& layer, const Object& object)
    {
        examples.push_back(&object);
        ++onLayers[layer.name];
    }

    [[nodiscard]] std::vector<std::string> layers() const
    {
        std::vector<std::string> names;
        names.reserve(onLayers.size());
        for (const auto& entry : onLayers)
            names.emplace_back(entry.first);
        std::ranges::stable_sort(names, std::greater(), [this](const std::string& name) { return onLayers.at(name); });
        return names;
    }
};

PaletteEntry entryLike(const PaletteUse& use, const std::string& className, const Project& project,
                       const std::set<std::string>& doorProperties)
{
    Likeness likeness = likenessOf(use.examples, project, doorProperties);
    likeness.object.name = nameToCountFrom(use.examples, className);
    return {.key = className,
            .title = className,
            .object = std::move(likeness.object),
            .uses = use.examples.size(),
            .variesInSize = likeness.variesInSize,
            .layers = use.layers()};
}

/// `usualNames` has one for each entry.
void takeSharedNames(const Map& map, std::vector<PaletteEntry>& entries, const std::vector<std::string>& usualNames)
{
    const std::set<std::string> shared = sharedNames(map, usualNames);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (shared.contains(usualNames[index]))
            entries[index].object.name = usualNames[index];
    }
}

LayerId mostVariedLayer(const Map& map, LayerId current)
{
    std::pair<std::size_t, LayerId> best{0, current};
    for (const PlacedLayer& placed : placedLayers(map)) {
        const auto* content = placed.locked || !placed.visible ? nullptr : placed.layer->as<ObjectLayer>();
        if (!content)
            continue;
        const bool isCurrent = placed.layer->id == current;
        if (isCurrent && content->objects.empty())
            return current;
        std::set<std::pair<std::string_view, std::string>> kinds;
        for (const Object& object : content->objects)
            kinds.emplace(classOf(map, object), withoutNumber(object.name));
        if (kinds.size() > best.first || (isCurrent && kinds.size() == best.first))
            best = {kinds.size(), placed.layer->id};
    }
    return best.second;
}

void sortByTitle(std::vector<PaletteEntry>& entries)
{
    std::vector<std::pair<std::string, std::size_t>> order;
    order.reserve(entries.size());
    for (const PaletteEntry& entry : entries)
        order.emplace_back(foldCase(entry.title) + '\0' + entry.key, order.size());
    std::ranges::sort(order);
    std::vector<PaletteEntry> sorted;
    sorted.reserve(entries.size());
    for (const auto& place : order)
        sorted.push_back(std::move(entries[place.second]));
    entries = std::move(sorted);
}

std::vector<PaletteEntry> classEntries(const Map& map, const Project& project,
                                       const std::set<std::string>& doorProperties)
{
    std::unordered_map<std::string_view, PaletteUse> uses;
    map.forEachObject([&](const Layer& layer, const Object& object) {
        if (const std::string& className = classOf(map, object); !className.empty())
            uses[className].add(layer, object);
    });
    std::unordered_map<std::string_view, Gid> tiles;
    for (const TilesetRef& entry : map.tilesets) {
        for (const Tile& tile : entry.tileset->tiles) {
            if (!tile.className.empty() &&
                tiles.emplace(tile.className, entry.firstGid + static_cast<Gid>(tile.id)).second)
                uses.try_emplace(tile.className);
        }
    }
    for (const CustomClass& declared : project.classes) {
        if (declared.isFor(ClassUse::Object))
            uses.try_emplace(declared.name);
    }

    std::vector<PaletteEntry> entries;
    std::vector<std::string> usualNames;
    for (const auto& [key, use] : uses) {
        usualNames.push_back(usualName(use.examples));
        const std::string name(key);
        PaletteEntry& entry = entries.emplace_back(
            use.examples.empty() ? newClassEntry(map, name) : entryLike(use, name, project, doorProperties));
        entry.isFromOutside = false;
        if (const auto tile = tiles.find(key); use.examples.empty() && tile != tiles.end()) {
            entry.object = tileObject(map, tile->second).value_or(entry.object);
            entry.object.name = firstNameFor(name);
        }
    }
    takeSharedNames(map, entries, usualNames);
    sortByTitle(entries);
    return entries;
}

std::vector<PaletteEntry> templateEntries(const Map& map, std::span<const TemplateLink> templates)
{
    using PathText = std::basic_string_view<std::filesystem::path::value_type>;
    std::unordered_map<PathText, std::pair<const TemplateLink*, PaletteUse>> uses;
    for (const TemplateLink& link : templates)
        uses[link.file.path().native()].first = &link;
    map.forEachObject([&](const Layer& layer, const Object& object) {
        if (object.templateLink && object.loadedTemplate()) {
            auto& use = uses[object.templateLink->file.path().native()];
            use.first = &*object.templateLink;
            use.second.add(layer, object);
        }
    });

    std::vector<PaletteEntry> entries;
    std::vector<std::string> usualNames;
    for (const auto& [path, found] : uses) {
        const auto& [link, use] = found;
        usualNames.push_back(usualName(use.examples));
        const std::string title = toUtf8(link->file.path().stem());
        Object object = instanceOf(*link);
        object.name = nameToCountFrom(use.examples, object.name.empty() ? title : withoutNumber(object.name));
        entries.push_back({.kind = PaletteEntry::Kind::Template,
                           .key = toUtf8(link->file.path()),
                           .title = title,
                           .object = object,
                           .uses = use.examples.size(),
                           .layers = use.layers()});
    }
    takeSharedNames(map, entries, usualNames);
    sortByTitle(entries);
    return entries;
}

} // namespace

std::vector<PaletteEntry> paletteEntries(const Map& map, const Project& project,
                                         std::span<const TemplateLink> templates,
                                         const std::set<std::string>& doorProperties)
{
    std::vector<PaletteEntry> entries = classEntries(map, project, doorProperties);
    std::ranges::move(templateEntries(map, templates), std::back_inserter(entries));
    return entries;
}

std::vector<PaletteEntry> paletteEntriesOfGame(const GameIndex& index, const Project& project,
                                               const std::set<std::string>& doorProperties)
{
    std::unordered_map<std::string_view, PaletteUse> uses;
    for (const auto& map : index.maps) {
        map->outline.forEachObject([&](const Layer& layer, const Object& object) {
            // A gid means nothing in another map, and templates have entries of their own.
            if (!map->isRules && !object.className.empty() && !isTileObject(object) && !object.templateLink)
                uses[object.className].add(layer, object);
        });
    }
    std::vector<PaletteEntry> entries;
    for (const auto& [name, use] : uses) {
        PaletteEntry& entry = entries.emplace_back(entryLike(use, std::string(name), project, doorProperties));
        entry.object.name = firstNameFor(name);
        entry.uses = 0;
        entry.isFromOutside = true;
    }
    sortByTitle(entries);
    return entries;
}

PaletteEntry newClassEntry(const Map& map, const std::string& className)
{
    const Point cell = cellStep(map.grid);
    return {.key = className,
            .title = className,
            .object = {.name = firstNameFor(className), .className = className, .size = {cell.x, cell.y}},
            .isFromOutside = true};
}

LayerId layerFor(const Map& map, const PaletteEntry& entry, LayerId current)
{
    LayerId best = LayerId::None;
    auto bestName = entry.layers.end();
    for (const PlacedLayer& placed : placedLayers(map)) {
        const auto name = std::ranges::find(entry.layers, placed.layer->name);
        if (name == entry.layers.end() || !placed.layer->as<ObjectLayer>() || placed.locked || !placed.visible)
            continue;
        if (placed.layer->id == current)
            return current;
        if (name < bestName) {
            bestName = name;
            best = placed.layer->id;
        }
    }
    return best != LayerId::None ? best : mostVariedLayer(map, current);
}

} // namespace sightline

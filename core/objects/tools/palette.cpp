#include "core/objects/tools/palette.h"

#include "core/base/text.h"
#include "core/objects/free_names.h"
#include "core/objects/instances.h"
#include "core/objects/links.h"
#include "core/objects/placing.h"
#include "core/objects/tools/snapping.h"

#include <unordered_map>

namespace sightline {
namespace {

/// The objects of one class or one template.
struct PaletteUse {
    const Object* last = nullptr;
    const Object* lastNumbered = nullptr;
    std::size_t count = 0;

    void add(const Object& object)
    {
        ++count;
        last = &object;
        if (!object.name.empty() && object.name.back() >= '0' && object.name.back() <= '9')
            lastNumbered = &object;
    }
    /// A map that numbers its objects in a way of its own goes on in that way.
    [[nodiscard]] std::string name(std::string_view title) const
    {
        return lastNumbered ? lastNumbered->name : firstNameFor(title);
    }
};

/// A class that the project lacks still gets a colour, and always the same one.
Color paletteColor(const Project& project, const std::string& className)
{
    constexpr std::array<Color, 8> colors{{{232, 106, 98},
                                           {238, 158, 66},
                                           {212, 190, 62},
                                           {104, 188, 106},
                                           {68, 186, 184},
                                           {92, 152, 236},
                                           {160, 126, 232},
                                           {224, 116, 184}}};
    if (const CustomClass* declared = project.findObjectClass(className))
        return declared->color;
    if (className.empty())
        return CustomClass().color;
    std::size_t sum = 0;
    for (const char letter : className)
        sum = sum * 31 + static_cast<unsigned char>(letter);
    return colors[sum % colors.size()];
}

Object likenessOf(Object object, const Project& project)
{
    object.id = ObjectId::None;
    object.storedId.reset();
    object.position = {};
    object.rotation = 0;
    object.visible = true;
    // A declared class has defaults to start from; otherwise the last object's values are the best guess.
    if (project.findObjectClass(object.className))
        object.properties.clear();
    clearLinks(object.properties, project);
    return object;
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

std::vector<PaletteEntry> classEntries(const Map& map, const Project& project)
{
    std::unordered_map<std::string_view, PaletteUse> uses;
    map.forEachObject([&](const Layer&, const Object& object) {
        if (const std::string& className = classOf(map, object); !className.empty())
            uses[className].add(object);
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

    const Point cell = cellStep(map.grid);
    std::vector<PaletteEntry> entries;
    for (const auto& [key, use] : uses) {
        const std::string name(key);
        Object object{.className = name, .size = {cell.x, cell.y}};
        if (use.last)
            object = likenessOf(*use.last, project);
        else if (const auto tile = tiles.find(key); tile != tiles.end())
            object = tileObject(map, tile->second).value_or(object);
        object.name = use.name(name);
        entries.push_back({PaletteEntry::Kind::Class, name, name, paletteColor(project, name), object, use.count});
    }
    sortByTitle(entries);
    return entries;
}

std::vector<PaletteEntry> templateEntries(const Map& map, const Project& project,
                                          std::span<const TemplateLink> templates)
{
    using PathText = std::basic_string_view<std::filesystem::path::value_type>;
    std::unordered_map<PathText, std::pair<const TemplateLink*, PaletteUse>> uses;
    for (const TemplateLink& link : templates)
        uses[link.file.path().native()].first = &link;
    map.forEachObject([&](const Layer&, const Object& object) {
        if (object.templateLink && object.loadedTemplate()) {
            auto& use = uses[object.templateLink->file.path().native()];
            use.first = &*object.templateLink;
            use.second.add(object);
        }
    });

    std::vector<PaletteEntry> entries;
    for (const auto& [path, found] : uses) {
        const auto& [link, use] = found;
        const std::string title = toUtf8(link->file.path().stem());
        Object object = instanceOf(*link);
        object.name = use.name(object.name.empty() ? title : withoutNumber(object.name));
        entries.push_back({PaletteEntry::Kind::Template, toUtf8(link->file.path()), title,
                           paletteColor(project, classOf(map, object)), object, use.count});
    }
    sortByTitle(entries);
    return entries;
}

} // namespace

std::vector<PaletteEntry> paletteEntries(const Map& map, const Project& project,
                                         std::span<const TemplateLink> templates)
{
    std::vector<PaletteEntry> entries = classEntries(map, project);
    std::ranges::move(templateEntries(map, project, templates), std::back_inserter(entries));
    return entries;
}

} // namespace sightline

#include "core/draw/class_colors.h"

#include "core/model/resolve.h"

#include <unordered_map>

namespace sightline {
namespace {

/// All are light enough to stand out against a dark edge, and neighbours in the list differ the most.
constexpr std::array<Color, 12> classHues{{{255, 203, 71},
                                           {92, 178, 255},
                                           {255, 122, 190},
                                           {110, 220, 120},
                                           {178, 144, 255},
                                           {255, 150, 72},
                                           {70, 218, 212},
                                           {255, 112, 108},
                                           {196, 224, 82},
                                           {232, 132, 245},
                                           {222, 184, 146},
                                           {168, 214, 240}}};

std::map<LayerId, Color> colorsOfLayers(const Map& map)
{
    std::map<LayerId, Color> colors;
    map.forEachLayer([&](const Layer& layer) {
        if (const auto* content = layer.as<ObjectLayer>(); content && content->color)
            colors.emplace(layer.id, content->color.value_or(Color()));
    });
    return colors;
}

/// A layer that has a colour other than a grey, and is mostly of one class lends that class its colour.
std::map<std::string, Color> colorsFromLayers(const Map& map)
{
    std::map<std::string, Color> colors;
    map.forEachLayer([&](const Layer& layer) {
        const auto* content = layer.as<ObjectLayer>();
        const Color color = content ? content->color.value_or(white) : white;
        const auto [least, most] = std::minmax({color.red, color.green, color.blue});
        if (most - least < 48)
            return;
        std::unordered_map<std::string_view, std::size_t> counts;
        for (const Object& object : content->objects)
            ++counts[classOf(map, object)];
        for (const auto& [name, count] : counts) {
            if (!name.empty() && 3 * count > 2 * content->objects.size())
                colors.emplace(name, color);
        }
    });
    return colors;
}

} // namespace

ClassColors::ClassColors(const Map& map, const Project& project, const Settings& settings)
    : m_takers(classHues.size()), m_layerColors(colorsOfLayers(map)), m_ofLayers(colorsFromLayers(map))
{
    pickForAll(map);
    combine(project, settings);
}

bool ClassColors::follow(const Map& map, const Project& project, const Settings& settings, const ChangeSet& changes)
{
    const std::size_t known = m_picked.size();
    if (changes.tilesets || changes.layerTree)
        pickForAll(map);
    for (const ChangeSet::ObjectChange& change : changes.objects) {
        if (change.after)
            pick(classOf(map, *change.after));
    }
    const bool hasOtherLayers = (changes.layerTree || !changes.layers.empty()) && colorsOfLayers(map) != m_layerColors;
    if (hasOtherLayers) {
        m_layerColors = colorsOfLayers(map);
        m_ofLayers = colorsFromLayers(map);
    }
    if (m_picked.size() == known && !hasOtherLayers && !changes.project && !changes.settings)
        return false;
    const auto before = std::move(m_all);
    combine(project, settings);
    return m_all != before;
}

Color ClassColors::of(const std::string& className) const
{
    if (className.empty())
        return CustomClass().color;
    const auto found = m_all.find(className);
    return found == m_all.end() ? classHues[freeHueFor(className)] : found->second;
}

void ClassColors::pickForAll(const Map& map)
{
    std::unordered_map<std::string_view, std::int64_t> counts;
    map.forEachObject([&](const Layer&, const Object& object) { ++counts[classOf(map, object)]; });
    std::vector<std::pair<std::int64_t, std::string_view>> commonFirst;
    commonFirst.reserve(counts.size());
    for (const auto& [name, count] : counts)
        commonFirst.emplace_back(-count, name);
    std::ranges::sort(commonFirst);
    for (const auto& entry : commonFirst)
        pick(std::string(entry.second));
}

std::size_t ClassColors::freeHueFor(const std::string& className) const
{
    // Not `std::hash`, which differs between systems.
    std::uint32_t sum = 0;
    for (const char letter : className)
        sum = sum * 31 + static_cast<unsigned char>(letter);
    const std::size_t fewest = std::ranges::min(m_takers);
    std::size_t hue = sum % classHues.size();
    while (m_takers[hue] > fewest)
        hue = (hue + 1) % classHues.size();
    return hue;
}

void ClassColors::pick(const std::string& className)
{
    if (className.empty() || m_picked.contains(className))
        return;
    const std::size_t hue = freeHueFor(className);
    ++m_takers[hue];
    m_picked.emplace(className, classHues[hue]);
}

void ClassColors::combine(const Project& project, const Settings& settings)
{
    m_all = m_ofLayers;
    m_all.insert(m_picked.begin(), m_picked.end());
    // Tiled gives a new class a grey, which nobody has chosen.
    for (const CustomClass& type : project.classes) {
        if (project.findObjectClass(type.name) == &type && type.color != CustomClass().color)
            m_all[type.name] = type.color;
    }
    for (const auto& [name, look] : settings.classLooks) {
        if (look.color)
            m_all[name] = *look.color;
    }
}

} // namespace sightline

#include "core/play/tools/rule_corrections.h"

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/base/words.h"

namespace sightline {
namespace {

void dropName(std::vector<std::string>& names, const std::string& name)
{
    std::erase_if(names, [&](const std::string& listed) { return equalIgnoringCase(listed, name); });
}

/// All that is like one thing: its class, else its tile, else its layer.
class RuleLikeness {
public:
    RuleLikeness(const Map& map, const PointedSolid& pointed, Breadth breadth)
        : m_map(map), m_pointed(pointed), m_isForLayer(breadth == Breadth::Layer),
          m_name(pointed.object && breadth == Breadth::Name ? pointed.object->name : ""),
          m_kind(pointed.object && !m_isForLayer ? classOrName(map, *pointed.object) : ""),
          m_tile(m_isForLayer ? std::nullopt : tileOf(map, pointed.gid))
    {}

    [[nodiscard]] bool isIn(const Selector& selector) const
    {
        return layersPicked(selector, m_map).contains(m_pointed.layer->id) ||
               (!m_isForLayer && (m_pointed.object ? picksObject(selector, m_map, *m_pointed.object)
                                                   : picksTile(selector, m_map, m_pointed.gid)));
    }

    void addTo(Selector& selector) const
    {
        if (!m_name.empty())
            selector.names.push_back(m_name);
        else if (!m_kind.empty())
            selector.classes.push_back(m_kind);
        else if (m_tile)
            setListed(selector.tiles, m_tile->tileset().name, m_tile->id, true);
        else if (!m_pointed.layer->name.empty())
            selector.layers.push_back(m_pointed.layer->name);
    }

    /// Gives the layer's words if that has had to go.
    [[nodiscard]] std::string takeFrom(Selector& selector, bool sparesLayer) const
    {
        dropName(selector.names, m_name);
        if (!m_name.empty() && (sparesLayer || !isIn(selector)))
            return words();
        if (m_pointed.object && !m_isForLayer) {
            stopPicking(selector, m_map, *m_pointed.object);
            std::erase_if(selector.names,
                          [&](const std::string& pattern) { return fitsWildcards(pattern, m_pointed.object->name); });
        }
        if (m_tile) {
            setListed(selector.tiles, m_tile->tileset().name, m_tile->id, false);
            std::erase(selector.gids, m_pointed.gid);
        }
        if (const Tile* entry = m_tile ? m_tile->entry() : nullptr) {
            dropName(selector.classes, entry->className);
            std::erase_if(selector.properties, [&](const std::string& name) {
                return picksProperty({.properties = {name}}, entry->properties);
            });
        }
        if (!isIn(selector) || (sparesLayer && (m_tile || !m_kind.empty())))
            return words();
        dropName(selector.layers, m_pointed.layer->name);
        return Words::tr("layer \"{}\"", m_pointed.layer->name);
    }

    [[nodiscard]] std::string words() const
    {
        return !m_name.empty()   ? Words::tr("objects named \"{}\"", m_name)
               : !m_kind.empty() ? Words::tr("class \"{}\"", m_kind)
               : m_tile          ? Words::tr("tile {} of \"{}\"", m_tile->id, m_tile->tileset().name)
                                 : Words::tr("layer \"{}\"", m_pointed.layer->name);
    }

private:
    const Map& m_map;
    const PointedSolid& m_pointed;
    bool m_isForLayer;
    std::string m_name;
    std::string m_kind;
    std::optional<TileRef> m_tile;
};

} // namespace

std::string titleOf(Marking marking)
{
    const std::array<std::string, markingCount> titles{Words::tr("Hazard"),   Words::tr("Goal"),
                                                       Words::tr("Key"),      Words::tr("Lock"),
                                                       Words::tr("Spring"),   Words::tr("Moving platform"),
                                                       Words::tr("Water"),    Words::tr("Breakable block"),
                                                       Words::tr("Teleport"), Words::tr("Passable")};
    return titles.at(static_cast<std::size_t>(marking));
}

Selector& selectorFor(GameRules& rules, Marking marking, double tile)
{
    if ((marking == Marking::Key || marking == Marking::Lock) && rules.locks.empty())
        rules.locks.emplace_back();
    if (marking == Marking::Spring && rules.springs.empty())
        rules.springs.push_back({{}, 6 * tile});
    switch (marking) {
    case Marking::Hazard:
        return rules.hazards ? *rules.hazards : rules.hazards.emplace();
    case Marking::Goal:
        return rules.goals ? *rules.goals : rules.goals.emplace();
    case Marking::Key:
        return rules.locks.back().key;
    case Marking::Lock:
        return rules.locks.back().lock;
    case Marking::Spring:
        return rules.springs.back();
    case Marking::Platform:
        return rules.platforms;
    case Marking::Water:
        return rules.water;
    case Marking::Breakable:
        return rules.breakables;
    case Marking::Teleport:
        return rules.teleports;
    case Marking::Passable:
        break;
    }
    return rules.passable;
}

std::string switchMarking(GameRules& rules, Marking marking, const Map& map, const PointedSolid& pointed,
                          Breadth breadth, bool isDoor)
{
    // A door that is a goal by being a door shares its class with much else.
    const bool isGoalDoor = isDoor && marking == Marking::Goal && rules.goals && rules.goals->doors;
    const RuleLikeness like(map, pointed, isGoalDoor && breadth == Breadth::Kind ? Breadth::Name : breadth);
    std::vector<Selector*> selectors{&selectorFor(rules, marking, map.grid.tileSize.height)};
    for (LockRule& rule :
         marking == Marking::Key || marking == Marking::Lock ? std::span(rules.locks) : std::span<LockRule>())
        selectors.push_back(marking == Marking::Key ? &rule.key : &rule.lock);
    for (SpringRule& rule : marking == Marking::Spring ? std::span(rules.springs) : std::span<SpringRule>())
        selectors.push_back(&rule);
    Selector* except = marking == Marking::Goal && rules.goals ? &rules.goals->except : nullptr;
    const auto holder =
        std::ranges::find_if(selectors, [&](const Selector* selector) { return isGoalDoor || like.isIn(*selector); });

    if (holder != selectors.end() && !(except && like.isIn(*except))) {
        const std::string what = like.takeFrom(**holder, except != nullptr);
        if (except && (isGoalDoor || like.isIn(**holder)))
            like.addTo(*except);
        std::erase_if(rules.locks,
                      [](const LockRule& rule) { return rule.key == Selector() && rule.lock == Selector(); });
        std::erase_if(rules.springs, [](const Selector& rule) { return rule == Selector(); });
        return Words::tr("{}: unmark {}", titleOf(marking), what);
    }
    if (except)
        std::ignore = like.takeFrom(*except, false);
    if (holder == selectors.end())
        like.addTo(*selectors.front());
    if ((marking == Marking::Key || marking == Marking::Lock) && rules.locks.back().match.empty())
        rules.locks.back().match = likelyMatch(rules.locks.back(), map);
    return Words::tr("{}: mark {}", titleOf(marking), like.words());
}

std::string likelyMatch(const LockRule& rule, const Map& map)
{
    struct Use {
        std::size_t holders = 0;
        std::array<std::set<std::string>, 2> values{}; ///< Among the keys, and among the locks.
    };
    std::map<std::string, Use> uses;
    std::size_t all = 0;
    map.forEachObject([&](const Layer&, const Object& object) {
        const bool isKey = picksObject(rule.key, map, object);
        if (!isKey && !picksObject(rule.lock, map, object))
            return;
        ++all;
        for (const Property& property : propertiesOf(map, object)) {
            ++uses[property.name].holders;
            uses[property.name].values[isKey ? 0 : 1].insert(valueText(property.value));
        }
    });
    for (const auto& [name, use] : uses) {
        if (use.holders == all && std::ranges::find_first_of(use.values[0], use.values[1]) != use.values[0].end())
            return name;
    }
    return {};
}

} // namespace sightline

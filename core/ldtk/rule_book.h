#pragma once

#include "core/automap/rules/rule_library.h"
#include "core/ldtk/rule_planes.h"

namespace sightline::ldtk {

/// The names that LDtk's layers have in every map. They are unique and have no spaces, so words can be added to them.
class LayerNames {
public:
    explicit LayerNames(const Source& source);

    [[nodiscard]] const std::string& of(int layer) const { return m_names.at(layer); }
    /// An IntGrid's own name goes to its values, so its tiles need another.
    [[nodiscard]] std::string ofTiles(int layer) const { return of(layer) + (m_grids.contains(layer) ? " art" : ""); }

private:
    std::map<int, std::string> m_names;
    std::set<int> m_grids;
};

/// The rule maps of an import. Levels share those that are the same.
class RuleBook {
public:
    struct LiveLayer {
        std::string name{};
        std::string source{};
        std::filesystem::path file{};
    };
    struct Entry {
        RulePlanes rules{};
        std::map<std::size_t, LiveLayer> live{}; ///< By the plane's index.
    };

    /// All four must outlive it.
    RuleBook(const Source& source, const LayerNames& names, const TileCatalog& catalog, Destination& destination)
        : m_source(source), m_names(names), m_catalog(catalog), m_destination(destination)
    {}
    RuleBook(const RuleBook&) = delete;
    RuleBook& operator=(const RuleBook&) = delete;

    /// Blank for a layer without rules.
    [[nodiscard]] const Entry& entryFor(const Level& level, const LevelLayer& layer);
    /// Adds the rule maps to the destination's files, and notes the groups that no level uses.
    [[nodiscard]] Status finish(const std::vector<TilesetRef>& tilesets);
    /// After that: marks the cells of the map's live layers in which LDtk put something else than the rule maps would,
    /// so that they stay. A layer whose rules cannot run becomes a plain one.
    void keepStoredTiles(Map& map, const std::filesystem::path& file);

private:
    using Key = std::tuple<int, int, std::vector<const RuleGroup*>>;

    struct RuleFile {
        std::filesystem::path file{};
        automap::GridRules rules{};
    };

    /// A new file, unless that layer has one with the same rules.
    [[nodiscard]] std::filesystem::path fileFor(int layer, automap::GridRules rules);
    void noteUnusedGroups();

    const Source& m_source;
    const LayerNames& m_names;
    const TileCatalog& m_catalog;
    Destination& m_destination;
    std::map<Key, Entry> m_entries;
    Entry m_blank;
    std::map<int, std::vector<RuleFile>> m_files; ///< By the layer's uid.
    std::map<std::filesystem::path, Shared<Map>> m_ruleMaps;
    automap::RuleLibrary m_library{{}, [this](const std::filesystem::path& file) { return m_ruleMaps.at(file); }};
};

} // namespace sightline::ldtk

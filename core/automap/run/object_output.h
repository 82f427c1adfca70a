#pragma once

#include "core/automap/run/matcher.h"

namespace sightline::automap {

/// Puts the objects of a run into the map. One that is there already is not put again, so runs do not pile them up.
class ObjectOutput {
public:
    explicit ObjectOutput(Map& map) : m_map(map), m_firstNewId(map.nextObjectId) {}

    /// Has the objects of that layer go at the end if they touch `cells`, unless a rule puts them again.
    void doom(const std::string& layer, const CellSet& cells);
    [[nodiscard]] Status put(const Matcher& matcher, const TileBinding& binding, const Rule& rule, const Output& output,
                             CellPos position);
    /// Gives how many objects were added or removed.
    [[nodiscard]] std::int64_t finish();

private:
    using ByPlace = std::multimap<std::pair<double, double>, Object>;

    [[nodiscard]] ByPlace& objectsOn(const Layer& layer);
    /// `None` if the layer has no such object.
    [[nodiscard]] ObjectId findTwin(const Layer& layer, const Object& object);

    Map& m_map;
    int m_firstNewId;
    std::map<LayerId, ByPlace> m_present;
    std::set<ObjectId> m_doomed;
    std::int64_t m_added = 0;
};

} // namespace sightline::automap

#pragma once

#include "core/model/change_set.h"
#include "core/model/project.h"
#include "core/model/settings.h"

#include <map>
#include <string>

namespace sightline {

/// The colour of each class of one map: the user's choice, else the project's, else that of a layer that is mostly of
/// that class, else one that is picked by the class's name. A picked one is the same in every map, unless a more common
/// class of the map has taken it.
class ClassColors {
public:
    ClassColors(const Map& map, const Project& project, const Settings& settings);

    /// Picked colours stay as they are. Returns whether `all` has changed.
    bool follow(const Map& map, const Project& project, const Settings& settings, const ChangeSet& changes);

    [[nodiscard]] const std::map<std::string, Color>& all() const { return m_all; }
    /// Also for a class that the map does not have yet. Grey for no class.
    [[nodiscard]] Color of(const std::string& className) const;

private:
    void pickForAll(const Map& map);
    [[nodiscard]] std::size_t freeHueFor(const std::string& className) const;
    void pick(const std::string& className);
    void combine(const Project& project, const Settings& settings);

    std::map<std::string, Color> m_picked;
    std::vector<std::size_t> m_takers;      ///< For each hue, how many classes have it.
    std::map<LayerId, Color> m_layerColors; ///< As they were when `m_ofLayers` was worked out.
    std::map<std::string, Color> m_ofLayers;
    std::map<std::string, Color> m_all;
};

} // namespace sightline

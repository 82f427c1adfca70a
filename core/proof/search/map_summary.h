#pragma once

#include "core/proof/search/visit.h"

namespace sightline {

/// All that has been searched in one map. It holds for as long as the map, its settings and its neighbours stay as they
/// are. One thread at a time may use it.
class MapSummary {
public:
    struct Options {
        MapSource neighbours{};        ///< Without it, the seams are closed, and reaching one counts as leaving.
        std::vector<Arrival> starts{}; ///< Whoever can get back to one of these is in no dead end.
        bool keepsPlaces = false;
        bool triesCoarse = false; ///< A fine search is made only if a coarse one leaves something unreached.
    };

    MapSummary(std::shared_ptr<const PlayableMap> map, Options options);

    [[nodiscard]] const PlayableMap& map() const { return *m_map; }
    [[nodiscard]] const std::shared_ptr<const PlayableMap>& sharedMap() const { return m_map; }
    [[nodiscard]] const Targets& targets() const { return m_targets; }
    [[nodiscard]] const std::vector<Part>& parts() const { return m_parts; }
    [[nodiscard]] Result<std::unique_ptr<Stage>> stageFor(const Arrival& arrival, const Inventory& inventory) const;

    /// It searches only if it has not done so for an inventory that makes no difference in this map.
    [[nodiscard]] VisitPointer visit(const Entry& entry, const Inventory& inventory,
                                     const std::vector<VisitPointer>& earlier, const std::stop_token& cancel);
    /// A search within those limits, with all its places, which is not kept.
    [[nodiscard]] VisitPointer search(const Entry& entry, const Inventory& inventory,
                                      const std::vector<VisitPointer>& earlier, const SearchLimits& limits) const;
    /// Lets go of the visits that have not been asked for since the last call.
    void forgetUnused();

private:
    struct Kept {
        std::vector<bool> condition{};
        VisitPointer visit{};
        bool isUsed = true;
    };

    [[nodiscard]] std::vector<bool> conditionUnder(const Inventory& inventory) const;
    /// Whether it and those before it have reached every goal, door and part alive, so that no search could add any.
    [[nodiscard]] bool findsAll(const Visit& visit) const;
    [[nodiscard]] VisitPointer make(Visit visit, bool keepsPlaces, const SearchLimits& limits) const;

    std::shared_ptr<const PlayableMap> m_map;
    Options m_options;
    Targets m_targets;
    std::vector<Part> m_parts;
    std::vector<Rect> m_outlets;
    std::vector<Kept> m_kept;
};

} // namespace sightline

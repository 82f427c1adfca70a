#pragma once

#include "ui/workspace/open_map.h"

#include <map>
#include <memory>

namespace sightline::ui {

/// A member in which a feature keeps a `State` for each map. The state is made at first use, from the map if it has
/// such a constructor, and is destroyed just before the map is.
template <typename State>
class PerMap {
public:
    PerMap() = default;
    PerMap(const PerMap&) = delete;
    PerMap& operator=(const PerMap&) = delete;

    [[nodiscard]] State& of(OpenMap& open)
    {
        Slot& slot = m_slots[&open];
        if (!slot.state) {
            slot.forgetting = open.aboutToGo.connect([this, &open] { m_slots.erase(&open); });
            if constexpr (std::is_constructible_v<State, OpenMap&>)
                slot.state = std::make_unique<State>(open);
            else
                slot.state = std::make_unique<State>();
        }
        return *slot.state;
    }

    /// Visits the states that have been made.
    template <typename Visit>
    void forEach(Visit visit)
    {
        for (auto& entry : m_slots)
            visit(*entry.second.state);
    }

private:
    struct Slot {
        std::unique_ptr<State> state{};
        Connection forgetting{};
    };

    std::map<const OpenMap*, Slot> m_slots;
};

} // namespace sightline::ui

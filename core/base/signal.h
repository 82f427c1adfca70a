#pragma once

#include <functional>
#include <memory>
#include <vector>

namespace sightline {

/// Keeps a listener connected for as long as it lives.
using Connection = std::shared_ptr<void>;

/// Tells listeners, in the order in which they connected, on the thread that notifies.
template <typename... Arguments>
class Signal {
public:
    using Listener = std::function<void(Arguments...)>;

    [[nodiscard]] Connection connect(Listener listener)
    {
        std::erase_if(m_listeners, [](const auto& entry) { return entry.expired(); });
        auto held = std::make_shared<Listener>(std::move(listener));
        m_listeners.push_back(held);
        return held;
    }

    void notify(Arguments... arguments) const
    {
        const auto listeners = m_listeners; // A listener may connect another.
        for (const auto& entry : listeners) {
            if (const auto listener = entry.lock())
                (*listener)(arguments...);
        }
    }

private:
    std::vector<std::weak_ptr<Listener>> m_listeners;
};

} // namespace sightline

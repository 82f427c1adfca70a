#pragma once

#include <map>
#include <memory>
#include <mutex>

namespace sightline {

/// Gives everyone who asks with the same key the same value. The pool owns nothing: a value goes with its last holder.
/// Any number of threads may ask at once.
template <typename Key, typename Value>
class SharedPool {
public:
    /// If nobody holds a value for `key`, one is made from `arguments`. That should be quick, as others wait for it.
    template <typename... Arguments>
    [[nodiscard]] std::shared_ptr<Value> get(const Key& key, const Arguments&... arguments)
    {
        const std::lock_guard lock(m_mutex);
        if (m_values.size() >= m_sweepAt) {
            std::erase_if(m_values, [](const auto& entry) { return entry.second.expired(); });
            m_sweepAt = 2 * m_values.size() + 64;
        }
        std::weak_ptr<Value>& known = m_values[key];
        std::shared_ptr<Value> value = known.lock();
        if (!value) {
            value = std::make_shared<Value>(arguments...);
            known = value;
        }
        return value;
    }

    /// The next to ask for `key` gets a new value. Those who hold the present one keep it.
    void forget(const Key& key)
    {
        const std::lock_guard lock(m_mutex);
        m_values.erase(key);
    }

private:
    std::mutex m_mutex;
    std::map<Key, std::weak_ptr<Value>> m_values;
    std::size_t m_sweepAt = 0; ///< The size at which the keys of values that have gone are next removed.
};

} // namespace sightline

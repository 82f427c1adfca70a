#pragma once

#include "core/base/result.h"

#include <QObject>
#include <QPointer>

#include <map>
#include <memory>
#include <stdexcept>
#include <vector>

namespace sightline::script {

/// What a script did wrong. It reaches the script as an `Error`.
struct ScriptError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The value, or a `ScriptError` with the problem.
template <typename Value>
Value orThrow(Result<Value> result)
{
    if (!result)
        throw ScriptError(result.error().file.empty() ? result.error().message : describe(result.error()));
    if constexpr (!std::is_void_v<Value>)
        return std::move(*result);
}

/// What stands behind an object in a script. A script sees one object for each node, for as long as it holds that.
/// A node holds no script values, which the collector could not see; so any thread may destroy it.
class Node : public std::enable_shared_from_this<Node> {
public:
    Node() = default;
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;
    virtual ~Node() = default;

    /// The name of its class in scripts. Each kind also has a static `kind`, for messages.
    [[nodiscard]] virtual const char* typeName() const = 0;
    /// Roughly the memory that it keeps.
    [[nodiscard]] virtual std::size_t bytes() const { return 500; }

private:
    friend class Runtime;
    QPointer<QObject> m_handle;
};

template <std::derived_from<Node> Kind>
[[nodiscard]] std::shared_ptr<Kind> shared(Kind& node)
{
    return std::static_pointer_cast<Kind>(node.shared_from_this());
}

/// The one node for each key, while anyone holds it.
template <typename Key, typename Kind>
class NodeTable {
public:
    [[nodiscard]] std::shared_ptr<Kind> find(const Key& key) const
    {
        const auto found = m_nodes.find(key);
        return found == m_nodes.end() ? nullptr : found->second.lock();
    }
    template <typename Make>
    [[nodiscard]] std::shared_ptr<Kind> get(const Key& key, const Make& make)
    {
        std::shared_ptr<Kind> node = find(key);
        if (!node)
            m_nodes[key] = node = make();
        return node;
    }
    void put(const Key& key, const std::shared_ptr<Kind>& node) { m_nodes[key] = node; }
    [[nodiscard]] std::shared_ptr<Kind> take(const Key& key)
    {
        const auto taken = m_nodes.extract(key);
        return taken ? taken.mapped().lock() : nullptr;
    }

    /// Takes out the nodes from that key on, and gives those that are still held.
    [[nodiscard]] std::vector<std::shared_ptr<Kind>> takeFrom(const Key& first)
    {
        std::vector<std::shared_ptr<Kind>> taken;
        for (auto entry = m_nodes.lower_bound(first); entry != m_nodes.end(); entry = m_nodes.erase(entry)) {
            if (auto node = entry->second.lock())
                taken.push_back(std::move(node));
        }
        return taken;
    }

private:
    std::map<Key, std::weak_ptr<Kind>> m_nodes;
};

} // namespace sightline::script

#pragma once

#include "core/base/signal.h"

#include <algorithm>
#include <memory>
#include <mutex>
#include <vector>

namespace sightline {

/// Keeps a row in its registry for as long as it lives.
using Registration = std::shared_ptr<void>;

/// A table of things of one kind, such as checks or file formats. Built-in rows are added in the same way as anyone
/// else's, and any row can be taken out again. Any thread may read it.
template <typename Row>
class Registry {
public:
    using Rows = std::vector<std::shared_ptr<const Row>>;

    /// The registration may outlive the registry.
    [[nodiscard]] Registration add(Row row)
    {
        const auto added = std::make_shared<const Row>(std::move(row));
        m_table->change([&](Rows& rows) { rows.push_back(added); });
        return {m_table.get(), [weak = std::weak_ptr(m_table), added](void*) {
                    if (const auto table = weak.lock())
                        table->change([&](Rows& rows) { std::erase(rows, added); });
                }};
    }

    /// In the order in which they were added. A row stays whole while the copy lives, even if it is taken out.
    [[nodiscard]] Rows rows() const
    {
        const std::scoped_lock lock(m_table->mutex);
        return m_table->rows;
    }

    /// Notified after a row was added or taken out, on the thread that did so.
    [[nodiscard]] Signal<>& changed() { return m_table->changed; }

private:
    struct Table {
        std::mutex mutex;
        Rows rows;
        Signal<> changed;

        void change(const std::function<void(Rows&)>& apply)
        {
            {
                const std::scoped_lock lock(mutex);
                apply(rows);
            }
            changed.notify();
        }
    };

    std::shared_ptr<Table> m_table = std::make_shared<Table>();
};

} // namespace sightline

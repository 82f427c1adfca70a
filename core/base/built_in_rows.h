#pragma once

#include "core/base/registry.h"

namespace sightline {

/// A registry with Sightline's own rows, which are added as anyone else's are. Make it a static variable inside the
/// function that gives the registry out: then it is filled on first use, whatever the order in which a program starts.
template <typename Row>
class BuiltInRows {
public:
    explicit BuiltInRows(std::vector<Row> rows)
    {
        for (Row& row : rows)
            m_registrations.push_back(m_registry.add(std::move(row)));
    }

    [[nodiscard]] Registry<Row>& registry() { return m_registry; }

private:
    std::vector<Registration> m_registrations; ///< Outlives the registry, so that nobody is notified at exit.
    Registry<Row> m_registry;
};

} // namespace sightline

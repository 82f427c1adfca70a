#pragma once

#include "core/model/map.h"

namespace sightline::diffing {

/// Tells which of several maps is nearest to one, by the words in which their outlines differ.
class MapDistance {
public:
    explicit MapDistance(const Map& origin);

    /// 0 if only the layout of their files differs.
    [[nodiscard]] std::int64_t to(const Map& map) const;

private:
    std::vector<std::size_t> m_words; ///< Sorted hashes.
};

} // namespace sightline::diffing

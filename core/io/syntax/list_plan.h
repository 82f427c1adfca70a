#pragma once

#include "core/io/syntax/draft.h"

namespace sightline::io {

/// How the loaded items of a list become the drafted ones, in either syntax.
struct ListPlan {
    struct Item {
        const Draft* after = nullptr;
        Node loaded{};                 ///< Null if the item is new.
        const Draft* before = nullptr; ///< Null if it is new or unchanged.
        /// Its index among the loaded items, if it stays in place; the others are written after the last that did.
        std::optional<std::size_t> place{};
    };

    std::vector<Item> items{};
    std::vector<bool> stays{}; ///< For each loaded item. As many stay as can.
};

[[nodiscard]] ListPlan planList(const Tree& tree, const std::vector<Node>& loaded, const Draft* before,
                                const Draft& after, const ForeignNodes& foreign);

} // namespace sightline::io

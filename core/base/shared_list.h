#pragma once

#include "core/base/shared.h"

#include <vector>

namespace sightline {

/// A list that its copies share until one of them is changed. It reads like a `const std::vector`, and compares by
/// value. An empty list holds no memory, so making or copying one touches no counter that threads could fight over.
template <typename Item>
class SharedList {
public:
    using Items = std::vector<Item>;

    SharedList() = default;
    SharedList(Items items) : m_items(items.empty() ? nullptr : std::make_shared<Items>(std::move(items))) {}
    SharedList(std::initializer_list<Item> items) : SharedList(Items(items)) {}

    /// References to the items are good until this list is next changed.
    const Items& operator*() const { return m_items ? *m_items : noItems; }
    operator const Items&() const { return **this; }

    [[nodiscard]] auto begin() const { return (**this).begin(); }
    [[nodiscard]] auto end() const { return (**this).end(); }
    [[nodiscard]] std::size_t size() const { return (**this).size(); }
    [[nodiscard]] bool empty() const { return (**this).empty(); }
    [[nodiscard]] const Item& operator[](std::size_t index) const { return (**this)[index]; }
    [[nodiscard]] const Item& at(std::size_t index) const { return (**this).at(index); }

    /// Ends the sharing, even if nothing is then changed. The reference is good until this list is next copied.
    [[nodiscard]] Items& edit()
    {
        if (!isSoleOwner(m_items))
            m_items = std::make_shared<Items>(**this);
        return *m_items;
    }

    /// Calls `change` with the items. Unlike `edit`, it keeps them shared if they come out as they were.
    template <typename Change>
    void update(const Change& change)
    {
        Items items = **this;
        change(items);
        if (items != **this)
            *this = SharedList(std::move(items));
    }

    void clear() { m_items.reset(); }

    [[nodiscard]] bool sharesWith(const SharedList& other) const { return m_items == other.m_items; }
    bool operator==(const SharedList& other) const { return sharesWith(other) || **this == *other; }
    bool operator==(const Items& items) const { return **this == items; }

private:
    static constinit inline const Items noItems{};

    std::shared_ptr<Items> m_items;
};

} // namespace sightline

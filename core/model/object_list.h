#pragma once

#include "core/model/object.h"

#include <functional>
#include <iterator>
#include <limits>
#include <span>

namespace sightline {

/// The objects of one layer, in file order. It is cheap to copy: copies share pages of about 256 objects until one
/// changes. A pointer to an object is good for as long as some unchanged copy of its list lives.
class ObjectList {
    struct Page {
        std::vector<Object> objects{};
        /// No id in the page is outside these, which lets a search skip most pages.
        ObjectId lowestId{std::numeric_limits<int>::max()};
        ObjectId highestId{std::numeric_limits<int>::min()};

        void cover(ObjectId id);
        [[nodiscard]] bool mayHoldAnyOf(const ObjectIds& ids) const;
    };
    struct Pages {
        std::vector<Shared<Page>> pages{};
        std::vector<std::size_t> ends{}; ///< The index after each page's last object.
    };

public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Object;
        using difference_type = std::ptrdiff_t;
        using pointer = const Object*;
        using reference = const Object&;

        Iterator() = default;
        explicit Iterator(const Shared<Page>* page) : m_page(page) {}
        reference operator*() const { return (*m_page)->objects[m_index]; }
        pointer operator->() const { return &**this; }
        Iterator& operator++()
        {
            if (++m_index == (*m_page)->objects.size())
                *this = Iterator(m_page + 1);
            return *this;
        }
        Iterator operator++(int)
        {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const Shared<Page>* m_page = nullptr;
        std::size_t m_index = 0;
    };

    [[nodiscard]] Iterator begin() const { return Iterator(m_data->pages.data()); }
    [[nodiscard]] Iterator end() const { return Iterator(m_data->pages.data() + m_data->pages.size()); }
    [[nodiscard]] std::size_t size() const { return empty() ? 0 : m_data->ends.back(); }
    [[nodiscard]] bool empty() const { return m_data->ends.empty(); }
    [[nodiscard]] const Object& operator[](std::size_t index) const;
    [[nodiscard]] std::optional<std::size_t> indexOf(ObjectId id) const;
    /// Visits those of `ids` that are here, in file order.
    void forEach(const ObjectIds& ids, const std::function<void(const Object&)>& visit) const;

    void append(Object object);
    void insert(std::size_t index, Object object);
    void replace(std::size_t index, Object object);
    /// Changes those of `ids` that are here, in file order, and returns how many were.
    std::size_t edit(const ObjectIds& ids, const std::function<void(Object&)>& change);
    /// Removes those of `ids` that are here, and returns them in file order.
    std::vector<Object> take(const ObjectIds& ids);

    /// The objects in pages that `other` does not share, in file order: all that can differ from it.
    [[nodiscard]] std::vector<const Object*> notSharedWith(const ObjectList& other) const;
    /// The memory of the list of pages, which any change copies.
    [[nodiscard]] std::size_t tableBytes() const
    {
        return m_data->pages.size() * (sizeof(Shared<Page>) + sizeof(std::size_t));
    }
    [[nodiscard]] bool sharesWith(const ObjectList& other) const { return m_data.sharesWith(other.m_data); }
    bool operator==(const ObjectList& other) const;

private:
    /// The page that holds `index`, and the place within it.
    [[nodiscard]] std::pair<std::size_t, std::size_t> locate(std::size_t index) const;
    void recount();

    Shared<Pages> m_data;
};

} // namespace sightline

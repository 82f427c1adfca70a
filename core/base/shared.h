#pragma once

#include <atomic>
#include <memory>
#include <tuple>

namespace sightline {

/// Whether the value may be changed in place: nobody else holds it, and another thread that did has finished with it.
template <typename T>
[[nodiscard]] bool isSoleOwner(const std::shared_ptr<T>& value)
{
    const bool sole = value.use_count() == 1;
#ifdef SIGHTLINE_THREAD_SANITIZER
    // It does not know fences. Counting a copy up and down orders as much, but costs more.
    std::ignore = std::shared_ptr<T>(value);
#else
    std::atomic_thread_fence(std::memory_order_acquire);
#endif
    return sole;
}

/// A value that its copies share until one of them is changed. It is never null, and compares by value.
template <typename T>
class Shared {
public:
    Shared() : m_value(blank()) {}
    Shared(T value) : m_value(std::make_shared<T>(std::move(value))) {}
    // No move operations, which would leave a null behind.
    Shared(const Shared&) = default;
    Shared& operator=(const Shared&) = default;

    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }

    /// The reference is good until this is next copied.
    [[nodiscard]] T& edit()
    {
        if (!isSoleOwner(m_value))
            m_value = std::make_shared<T>(*m_value);
        return *m_value;
    }

    [[nodiscard]] bool sharesWith(const Shared& other) const { return m_value == other.m_value; }
    bool operator==(const Shared& other) const { return sharesWith(other) || *m_value == *other.m_value; }

private:
    static const std::shared_ptr<T>& blank()
    {
        static const auto value = std::make_shared<T>();
        return value;
    }

    std::shared_ptr<T> m_value;
};

} // namespace sightline

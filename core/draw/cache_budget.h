#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <list>
#include <mutex>
#include <vector>

namespace sightline {

/// One limit on the memory of many caches. When they outgrow it, those that were used least recently are emptied. A
/// cache that is in use is never emptied, so what one frame needs may exceed the limit. It is safe on any thread.
class CacheBudget {
public:
    /// Counts some memory against the budget for as long as it lives. Memory that caches share has one charge.
    class Charge {
    public:
        explicit Charge(CacheBudget& budget = ofProcess()) : m_budget(budget) {}
        Charge(const Charge&) = delete;
        Charge& operator=(const Charge&) = delete;
        ~Charge() { set(0); }

        void set(std::size_t bytes);
        [[nodiscard]] std::size_t bytes() const { return m_bytes; }

    private:
        CacheBudget& m_budget;
        std::atomic<std::size_t> m_bytes = 0;
    };

    /// Lets the budget empty a cache. Declare it after all that `empty` touches, so that it is destroyed first.
    class Cache {
    public:
        /// `empty` may be called on any thread, whenever no `Use` names this cache. It must not start a `Use`.
        explicit Cache(std::function<void()> empty, CacheBudget& budget = ofProcess());
        Cache(const Cache&) = delete;
        Cache& operator=(const Cache&) = delete;
        ~Cache();

    private:
        friend CacheBudget;

        CacheBudget& m_budget;
        std::function<void()> m_empty;
        std::list<Cache*>::iterator m_place;
        int m_uses = 0;
    };

    /// Must be held to read or change the caches, and keeps them from being emptied. If memory was charged meanwhile,
    /// its end empties other caches until the budget holds. Uses may nest.
    class Use {
    public:
        explicit Use(std::vector<Cache*> caches, CacheBudget& budget = ofProcess());
        explicit Use(Cache& cache) : Use({&cache}, cache.m_budget) {}
        Use(const Use&) = delete;
        Use& operator=(const Use&) = delete;
        ~Use();

    private:
        CacheBudget& m_budget;
        std::vector<Cache*> m_caches;
        std::uint64_t m_growthsAtStart;
    };

    explicit CacheBudget(std::size_t limit) : m_limit(limit) {}
    /// The budget for the decoded images, sprites and far views of all maps.
    [[nodiscard]] static CacheBudget& ofProcess();

    [[nodiscard]] std::size_t bytes() const { return m_bytes; }
    /// Takes effect at once, and returns the limit that held before.
    std::size_t setLimit(std::size_t limit);

private:
    /// The mutex must be locked.
    void emptyOldest();

    std::atomic<std::size_t> m_bytes = 0;
    std::atomic<std::uint64_t> m_growths = 0; ///< How often a charge has risen.
    std::mutex m_mutex;
    std::size_t m_limit;
    std::list<Cache*> m_caches; ///< The least recently used comes first.
};

} // namespace sightline

#include "core/draw/cache_budget.h"

#include <utility>

namespace sightline {

void CacheBudget::Charge::set(std::size_t bytes)
{
    const std::size_t before = m_bytes.exchange(bytes);
    if (bytes > before) {
        m_budget.m_bytes += bytes - before;
        ++m_budget.m_growths;
    } else {
        m_budget.m_bytes -= before - bytes;
    }
}

CacheBudget::Cache::Cache(std::function<void()> empty, CacheBudget& budget)
    : m_budget(budget), m_empty(std::move(empty))
{
    const std::lock_guard lock(budget.m_mutex);
    m_place = budget.m_caches.insert(budget.m_caches.end(), this);
}

CacheBudget::Cache::~Cache()
{
    const std::lock_guard lock(m_budget.m_mutex);
    m_budget.m_caches.erase(m_place);
}

CacheBudget::Use::Use(std::vector<Cache*> caches, CacheBudget& budget)
    : m_budget(budget), m_caches(std::move(caches)), m_growthsAtStart(budget.m_growths)
{
    const std::lock_guard lock(budget.m_mutex);
    for (Cache* cache : m_caches) {
        ++cache->m_uses;
        budget.m_caches.splice(budget.m_caches.end(), budget.m_caches, cache->m_place);
    }
}

CacheBudget::Use::~Use()
{
    const std::lock_guard lock(m_budget.m_mutex);
    // Without this test, two caches that together exceed the limit would empty each other at every glance.
    if (m_budget.m_growths != m_growthsAtStart)
        m_budget.emptyOldest();
    for (Cache* cache : m_caches)
        --cache->m_uses;
}

CacheBudget& CacheBudget::ofProcess()
{
    static CacheBudget budget(std::size_t{512} << 20);
    return budget;
}

std::size_t CacheBudget::setLimit(std::size_t limit)
{
    const std::lock_guard lock(m_mutex);
    const std::size_t before = std::exchange(m_limit, limit);
    emptyOldest();
    return before;
}

void CacheBudget::emptyOldest()
{
    for (const Cache* cache : m_caches) {
        if (m_bytes <= m_limit)
            return;
        if (cache->m_uses == 0)
            cache->m_empty();
    }
}

} // namespace sightline

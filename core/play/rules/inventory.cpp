#include "core/play/rules/inventory.h"

#include <algorithm>

namespace sightline {

Rect Part::box() const
{
    Rect all = boxes.front();
    for (const Rect& each : boxes)
        all = all.united(each);
    return all;
}

bool Part::fits(const Part& lock) const
{
    return !isLock && std::ranges::find_first_of(kinds, lock.kinds) != kinds.end();
}

int Inventory::keysFor(const Part& lock) const
{
    int most = 0;
    for (const KeyKind& kind : lock.kinds) {
        if (const auto held = m_keys.find(kind); held != m_keys.end())
            most = std::max(most, held->second);
    }
    return most;
}

bool Inventory::isDoneWith(const Part& part) const
{
    return part.isLock && !part.spends ? keysFor(part) >= part.count : m_used.contains(part.id);
}

bool Inventory::canUse(const Part& part) const
{
    return !isDoneWith(part) && (!part.isLock || keysFor(part) >= part.count);
}

void Inventory::use(const Part& part)
{
    if (!canUse(part))
        return;
    m_used.insert(part.id);
    m_moves.insert(part.moves.begin(), part.moves.end());
    for (const KeyKind& kind : part.kinds) {
        if (!part.isLock) {
            ++m_keys[kind];
        } else if (const auto held = m_keys.find(kind); held != m_keys.end() && held->second >= part.count) {
            held->second -= part.count;
            return;
        }
    }
}

} // namespace sightline

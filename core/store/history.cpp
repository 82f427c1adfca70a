#include "core/store/history.h"

#include "core/store/carry_over.h"

#include <algorithm>

namespace sightline {

const FileChange* Step::changeOf(FileId file) const
{
    const auto found = std::ranges::find(changes, file, &FileChange::file);
    return found == changes.end() ? nullptr : &*found;
}

void History::add(Step step)
{
    m_done.push_back(std::move(step));
    for (std::size_t total = bytes(); total > m_budget && m_done.size() + m_undone.size() > 1;) {
        // The first of each list is the one that its tab would come to last.
        const bool dropsRedo = !m_undone.empty() && m_undone.front().serial < m_done.front().serial;
        std::deque<Step>& steps = dropsRedo || m_done.size() == 1 ? m_undone : m_done;
        total -= steps.front().bytes;
        steps.pop_front();
    }
}

void History::addUndone(Step step)
{
    m_undone.push_back(std::move(step));
}

const Step* History::next(FileId owner, Direction direction) const
{
    const std::deque<Step>& steps = direction == Direction::Undo ? m_done : m_undone;
    const auto found = std::ranges::find(steps.rbegin(), steps.rend(), owner, &Step::owner);
    return found == steps.rend() ? nullptr : &*found;
}

Step History::take(FileId owner, Direction direction)
{
    std::deque<Step>& steps = direction == Direction::Undo ? m_done : m_undone;
    const auto found = std::ranges::find(steps.rbegin(), steps.rend(), owner, &Step::owner);
    Step step = std::move(*found);
    steps.erase(std::next(found).base());
    return step;
}

const Step* History::dependentOf(const Step& step) const
{
    for (auto later = m_done.rbegin(); &*later != &step; ++later) {
        const auto isNeeded = [&](const FileChange& change) {
            const FileChange* again = later->changeOf(change.file);
            return again && dependsOn(*again, change);
        };
        if (std::ranges::any_of(step.changes, isNeeded))
            return &*later;
    }
    return nullptr;
}

void History::forgetUndone(FileId owner)
{
    std::erase_if(m_undone, [owner](const Step& step) { return step.owner == owner; });
}

void History::forget(FileId owner)
{
    forgetUndone(owner);
    std::erase_if(m_done, [owner](const Step& step) { return step.owner == owner; });
}

bool History::touches(FileId file, std::optional<FileId> owner) const
{
    const auto changesIt = [&](const Step& step) {
        return owner.value_or(step.owner) == step.owner && step.changeOf(file) != nullptr;
    };
    return std::ranges::any_of(m_done, changesIt) || std::ranges::any_of(m_undone, changesIt);
}

void History::editEach(const std::function<void(Step&, Direction)>& change)
{
    for (Step& step : m_done)
        change(step, Direction::Undo);
    for (Step& step : m_undone)
        change(step, Direction::Redo);
}

std::size_t History::bytes() const
{
    std::size_t total = 0;
    for (const std::deque<Step>* steps : {&m_done, &m_undone}) {
        for (const Step& step : *steps)
            total += step.bytes;
    }
    return total;
}

} // namespace sightline

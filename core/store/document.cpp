#include "core/store/document.h"

#include "core/base/words.h"

#include <utility>

namespace sightline {
namespace {

ChangeSet compareSnapshots(const Snapshot& before, const Snapshot& after)
{
    ChangeSet changes = compare(before.map, after.map);
    changes.settings = before.settings != after.settings;
    changes.project = before.project != after.project;
    return changes;
}

} // namespace

Document::Document(Snapshot start, std::filesystem::path file, std::size_t undoBytes)
    : m_now(std::move(start)), m_saved(m_now), m_file(std::move(file)), m_undoBytes(undoBytes)
{}

Status Document::edit(std::string label, const std::function<Status(Map&)>& change)
{
    return editSnapshot(std::move(label), [&](Snapshot& state) { return change(state.map); });
}

Status Document::editSnapshot(std::string label, const std::function<Status(Snapshot&)>& change)
{
    Snapshot next = m_now;
    try {
        if (Status done = change(next); !done)
            return done;
    } catch (const std::bad_alloc&) {
        return failure(Words::tr("There is not enough memory for that; nothing was changed."));
    }
    const ChangeSet changes = compareSnapshots(m_now, next);
    if (changes.isEmpty())
        return {};
    const Snapshot before = std::exchange(m_now, std::move(next));
    if (m_gesture)
        m_gesture->label = std::move(label);
    else
        record({std::move(label), before, changes.bytes});
    announce(changes, before);
    return {};
}

void Document::beginGesture()
{
    endGesture();
    m_gesture = Step{.state = m_now};
}

void Document::endGesture()
{
    auto step = std::exchange(m_gesture, std::nullopt);
    if (!step)
        return;
    const ChangeSet changes = compareSnapshots(step->state, m_now);
    if (changes.isEmpty()) {
        // Something added and removed again must not leave the id counters raised.
        m_now.map.nextLayerId = step->state.map.nextLayerId;
        m_now.map.nextObjectId = step->state.map.nextObjectId;
    } else {
        step->bytes = changes.bytes;
        record(std::move(*step));
    }
    historyChanged.notify();
}

void Document::cancelGesture()
{
    if (auto step = std::exchange(m_gesture, std::nullopt)) {
        const Snapshot before = std::exchange(m_now, std::move(step->state));
        announce(compareSnapshots(before, m_now), before);
    }
}

void Document::undo()
{
    travel(m_undo, m_redo);
}

void Document::redo()
{
    travel(m_redo, m_undo);
}

void Document::markSaved(Snapshot written, std::filesystem::path file)
{
    m_saved = std::move(written);
    m_file = std::move(file);
    historyChanged.notify();
}

void Document::reload(std::string label, Snapshot next, Snapshot onDisk, std::size_t bytes)
{
    endGesture();
    const Snapshot before = std::exchange(m_now, std::move(next));
    m_saved = std::move(onDisk);
    const ChangeSet changes = compareSnapshots(before, m_now);
    record({std::move(label), before, std::max(bytes, changes.bytes)});
    announce(changes, before);
}

void Document::record(Step step)
{
    m_redo.clear();
    m_undo.push_back(std::move(step));
    std::size_t total = 0;
    for (const Step& kept : m_undo)
        total += kept.bytes;
    for (; total > m_undoBytes && m_undo.size() > 1; m_undo.pop_front())
        total -= m_undo.front().bytes;
}

void Document::travel(std::deque<Step>& from, std::deque<Step>& to)
{
    endGesture();
    if (from.empty())
        return;
    to.push_back(std::move(from.back()));
    from.pop_back();
    std::swap(m_now, to.back().state);
    announce(compareSnapshots(to.back().state, m_now), to.back().state);
}

void Document::announce(const ChangeSet& changes, const Snapshot& before)
{
    changed.notify(changes, before);
    historyChanged.notify();
}

} // namespace sightline

#include "core/store/document.h"

#include <utility>

namespace sightline {

Document::Document(std::shared_ptr<Store> store, FileId map)
{
    join(std::move(store), map);
    m_shown = m_store->files()[m_id].now;
    m_now = m_store->snapshot(m_id);
}

Document::Document(Snapshot start, const std::filesystem::path& file, std::size_t undoBytes)
    : m_store(std::make_shared<Store>(StoreOptions{.undoBytes = undoBytes})),
      m_id(m_store->add(std::move(start), file)), m_shown(m_store->files()[m_id].now), m_now(m_store->snapshot(m_id))
{
    join(m_store, m_id);
}

Document::~Document()
{
    m_store->close(m_id);
}

void Document::join(std::shared_ptr<Store> store, FileId map)
{
    m_store = std::move(store);
    m_id = map;
    m_store->m_documents.emplace(m_id, this);
}

void Document::moveTo(std::shared_ptr<Store> store, FileId map)
{
    m_store->close(m_id);
    join(std::move(store), map);
    catchUp(nullptr, nullptr);
}

Status Document::edit(std::string label, const std::function<Status(Map&)>& change)
{
    return editSnapshot(std::move(label), [&](Snapshot& state) { return change(state.map); });
}

Status Document::editSnapshot(std::string label, const std::function<Status(Snapshot&)>& change)
{
    Transaction transaction = begin(std::move(label));
    return transaction.edit(m_id, change).and_then([&] { return transaction.commit(); });
}

void Document::catchUp(const ChangeSet* known, const IdMatch* newIds)
{
    const HeldFile& held = m_store->files()[m_id];
    if (isShared(held.now, m_shown) && held.applied.value.sharesWith(m_now.settings) &&
        isShared(m_store->files()[held.project].now, m_now.project))
        return;
    m_shown = held.now;
    const Snapshot before = std::exchange(m_now, m_store->snapshot(m_id));
    m_newIds = newIds && !(newIds->layers.empty() && newIds->objects.empty()) ? newIds : nullptr;
    if (known)
        changed.notify(*known, before);
    else
        changed.notify(compareSnapshots(before, m_now), before);
    m_newIds = nullptr;
}

} // namespace sightline

#include "ui/script/drafts/tileset_draft.h"

#include "ui/script/drafts/drafts.h"

#include <fmt/format.h>

#include <numeric>

namespace sightline::script {

void TilesetDraft::edit(const std::function<void(Tileset&)>& change)
{
    if (m_ref.missing || m_ref.isBuiltIn())
        throw ScriptError(fmt::format("The tileset \"{}\" has no file that could be changed.", tileset().name));
    m_drafts.noteEdited(*this);
    ++m_revision;
    Tileset& edited = m_ref.tileset.edit();
    change(edited);
    edited.recount();
}

void TilesetDraft::take(const TilesetRef& ref)
{
    m_revision += m_ref.tileset.sharesWith(ref.tileset) ? 0 : 1;
    m_ref = ref;
}

std::shared_ptr<TileNode> TilesetDraft::tile(int id)
{
    const bool isOnSheet = !tileset().isCollection() && id >= 0 && id < tileset().tileCount;
    if (!isOnSheet && !tileset().findTile(id))
        return nullptr;
    return m_tiles.get(id, [&] { return std::make_shared<TileNode>(shared(*this), id); });
}

std::vector<int> TilesetDraft::tileIds() const
{
    std::vector<int> ids(tileset().isCollection() ? 0 : static_cast<std::size_t>(tileset().tileCount));
    std::iota(ids.begin(), ids.end(), 0);
    const auto onSheet = std::ssize(ids);
    for (const Tile& entry : tileset().tiles) {
        if (entry.id >= onSheet)
            ids.push_back(entry.id);
    }
    return ids;
}

void TilesetDraft::setLabels(Labels labels)
{
    edit([&](Tileset& edited) {
        edited.className = std::move(labels.className);
        edited.properties = std::move(labels.properties);
    });
}

std::filesystem::path TilesetDraft::file() const
{
    return m_ref.file.isEmpty() ? std::filesystem::path() : m_ref.file.path();
}

const Tile& TileNode::entry() const
{
    static const Tile blank;
    const Tile* found = owner->tileset().findTile(id);
    return found ? *found : blank;
}

void TileNode::edit(const std::function<void(Tile&)>& change) const
{
    if (!owner->tile(id))
        throw ScriptError(fmt::format("Tile {} is no longer in its tileset.", id));
    owner->edit([&](Tileset& tileset) { change(tileset.editTile(id)); });
}

void TileNode::setLabels(Labels labels)
{
    edit([&](Tile& tile) {
        tile.className = std::move(labels.className);
        tile.properties = std::move(labels.properties);
    });
}

} // namespace sightline::script

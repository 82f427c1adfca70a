#pragma once

#include "ui/script/drafts/map_draft.h"
#include "ui/script/host.h"

#include <set>

namespace sightline::script {

/// The drafts of all that is open, and the way from them to the store. While a script runs they are its alone;
/// the functions that take the host are called on the host's thread, while the script waits.
class Drafts {
public:
    /// What has happened to the store's map since its draft took it.
    struct News {
        bool hasChanged = true;
        int lowestNextLayerId = std::numeric_limits<int>::max();
        int lowestNextObjectId = std::numeric_limits<int>::max();

        void note(const Map& map)
        {
            hasChanged = true;
            lowestNextLayerId = std::min(lowestNextLayerId, map.nextLayerId);
            lowestNextObjectId = std::min(lowestNextObjectId, map.nextObjectId);
        }
    };

    /// A tab.
    struct Open {
        FileId id = FileId::None;
        std::shared_ptr<MapDraft> draft{};
        bool isTileset = false;
        bool isModified = false;
        Shared<Project> project{};
        Choices choices{}; ///< As the editor has them.
        std::shared_ptr<News> news{};
        Connection listening{};

        [[nodiscard]] std::shared_ptr<Asset> asset() const;
    };

    /// Brings the drafts that have no edits up to date.
    void catchUp(Host& host);
    /// Makes all edits one undo step, or a part of the gesture, and then selects what the scripts selected.
    [[nodiscard]] Status commit(Host& host, const std::string& label, Gesture* gesture);
    /// Forgets all edits of what is open. `catchUp` must follow.
    void drop();
    /// The next `catchUp` takes this map for the draft of the active tab, which is new.
    void expectTabFor(MapDraft& draft) { m_expected = shared(draft); }

    [[nodiscard]] const std::vector<Open>& open() const { return m_open; }
    /// These four give null if there is none. A tileset without a tab goes by a map that uses it.
    [[nodiscard]] const Open* find(FileId id) const;
    [[nodiscard]] const Open* active() const { return find(m_active); }
    [[nodiscard]] const Open* tabOf(const Asset& asset) const;
    [[nodiscard]] const Open* tabUsing(const Asset& asset) const;
    [[nodiscard]] static TileChoices* choicesOf(Host& host, FileId id);

    /// A draft of a map that has no tab.
    [[nodiscard]] std::shared_ptr<MapDraft> draftOf(Map map, const std::filesystem::path& file, MapDraft::Role role);
    /// One for each file; an embedded tileset gets a new one.
    [[nodiscard]] std::shared_ptr<TilesetDraft> tilesetFor(const TilesetRef& ref);
    void noteEdited(TilesetDraft& tileset);
    /// Throws while a map is lent.
    void checkMayEditOpenFiles() const;
    [[nodiscard]] bool isEdited(TilesetDraft& tileset) const { return m_editedTilesets.contains(shared(tileset)); }
    [[nodiscard]] int takeLooseId() { return --m_lastLooseId; }

    /// That of the map that is lent to a script, or else of the asset's tab or the active one.
    [[nodiscard]] const Project& project(const Asset* asset = nullptr) const;
    /// That of the map that is lent, or else of the active tab. It may be empty.
    [[nodiscard]] std::filesystem::path presentFile() const
    {
        return loan.project ? loan.file : active() ? active()->asset()->file() : std::filesystem::path();
    }
    /// Set while a map is lent.
    struct Loan {
        const Project* project = nullptr;
        std::filesystem::path file{};
    } loan;

private:
    [[nodiscard]] Status storeEdits(Host& host, const std::string& label, Gesture* gesture);

    std::vector<Open> m_open;
    FileId m_active = FileId::None;
    std::shared_ptr<MapDraft> m_expected;
    NodeTable<std::filesystem::path, TilesetDraft> m_tilesets;
    std::set<std::shared_ptr<TilesetDraft>> m_editedTilesets;
    int m_lastLooseId = 0;
};

} // namespace sightline::script

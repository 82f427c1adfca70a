#pragma once

#include "core/automap/live/following.h"
#include "core/index/game_index.h"
#include "core/store/store.h"

namespace sightline::automap {

/// Automapping for the maps of a store. For as long as it lives, their live layers follow every edit and reload. Rule
/// maps and neighbours count as the store holds them, unsaved edits included.
class Automapper {
public:
    /// Gives the game, for its worlds. It may give null.
    using IndexSource = std::function<std::shared_ptr<const GameIndex>()>;

    explicit Automapper(Store& store, IndexSource index = {});
    Automapper(const Automapper&) = delete;
    Automapper& operator=(const Automapper&) = delete;

    /// Whether each edit of cells also applies the rules that Tiled would find for its map.
    bool whileDrawing = false;
    /// As `RunOptions::acrossSeams`, for those rules.
    bool acrossSeams = false;
    /// Why those rules could not be applied while drawing. The stroke itself has happened.
    Signal<const Problem&> failedWhileDrawing;

    [[nodiscard]] RuleLibrary& library() { return m_library; }
    [[nodiscard]] Surroundings surroundingsOf(FileId map);
    [[nodiscard]] RunOptions optionsFor(FileId map);

    /// As `automapWhole`, for `area` or if that is empty for all.
    [[nodiscard]] Result<Run::Outcome> apply(Transaction& edit, FileId map, const CellSet& area = {});
    /// Makes all of the map's live layers again.
    [[nodiscard]] Status remake(Transaction& edit, FileId map);

    /// Has `rules.txt` name those rules for the map when it is saved, if a live layer still has them by then.
    void listWhenSaved(FileId map, const std::filesystem::path& rules) { m_unlisted.emplace(map, rules); }
    /// Call it after each save.
    [[nodiscard]] Status listRulesOf(FileId map);

private:
    /// For an edit that has seen to the live layers itself.
    [[nodiscard]] Status editUnfollowed(Transaction& edit, FileId map, const std::function<Status(Map&)>& change);
    [[nodiscard]] Status follow(const MapChange& change, Map& after);
    void applyWhileDrawing(const MapChange& change, Map& after);
    /// Makes the neighbours' live layers again where the owner's edit reaches into them.
    [[nodiscard]] Status followAcrossSeams(Transaction& edit);

    Store& m_store;
    IndexSource m_index;
    RuleLibrary m_library;
    std::set<std::pair<FileId, std::filesystem::path>> m_unlisted;
    bool m_isUnfollowed = false;
    Registration m_following;
    Registration m_deriving;
};

} // namespace sightline::automap

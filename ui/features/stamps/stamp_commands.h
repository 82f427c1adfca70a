#pragma once

#include "core/doors/game.h"
#include "ui/features/stamps/stamp_shelf.h"

namespace sightline::ui {

class Workbench;

/// What the user does with saved stamps. Each asks what it must, says what went wrong, and brings the shelf up to date.
class StampCommands {
public:
    explicit StampCommands(Workbench& bench);

    [[nodiscard]] StampShelf& shelf() { return m_shelf; }
    /// Whether the current map has a stamp that could be saved.
    [[nodiscard]] bool canSave() const;

    /// Makes it the current map's stamp: all its variations, or just one.
    void paintWith(const std::filesystem::path& file, std::optional<std::size_t> variation = {});
    void askToSave();
    void askToImport();
    void importFile(const std::filesystem::path& file);
    void rename(const std::filesystem::path& file, const QString& name);
    void askToDelete(const std::filesystem::path& file);
    void addVariation(const std::filesystem::path& file);
    void askToRemoveVariation(const std::filesystem::path& file, std::size_t index);
    void setProbability(const std::filesystem::path& file, std::size_t index, double probability);

    /// The list should go to this stamp, which was just made or changed.
    Signal<const std::filesystem::path&> touched;

private:
    /// `paintWith`, but the tool and the docks stay as they are. It needs a current map.
    [[nodiscard]] Status takeUp(const std::filesystem::path& file, std::optional<std::size_t> variation);
    /// The stamp in hand goes along to a map that has none.
    void followMap();
    /// Null, with a word on why, if the map is part of no game yet.
    [[nodiscard]] std::shared_ptr<const Game> gameForStamps();
    /// Returns whether the change was made.
    bool finish(const Result<std::filesystem::path>& changed);
    /// The same, and a brush that was painting with the whole stamp goes on with it as it is now.
    bool finishChange(const std::filesystem::path& file, const Status& done);
    void showDock();

    Workbench& m_bench;
    StampShelf m_shelf;
    std::filesystem::path m_inHand; ///< The last stamp that was taken up whole.
    Connection m_holding;           ///< Clears that once the map has another.
    Connection m_followingMap;
};

} // namespace sightline::ui

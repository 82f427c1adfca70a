#pragma once

#include "core/doors/game.h"
#include "core/game/vocabulary.h"
#include "core/store/transaction.h"
#include "ui/common/job.h"
#include "ui/workspace/game_watch.h"

#include <QObject>
#include <QTimer>

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace sightline::ui {

class OpenMap;
class Workspace;

/// The game that the current map is a part of, or that the user has opened. It follows the disk and the store's edits
/// on another thread, and so lags a moment behind them.
class OpenGame : public QObject {
public:
    explicit OpenGame(Workspace& workspace);
    ~OpenGame() override;

    /// Null until it has been read. What is below is of the same moment.
    [[nodiscard]] const std::shared_ptr<const Game>& game() const { return m_known->game; }
    [[nodiscard]] const Vocabulary& vocabulary() const { return m_known->vocabulary; }
    /// The worst problem of each file that has one, as far as the index tells.
    [[nodiscard]] const std::map<std::filesystem::path, Problem>& problems() const { return m_known->problems; }
    /// A folder above the game's that its doors lead into, or empty.
    [[nodiscard]] const std::filesystem::path& widerRoot() const { return m_known->widerRoot; }
    /// Null if the map is not in the index.
    [[nodiscard]] const IndexedMap* entryOf(const OpenMap* open) const;

    /// Makes a folder, a `.tiled-project` or a `.world` the game, also for later runs, and shows one of its maps.
    void open(const std::filesystem::path& place);
    [[nodiscard]] bool isOpening() const { return m_isOpening; }
    /// Whether `game` is behind.
    [[nodiscard]] bool isBusy() const { return m_soon.isActive() || m_reading.isRunning(); }

    /// Waits until `game` is as the store, and if it looks there the disk, are now, and gives it. Null if there is no
    /// game.
    std::shared_ptr<const Game> catchUp(bool looksAtDisk = true);
    /// For an edit of many maps: the same with every map read, however large. If a transaction is open, the game is as
    /// it was before that.
    [[nodiscard]] Result<std::shared_ptr<const Game>> exact(const Transaction* before = nullptr);
    /// The same for the files as they are saved, in all of `placeToMend`.
    [[nodiscard]] Result<std::shared_ptr<const Game>> saved();

    struct MapsToEdit {
        std::vector<FileId> ids{};
        std::vector<std::filesystem::path> templates{}; ///< All of the game's.
        QString remark{};                               ///< For the user: how far the search went.
    };
    /// The ids of `first`, of the other tabs, and of the game's other maps and tilesets that `isWanted` picks by their
    /// outlines. The store holds them from then on.
    [[nodiscard]] Result<MapsToEdit> mapsToEdit(const OpenMap& first, const std::function<bool(const Map&)>& isWanted);

    /// Each map's place in the order in which the game's proof reaches them, from 1, or 0 if it does not. Empty unless
    /// that proof is shown.
    [[nodiscard]] const std::map<std::filesystem::path, std::size_t>& provenOrder() const { return m_provenOrder; }
    void setProvenOrder(std::map<std::filesystem::path, std::size_t> order)
    {
        if (std::exchange(m_provenOrder, std::move(order)) != m_provenOrder)
            provenOrderChanged.notify();
    }

    Signal<> changed;
    Signal<> provenOrderChanged;
    /// What `open` was given has been read, and one of its maps has been asked for.
    Signal<const Place&> opened;

private:
    struct Known {
        std::shared_ptr<const Game> game{};
        Vocabulary vocabulary{};
        std::map<std::filesystem::path, Problem> problems{};
        std::filesystem::path widerRoot{};
    };

    void followCurrentMap();
    void renewSoon(bool diskChanged);
    void renew();
    void takeIn(const Result<std::shared_ptr<const Known>>& read);
    void showAMap();
    [[nodiscard]] Place placeToEdit() const;
    [[nodiscard]] IndexOptions options(const Transaction* before) const;

    Workspace& m_workspace;
    std::optional<Place> m_place;
    std::filesystem::path m_followed;
    std::shared_ptr<const Known> m_known = std::make_shared<Known>();
    std::map<std::filesystem::path, std::size_t> m_provenOrder;
    bool m_diskChanged = false;
    bool m_isReadingDisk = false;
    bool m_isOpening = false;
    GameWatch m_watch;
    QTimer m_soon;
    Job m_reading;
    Job m_choosing;
    std::vector<Connection> m_listening;
};

} // namespace sightline::ui

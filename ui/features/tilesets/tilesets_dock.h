#pragma once

#include "core/base/signal.h"

#include <QWidget>
#include <optional>

class QComboBox;
class QLabel;
class QListWidget;
class QListWidgetItem;
class QPushButton;

namespace sightline::ui {

class TileSheet;
class TilesetStrip;
class Workbench;

/// The current map's tilesets, from which the user picks the stamp and the terrain.
class TilesetsDock : public QWidget {
    Q_OBJECT

public:
    explicit TilesetsDock(Workbench& bench);

    /// An index into the current map's tilesets; nothing if it has none.
    [[nodiscard]] std::optional<std::size_t> shown() const;
    void showTileset(std::size_t index);

private:
    void showEvent(QShowEvent* event) override;
    void followMap();
    void followLayer();
    void listTilesets();
    void showSheet();
    void listTerrains();
    void followChoices();
    void markChoices();
    void pickTiles(const std::vector<int>& ids, int columns);
    void pickTerrain(const QListWidgetItem* row);
    void showMenu(QPoint at, bool onlyAdding);

    Workbench& m_bench;
    QComboBox* m_names;
    TilesetStrip* m_strip;
    TileSheet* m_sheet;
    QListWidget* m_terrains;
    QPushButton* m_markTerrains;
    QLabel* m_empty;
    /// The tileset, and the tile or else the terrain below 0, that the dock last turned to by itself.
    std::optional<std::pair<std::size_t, int>> m_chosen;
    bool m_isStripStale = true; ///< Its pictures are made only once they are seen.
    Connection m_following;
    Connection m_followingPictures;
};

} // namespace sightline::ui

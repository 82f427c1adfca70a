#pragma once

#include <QWidget>

class QComboBox;
class QLabel;

namespace sightline {
struct TilesetRef;
}

namespace sightline::ui {

class TileSheet;
class Workbench;

/// The current map's tilesets, from which the user picks `Editor::currentTile`.
class TilesetsDock : public QWidget {
    Q_OBJECT

public:
    explicit TilesetsDock(Workbench& bench);

private:
    [[nodiscard]] const TilesetRef* shown() const;
    void listTilesets();
    void showTileset();
    void followTile();

    Workbench& m_bench;
    QComboBox* m_names;
    TileSheet* m_sheet;
    QLabel* m_empty;
};

} // namespace sightline::ui

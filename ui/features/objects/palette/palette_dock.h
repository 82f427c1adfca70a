#pragma once

#include "core/objects/tools/stamp_tool.h"
#include "ui/features/objects/palette/map_palette.h"
#include "ui/workspace/per_map.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace sightline::ui {

class PaletteList;
class Workbench;

/// Lists the classes and templates that can be placed, and adds the tool that places the chosen one. Its filter also
/// finds the classes of the game's other maps, and starts a new class.
class PaletteDock : public QWidget {
public:
    PaletteDock(Workbench& bench, PerMap<MapPalette>& palettes);

    [[nodiscard]] int neededHeight(int width) const;

private:
    void showEvent(QShowEvent* event) override;
    void addTool();
    void followMap();
    void refresh();
    void followGame();
    /// The map's own entries that have the filter's text, then those of the rest of the game.
    [[nodiscard]] std::vector<PaletteEntry> matchingEntries(OpenMap& open);
    [[nodiscard]] Result<StampTool::Model> chosenIn(OpenMap& open);
    void chooseNewClass();
    void showMenu(QPoint at);
    void markChoice();
    void choose(const PaletteEntry& entry);
    void chooseRow(int row);
    void addTemplate(const std::filesystem::path& file);
    [[nodiscard]] bool isChosen(const PaletteEntry& entry) const
    {
        return entry.kind == m_chosen.kind && entry.key == m_chosen.key;
    }

    Workbench& m_bench;
    PerMap<MapPalette>& m_palettes;
    QLineEdit* m_filter;
    PaletteList* m_list;
    QLabel* m_empty;
    QPushButton* m_newClass;
    QTimer m_refreshing;
    Connection m_listening;
    PaletteEntry m_chosen; ///< As it was when it was chosen. A map that has such an entry goes by its own.
    std::optional<std::vector<PaletteEntry>> m_ofGame;
    std::set<std::string> m_doorProperties;
    int m_lastNeeded = 0;
    int m_unfiltered = 0; ///< How many entries the map has.
};

} // namespace sightline::ui

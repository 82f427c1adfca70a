#pragma once

#include "ui/features/objects/palette/map_palette.h"
#include "ui/workspace/per_map.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace sightline::ui {

class PaletteList;
class Workbench;

/// Lists the classes and templates that can be placed, and adds the tool that places the chosen one. The choice
/// holds for every map that has such an entry.
class PaletteDock : public QWidget {
public:
    PaletteDock(Workbench& bench, PerMap<MapPalette>& palettes);

private:
    void showEvent(QShowEvent* event) override;
    void addTool();
    void followMap();
    void refresh();
    void markChoice();
    void choose(const PaletteEntry& entry);
    void chooseRow(int row);
    void addTemplate(const std::filesystem::path& file);
    [[nodiscard]] bool isChosen(const PaletteEntry& entry) const { return entry.kind == m_kind && entry.key == m_key; }

    Workbench& m_bench;
    PerMap<MapPalette>& m_palettes;
    QLineEdit* m_filter;
    PaletteList* m_list;
    QLabel* m_empty;
    QTimer m_refreshing;
    Connection m_listening;
    PaletteEntry::Kind m_kind = PaletteEntry::Kind::Class;
    std::string m_key;
};

} // namespace sightline::ui

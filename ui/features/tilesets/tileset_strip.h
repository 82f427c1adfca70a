#pragma once

#include <QListWidget>

namespace sightline::ui {

class OpenMap;

/// A button for each of a map's tilesets, in a few rows: its name, or where the names do not fit, a part of its sheet.
class TilesetStrip : public QListWidget {
public:
    TilesetStrip();

    /// It hides itself unless there are several.
    void list(OpenMap* open);

private:
    void resizeEvent(QResizeEvent* event) override;
    void arrange();
};

} // namespace sightline::ui

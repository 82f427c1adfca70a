#pragma once

#include "core/objects/tools/palette.h"

#include <QAbstractListModel>
#include <QListView>

namespace sightline::ui {

class OpenMap;

/// Palette entries as a grid of pictures with their titles.
class PaletteList : public QListView {
public:
    PaletteList();

    /// The pictures are drawn from `open`, which must live until the next call.
    void setEntries(std::vector<PaletteEntry> entries, OpenMap* open);
    [[nodiscard]] const std::vector<PaletteEntry>& entries() const;

    /// For that many entries, but at most two rows and a glimpse of the third.
    [[nodiscard]] int heightFor(int entries, int width) const;
    [[nodiscard]] QSize minimumSizeHint() const override { return {100, 40}; }

private:
    class Model;

    [[nodiscard]] int roomIn(int width) const;
    [[nodiscard]] QSize cellIn(int width) const;
    void updateGeometries() override;

    Model* m_model;
    int m_leastWidth; ///< Of an entry.
};

} // namespace sightline::ui

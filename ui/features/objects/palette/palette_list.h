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

    [[nodiscard]] QSize sizeHint() const override { return {200, 160}; }

private:
    class Model;

    void updateGeometries() override;

    Model* m_model;
};

} // namespace sightline::ui

#pragma once

#include "core/tiles/cell_tool.h"

namespace sightline {

/// Selects cells: Shift adds to the selection, Ctrl takes from it, and both keep what is common. Dragging the
/// selection, or an arrow key, moves what the selected layers hold there.
class CellSelectTool final : public CellTool {
public:
    enum class Reach { Rectangle, Joined, SameTile };

    CellSelectTool(TileChoices& choices, Reach reach) : CellTool(choices), m_reach(reach) {}

    bool key(Key key, Modifiers modifiers) override;
    [[nodiscard]] bool usesRightButton() const override { return false; }

private:
    struct Idle {};
    struct Selecting {
        CellPos start{};
        Point from{};
        Modifiers held{};
    };
    struct Moving {
        CellPos start{};
        std::optional<Cutout> lifted{}; ///< For the preview, if several layers move.
    };

    void leftPressed() override;
    void leftReleased() override;
    void abandon() override { m_state = Idle{}; }
    void preview(Overlay& overlay, const CellOutliner& outline) const override;
    [[nodiscard]] Status checkCanWork() const override { return {}; }

    [[nodiscard]] bool isOnSelection() const;
    [[nodiscard]] Result<CellSet> reachedFrom(CellPos start) const;
    void finish(const Selecting& selecting);

    Reach m_reach;
    std::variant<Idle, Selecting, Moving> m_state;
};

} // namespace sightline

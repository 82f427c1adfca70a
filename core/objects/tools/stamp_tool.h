#pragma once

#include "core/objects/tools/placing_tool.h"

namespace sightline {

/// Places copies of one object, each under the next free name, unless its name is one of `sharedNames`.
class StampTool : public PlacingTool {
public:
    enum class Drag { MovesIt, PlacesRow, DrawsIt };
    struct Model {
        Object object{}; ///< With the name to count on from.
        Drag drag = Drag::MovesIt;
    };
    /// Gives what to copy, or says what the user has yet to choose.
    using Source = std::function<Result<Model>()>;

    static constexpr int longestRow = 1000;

    StampTool(Editor& editor, Source source);

private:
    [[nodiscard]] Result<Plan> plan(const PointerEvent& event, std::optional<Point> dragStart) const override;
    void place(const std::vector<Object>& objects) override;
    [[nodiscard]] Point rowStep(const PointerEvent& event, const Object& object) const;
    [[nodiscard]] const std::string& nextName(const std::string& wanted) const;

    Source m_source;
    Connection m_listening;
    /// The wanted name and the free one, as finding that takes a look at every object.
    mutable std::optional<std::pair<std::string, std::string>> m_nextName;
};

/// The tile picked in the Tilesets dock. If the tile has a class, the object is named after that.
[[nodiscard]] Result<StampTool::Model> currentTileObject(const Editor& editor);

} // namespace sightline

#pragma once

#include "core/objects/tools/picking.h"

// What a view draws over objects whatever the tool: the selection's outlines, and links. The cost of each follows
// the size of the view, however many objects lie in it.
namespace sightline {

struct ViewPort {
    Rect visible{}; ///< Scene pixels.
    double zoom = 1;
    std::optional<Point> parallaxCenter{};
};

/// Past this many objects in view, a layer is only sampled.
inline constexpr std::size_t markedCrowd = 800;

/// Hidden objects too. `spacing` is the distance between the samples of a crowd, in screen pixels.
[[nodiscard]] std::vector<PlacedObject> objectsInView(const Editor& editor, const ViewPort& view, double spacing);
[[nodiscard]] std::vector<PlacedObject> selectionInView(const Editor& editor, const ViewPort& view, double spacing);

/// In a crowd, only an even sample is outlined.
[[nodiscard]] std::vector<Overlay::Path> selectionOutlines(const Editor& editor, const ViewPort& view);

/// The visible objects that have no picture, for a view that leaves them out. In a crowd, a sample.
[[nodiscard]] std::vector<Overlay::Path> shapeOutlines(const Editor& editor, const ViewPort& view);

struct LinkArrow {
    Point from{}; ///< Scene pixels, on the edges of the two objects' bounds.
    Point to{};
    bool selected = false; ///< Either end is.
};

/// Keeps the map's links between edits.
class LinkArrows {
public:
    static constexpr std::size_t most = 1000;

    explicit LinkArrows(Editor& editor);

    /// Those between visible objects that cross the view; past `most`, the selection's come first.
    [[nodiscard]] std::vector<LinkArrow> in(const ViewPort& view);

private:
    struct End {
        ObjectId id = ObjectId::None;
        LayerId layer = LayerId::None;
        Rect bounds{};
    };

    [[nodiscard]] bool touchesLinks(const ChangeSet& changes) const;
    void gather();

    const Editor& m_editor;
    Connection m_listening;
    bool m_known = false;
    ObjectIds m_linked; ///< Each source and target, also those that are hidden or gone.
    std::vector<std::array<End, 2>> m_links;
};

} // namespace sightline

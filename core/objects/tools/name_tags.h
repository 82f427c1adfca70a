#pragma once

#include "core/draw/screen_room.h"
#include "core/objects/tools/markings.h"

// Which objects a view names, and where. Boxes and points are in screen pixels, from the view's top-left.
namespace sightline {

struct NameTag {
    const Object* object = nullptr;
    /// The object's name; its class if it is a shape without one; or for several alike, `coin × 12`. It may be empty
    /// where the object has details.
    std::string title{};
    std::string details{}; ///< Further lines.
    Rect box{};
    Point foot{}; ///< On the object. Unless the box reaches it, a line leads there.
    bool isSelected = false;
    bool isPointedAt = false; ///< It shows only because the pointer is on its object.
};

struct TagRequest {
    bool namesAll = true; ///< Off, only the selection is named.
    ObjectId pointedAt = ObjectId::None;
    /// The lines below an object's name. An object that has any is named ahead of those that have none.
    std::function<std::string(const Object&)> details{};
    /// One more such line, which a named object shows only when it is selected or the view is near.
    std::function<std::string(const Object&)> note{};
    std::function<Size(const std::string& title, const std::string& details)> measure{};
};

/// The selection comes first, then objects with details, names that stand alone, repeats, and bare classes, until the
/// view has as many tags as it can bear. Alike objects that lie close share a tag. No tag covers anything in `room`,
/// to which each is added, and none but the selection's covers a small object.
[[nodiscard]] std::vector<NameTag> nameTags(const Editor& editor, const ViewPort& view, const TagRequest& request,
                                            ScreenRoom& room);

} // namespace sightline

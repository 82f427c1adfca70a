#pragma once

#include "core/base/color.h"
#include "core/base/units.h"
#include "core/model/origin.h"
#include "core/model/property.h"
#include "sightline/ids.h"

#include <optional>

namespace sightline {

/// A tile object is a `Rectangle` with a tile.
enum class Shape : std::uint8_t { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text };

enum class HorizontalAlignment { Left, Center, Right, Justify };
enum class VerticalAlignment { Top, Center, Bottom };

struct Text {
    std::string text{};
    std::string fontFamily = "sans-serif";
    int pixelSize = 16;
    Color color{};
    bool wrap = false;
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeout = false;
    bool kerning = true;
    HorizontalAlignment horizontalAlignment = HorizontalAlignment::Left;
    VerticalAlignment verticalAlignment = VerticalAlignment::Top;

    bool operator==(const Text&) const = default;
};

/// The fields that an instance states although they may equal its template's.
struct Overrides {
    bool name = false;
    bool className = false;
    bool size = false;
    bool rotation = false;
    bool opacity = false;
    bool visible = false;
    bool shape = false; ///< With the points or the text.

    bool operator==(const Overrides&) const = default;
};

struct Template;

/// The template of an instance. Links are equal when they name the same file with the same contents.
struct TemplateLink {
    FileRef file{};
    std::shared_ptr<const Template> loaded{}; ///< Null if the file is missing or broken.

    bool operator==(const TemplateLink& other) const;
};

/// On a template instance the fields hold the values in force, inherited or not, except `gid` and `properties`, which
/// are only the instance's own. Changing a field is all it takes to override it.
struct Object {
    ObjectId id = ObjectId::None;
    /// Set where the file's id is not `id`: to `None` if it gives none, or to an id that an earlier object has too.
    /// Clear it to have `id` saved, as a copy and the target of a link need.
    std::optional<ObjectId> storedId{};
    std::string name{};
    std::string className{}; ///< See `classOf` for the class that a tile lends.
    Point position{};        ///< Map pixels.
    Size size{};
    double rotation = 0; ///< Degrees clockwise about `position`.
    double opacity = 1;
    Gid gid = 0; ///< Counts in the map's tilesets. Use `tileOf`, which knows a template's tile too.
    bool visible = true;
    Shape shape = Shape::Rectangle;
    Overrides overrides{};
    SharedList<Point> points{}; ///< Of a polygon or polyline, relative to `position`.
    Shared<Text> text{};
    SharedProperties properties{};
    std::optional<TemplateLink> templateLink{};
    Origin origin{};

    bool operator==(const Object&) const = default;

    [[nodiscard]] const Template* loadedTemplate() const { return templateLink ? templateLink->loaded.get() : nullptr; }
    /// The id that other programs see, and that commands print.
    [[nodiscard]] ObjectId publicId() const { return storedId && *storedId != ObjectId::None ? *storedId : id; }
};

} // namespace sightline

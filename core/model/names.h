#pragma once

#include "core/base/text.h"
#include "core/model/map.h"

// The words by which Tiled's files and Sightline's commands call the model's enums.
namespace sightline {

/// `words` follows the order of the enum's values.
template <typename Enum>
struct Names;

template <>
struct Names<Orientation> {
    static constexpr std::array words{"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
};
template <>
struct Names<RenderOrder> {
    static constexpr std::array words{"right-down", "right-up", "left-down", "left-up"};
};
template <>
struct Names<StaggerAxis> {
    static constexpr std::array words{"y", "x"};
};
template <>
struct Names<StaggerIndex> {
    static constexpr std::array words{"odd", "even"};
};
template <>
struct Names<LayerFormat> {
    static constexpr std::array words{"csv", "base64", "gzip", "zlib", "zstd", "xml"};
};
template <>
struct Names<BlendMode> {
    static constexpr std::array words{"normal",     "add",        "multiply",    "screen",     "overlay",
                                      "darken",     "lighten",    "color-dodge", "color-burn", "hard-light",
                                      "soft-light", "difference", "exclusion"};
};
template <>
struct Names<DrawOrder> {
    static constexpr std::array words{"topdown", "index"};
};
template <>
struct Names<Shape> {
    static constexpr std::array words{"rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text"};
};
template <>
struct Names<HorizontalAlignment> {
    static constexpr std::array words{"left", "center", "right", "justify"};
};
template <>
struct Names<VerticalAlignment> {
    static constexpr std::array words{"top", "center", "bottom"};
};
template <>
struct Names<ObjectAlignment> {
    static constexpr std::array words{"unspecified", "topleft", "top",        "topright", "left",
                                      "center",      "right",   "bottomleft", "bottom",   "bottomright"};
};
template <>
struct Names<TileRenderSize> {
    static constexpr std::array words{"tile", "grid"};
};
template <>
struct Names<FillMode> {
    static constexpr std::array words{"stretch", "preserve-aspect-fit"};
};
template <>
struct Names<WangType> {
    static constexpr std::array words{"mixed", "corner", "edge"};
};
template <>
struct Names<PropertyType> {
    static constexpr std::array words{"string", "int", "float", "bool", "color", "file", "object", "class", "list"};
};

template <typename Enum>
[[nodiscard]] constexpr std::string_view nameOf(Enum value)
{
    return Names<Enum>::words[static_cast<std::size_t>(value)];
}

/// In any letter case.
template <typename Enum>
[[nodiscard]] std::optional<Enum> parseName(std::string_view word)
{
    const std::string folded = foldCase(trimmed(word));
    for (std::size_t index = 0; index < Names<Enum>::words.size(); ++index) {
        if (folded == Names<Enum>::words[index])
            return static_cast<Enum>(index);
    }
    return std::nullopt;
}

/// In the order of `Layer::content`.
inline constexpr std::array layerKindNames{"tilelayer", "objectgroup", "imagelayer", "group"};

[[nodiscard]] inline std::string_view kindName(const Layer& layer)
{
    return layerKindNames[layer.content.index()];
}

} // namespace sightline

#pragma once

#include "core/base/color.h"
#include "core/model/property.h"

namespace sightline {

/// What a class may be the class of.
enum class ClassUse { Property, Map, Layer, Object, Tile, Tileset, WangColor, WangSet, Project };

struct CustomClass {
    static constexpr unsigned everyUse = 0x1ff;

    int id = 0; ///< Unique among the project's classes and enums.
    std::string name{};
    Color color{160, 160, 164};
    bool drawFill = true;
    unsigned uses = everyUse; ///< A bit for each `ClassUse`.
    Properties members{};     ///< With their defaults.

    bool operator==(const CustomClass&) const = default;

    [[nodiscard]] static constexpr unsigned bit(ClassUse use) { return 1U << static_cast<unsigned>(use); }
    [[nodiscard]] bool isFor(ClassUse use) const { return (uses & bit(use)) != 0; }
};

/// A property of an enum holds the value's name, or its index if `storedAsInt`. With `flags` it holds any number of
/// values: names joined by commas, or a bit for each index.
struct CustomEnum {
    static constexpr std::size_t mostFlags = 31;

    int id = 0;
    std::string name{};
    std::vector<std::string> values{};
    bool storedAsInt = false;
    bool flags = false;

    bool operator==(const CustomEnum&) const = default;
};

/// The order of classes and enums in the file that they were read from. It makes no project differ from another.
struct StoredTypeOrder {
    std::vector<int> ids{};

    bool operator==(const StoredTypeOrder&) const { return true; }
};

/// The custom types of the nearest `.tiled-project` or `objecttypes.xml`.
struct Project {
    std::filesystem::path file{};                 ///< Empty if the map has no project.
    std::vector<std::filesystem::path> folders{}; ///< Absolute. Where its maps, tilesets and templates are.
    std::vector<CustomClass> classes{};
    std::vector<CustomEnum> enums{};
    StoredTypeOrder stored{};

    bool operator==(const Project&) const = default;

    /// Null if there is none. Tiled lets classes for different uses share a name.
    [[nodiscard]] const CustomClass* findClass(std::string_view name, ClassUse use) const;
    /// An object takes its class from its tile too, so a class for either will do.
    [[nodiscard]] const CustomClass* findObjectClass(std::string_view name) const;
    [[nodiscard]] const CustomEnum* findEnum(std::string_view name) const;
    [[nodiscard]] int nextTypeId() const;
};

} // namespace sightline

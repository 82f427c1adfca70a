#pragma once

#include "core/base/color.h"
#include "core/base/units.h"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// An LDtk project as plain values, the same for every version of the format. Lengths are pixels, and paths count from
// the folder of the `.ldtk` file. The reader has checked the range of each number, and that each uid of a layer, an
// entity or a tileset has its definition.
namespace sightline::ldtk {

/// A part of a tileset's image.
struct SheetPart {
    int tileset = 0;
    PixelRect part{};
};

struct EntityRef {
    std::string iid{};
};

/// The first stands for null. Texts, colours, paths and the values of enums are all strings.
using FieldValue = std::variant<std::monostate, std::int64_t, double, bool, std::string, CellPos, SheetPart, EntityRef>;

enum class FieldKind { Int, Float, Bool, Text, Color, File, Enum, Point, Tile, Reference, Unknown };

/// The value of a field, or in a definition its default.
struct Field {
    std::string name{};
    FieldKind kind = FieldKind::Unknown;
    std::string enumName{};
    bool isArray = false;
    std::vector<FieldValue> values{}; ///< Just one, unless `isArray`.
};

struct FieldDef : Field {
    int uid = 0;
    bool mayBeNull = false;
    bool isRestricted = false; ///< By a range, a length or a pattern.
};

struct EnumDef {
    std::string name{};
    std::vector<std::string> values{};
    bool hasIcons = false;
};

struct TilesetDef {
    std::string name{};
    std::string image{}; ///< Empty for the icons that LDtk has built in, and where no image is chosen.
    PixelSize size{};
    int grid = 1;
    int spacing = 0;
    int padding = 0;
    std::string opaqueTiles{}; ///< For each tile, `1` if it covers its cell.
    std::map<int, std::string> customData{};
    std::map<int, std::vector<std::string>> tags{};

    /// Unlike Tiled, LDtk counts a column that is cut off.
    [[nodiscard]] int columns() const { return std::max(1, (size.width - 2 * padding - 1) / (grid + spacing) + 1); }
    [[nodiscard]] PixelRect partOf(int tile) const
    {
        const auto start = [this](int index) { return floorToInt(padding + 1.0 * index * (grid + spacing)); };
        return {start(tile % columns()), start(tile / columns()), grid, grid};
    }
};

/// How an entity's tile fills its box.
enum class TileFit { Stretch, FitInside, Repeat, Other };

struct EntityDef {
    std::string name{};
    Color color{};
    PixelSize size{};
    bool isEllipse = false;
    bool isHollow = false;
    TileFit fit = TileFit::Stretch;
    double tileOpacity = 1;
    bool isCounted = false; ///< There may be only so many.
    std::vector<std::string> tags{};
    std::vector<FieldDef> fields{};
};

enum class Checker { None, Horizontal, Vertical };

struct Rule {
    /// In `pattern`, any value but 0. A group stands there as its uid plus one, times `groupStep`.
    static constexpr int anyValue = 1'000'001;
    static constexpr int groupStep = 1000;

    int uid = 0;
    bool isActive = true;
    int size = 1;
    std::vector<int> pattern{};              ///< Row by row. 0 allows anything, and a negative entry forbids.
    std::vector<std::vector<int>> choices{}; ///< One is drawn by lot. Each has a tile, or all those of a stamp.
    Point pivot{};                           ///< Of a stamp.
    double chance = 1;
    double alpha = 1;
    bool breaksOnMatch = false;
    bool flipsX = false;
    bool flipsY = false;
    bool hasNoise = false;
    CellPos modulo{1, 1};
    CellPos moduloOffset{};
    Checker checker = Checker::None;
    CellPos shift{}; ///< In pixels.
    bool shiftsAtRandom = false;
};

struct RuleGroup {
    int uid = 0;
    std::string name{};
    bool isActive = true;
    bool isOptional = false;
    std::vector<std::string> biomes{};
    bool needsAllBiomes = false;
    std::vector<Rule> rules{};
};

struct GridValue {
    std::string name{}; ///< It may be empty.
    Color color{128, 128, 128};
    int group = 0;
    std::string groupName{};
    bool hasIcon = false;
};

enum class LayerType { IntGrid, Entities, Tiles, AutoLayer };

struct LayerDef {
    std::string name{};
    LayerType type = LayerType::Tiles;
    int grid = 1;
    Point parallax{}; ///< 0 moves with the level.
    bool scalesWithParallax = false;
    Point tilePivot{};
    std::map<int, GridValue> values{}; ///< All that a level uses are here.
    std::vector<RuleGroup> groups{};   ///< The first has priority, and is drawn on top.
    std::optional<int> source{};       ///< The layer that the rules read.
    std::optional<int> biomeField{};
    bool yieldsToOtherLayer = false; ///< No rule starts where another layer has a tile.
};

struct PlacedTile {
    CellPos at{};   ///< Its top-left in the layer, in pixels.
    CellPos from{}; ///< The same in its sheet.
    int flips = 0;  ///< Bit 0 mirrors in x, and bit 1 in y.
    double alpha = 1;
    std::optional<int> rule{};
};

struct Entity {
    int def = 0;
    std::string iid{}; ///< Empty in old files.
    Rect box{};
    std::optional<SheetPart> tile{};
    std::vector<Field> fields{};
};

struct LevelLayer {
    int def = 0;
    bool isVisible = true;
    double opacity = 1;
    Point offset{};
    std::optional<int> tileset{}; ///< It is set if there are tiles.
    std::vector<int> optionalGroups{};
    std::vector<std::pair<CellPos, int>> values{}; ///< The IntGrid's cells that are not 0.
    std::vector<PlacedTile> tiles{};               ///< Bottom first.
    std::vector<Entity> entities{};
};

struct Background {
    std::string image{};
    Rect crop{};
    Rect place{};
    bool repeats = false;
};

struct Level {
    std::string name{};
    std::string iid{};
    PixelRect place{}; ///< In its world.
    int depth = 0;
    std::optional<Color> color{};
    std::optional<Background> background{};
    std::vector<Field> fields{};
    std::vector<LevelLayer> layers{}; ///< Bottom first, and one at most for each definition.
};

struct LevelWorld {
    std::string name{};
    std::vector<Level> levels{};
};

struct Source {
    std::filesystem::path file{}; ///< Absolute.
    // These three go by uid.
    std::map<int, TilesetDef> tilesets{};
    std::map<int, LayerDef> layers{};
    std::map<int, EntityDef> entities{};
    std::vector<EnumDef> enums{};
    std::vector<FieldDef> levelFields{};
    std::vector<LevelWorld> worlds{};

    template <typename Visit>
    void forEachLevel(Visit visit) const
    {
        for (const LevelWorld& world : worlds) {
            for (const Level& level : world.levels)
                visit(level);
        }
    }
    template <typename Visit>
    void forEachLayer(Visit visit) const
    {
        forEachLevel([&](const Level& level) {
            for (const LevelLayer& layer : level.layers)
                visit(level, layer);
        });
    }
    template <typename Visit>
    void forEachEntity(Visit visit) const
    {
        forEachLayer([&](const Level& level, const LevelLayer& layer) {
            for (const Entity& entity : layer.entities)
                visit(level, entity);
        });
    }
};

} // namespace sightline::ldtk

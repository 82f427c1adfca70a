#include "core/cells/regions.h"
#include "core/geometry/object_geometry.h"
#include "core/layers/layer_tree.h"
#include "core/objects/placing.h"
#include "core/tilesets/sheet_guess.h"
#include "core/tilesets/terrain_edits.h"
#include "core/tilesets/terrain_guess.h"
#include "tests/core/tiles/brush_fixture.h"

using namespace sightline;
using namespace sightline::test;

namespace {

constexpr LayerId ground{1};
constexpr LayerId objects{2};
constexpr ObjectId player{1};

/// Bottom first, with groups in brackets.
std::string layerNames(const std::vector<Layer>& layers)
{
    std::string names;
    for (const Layer& layer : layers) {
        names += (names.empty() ? "" : ",") + layer.name;
        if (const auto* group = layer.as<GroupLayer>())
            names += "[" + layerNames(group->layers) + "]";
    }
    return names;
}

bool refusesWith(const auto& result, std::string_view words)
{
    return !result && result.error().message.find(words) != std::string::npos;
}

} // namespace

class MapEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aFloodCrossesWholeChunksAndStopsAtAWall()
    {
        TileGrid cells;
        cells.write({0, 100, 150, 1}, std::vector<Gid>(150, 1));
        for (const auto orientation : {Orientation::Orthogonal, Orientation::Staggered, Orientation::Hexagonal}) {
            const Grid grid{.orientation = orientation, .width = 150, .height = 150, .tileSize = {16, 16}};
            QCOMPARE(joinedCells(grid, cells, {40, 40}, {0, 0, 150, 150}, nullptr).value(), CellSet({0, 0, 150, 100}));
        }
    }

    void layersMoveIntoAndOutOfGroups()
    {
        Map map = mapOf("a");
        map.layers[0].as<TileLayer>()->format = LayerFormat::Zstd;
        const LayerId second = *addLayer(map, LayerKind::Tiles, "Ground", ground);
        QCOMPARE(map.findLayer(second)->as<TileLayer>()->format, LayerFormat::Zstd);
        const LayerId group = *groupLayer(map, second, "G");
        for (const char* expected : {"G[Ground,Ground 2],Objects", "G[Ground 2,Ground],Objects",
                                     "G[Ground 2],Ground,Objects", "G[Ground 2],Objects,Ground"}) {
            VERIFY_OK(moveLayer(map, ground, *placeBeside(map, ground, true)));
            QCOMPARE(layerNames(map.layers), expected);
        }
        QVERIFY(!placeBeside(map, ground, true));
        Map trial = map;
        QVERIFY(refusesWith(moveLayer(trial, group, {group}), "inside itself"));

        map.findLayer(group)->offset = {3, 4};
        VERIFY_OK(ungroupLayer(map, group));
        QCOMPARE(map.findLayer(second)->offset, (Point{3, 4}));
    }

    void aCopiedLayerHasItsOwnIdsAndLinks()
    {
        Map map = mapOf("a");
        VERIFY_OK(addObject(map, objects, {.name = "lever", .properties = {{"opens", PropertyType::Object, player}}}));
        map.editObjects({player}, [](Object& object) { object.storedId = ObjectId::None; });
        const ObjectList& copies = map.findLayer(*duplicateLayer(map, objects))->as<ObjectLayer>()->objects;
        QCOMPARE(copies[0].id, ObjectId{3});
        QVERIFY(!copies[0].storedId);
        QCOMPARE(std::get<ObjectId>(copies[1].properties[0].value), ObjectId{3});
    }

    void mergingKeepsEveryTileWhereItShows()
    {
        Map map = mapOf("ab.");
        const LayerId upper = *duplicateLayer(map, ground);
        for (const auto& [offset, refusal] : {std::pair(5.0, "part of a cell"), std::pair(32.0, "outside")}) {
            Map trial = map;
            trial.findLayer(upper)->offset.x = offset;
            QVERIFY(refusesWith(mergeLayerDown(trial, upper), refusal));
        }
        map.findLayer(upper)->offset.x = 16;
        VERIFY_OK(mergeLayerDown(map, upper));
        QCOMPARE(pictureOf(map), "aab");
        QVERIFY(!mergeTarget(map, objects));
    }

    void resizingCountsWhatItDropsAndKeepsObjectsOnTheirTiles()
    {
        Map tiny = mapOf("abc/d.f");
        QCOMPARE(countTilesOutside(tiny, {1, -1, 3, 2}), 3);
        VERIFY_OK(resizeMap(tiny, {1, -1, 3, 2}));
        QCOMPARE(pictureOf(tiny), ".../bc.");
        QCOMPARE(tiny.layers[0].as<TileLayer>()->area, (CellRect{0, 0, 3, 2}));

        for (const Grid& grid : everyGrid(6, 6)) {
            Map map = blankMap(grid);
            const auto fromCell = [&](CellPos cell) {
                return Projection(map.grid).toScene(map.findObject(player)->position) -
                       Projection(map.grid).cellCenter(cell);
            };
            const std::pair before(fromCell({3, 3}), fromCell({2, 2}));
            VERIFY_OK(resizeMap(map, {-1, -3, 9, 12}));
            QCOMPARE(std::pair(fromCell({4, 6}), fromCell({3, 5})), before);
        }
    }

    void sizesPastTheLimitAreRefusedWithIt()
    {
        QVERIFY(refusesWith(newMap({.width = 100000, .height = 100000, .tileSize = {8, 8}}, {}), "2^28"));
        Map map = mapOf("a");
        VERIFY_OK(resizeMap(map, {0, 0, 16384, 16384}));
        QVERIFY(refusesWith(addLayer(map, LayerKind::Tiles, "More"), "2^28"));
    }

    void shiftingWrapsOrDrops()
    {
        Map map = mapOf("abc/def");
        const Point start = map.findObject(player)->position;
        VERIFY_OK(shiftMap(map, {.by = {-4, 1}, .wrap = true}));
        QCOMPARE(pictureOf(map), "efd/bca");
        QCOMPARE(map.findObject(player)->position, (start + Point{-16, -16}));
        const Shift right{.by = {2, 0}, .only = ground};
        QCOMPARE(countTilesLost(map, right), 4);
        VERIFY_OK(shiftMap(map, right));
        QCOMPARE(pictureOf(map), "..e/..b");
        QCOMPARE(map.findObject(player)->position, (start + Point{-16, -16}));
    }

    void aTileObjectWrapsWithTheCellThatItShowsIn()
    {
        Map map = mapOf("a/b/c");
        map.editObjects({player}, [](Object& object) {
            object.gid = 1;
            object.position = {0, 32};
            object.size = {16, 16};
        });
        for (const double top : {32, 0, 16}) {
            VERIFY_OK(shiftMap(map, {.by = {0, 1}, .wrap = true}));
            QCOMPARE(objectBounds(map, Projection(map.grid), *map.findObject(player)).y, top);
        }
    }

    void aMapBecomesInfiniteAndFiniteAgain()
    {
        Map map = mapOf("a./.b");
        VERIFY_OK(setMapInfinite(map, true));
        VERIFY_OK(setMapInfinite(map, false));
        QVERIFY(map == mapOf("a./.b"));
        VERIFY_OK(setMapInfinite(map, true));
        map.layers[0].as<TileLayer>()->cells.set({-2, 0}, 3);
        VERIFY_OK(setMapInfinite(map, false));
        QCOMPARE(pictureOf(map), "c.a./...b");
    }

    void aDamagedLayerStopsEditsOfTheWholeMap()
    {
        Map map = mapOf("a");
        map.layers[0].as<TileLayer>()->damaged = true;
        for (const Status& status : {resizeMap(map, {0, 0, 2, 2}), removeTileset(map, 0), shiftMap(map, {{1, 0}})})
            QVERIFY(refusesWith(status, "could not be read"));
    }

    void replacingKeepsFlipsAndSparesLockedLayers()
    {
        Map map = mapOf("aba");
        map.findLayer(*duplicateLayer(map, ground))->locked = true;
        map.layers[0].as<TileLayer>()->cells.set({0, 0}, 1 | flipVertical);
        map.editObjects({player}, [](Object& object) { object.gid = 1; });
        QCOMPARE(*replaceTile(map, 1, 3), 3);
        QCOMPARE(map.layers[0].as<TileLayer>()->cells.at({0, 0}), 3 | flipVertical);
        QCOMPARE(pictureOf(map, 1), "aba");
    }

    void removingTheFirstTilesetCountsItsUsesAndMovesTheRestDownToGidOne()
    {
        Map map = mapOf("abef");
        map.tilesets[0].tileset = sheetOf(2, 2);
        map.tilesets.push_back({.firstGid = 5, .tileset = sheetOf(2, 2, "cave")});
        map.editObjects({player}, [](Object& object) { object.gid = 4; });
        QCOMPARE(usesOfTileset(map, 0).cells, 2);
        QCOMPARE(usesOfTileset(map, 0).objects, 1);
        VERIFY_OK(removeTileset(map, 0));
        QCOMPARE(map.tilesets[0].firstGid, 1U);
        QCOMPARE(pictureOf(map), "..ab");
        QCOMPARE(map.objectCount(), 0U);
    }

    void removingALaterTilesetLeavesOtherGids()
    {
        Map map = mapOf("aei");
        map.tilesets[0].tileset = sheetOf(2, 2);
        map.tilesets.push_back({.firstGid = 5, .tileset = sheetOf(2, 2, "cave")});
        map.tilesets.push_back({.firstGid = 9, .tileset = sheetOf(2, 2, "town")});
        map.editObjects({player}, [](Object& object) { object.gid = 10 | flipVertical; });
        VERIFY_OK(removeTileset(map, 1));
        QCOMPARE(pictureOf(map), "a.i");
        VERIFY_OK(removeTileset(map, 0));
        QCOMPARE(pictureOf(map), "..a");
        QCOMPARE(map.findObject(player)->gid, 2 | flipVertical);
    }

    void aSheetThatGrewWiderIsRenumbered()
    {
        Map map = mapOf("abcde");
        map.tilesets[0].tileset = sheetOf(2, 2);
        map.tilesets[0].tileset.edit().editTile(3).animation = {{2, 100}};
        map.tilesets.push_back({.firstGid = 5, .tileset = sheetOf(2, 2, "cave")});
        VERIFY_OK(editTileset(map, 0, [](Tileset& tileset) {
            tileset.image.size.width = 48;
            return Status{};
        }));
        QCOMPARE(pictureOf(map), "abcdg");
        QCOMPARE(map.tilesets[1].firstGid, 7U);
        VERIFY_OK(renumberCells(map, 0, 2));
        renumberTiles(map.tilesets[0].tileset.edit(), 2);
        QCOMPARE(pictureOf(map), "abdeg");
        QCOMPARE(map.tilesets[0].tileset->findTile(4)->animation[0].tileId, 3);
    }

    void oldTerrainsAreEditedInTheirOldForm()
    {
        Tileset tileset = sheetOf(2, 2);
        tileset.terrains = {{"grass"}};
        VERIFY_OK(addTerrainColor(tileset, 0, {.name = "sea"}));
        changeTerrainSet(tileset, 0, [](WangSet& set) { set.colors[1].name = "water"; });
        markTerrain(tileset, 0, 3, 1, 2);
        removeTerrainColor(tileset, 0, 1);
        QCOMPARE(tileset.terrains.at(0).name, "water");
        QCOMPARE(tileset.findTile(3)->terrain, (std::array{-1, 0, -1, -1}));
        QVERIFY(tileset.wangSets.empty());
        removeTerrainSet(tileset, 0);
        QVERIFY(terrainSetsOf(tileset).empty());
    }

    void terrainMarksAreGuessedFromOneExampleOfEach()
    {
        // Tile 0 is speckled grass and tile 1 water. Tile 2 has water on its left, and nothing at its bottom right.
        const auto sample = [](int tile, const std::vector<Point>& points) {
            std::vector<std::uint32_t> pixels;
            for (const Point at : points) {
                const double chance = chanceAt({floorToInt(at.x * 32), floorToInt(at.y * 32)}, std::uint32_t(tile));
                const bool water = tile == 1 || (tile == 2 && at.x < 0.5);
                const std::uint32_t ground = (water ? 0xff2040c0 : 0xff30a030) + std::uint32_t(chance * 20) * 0x010101;
                pixels.push_back(tile == 2 && at.x > 0.5 && at.y > 0.5 ? 0 : chance < 0.1 ? 0xffffffff : ground);
            }
            return pixels;
        };
        WangSet set{.type = WangType::Corner, .colors = std::vector<WangColor>(2)};
        QVERIFY(!TerrainGuesser(set, sample, 0.2).hasExamples());
        set.tiles = {{0, {0, 1, 0, 1, 0, 1, 0, 1}}, {1, {0, 2, 0, 2, 0, 2, 0, 2}}};
        QCOMPARE(TerrainGuesser(set, sample, 0.2).marksOf(2), (WangId{0, 1, 0, 0, 0, 2, 0, 2}));

        // With only a part of a tile marked, the rest of it shows what is no terrain.
        set.tiles = {{2, {0, 0, 0, 0, 0, 2, 0, 2}}};
        QCOMPARE(TerrainGuesser(set, sample, 0.2).marksOf(0), WangId{});
        QCOMPARE(TerrainGuesser(set, sample, 0.2).marksOf(1), (WangId{0, 2, 0, 2, 0, 2, 0, 2}));
    }

    void theLayoutOfASheetIsGuessed()
    {
        for (const SheetLayout& layout :
             {SheetLayout{{16, 16}}, SheetLayout{{32, 32}, 1, 1}, SheetLayout{{18, 18}, 0, 1}, SheetLayout{{24, 24}},
              SheetLayout{{64, 32}}, SheetLayout{{8, 8}, 2, 3}}) {
            const PixelSize pitch{layout.tileSize.width + layout.spacing, layout.tileSize.height + layout.spacing};
            const PixelSize size{2 * layout.margin + 8 * pitch.width - layout.spacing,
                                 2 * layout.margin + 6 * pitch.height - layout.spacing};
            std::vector<std::uint32_t> pixels;
            for (int y = -layout.margin; y < size.height - layout.margin; ++y) {
                for (int x = -layout.margin; x < size.width - layout.margin; ++x) {
                    const bool inside = x >= 0 && y >= 0 && x % pitch.width < layout.tileSize.width &&
                                        y % pitch.height < layout.tileSize.height;
                    const double shade =
                        chanceAt({x / pitch.width, y / pitch.height}, 1) * 220 + chanceAt({x, y}, 2) * 30;
                    pixels.push_back(inside ? 0xff000000 | std::uint32_t(shade) * 0x010101 : 0);
                }
            }
            QCOMPARE(guessSheetLayout(pixels, size), layout);
        }
    }
};

SIGHTLINE_TEST(MapEditsTest)
#include "map_edits_test.moc"

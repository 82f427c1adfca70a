#include "core/stamps/laying.h"
#include "core/stamps/saved_stamps.h"
#include "tests/core/stamps/village.h"
#include "tests/support/folders.h"

using namespace sightline;
using namespace sightline::test;

namespace {

const std::string townTileset = "<tileset name='town' tilewidth='16' tileheight='16' tilecount='64' columns='8'>"
                                "<image source='town.png' width='128' height='128'/></tileset>";

/// In the form that Tiled writes, with a key that Sightline has no use for.
std::string tiledStamp(const std::string& tileset, const std::string& data = "[1,2]", const char* probability = "0.5")
{
    std::string text =
        "{'name':'Hedge','quickStampIndex':2,'variations':[\n{'map':{'height':1,'infinite':false,"
        "'layers':[{'data':" +
        data +
        ",'height':1,'id':1,'name':'','opacity':1,'type':'tilelayer','visible':true,'width':2,'x':0,"
        "'y':0}],'orientation':'orthogonal','tileheight':16,'tilesets':[{'firstgid':1,'source':'" +
        tileset + "'}],'tilewidth':16,'type':'map','version':'1.8','width':2},\n'probability':" + probability + "}]}";
    std::ranges::replace(text, '\'', '"');
    return text;
}

Cutout houseOf(const Map& map)
{
    return cutOut(map, placedLayers(map), CellSet({1, 1, 2, 2}), {});
}

} // namespace

class SavedStampsTest : public QObject {
    Q_OBJECT

private slots:
    void aSavedHouseLandsAsTheOriginalDoesInEveryOrientation()
    {
        const ScratchFolder folder;
        for (const Grid& grid : everyGrid(10, 10)) {
            const Map start = village(grid);
            const auto file = saveStamp({"House", {{houseOf(start)}}}, folder.path("stamps"));
            QVERIFY(file);
            const auto read = loadStamp(*file);
            QVERIFY(read);
            std::vector<Map> maps;
            for (const Cutout& house : {houseOf(start), read->variations.at(0).cutout}) {
                // The same tile, wherever each of them has it, goes to the same cell.
                const Cutout fitted = fittedTo(house, grid);
                const CellPos to = Lattice(grid).carried(fitted.handle(), {fitted.area.x, fitted.area.y}, {5, 6});
                LayerReport report;
                QVERIFY(layDown(maps.emplace_back(start), movedTo(fitted, to, {{0, 0, 10, 10}}), {}, report));
            }
            QCOMPARE(maps[0].objectCount(), 5U);
            QVERIFY(maps[0] == maps[1]);
        }
        QVERIFY(isRegularFile(folder.path("stamps/house-11.stamp")));
    }

    void theFileNamesOnlyTheTilesetsInUseFromItsOwnFolder()
    {
        const ScratchFolder folder;
        const auto town = folder.write("art/town.tsx", townTileset);
        Map map = mapOf("a");
        map.tilesets.push_back({257, FileRef::to(town, folder.path("maps")), loadTileset(town)->value});
        const auto file = saveStamp({"../Red Roof!", {{cutoutOf(map, stampOf(Gid{259}))}}}, folder.path("stamps"));
        QCOMPARE(file.value(), folder.path("stamps/red-roof.stamp"));
        const std::string text = folder.read("stamps/red-roof.stamp");
        QVERIFY(text.find("\"tilesets\":[{\"firstgid\":1,\"source\":\"../art/town.tsx\"}]") != std::string::npos);
        QVERIFY(text.find("\"data\":[3]") != std::string::npos);
        QCOMPARE(loadStamp(*file)->name, "../Red Roof!");
    }

    void aStampOfTiledIsImportedAndChangedWithoutLoss()
    {
        const ScratchFolder folder;
        folder.write("game/town.tsx", townTileset);
        const auto original = folder.write("share/tiled/stamps/hedge.stamp", tiledStamp("../../../game/town.tsx"));
        const auto file = importStamp(original, folder.path("game/stamps")).value();
        QCOMPARE(folder.read("game/stamps/hedge.stamp"), tiledStamp("../town.tsx"));
        QVERIFY(loadStamp(file)->variations.at(0).cutout.isPlain());

        QVERIFY(addVariations(file, {{houseOf(village()), 2}}));
        QVERIFY(setProbability(file, 0, 0.25));
        const Variations both = loadStamp(file)->variations;
        QCOMPARE(std::pair(both.at(0).probability, both.at(1).probability), std::pair(0.25, 2.0));
        QCOMPARE(both[1].cutout.map.objectCount(), 2U);
        QVERIFY(!removeVariation(file, 2));
        QVERIFY(removeVariation(file, 1));
        QVERIFY(!removeVariation(file, 0));
        QCOMPARE(folder.read("game/stamps/hedge.stamp"), tiledStamp("../town.tsx", "[1,2]", "0.25"));

        folder.write("game/stamps/fence.stamp", "taken");
        QCOMPARE(renameStamp(file, "Fence").value(), folder.path("game/stamps/fence-2.stamp"));
        QCOMPARE(folder.read("game/stamps/fence.stamp"), "taken");
        QCOMPARE(loadStamp(folder.path("game/stamps/fence-2.stamp"))->name, "Fence");
    }

    void aBrokenFileIsNamedWithItsCauseAndLeftAlone()
    {
        const ScratchFolder folder;
        folder.write("town.tsx", townTileset);
        const std::vector<std::pair<std::string, std::string>> cases{
            {"", "empty"},
            {tiledStamp("town.tsx").substr(0, 90), "bad.stamp:2:"},
            {"[1]", "not a Tiled stamp"},
            {"{\"variations\":[]}", "no variation"},
            {"{\"variations\":[7]}", "has no \"map\""},
            {"{\"variations\":[\n{\"map\":{}}]}", "bad.stamp"},
            {tiledStamp("gone.tsx"), "\"gone.tsx\" is missing"},
            {tiledStamp("town.tsx", "\"?\""), "bad.stamp:2:"},
            {tiledStamp("town.tsx", "[1,2]", "-1"), "bad.stamp:3:1: error: a probability"}};
        for (const auto& [text, cause] : cases) {
            const auto file = folder.write("bad.stamp", text);
            const auto read = loadStamp(file);
            QVERIFY2(!read, cause.c_str());
            QCOMPARE(read.error().file, file);
            QVERIFY2(describe(read.error()).find(cause) != std::string::npos, describe(read.error()).c_str());
            QVERIFY(!importStamp(file, folder.path("stamps")));
            QVERIFY(!removeVariation(file, 0));
            QCOMPARE(folder.read("bad.stamp"), text);
        }
        QVERIFY(!std::filesystem::exists(folder.path("stamps")));
    }

    void twoTilesFarApartAreTooLargeToSave()
    {
        const ScratchFolder folder;
        Stamp stamp = stampOf(Gid{1});
        stamp.cells.set({99'999, 99'999}, 1);
        stamp.area = stamp.cells.bounds();
        const auto file = saveStamp({"Far", {{cutoutOf(mapOf("a"), stamp)}}}, folder.path());
        QVERIFY(!file);
        QCOMPARE(file.error().message, "a stamp of 100000 × 100000 cells is past the limit of 2^24");
    }

    void stampsAreFoundInAllFoldersOfTheGame()
    {
        const ScratchFolder folder;
        const std::vector files{folder.write("art/trees/oak.STAMP", "{}"), folder.write("stamps/empty.stamp", "")};
        folder.write("build/configure.stamp", "");
        folder.write(".git/old.stamp", "{}");
        QCOMPARE(stampFilesOf(*indexGame(placeAt(folder.path()).value()).value()), files);
    }
};

SIGHTLINE_TEST(SavedStampsTest)
#include "saved_stamps_test.moc"

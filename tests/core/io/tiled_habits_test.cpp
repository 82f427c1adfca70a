#include "core/maps/new_level.h"
#include "tests/core/io/map_texts.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace sightline;
using namespace sightline::test;

/// What an edit adds to a file, and what a new file says, is what Tiled would write.
class TiledHabitsTest : public QObject {
    Q_OBJECT

    static QJsonDocument jsonOf(const std::string& text)
    {
        return QJsonDocument::fromJson(QByteArray::fromStdString(text));
    }

    static std::string withOffset(const std::string& text, Point offset)
    {
        Map map = parsed(text).value;
        map.layers.at(0).offset = offset;
        return written(map);
    }

    /// An infinite map with one layer, which has a 4×4 chunk of ones at each of the columns.
    static Map chunked(std::initializer_list<int> columns, const std::string& settings = {})
    {
        std::string chunks;
        for (const int x : columns)
            chunks += "<chunk x='" + std::to_string(x) +
                      "' y='0' width='4' height='4'>1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</chunk>";
        return parsed(tmxWith("<editorsettings>" + settings + "</editorsettings><layer><data encoding='csv'>" + chunks +
                                  "</data></layer>",
                              "width='2' height='2' infinite='1'"))
            .value;
    }

    static TileGrid& cellsOf(Map& map) { return map.layers.at(0).as<TileLayer>()->cells; }

    /// `x,y wxh` for each chunk of a TMX.
    static QString chunksIn(const std::string& text)
    {
        static const QRegularExpression chunk("<chunk x=.(-?\\d+). y=.(-?\\d+). width=.(\\d+). height=.(\\d+)");
        QStringList found;
        for (const QRegularExpressionMatch& match : chunk.globalMatch(QString::fromStdString(text)))
            found << match.captured(1) + "," + match.captured(2) + " " + match.captured(3) + "x" + match.captured(4);
        return found.join("; ");
    }

    static Tile& firstTile(Map& map) { return map.tilesets.at(0).tileset.edit().editTile(0); }

private slots:
    void oneOffsetBringsTheOther()
    {
        VERIFY_CONTAINS(withOffset(tmxWith("<imagelayer name='a'/>"), {0, 5}), "name='a' offsetx='0' offsety='5'/>");
        VERIFY_CONTAINS(withOffset(tmxWith("<imagelayer offsety='4'/>"), {0, 5}), "offsetx='0' offsety='5'/>");
        VERIFY_CONTAINS(withOffset(tmxWith("<group offsetx='4'/>"), {5, 0}), "offsetx='5' offsety='0'/>");
        VERIFY_CONTAINS(withOffset(tmxWith("<imagelayer x='3' y='4' offsetx='1'/>"), {}), "<imagelayer/>");
        VERIFY_CONTAINS(withOffset(jsonWith(R"({"type":"group","opacity":1,"visible":true,"offsety":4})"), {0, 5}),
                        R"("offsety":5,"offsetx":0})");
    }

    void halfAPairThatDoesNotChangeIsLeftAlone()
    {
        Map map = parsed(tmxWith("<group name='a' offsety='4'/>")).value;
        map.layers[0].name = "b";
        QCOMPARE(written(map), tmxWith("<group name='b' offsety='4'/>"));
    }

    void theParallaxOriginIsAPairAndTheFactorsAreNot()
    {
        Map map = parsed(tmxWith("<group name='a'/>")).value;
        map.parallaxOrigin.y = 8;
        map.layers[0].parallax.y = 0.5;
        VERIFY_CONTAINS(written(map), R"(parallaxoriginx="0" parallaxoriginy="8")");
        VERIFY_CONTAINS(written(map), "<group name='a' parallaxy='0.5'/>");
    }

    void aMapThatTurnsHexagonalStatesItsWholeGrid()
    {
        Map map = parsed(tmxWith("")).value;
        map.grid.orientation = Orientation::Hexagonal;
        VERIFY_CONTAINS(written(map), R"(hexsidelength="0" staggeraxis="y" staggerindex="odd")");
    }

    void aNewObjectStatesItsOpacityIfTheOthersDo()
    {
        for (const auto& [other, states] : {std::pair(R"({"id":1})", false), std::pair(R"({"opacity":1})", true)}) {
            const std::string layer = R"({"type":"objectgroup","opacity":1,"visible":true,"objects":[)";
            Map map = parsed(jsonWith(layer + other + "]}")).value;
            map.layers[0].as<ObjectLayer>()->objects.append({.id = map.takeObjectId()});
            QCOMPARE(jsonOf(written(map))["layers"][0]["objects"][1].toObject().contains("opacity"), states);
        }
    }

    void newMapsTilesetsAndTemplatesHaveTiledsKeys()
    {
        const ScratchFolder folder;
        const Grid grid{.width = 3, .height = 2, .tileSize = {16, 16}};
        const Map map = orThrow(newLevel({.grid = grid, .fileFormat = FileFormat::Json, .folder = folder.path()}));
        const QJsonDocument json = jsonOf(written(map, folder.path("a.tmj")));
        QCOMPARE(json.object().keys().join(' '), "compressionlevel height infinite layers nextlayerid nextobjectid "
                                                 "orientation renderorder tiledversion tileheight tilesets tilewidth "
                                                 "type version width");
        QCOMPARE(json["layers"][0].toObject().keys().join(' '), "data height id name opacity type visible width x y");

        VERIFY_OK(saveTileset({.name = "a", .tileSize = {8, 8}}, folder.path("a.tsj")));
        QCOMPARE(jsonOf(folder.read("a.tsj")).object().keys().join(' '),
                 "columns margin name spacing tilecount tiledversion tileheight tilewidth type version");
        VERIFY_OK(saveTemplate({}, folder.path("a.tj")));
        QCOMPARE(jsonOf(folder.read("a.tj"))["object"].toObject().keys().join(' '),
                 "height name rotation type visible width");
    }

    void aTilesetsExportTargetFollowsIt()
    {
        const ScratchFolder folder;
        const auto file = folder.write(
            "sub/a.tsx", "<tileset tilewidth='8' tileheight='8'><editorsettings><export target='a.lua' format='lua'/>"
                         "</editorsettings></tileset>");
        const Tileset tileset = orThrow(loadTileset(file)).value;
        QCOMPARE(allMessages(orThrow(saveTileset(tileset, folder.path("b.tsj")))), "");
        QCOMPARE(jsonOf(folder.read("b.tsj"))["editorsettings"]["export"]["target"], QJsonValue("sub/a.lua"));
    }

    void newChunksLieOnTheMapsGridInOrder()
    {
        Map map = chunked({}, "<chunksize width='5' height='40'/>");
        for (const CellPos cell : {CellPos{31, 39}, CellPos{32, 0}, CellPos{-1, -1}})
            cellsOf(map).set(cell, 2);
        QCOMPARE(chunksIn(written(map)), "-5,-40 5x40; 30,0 5x40");

        map = chunked({0, 8}, "<chunksize width='4' height='4'/>");
        cellsOf(map).set({5, 1}, 2);
        QCOMPARE(chunksIn(written(map)), "0,0 4x4; 4,0 4x4; 8,0 4x4");
    }

    void chunksNeverOverlap()
    {
        Map map = chunked({0, 14});
        cellsOf(map).set({40, 0}, 2);
        QCOMPARE(chunksIn(written(map)), "0,0 4x4; 14,0 4x4; 32,0 16x16");
        cellsOf(map).set({5, 0}, 2);
        QCOMPARE(chunksIn(written(map)), "0,0 16x16; 16,0 16x16; 32,0 16x16");
        QVERIFY(parsed(written(map)).value.layers == map.layers);
    }

    void theBoxOfAJsonLayerHoldsItsNewChunks()
    {
        Map map = chunked({8}, "<chunksize width='4' height='4'/>");
        map = parsed(written(map, "/maps/a.tmj")).value;
        cellsOf(map).set({17, -1}, 2);
        const QJsonValue layer = jsonOf(written(map))["layers"][0];
        QCOMPARE(QJsonArray({layer["startx"], layer["starty"], layer["width"], layer["height"]}),
                 QJsonArray({0, -16, 32, 32}));
    }

    void aChunkSizePastTheLimitIsRefusedOnlyWhenItIsNeeded()
    {
        Map map = chunked({0}, "<chunksize width='2000000000' height='2000000000'/>");
        cellsOf(map).set({1, 1}, 2);
        VERIFY_OK(mapText(map, "/maps/map"));
        cellsOf(map).set({-9, 1}, 2);
        VERIFY_CONTAINS(mapText(map, "/maps/map").error().message, "\"chunksize\"");
    }

    void rearrangedTilesKeepTheirOrderInAnotherFormat()
    {
        const Map map = parsed(tmxWith("<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='a.png' "
                                       "width='16' height='8'/><tile id='1'/><tile id='0'/></tileset>"))
                            .value;
        QCOMPARE(jsonOf(written(map, "/maps/a.tmj"))["tilesets"][0]["tiles"].toArray(),
                 QJsonArray({QJsonObject{{"id", 1}}, QJsonObject{{"id", 0}}}));
    }

    void anAnimationInPropertiesBecomesOneInJson()
    {
        const std::string text =
            tmxWith("<tileset firstgid='1'><tile id='0'><properties><property name='animation-delay0' value='20'/>"
                    "<property name='animation-frame0' value='3'/></properties></tile></tileset>");
        Map map = parsed(text).value;
        QCOMPARE(written(map), text);
        QCOMPARE(jsonOf(written(map, "/maps/a.tmj"))["tilesets"][0]["tiles"][0]["animation"][0].toObject(),
                 QJsonObject({{"tileid", 3}, {"duration", 200}}));
        firstTile(map).animation.push_back({1, 50});
        QVERIFY(parsed(written(map)).value.tilesets == map.tilesets);
    }

    void propertiesOfACollisionLayerAreEditedWhereTheyAre_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("xml") << QString::fromStdString(
            tmxWith("<tileset firstgid='1'><tile id='0'><properties><property name='both' value='tile'/></properties>"
                    "<objectgroup><properties><property name='only' value='layer'/><property name='both' "
                    "value='layer'/></properties><object id='1'/></objectgroup></tile></tileset>"));
        QTest::newRow("keyed json") << QString::fromStdString(
            jsonWith("", R"("width":2,"height":2,"tilesets":[{"firstgid":1,"tileproperties":{"0":{"both":"tile"}},)"
                         R"("tiles":{"0":{"objectgroup":{"properties":{"only":"layer","both":"layer"},)"
                         R"("objects":[{"id":1}]}}}}])"));
    }

    void propertiesOfACollisionLayerAreEditedWhereTheyAre()
    {
        QFETCH(QString, text);
        Map loaded = parsed(text.toStdString()).value;
        QCOMPARE(*firstTile(loaded).properties, (Properties{{"both", PropertyType::String, std::string("tile")},
                                                            {"only", PropertyType::String, std::string("layer")}}));
        QCOMPARE(written(loaded), text.toStdString());

        const std::vector<std::function<void(Tile&)>> edits{
            [](Tile& tile) { tile.properties.edit()[1].value = std::string("new"); },
            [](Tile& tile) { tile.properties.edit().erase(tile.properties.edit().begin()); },
            [](Tile& tile) { tile.properties.clear(); }, [](Tile& tile) { tile.collision.clear(); }};
        for (const auto& edit : edits) {
            Map map = loaded;
            edit(firstTile(map));
            Map reloaded = parsed(written(map)).value;
            QVERIFY2(firstTile(reloaded) == firstTile(map), written(map).c_str());
        }
    }
};

SIGHTLINE_TEST(TiledHabitsTest)
#include "tiled_habits_test.moc"

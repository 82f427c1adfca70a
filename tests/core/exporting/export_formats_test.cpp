#include "core/exporting/export_map.h"
#include "core/exporting/lua_writer.h"
#include "tests/core/io/map_texts.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

using namespace sightline;
using namespace sightline::test;

class ExportFormatsTest : public QObject {
    Q_OBJECT

    /// A map in `maps/`, which is exported to `out/`.
    struct Bench {
        ScratchFolder folder;
        Project project{};
        Result<Exported> result{};

        /// The first file that was written, or else the problem.
        std::string exported(const std::string& text, const std::string& format)
        {
            const auto file = folder.write("maps/m.tmx", text);
            result = exportMap(orThrow(loadMap(file)).value, file, project,
                               {orThrow(findExporter(format)), folder.path("out/m." + format)});
            return result ? orThrow(readFile(result->files.front())) : result.error().message;
        }
        std::string lua(const std::string& text)
        {
            return QString::fromStdString(exported(text, "lua")).simplified().toStdString();
        }
    };

    static std::string sheet(int firstGid, const std::string& tiles = {})
    {
        return fmt::format("<tileset firstgid='{}' name='s' tilewidth='16' tileheight='16'>"
                           "<image source='s.png' width='32' height='32'/>{}</tileset>",
                           firstGid, tiles);
    }

    static std::string cells(const std::string& name, const std::string& gids)
    {
        return fmt::format("<layer name='{}' width='2' height='2'><data encoding='csv'>{}</data></layer>", name, gids);
    }

    static std::string namedTile(int id, const std::string& name)
    {
        return fmt::format("<tile id='{}'><properties><property name='name' value='{}'/></properties></tile>", id,
                           name);
    }

private slots:
    void textStaysTextInLua()
    {
        QCOMPARE(luaString("\"]] .. os.exit() --\\"), "\"\\\"]] .. os.exit() --\\\\\"");
        QCOMPARE(luaString(std::string("a\n\r1") + '\0' + "7\x7f ü"), "\"a\\n\\0131\\0007\\127 ü\"");
        const std::string lua = Bench().lua(tmxWith("<properties><property name='end\"]=1' value='x'/>"
                                                    "<property name='n' type='int' value='os.exit()'/></properties>"));
        VERIFY_CONTAINS(lua, "[\"end\\\"]=1\"] = \"x\", [\"n\"] = \"os.exit()\"");
    }

    void eachTypeOfPropertyHasItsFormInLua()
    {
        const std::string lua = Bench().lua(
            tmxWith("<properties><property name='b' type='bool' value='true'/><property name='f' type='file' "
                    "value='a.ogg'/><property name='o' type='object' value='3'/><property name='l' type='list'>"
                    "<item type='float' value='1.5'/><item value='x'/></property></properties>"));
        VERIFY_CONTAINS(lua,
                        "[\"b\"] = true, [\"f\"] = \"../maps/a.ogg\", [\"o\"] = { id = 3 }, [\"l\"] = { 1.5, \"x\" }");
    }

    void luaNumbersTheTilesAsStiCountsThem()
    {
        Bench bench;
        const std::string lua = bench.lua(
            tmxWith("<tileset firstgid='1' name='c' tilewidth='16' tileheight='16'><tile id='2'><image source='c.png' "
                    "width='16' height='16'/></tile></tileset>" +
                    sheet(50) + sheet(20) + cells("g", "3,2147483669,50,30")));
        VERIFY_CONTAINS(lua, "data = { 11, 2147483650, 5, 0 }");
        VERIFY_CONTAINS(bench.result->warnings.at(0).message, "1 tile is in no tileset");
    }

    void onlyACrowdedLuaFileHasItsListsInParts()
    {
        const auto withObjects = [](int count) {
            return Bench().lua(tmxWith(
                "<objectgroup>" + QString("<object x='1' y='1'/>").repeated(count).toStdString() + "</objectgroup>"));
        };
        QVERIFY(withObjects(1000).find("function") == std::string::npos);
        const QString crowded = QString::fromStdString(withObjects(20'000));
        QVERIFY(crowded.contains("objects = joined({ function() return { { id = 1,"));
        QCOMPARE(crowded.count("shape = "), 20'000);
    }

    void jsonSpellsOutTemplatesAndClassDefaults()
    {
        Bench bench;
        const Property speed{"speed", PropertyType::Int, std::int64_t{3}};
        const Property loot{"loot", PropertyType::Class, Properties(), "Loot"};
        bench.project.classes = {{.name = "Loot", .members = {{"gold", PropertyType::Int, std::int64_t{7}}}},
                                 {.name = "Bat", .members = {speed, {"angry", PropertyType::Bool, false}, loot}},
                                 {.name = "Cave", .members = {speed}}};
        bench.folder.write("art/s.tsx", sheet(1, "<tile id='1' type='Bat'/>"));
        bench.folder.write("art/bat.tx", "<template><tileset firstgid='1' source='s.tsx'/><object name='bat' gid='2'>"
                                         "<properties><property name='angry' type='bool' value='true'/></properties>"
                                         "</object></template>");
        const std::string json = bench.exported(
            tmxWith("<editorsettings><export target='x.json'/></editorsettings><objectgroup class='Cave'>"
                    "<object id='1' template='../art/bat.tx'/></objectgroup>",
                    "width='2' height='2' class='Cave'"),
            "json");
        const Map map = parsed(json).value;
        const Object& bat = *map.findObject(ObjectId{1});
        QVERIFY(!bat.templateLink && !hasExportSetting(map));
        QCOMPARE(bat.name + " " + bat.className, "bat Bat");
        QCOMPARE(bat.size, (Size{16, 16}));
        QCOMPARE(propertyOr(bat.properties, "angry", false), true);
        QCOMPARE(propertyOr(propertyOr(bat.properties, "loot", Properties()), "gold", 0), 7);
        QCOMPARE(map.tilesets.at(0).tileset->image.file.text(), "../art/s.png");
        for (const Properties& properties : {*bat.properties, *map.properties, *map.layers[0].properties,
                                             *map.tilesets[0].tileset->tiles.at(0).properties})
            QCOMPARE(propertyOr(properties, "speed", 0), 3);
    }

    void classesThatMultiplyAreRefused()
    {
        Bench bench;
        for (int level = 0; level < 30; ++level) {
            const std::string next = std::to_string(level + 1);
            bench.project.classes.push_back({.name = std::to_string(level),
                                             .members = {{"a", PropertyType::Class, Properties(), next},
                                                         {"b", PropertyType::Class, Properties(), next}}});
        }
        VERIFY_CONTAINS(bench.exported(tmxWith("<objectgroup class='0'/>"), "json"), "past the limit");
    }

    void whatCouldNotBeReadIsNotExported()
    {
        Bench bench;
        VERIFY_CONTAINS(bench.lua(tmxWith("<objectgroup><object template='gone.tx'/></objectgroup>")), "gone.tx");
        VERIFY_CONTAINS(bench.exported(tmxWith(cells("torn", "1")), "csv"), "layer \"torn\"");
        QVERIFY(std::filesystem::is_empty(bench.folder.path("out")));
    }

    void anImageThatTheEngineCannotLoadIsAWarning()
    {
        Bench bench;
        bench.lua(tmxWith("<imagelayer><image source='sky.aseprite'/></imagelayer>"));
        VERIFY_CONTAINS(bench.result->warnings.at(0).message, "LÖVE cannot load the image \"sky.aseprite\"");
    }

    void csvHasIdsWithinTheTilesetOrNames()
    {
        QCOMPARE(Bench().exported(tmxWith(sheet(5, namedTile(3, "wall")) + cells("g", "5,0,2147483654,8")), "csv"),
                 "0,-1\n-2147483647,wall\n");
    }

    void textStaysTextInCsv()
    {
        Bench bench;
        const std::string names =
            namedTile(0, "a,\"b\"") + namedTile(1, "=SUM(A1)") + namedTile(2, "@") + namedTile(3, "-5");
        QCOMPARE(bench.exported(tmxWith(sheet(1, names) + cells("g", "1,2,3,4")), "csv"),
                 "\"a,\"\"b\"\"\",'=SUM(A1)\n@,-5\n");
        QCOMPARE(bench.result->warnings.size(), 1U);
    }

    void eachLayerGetsAFileOfItsOwnBesideOut()
    {
        Bench bench;
        const std::string empty = "0,0,0,0";
        bench.exported(tmxWith(cells("../up", empty) + cells("A", empty) + cells("a", empty) + "<group name='G'>" +
                               cells("a", empty) + "</group>"),
                       "csv");
        QCOMPARE(bench.result->files,
                 (std::vector{bench.folder.path("out/m_.._up.csv"), bench.folder.path("out/m_A.csv"),
                              bench.folder.path("out/m_a_2.csv"), bench.folder.path("out/m_G_a.csv")}));
    }

    void theTablesOfAnInfiniteMapLineUpWithinALimit()
    {
        const auto withTilesAt = [](int first, int second) {
            const auto layer = [](int at) {
                return fmt::format("<layer><data encoding='csv'><chunk x='{0}' y='{0}' width='1' height='1'>1</chunk>"
                                   "</data></layer>",
                                   at);
            };
            return Bench().exported(
                tmxWith(sheet(1) + layer(first) + layer(second), "width='2' height='2' infinite='1'"), "csv");
        };
        QCOMPARE(withTilesAt(-3, -4), "-1,-1\n-1,0\n");
        VERIFY_CONTAINS(withTilesAt(0, 1'000'000), "past the limit");
    }

    void aBuiltInFormatKeepsItsSuffixFromALaterOne()
    {
        const Registration added = exporters().add({.name = "Mine", .suffix = ".lua"});
        QCOMPARE(orThrow(findExporter({}, "a.lua"))->name, "lua");
        QCOMPARE(orThrow(findExporter("mine", "a.lua"))->name, "Mine");
    }
};

SIGHTLINE_TEST(ExportFormatsTest)
#include "export_formats_test.moc"

#include "core/check/check_run.h"
#include "core/check/fixes.h"
#include "core/io/map_formats.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"

using namespace sightline;
using namespace sightline::test;

class RegistriesTest : public QObject {
    Q_OBJECT

    using Path = std::filesystem::path;

    static Map mapOfClass(std::string className)
    {
        Map map;
        map.grid = {.width = 4, .height = 4, .tileSize = {16, 16}};
        map.className = std::move(className);
        return map;
    }

    /// Holds a player, an object without a name, and one that lies outside the map.
    static Snapshot untidyLevel()
    {
        Map map = mapOfClass("");
        Layer& layer = map.layers.emplace_back();
        layer.id = map.takeLayerId();
        ObjectList& objects = layer.content.emplace<ObjectLayer>().objects;
        objects.append({.id = map.takeObjectId(), .name = "player", .size = {8, 8}});
        objects.append({.id = map.takeObjectId(), .size = {8, 8}});
        objects.append({.id = map.takeObjectId(), .name = "stray", .position = {900, 0}, .size = {8, 8}});
        return {map};
    }

    static std::vector<Finding> findingsIn(const Snapshot& state)
    {
        return checkMap(state.map, *state.project, *state.settings);
    }

    static CheckSteps findNameless(CheckRun&, Reporter report)
    {
        return {.object = [report](const PlacedLayer& placed, const Object& object) {
            if (object.name.empty())
                report({placed.layer, &object}, "it has no name", {.fix = "name-it"});
        }};
    }

    static Status nameIt(Snapshot& state, const Finding& finding, const Path&)
    {
        state.map.editObjects({finding.problem.object}, [](Object& object) { object.name = "thing"; });
        return {};
    }

    /// Stores only the map's class, after `mark`.
    static MapFormat classFormat(const std::string& suffix, const std::string& mark)
    {
        const auto read = [mark](const std::string& bytes, const Path&, const LoadOptions&) -> Result<Loaded<Map>> {
            return Loaded<Map>{mapOfClass(bytes.substr(mark.size()))};
        };
        const auto write = [mark](const Map& map, const Path&, const ByteSink& sink) {
            return sink(std::array<std::string_view, 2>{mark, map.className}).map([] {
                return Problems{{Severity::Warning, "only the class is kept"}};
            });
        };
        return {"class", {suffix}, [mark](std::string_view bytes) { return bytes.starts_with(mark); }, read, write};
    }

private slots:
    void anAddedCheckAndItsFixWorkUntilTheyAreTakenOut()
    {
        Registration check = checks().add({"nameless", Severity::Warning, findNameless});
        Registration fix = fixes().add({"name-it", "Name It", nameIt});
        Snapshot state = untidyLevel();
        const auto found = findingsIn(state);
        QCOMPARE(found.size(), 2U);
        QCOMPARE(found[0].problem.rule, "nameless");
        QCOMPARE(found[0].problem.message, "object 2: it has no name");
        QCOMPARE(found[1].problem.rule, "outside-map");
        QCOMPARE(captionOfFix(found[0].fix), "Name It");
        QCOMPARE(captionOfFix(found[1].fix), "Move It Inside");
        VERIFY_OK(applyFix(state, found[0], {}));
        QCOMPARE(findingsIn(state).size(), 1U);

        check.reset();
        fix.reset();
        state = untidyLevel();
        QCOMPARE(findingsIn(state).size(), 1U);
        QCOMPARE(captionOfFix("name-it"), "");
        QVERIFY(!applyFix(state, found[0], {}));
    }

    void anAddedFormatWorksUntilItIsTakenOut()
    {
        const ScratchFolder folder;
        Registration format = mapFormats().add(classFormat(".cls", "class="));
        QCOMPARE(writableMapSuffixes().back(), ".cls");
        QCOMPARE(saveMap(mapOfClass("Cave"), folder.path("a.CLS")).value().size(), 1U);
        QCOMPARE(folder.read("a.CLS"), "class=Cave");
        const Map loaded = loadMap(folder.path("a.CLS")).value().value;
        QCOMPARE(loaded.className, "Cave");
        QVERIFY(mapText(loaded, folder.path("a.tmx")).value().starts_with("<?xml"));

        format.reset();
        QCOMPARE(writableMapSuffixes().back(), ".js");
        QVERIFY(!loadMap(folder.path("a.CLS")));
        QVERIFY(!saveMap(loaded, folder.path("a.CLS")));
        QCOMPARE(folder.read("a.CLS"), "class=Cave");
    }

    void aFormatCanClaimItsOwnKindOfJson()
    {
        const ScratchFolder folder;
        const Registration format = mapFormats().add(classFormat(".json", "{class}"));
        const Path own = folder.write("own.json", "{class}Cave");
        const Map map = loadMap(own).value().value;
        QCOMPARE(mapText(map, own).value(), "{class}Cave");
        VERIFY_OK(saveMap(map, folder.path("tiled.json")));
        QVERIFY(loadedFormat(loadMap(folder.path("tiled.json")).value().value) == FileFormat::Json);
    }

    void aFileInAFormatThatOnlyReadsIsNeverOverwritten()
    {
        const ScratchFolder folder;
        const Registration format =
            mapFormats().add({.name = "class", .suffixes = {".cls"}, .read = classFormat(".cls", "").read});
        const Path file = folder.write("a.cls", "Cave");
        QCOMPARE(loadMap(file).value().value.className, "Cave");
        QVERIFY(!saveMap(mapOfClass("Hall"), file));
        QCOMPARE(folder.read("a.cls"), "Cave");
    }
};

SIGHTLINE_TEST(RegistriesTest)
#include "registries_test.moc"

#include "core/check/fixes.h"
#include "core/io/project_file.h"
#include "core/model/query.h"
#include "core/objects/rename.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"

using namespace sightline;
using namespace sightline::test;

class RenameAndCheckTest : public QObject {
    Q_OBJECT

    /// A map of the village's project, 160 pixels square with four tiles, that holds `objects` and then `layers`.
    static Snapshot villageWith(const QString& objects, const QString& layers = {})
    {
        const auto file = fixturePath("village/new.tmx");
        const QString text =
            R"(<map orientation="orthogonal" width="10" height="10" tilewidth="16" tileheight="16">
               <tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="t.png" width="32" height="32"/></tileset>
               <objectgroup id="1" name="things">)" +
            objects + "</objectgroup>" + layers + "</map>";
        return {.map = parseMap(text.toStdString(), file)->value, .project = loadProjectFor(file).value};
    }

    static QString named(const QStringList& names)
    {
        QString objects;
        for (int id = 0; const QString& name : names)
            objects += QString(R"(<object id="%1" name="%2" type="Guard"/>)").arg(QString::number(++id), name);
        return objects;
    }

    static QString guardWith(const QString& properties)
    {
        return R"(<object id="20" type="Guard"><properties>)" + properties + "</properties></object>";
    }

    static std::vector<Finding> findings(const Snapshot& state, std::size_t most = 100)
    {
        return checkMap(state.map, *state.project, *state.settings,
                        {.file = fixturePath("village/new.tmx"), .mostOfARule = most});
    }

private slots:
    void newNamesFollowTheText_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("count") << "^coin"
                               << "gem_{n}"
                               << "gem_1 gem_2";
        QTest::newRow("padded") << ""
                                << "{n:03}"
                                << "001 002 003";
        QTest::newRow("groups") << "_(\\d)?(.*)"
                                << "{2}-{1}-{0}"
                                << "-7-_7 é--_é";
        QTest::newRow("own") << "bat"
                             << "{class}.{name}.{id}"
                             << "Guard.bat.2";
        QTest::newRow("braces") << "bat"
                                << "{{n}} {x} { }"
                                << "{n} {x} { }";
    }
    void newNamesFollowTheText()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, text);
        const auto plan = planRename(villageWith(named({"coin_7", "bat", "coin_é"})).map,
                                     {.pattern = pattern.toStdString(), .text = text.toStdString()});
        VERIFY_OK(plan);
        QStringList names;
        for (const Renaming& entry : *plan)
            names << QString::fromStdString(entry.after);
        QTEST(names.join(' '), "expected");
    }

    void aWrongPatternSaysWhere_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<int>("column");
        QTest::newRow("unclosed") << "(a)é[(](b" << 8;
        QTest::newRow("unopened") << "(a))" << 4;
        QTest::newRow("set") << "ab[c" << 3;
        QTest::newRow("repeat") << "ab**" << 3;
        QTest::newRow("escape") << "abc\\" << 4;
        QTest::newRow("lookahead") << "a(?=b)" << 2;
    }
    void aWrongPatternSaysWhere()
    {
        QFETCH(QString, pattern);
        const auto plan = planRename({}, {.pattern = pattern.toStdString()});
        QVERIFY(!plan);
        QTEST(plan.error().column, "column");
    }

    void clashesAreMarkedButSwapsAreNot()
    {
        const Map map = villageWith(named({"a2", "a1", "a", "b3"})).map;
        RenamePlan swap = *planRename(map, {.pattern = "a", .text = "a{n}"});
        QCOMPARE(markClashes(map, swap), 0U);
        RenamePlan taken = *planRename(map, {.pattern = "a", .text = "b{n}"});
        QCOMPARE(markClashes(map, taken), 1U);
        QVERIFY(taken[2].clashes);
        RenamePlan same = *planRename(map, {.pattern = "a", .text = "c"});
        QCOMPARE(markClashes(map, same), 3U);
    }

    void theSuggestedTextKeepsANumberedName()
    {
        const Snapshot state = villageWith(named({"a{b}_1", "a{b}_7"}));
        const auto forecast = forecastRename(state.map, *state.project, {.text = numberingText("a{b}_1")});
        QCOMPARE(forecast->plan.at(1).after, "a{b}_2");
        QCOMPARE(forecast->changes, 1U);
    }

    void onlyUnambiguousMentionsAreUpdated()
    {
        Snapshot state = villageWith(named({"one", "twin", "twin", "Left"}) +
                                     guardWith(R"(<property name="a" value="one"/><property name="b" value="twin"/>
                                                  <property name="facing" propertytype="Facing" value="Left"/>)"));
        QCOMPARE(updateMentions(state.map, *state.project, *planRename(state.map, {.pattern = ".", .text = "x{n}"})),
                 1U);
        const Properties& held = state.map.findObject(ObjectId{20})->properties;
        QCOMPARE(valueText(held[0].value) + valueText(held[1].value) + valueText(held[2].value), "x1twinLeft");
    }

    void aSearchRanksNamesBeforeClassesAndValues()
    {
        const Map map =
            villageWith(R"(<object id="9"><properties><property name="p" value="guard"/></properties></object>)" +
                        named({"ÄNNA", "vanguard", "guard"}))
                .map;
        const auto ids = [&](std::string_view text) {
            std::string found;
            for (const FoundObject& hit : findObjects(map, Query(text), 4))
                found += std::to_string(number(hit.object->id));
            return found;
        };
        QCOMPARE(ids("GUARD"), "3219");
        QCOMPARE(ids("guard änna"), "1");
        QCOMPARE(ids("#2"), "2");
        QCOMPARE(ids("nobody"), "");
    }

    void eachRuleFindsItsFaultAndEachFixMendsIt_data()
    {
        QTest::addColumn<QString>("objects");
        QTest::addColumn<QString>("layers");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("fix");
        const auto row = [](const char* name, const QString& objects, const char* rule, const char* fix,
                            const QString& layers = {}) {
            QTest::newRow(name) << R"(<object id="30" name="player"/>)" + objects << layers << rule << fix;
        };
        const auto inPatrol = [](const QString& member) {
            return guardWith(R"(<property name="patrol" type="class" propertytype="Patrol"><properties>)" + member +
                             "</properties></property>");
        };
        row("link", guardWith(R"(<property name="to" type="object" value="99"/>)"), "broken-link", fixIds::clearLink);
        row("link in a class", inPatrol(R"(<property name="goal" type="int" value="99"/>)"), "broken-link",
            fixIds::clearLink);
        row("object id", R"(<object id="30"/>)", "duplicate-id", fixIds::giveNewId);
        row("layer id", {}, "duplicate-id", fixIds::giveNewId, R"(<objectgroup id="1"/>)");
        row("object gid", R"(<object id="2" gid="5" y="16" width="16" height="16"/>)", "unknown-gid",
            fixIds::deleteObject);
        row("cell gid", {}, "unknown-gid", fixIds::eraseTiles,
            R"(<layer id="2" width="3" height="1"><data encoding="csv">4,5,6</data></layer>)");
        row("file", guardWith(R"(<property name="f" type="file" value="gone.lua"/>)"), "missing-file", "");
        row("file from the folder above", guardWith(R"(<property name="f" type="file" value="village/chest.tx"/>)"),
            "misplaced-file", "");
        row("players", R"(<object id="2" name="player"/>)", "several-players", "");
        row("name", named({"a", "a", "b", "b"}) + guardWith(R"(<property name="to" value="a"/>)"), "repeated-name", "");
        row("outside", R"(<object id="2" x="-40" y="900" width="8" height="8"/>)", "outside-map", fixIds::moveInside);
        row("outside by offset", {}, "outside-map", fixIds::moveInside,
            R"(<objectgroup id="2" offsetx="500"><object id="2"/></objectgroup>)");
        row("class", R"(<object id="2" type="Elf"/><object id="3" type="Elf"/>)", "unknown-class", fixIds::addClass);
        row("class's use", {}, "unknown-class", fixIds::addClass, R"(<objectgroup id="2" class="Guard"/>)");
        row("convertible", guardWith(R"(<property name="health" value="7"/>)"), "wrong-type", fixIds::convertValue);
        row("not convertible", guardWith(R"(<property name="health" value="lots"/>)"), "wrong-type",
            fixIds::resetValue);
        row("enum", guardWith(R"(<property name="facing" propertytype="Facing" value="Up"/>)"), "wrong-type",
            fixIds::resetValue);
        row("unfit", guardWith(R"(<property name="n" type="int" value="1.5"/>)"), "wrong-type", fixIds::keepAsString);
        row("member", inPatrol(R"(<property name="speed" value="fast"/>)"), "wrong-type", "");
    }
    void eachRuleFindsItsFaultAndEachFixMendsIt()
    {
        QFETCH(QString, objects);
        QFETCH(QString, layers);
        Snapshot state = villageWith(objects, layers);
        const auto found = findings(state);
        QCOMPARE(found.size(), 1U);
        QTEST(QString::fromStdString(found[0].problem.rule), "rule");
        QTEST(QString::fromStdString(found[0].fix), "fix");
        VERIFY_OK(applyFix(state, found[0], {}));
        QCOMPARE(findings(state).size(), found[0].fix.empty() ? 1U : 0U);
    }

    void classesWithoutMembersOnlyCatchSlips()
    {
        Snapshot state = villageWith(R"(<object id="2" type="Elf"/><object id="3" type="Gaurd"/>)");
        for (CustomClass& declared : state.project.edit().classes)
            declared.members.clear();
        const auto found = findings(state);
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].subject, "Gaurd");
    }

    void aFileThatIsNowhereIsAnError()
    {
        const auto found = findings(villageWith(guardWith(R"(<property name="f" type="file" value="gone.lua"/>)")));
        QCOMPARE(found.at(0).problem.rule, "missing-file");
        QCOMPARE(found.at(0).problem.severity, Severity::Error);
    }

    void aSoundMapHasNoFindings()
    {
        for (const char* name : {"village/square.tmx", "village/cellar.tmj"})
            QCOMPARE(
                findings({.map = loadMap(fixturePath(name))->value, .project = loadProjectFor(fixturePath(name)).value})
                    .size(),
                0U);
    }

    void aFloodOfOneRuleIsCounted()
    {
        const auto found = findings(villageWith(QString(R"(<object id="1"/>)").repeated(11)), 3);
        QCOMPARE(found.size(), 4U);
        QVERIFY(found[3].problem.message.starts_with("7 more"));
    }
};

SIGHTLINE_TEST(RenameAndCheckTest)
#include "rename_and_check_test.moc"

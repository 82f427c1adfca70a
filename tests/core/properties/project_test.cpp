#include "core/io/project_file.h"
#include "core/model/typed_properties.h"
#include "core/properties/project_edits.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"

using namespace sightline;
using namespace sightline::test;

class ProjectTest : public QObject {
    Q_OBJECT

    struct Village {
        Village() { folder.copyFrom(fixturePath("village")); }

        [[nodiscard]] Project project() const { return loadProjectFor(folder.path("square.tmx")).value; }
        [[nodiscard]] Map map(std::string_view name) const { return loadMap(folder.path(name))->value; }
        [[nodiscard]] std::string text() const { return folder.read("village.tiled-project"); }

        ScratchFolder folder;
    };

    static constexpr std::string_view objectTypes =
        R"(<objecttypes><objecttype name="Bat" color="#102030"><property name="hp" type="int" default="3"/>
           </objecttype><objecttype name="Rat" color="#405060"/></objecttypes>)";

private slots:
    void readsClassesAndEnums()
    {
        const Village village;
        const Project project = village.project();
        QCOMPARE(project.folders, std::vector{village.folder.path("x").parent_path()});
        const CustomClass* guard = project.findObjectClass("Guard");
        QVERIFY(guard && !guard->isFor(ClassUse::Layer));
        QCOMPARE(toString(guard->color), "#e8a33d");
        QCOMPARE(std::get<Properties>(guard->members[2].value)[0].value, PropertyValue(2.0));
        QVERIFY(!project.findObjectClass("Patrol"));
        QCOMPARE(*project.findEnum("Senses"), (CustomEnum{3, "Senses", {"Sight", "Hearing", "Smell"}, true, true}));
    }

    void findsTheNearestProjectOrOneThatListsTheMap()
    {
        const ScratchFolder folder;
        const auto map = folder.write("game/maps/deep/a.tmx", "");
        folder.write("game/other/b.tiled-project", R"({"folders": ["."]})");
        const auto beside = folder.write("game/projects/a.tiled-project", R"({"folders": ["..\\maps"]})");
        QCOMPARE(findProjectFile(map), beside);
        const auto above = folder.write("game/G.TILED-PROJECT", "{}");
        QCOMPARE(findProjectFile(map), above);
        const auto types = folder.write("game/maps/ObjectTypes.xml", objectTypes);
        QCOMPARE(findProjectFile(map), types);
    }

    void aBrokenProjectIsAWarningAndIsNeverOverwritten()
    {
        const ScratchFolder folder;
        folder.write("p.tiled-project", "{\n  \"folders\": [oops]\n}");
        auto loaded = loadProjectFor(folder.path("a.tmx"));
        QCOMPARE(loaded.warnings.size(), 1U);
        QCOMPARE(loaded.warnings[0].line, 2);
        VERIFY_OK(addClass(loaded.value, "Coin"));
        QVERIFY(!saveProject(loaded.value, {}, folder.path("a.tmx")));
        QCOMPARE(folder.read("p.tiled-project"), "{\n  \"folders\": [oops]\n}");
    }

    void savingChangesOnlyWhatChanged()
    {
        const Village village;
        std::string expected = village.text();
        Project project = village.project();
        project.classes[0].members[1].value = std::int64_t{12};
        VERIFY_OK(saveProject(project, village.project(), village.folder.path("square.tmx")));
        expected.replace(expected.find("\"value\": 10"), 11, "\"value\": 12");
        QCOMPARE(village.text(), expected);
    }

    void aTypeThatComesBackReturnsToItsPlace()
    {
        const Village village;
        const std::string original = village.text();
        const Project opened = village.project();
        Project without = opened;
        removeType(without, opened.classes.front().id);
        VERIFY_OK(saveProject(without, opened, {}));
        VERIFY_OK(saveProject(opened, without, {}));
        QCOMPARE(village.project(), opened);
        QCOMPARE(village.text(), original);
    }

    void savingKeepsWhatAnotherProgramAddedMeanwhile()
    {
        const Village village;
        const Project opened = village.project();
        Project theirs = opened;
        VERIFY_OK(addEnum(theirs, "Mood"));
        VERIFY_OK(saveProject(theirs, opened, {}));
        Project ours = opened;
        VERIFY_OK(addClass(ours, "Coin"));
        removeType(ours, 1);
        VERIFY_OK(saveProject(ours, opened, {}));

        const Project both = village.project();
        QVERIFY(both.findEnum("Mood") && both.findObjectClass("Coin") && !both.findObjectClass("Guard"));
        QVERIFY(both.findEnum("Mood")->id != both.findObjectClass("Coin")->id);
    }

    void everyKindOfMemberSurvivesANewProjectFile()
    {
        const ScratchFolder folder;
        Project project;
        const Properties items{{"", PropertyType::Int, std::int64_t{1}}, {"", PropertyType::String, "<b>\"&\n🗝"}};
        project.classes.push_back({.id = 1,
                                   .name = "All",
                                   .members = {{"b", PropertyType::Bool, true},
                                               {"c", PropertyType::Color, "#80ff0000"},
                                               {"f", PropertyType::Float, 0.25},
                                               {"l", PropertyType::List, items},
                                               {"o", PropertyType::Object, ObjectId::None},
                                               {"p", PropertyType::File, FileRef("art/a.png", folder.path())}}});
        VERIFY_OK(saveProject(project, {}, folder.path("a.tmx")));
        QCOMPARE(loadProjectFor(folder.path("a.tmx")).value.classes, project.classes);
    }

    void objectTypesMoveIntoAProjectOnceEdited()
    {
        const ScratchFolder folder;
        folder.write("objecttypes.xml", objectTypes);
        const Project old = loadProjectFor(folder.path("a.tmx")).value;
        QCOMPARE(old.findObjectClass("Bat")->members[0].value, PropertyValue(std::int64_t{3}));
        Project project = old;
        project.classes[1].color = white;
        VERIFY_OK(saveProject(project, old, folder.path("a.tmx")));
        QCOMPARE(loadProjectFor(folder.path("a.tmx")).value.classes, project.classes);
        QCOMPARE(folder.read("objecttypes.xml"), std::string(objectTypes));
    }

    void aRemovedObjectTypeDoesNotComeBack()
    {
        const ScratchFolder folder;
        folder.write("types.xml", objectTypes);
        const auto file = folder.write("p.tiled-project", R"({"objectTypesFile": "types.xml"})");
        const Project old = loadProject(file)->value;
        Project project = old;
        removeType(project, old.findObjectClass("Bat")->id);
        VERIFY_OK(saveProject(project, old, {}));
        QCOMPARE(loadProject(file)->value.classes, project.classes);
    }

    void membersFromJsonGetTheirDeclaredTypes()
    {
        const Village village;
        const Map map = village.map("cellar.tmj");
        const Object& carl = *map.findObject(ObjectId{2});
        const Properties all = resolvedProperties(map, carl, village.project());
        QCOMPARE(std::get<Properties>(findProperty(all, "patrol")->value),
                 (Properties{{"goal", PropertyType::Object, ObjectId{1}}, {"speed", PropertyType::Float, 3.0}}));
        ObjectIds targets;
        forEachLink(carl.properties, village.project(),
                    [&](const std::string&, ObjectId id) { targets.push_back(id); });
        QCOMPARE(targets, ObjectIds{ObjectId{1}});
    }

    void renamingCarriesTheMapAlong()
    {
        const Village village;
        Map map = village.map("cellar.tmj");
        Project project = village.project();
        VERIFY_OK(renameMember(map, project, 4, "speed", "pace"));
        VERIFY_OK(renameType(map, project, 4, "Route"));
        VERIFY_OK(renameType(map, project, 1, "Watchman"));
        QVERIFY(!renameType(map, project, 1, "Facing"));

        const Object& carl = *map.findObject(ObjectId{2});
        QCOMPARE(carl.className, "Watchman");
        for (const Property& patrol : {carl.properties[0], project.classes[0].members[2]}) {
            QCOMPARE(patrol.customType, "Route");
            QVERIFY(findProperty(std::get<Properties>(patrol.value), "pace"));
        }
    }

    void changingAnEnumKeepsWhatPropertiesMean()
    {
        Project project = Village().project();
        Map map;
        map.properties = {{"s", PropertyType::Int, std::int64_t{5}, "Senses"}};
        VERIFY_OK(changeEnum(map, project, {3, "Senses", {"Sight", "Smell"}, true, true}, 1));
        QCOMPARE(map.properties[0].value, PropertyValue(std::int64_t{3}));
        VERIFY_OK(changeEnum(map, project, {3, "Senses", {"Eyes", "Smell"}, false, true}));
        QCOMPARE(map.properties[0], (Property{"s", PropertyType::String, "Eyes,Smell", "Senses"}));
        QCOMPARE(project.classes[0].members[3].value, PropertyValue("Eyes"));
        QVERIFY(!changeEnum(map, project, {3, "Senses", {"Eyes"}, false, true}, 1));
    }

    void aClassCannotBeMadeToContainItself()
    {
        Project project = Village().project();
        QVERIFY(!editMembers(project, 4, [](PropertyEditor& editor) -> Status {
            editor.add(blankProperty("next", PropertyType::Class, "Patrol"));
            return {};
        }));
        // A file may say so all the same.
        QVERIFY(findProperty(project.classes[1].members, "next"));
        QCOMPARE(resolvedProperties({}, Object{.className = "Guard"}, project).size(), 4U);
    }
};

SIGHTLINE_TEST(ProjectTest)
#include "project_test.moc"

#include "core/io/project_and_settings.h"
#include "core/model/resolve.h"
#include "core/model/typed_properties.h"
#include "core/properties/property_edits.h"
#include "sightline/level.h"
#include "tests/core/io/map_texts.h"
#include "tests/support/suite.h"

using namespace sightline;
using namespace sightline::test;

class InheritanceTest : public QObject {
    Q_OBJECT

    /// The template's `stats` has an `hp` of 50, the instance's a `speed` of 5, and the class's defaults are 10 and 1.
    struct Orc {
        std::filesystem::path file = fixturePath("faults/class-value-override/m.tmx");
        Map map = orThrow(loadMap(file)).value;
        Project project = loadProjectAndSettings(file).value.project;
        PropertyStep stats{.name = "stats", .type = PropertyType::Class, .customType = "Stats"};

        [[nodiscard]] const Object& object() const { return *map.findObject(ObjectId{1}); }
        [[nodiscard]] PropertyPath pathOf(const char* member) const
        {
            return {stats, {.name = member, .type = PropertyType::Int}};
        }

        /// The members as the Properties dock lists them.
        [[nodiscard]] std::string shown() const
        {
            const std::array holders{holderOf(map, object(), project)};
            std::string text;
            for (const PropertyRow& row : propertyRows(holders, {stats}, project, {}))
                text += row.step.name + "=" + valueText(row.value) + " ";
            return text;
        }

        void edit(const std::function<void(PropertyEditor&)>& change)
        {
            VERIFY_OK(editObjectProperties(map, {ObjectId{1}}, project, [&](PropertyEditor& editor) {
                change(editor);
                return Status();
            }));
        }
    };

private slots:
    void aClassValueReplacesTheInheritedOneWhole()
    {
        const Orc orc;
        QCOMPARE(orc.shown(), "hp=10 speed=5 ");
        const Entity entity = orThrow(Level::load(orc.file)).entity(ObjectId{1}).value_or(Entity());
        QCOMPARE(
            std::get<Properties>(entity.properties.at(0).value),
            (Properties{{"hp", PropertyType::Int, std::int64_t{10}}, {"speed", PropertyType::Int, std::int64_t{5}}}));
    }

    void changingOneMemberOfAnInheritedValueKeepsTheOthers()
    {
        Orc orc;
        orc.edit([&](PropertyEditor& editor) { editor.remove(orc.pathOf("speed")); });
        QVERIFY(orc.object().properties.empty());
        QCOMPARE(orc.shown(), "hp=50 speed=1 ");
        orc.edit([&](PropertyEditor& editor) { editor.set(orc.pathOf("speed"), std::int64_t{7}); });
        QCOMPARE(orc.shown(), "hp=50 speed=7 ");
        orc.edit([&](PropertyEditor& editor) { editor.remove(orc.pathOf("speed")); });
        QVERIFY(orc.object().properties.empty());
    }

    void anInstanceTakesItsClassFromTheTemplatesTile()
    {
        const Map map = orThrow(loadMap(fixturePath("faults/instance-class-from-tile/m.tmx"))).value;
        const Object& instance = *map.findObject(ObjectId{1});
        QCOMPARE(classOf(map, instance), "Coin");

        Project project;
        for (const char* name : {"Gem", "Coin"}) {
            CustomClass& type = project.classes.emplace_back();
            type.name = name;
            type.members = {blankProperty(name, PropertyType::Int)};
        }
        QCOMPARE(holderOf(map, instance, project).ofClass, &project.classes[1].members);
        QCOMPARE(resolvedProperties(map, instance, project).at(0).name, "Coin");
    }
};

SIGHTLINE_TEST(InheritanceTest)
#include "inheritance_test.moc"

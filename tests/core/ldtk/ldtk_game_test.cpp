#include "core/io/project_file.h"
#include "core/ldtk/value_roles.h"
#include "tests/core/ldtk/imported_sketch.h"

using namespace sightline;
using namespace sightline::test;

class LdtkGameTest : public QObject {
    Q_OBJECT

    using Sketch = LdtkSketch;

    static QString field(const QString& name, const QString& type, const QString& value)
    {
        return QString("{'__identifier': '%1', '__type': '%2', '__value': %3}").arg(name, type, value);
    }

    static QJsonObject linked(int def, const QString& iid, const QString& name, const QString& target)
    {
        return Sketch::entity(def, 0, 0,
                              QString("'iid': '%1', 'fieldInstances': [%2]")
                                  .arg(iid, field(name, "EntityRef", "{'entityIid': '" + target + "'}")));
    }

    static const Properties& membersOf(const Properties& properties, const char* name)
    {
        return std::get<Properties>(findProperty(properties, name)->value);
    }

    /// A letter for each value of each IntGrid: solid, one-way, ladder, water or `.` for open.
    static std::string rolesIn(const Sketch& sketch)
    {
        std::string letters;
        for (const auto& layer : ldtk::guessValueRoles(ldtk::parseSource(sketch.text(), "a.ldtk").value())) {
            for (const auto& value : layer.second)
                letters += "SOLW."[static_cast<int>(value.second)];
        }
        return letters;
    }

    static void defineGrid(Sketch& sketch, int uid, const QString& name, const QString& values)
    {
        QStringList listed;
        for (const QString& value : values.split(' '))
            listed << "{'identifier': '" + value + "'}";
        sketch.defineLayer(uid, name, "IntGrid", "'intGridValues': [" + listed.join(',') + "]");
    }

private slots:
    void entitiesHangFromTheirPivotsAndShowTheirTiles()
    {
        Sketch sketch;
        sketch.tilesets << withMembers(
            {}, "'uid': 9, 'identifier': 'Icons', 'embedAtlas': 'LdtkIcons', 'tileGridSize': 16");
        sketch.defineLayer(2, "Things", "Entities");
        sketch.defineEntity(3, "Lamp", "'renderMode': 'Ellipse'");
        sketch.defineEntity(4, "Tree", "'tileRenderMode': 'FitInside'");
        sketch.defineEntity(5, "Chest");
        const QString tile = "'__tile': {'tilesetUid': %1, 'x': 8, 'y': 0, 'w': 8, 'h': %2}";
        sketch.addLevel("Cave", {Sketch::things(2, {Sketch::entity(3, 10, 20, "'__pivot': [0.5, 1], 'width': 8"),
                                                    Sketch::entity(4, 2, 3, tile.arg(1).arg(8)),
                                                    Sketch::entity(4, 2, 3, tile.arg(1).arg(16)),
                                                    Sketch::entity(5, 0, 0, tile.arg(9).arg(16))})});
        const Map map = ImportedSketch(sketch).map();
        const ObjectList& objects = map.layers[0].as<ObjectLayer>()->objects;
        QVERIFY(objects[0].position == (Point{6, 14}));
        QVERIFY(objects[0].shape == Shape::Ellipse);
        QVERIFY(objects[1].position == (Point{2, 9}));
        QCOMPARE(objects[1].gid, 2U);
        const Tileset& fitted = *tileOf(map, objects[2]).value().owner->tileset;
        QVERIFY(fitted.fillMode == FillMode::PreserveAspectFit);
        QVERIFY(fitted.pictureOf(0).value().part == (PixelRect{8, 0, 8, 16}));
        QCOMPARE(tileOf(map, objects[3]).value().owner->tileset->name, "Badges");
    }

    void fieldsOfEveryTypeBecomeProperties()
    {
        Sketch sketch;
        sketch.defs = withMembers({}, "'enums': [{'identifier': 'Item', 'values': [{'id': 'Axe'}, {'id': 'Bow'}]}], "
                                      "'levelFields': [{'uid': 8, 'identifier': 'dark', '__type': 'Bool'}]");
        sketch.defineLayer(2, "Things", "Entities");
        sketch.defineEntity(3, "Item",
                            "'fieldDefs': [{'uid': 4, 'identifier': 'tint', '__type': 'Color', 'defaultOverride': "
                            "{'params': [255]}}, {'uid': 5, 'identifier': 'kind', '__type': 'LocalEnum.Item'}]");
        const QStringList fields{field("life", "Int", "3"),
                                 field("speed", "Float", "2"),
                                 field("says", "Multilines", "'<a> & \\n b'"),
                                 field("kind", "LocalEnum.Item", "'Bow'"),
                                 field("art", "FilePath", "'sheet.png'"),
                                 field("none", "String", "null"),
                                 field("face", "Tile", "{'tilesetUid': 1, 'x': 8, 'y': 0, 'w': 8, 'h': 8}"),
                                 field("way", "Array<Point>", "[null, {'cx': 2, 'cy': 1}]")};
        sketch.addLevel("Cave",
                        {Sketch::things(2, {Sketch::entity(3, 0, 0, "'fieldInstances': [" + fields.join(',') + "]")})},
                        "'fieldInstances': [" + field("dark", "Bool", "true") + "]");
        const ImportedSketch game(sketch);
        const Map map = game.map();
        const Properties& own = *map.findObject(ObjectId{1})->properties;
        QCOMPARE(propertyOr(own, "life", 0), 3);
        QVERIFY(findProperty(own, "speed")->type == PropertyType::Float);
        QCOMPARE(propertyOr(own, "says", ""), "<a> & \n b");
        QCOMPARE(findProperty(own, "kind")->customType, "Item");
        QCOMPARE(propertyOr(own, "art", FileRef()).text(), "../../sheet.png");
        QVERIFY(!findProperty(own, "none"));
        QCOMPARE(propertyOr(membersOf(own, "face"), "tileset", ""), "Sheet");
        QCOMPARE(propertyOr(std::get<Properties>(membersOf(own, "way").at(1).value), "cx", 0), 2);
        QVERIFY(propertyOr(*map.properties, "dark", false));

        const Loaded<Project> project = loadProjectFor(game.level("Cave"));
        QVERIFY(project.warnings.empty());
        QVERIFY(project.value.findClass(map.className, ClassUse::Map));
        QCOMPARE(project.value.findEnum("Item")->values.size(), 2U);
        QCOMPARE(propertyOr(project.value.findObjectClass("Item")->members, "tint", ""), "#0000ff");
        QCOMPARE(propertyOr(project.value.findObjectClass("Item")->members, "kind", ""), "Axe");
    }

    void referencesBecomeLinksAndDoors()
    {
        Sketch sketch;
        sketch.defineLayer(2, "Things", "Entities");
        sketch.defineEntity(3, "Hatch");
        sketch.defineEntity(4, "Lever");
        sketch.defineEntity(5, "Guard");
        sketch.addLevel("Cave", {Sketch::things(2, {linked(3, "a", "to", "e"), linked(4, "b", "target", "e"),
                                                    linked(5, "c", "watches", "b")})});
        sketch.addLevel("Attic", {Sketch::things(2, {linked(5, "d", "watches", "gone"), linked(3, "e", "to", "a")})});
        const ImportedSketch game(sketch);
        const std::vector<DoorRule> doors = game.settings().doors.value();
        QVERIFY(doors == (std::vector{DoorRule{
                             .map = "to.map", .arrivalId = "to.object", .only = Selector{.classes = {"Hatch"}}}}));
        const Map map = game.map();
        const Properties& far = membersOf(*map.findObject(ObjectId{2})->properties, "target");
        QCOMPARE(propertyOr(far, "map", ""), "Attic.tmx");
        QCOMPARE(propertyOr(far, "object", 0), 2);
        QVERIFY(propertyOr(*map.findObject(ObjectId{3})->properties, "watches", ObjectId::None) == ObjectId{2});
        QVERIFY(game.reports("\"watches\" refers to an entity that is not there"));
    }

    void valuesAreJudgedByTheirNames()
    {
        Sketch sketch;
        defineGrid(sketch, 2, "Plan", "granite Ladder deep_water bg_wall oneWay lava wall floor");
        defineGrid(sketch, 3, "Background", "wall");
        sketch.addLevel("Cave", {});
        QCOMPARE(rolesIn(sketch), "SLW.O.S..");
        defineGrid(sketch, 4, "Collisions", "moss");
        QCOMPARE(rolesIn(sketch), ".LW.O.S..S");

        const ImportedSketch game(sketch);
        const SolidSettings solid = game.settings().solid.value();
        QVERIFY(solid.tiles == (TileIds{{"Plan values", {6}}, {"Collisions values", {0}}}));
        QVERIFY(solid.ladders.tiles == (TileIds{{"Plan values", {1}}}));
        QVERIFY(game.reports("Water in the layer \"Plan\": 3 (deep_water)."));
    }

    void laddersOrEntitiesOnFloorsMakeAPlatformer()
    {
        const auto isPlatformer = [](const QString& rows) {
            Sketch sketch;
            sketch.defineLayer(2, "Things", "Entities");
            sketch.defineEntity(3, "Sheep");
            defineGrid(sketch, 4, "Plan", "rock ladder");
            QJsonArray flock;
            for (int column = 0; column < 4; ++column)
                flock << Sketch::entity(3, 8 * column, 8, "'height': 8");
            sketch.addLevel("Cave", {Sketch::things(2, flock), Sketch::values(4, rows)});
            return ImportedSketch(sketch).settings().movement.model == MovementModel::Platformer;
        };
        QVERIFY(isPlatformer("..../..../1111"));
        QVERIFY(isPlatformer("1..2/..../...."));
        QVERIFY(!isPlatformer("1111/..../1111"));
    }

    void theGroundThatEntitiesStandInIsNoWall()
    {
        Sketch sketch;
        sketch.defineLayer(2, "Things", "Entities");
        sketch.defineEntity(3, "Sheep");
        defineGrid(sketch, 4, "Land", "grass rock");
        sketch.addLevel("Cave", {Sketch::things(2, {Sketch::entity(3, 0, 0), Sketch::entity(3, 8, 0)}),
                                 Sketch::values(4, "11../2222/....")});
        QCOMPARE(rolesIn(sketch), ".S");
        sketch.levels = {};
        sketch.addLevel("Cave", {Sketch::values(4, "1222/2222/2221")});
        QCOMPARE(rolesIn(sketch), "S.");
    }
};

SIGHTLINE_TEST(LdtkGameTest)
#include "ldtk_game_test.moc"

#include "core/play/entity_factory.h"
#include "core/play/player_and_zones.h"
#include "tests/support/level_sketch.h"
#include "tests/support/suite.h"

using namespace sightline;
using namespace sightline::test;

class EntitiesTest : public QObject {
    Q_OBJECT

    struct Coin : Entity {
        int worth = 1;
    };

private slots:
    void aGameGetsCopiesOfItsOwnPrototypes()
    {
        Coin prototype;
        prototype.worth = 5;
        EntityFactory factory;
        factory.registerType("Coin", prototype);
        const Entities made = instantiate(factory, sketchLevel({"aP.b"}));

        QCOMPARE(made.all.size(), 3U);
        const auto* last = dynamic_cast<const Coin*>(made.all[2].get());
        QVERIFY(last);
        QCOMPARE(last->worth, 5);
        QCOMPARE(last->name, "b");
        QCOMPARE(last->position, (Point{52, 4}));
        QCOMPARE(last->size, (Size{8, 8}));
        QCOMPARE(made.player, made.all[1].get());
        QVERIFY(!dynamic_cast<const Coin*>(made.player));
    }

    void anUnknownTypeIsAnErrorAndTheRestGoOn()
    {
        Map map = sketchLevel({"P..."});
        const ObjectId bat = addThing(map, "bat", "Enemy", {});
        map.editObjects({bat}, [](Object& object) { object.gid = 3; });
        addThing(map, "gem", "Coin", {});
        QCOMPARE(instantiate({}, map).all.size(), 3U);

        const Project project{
            .classes = {{.name = "Coin", .members = {{"worth", PropertyType::Int, std::int64_t{2}}}}}};
        const Entities made = instantiate(factoryOf(project), map, {}, project);
        QCOMPARE(made.all.size(), 2U);
        QCOMPARE(valueText(made.all[1]->properties.at(0).value), "2");
        QCOMPARE(made.errors.size(), 1U);
        QCOMPARE(made.errors[0].id, bat);
        QCOMPARE(made.errors[0].gid, 3U);
        QCOMPARE(made.errors[0].type, "Enemy");
    }

    void thePlayerIsTheLastWithTheBestClaim()
    {
        Map map = sketchLevel({"a"});
        QCOMPARE(PlayerAndZones(map, {}).player(), ObjectId::None);
        const ObjectId byClass = addThing(map, "", "PLAYER", {});
        QCOMPARE(PlayerAndZones(map, {}).player(), byClass);
        const ObjectId named = addThing(map, "player", "", {});
        addThing(map, "Player", "", {});
        QCOMPARE(PlayerAndZones(map, {}).player(), named);
        QVERIFY(PlayerAndZones(map, {}).warnings().empty());
        const ObjectId again = addThing(map, "player", "", {});
        QCOMPARE(PlayerAndZones(map, {}).player(), again);
        QCOMPARE(PlayerAndZones(map, {}).warnings().at(0).rule, "several-players");
    }

    void anyObjectCanBeMadeThePlayer()
    {
        Map map = sketchLevel({"Paab"});
        addThing(map, "", "", {});
        map.forEachObject([&](const Layer&, const Object& object) {
            QCOMPARE(PlayerAndZones(map, withPlayer(map, {}, object.id)).player(), object.id);
        });
        QCOMPARE(withPlayer(map, {}, idNamed(map, "b")), PlayerSettings{.name = "b"});
    }

    void theCastFollowsEdits()
    {
        Map map = sketchLevel({"Pab"});
        PlayerAndZones playerAndZones(map, {});
        const auto edit = [&](ObjectId id, const std::function<void(Object&)>& change) {
            const Map before = map;
            map.editObjects({id}, change);
            playerAndZones.update(map, {}, compare(before, map));
        };
        const ObjectId first = idNamed(map, "player");
        const ObjectId other = idNamed(map, "b");
        edit(other, [](Object& object) { object.name = "player"; });
        QCOMPARE(playerAndZones.player(), other);
        edit(other, [](Object& object) { object = {.id = object.id, .className = "CameraZone"}; });
        QCOMPARE(playerAndZones.player(), first);
        QCOMPARE(playerAndZones.cameraZones(), ObjectIds{other});
    }
};

SIGHTLINE_TEST(EntitiesTest)
#include "entities_test.moc"

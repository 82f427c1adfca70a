#include "core/objects/object_groups.h"
#include "tests/core/objects/object_maps.h"

#include <random>

using namespace sightline;
using namespace sightline::test;

class ObjectGroupsTest : public QObject {
    Q_OBJECT

    static std::vector<ObjectGroup> groupsIn(const Map& map, ObjectGroups& groups)
    {
        return groups.of(map, map.layers.front().id, *map.layers.front().as<ObjectLayer>());
    }

    static std::string summaryOf(const std::vector<ObjectGroup>& groups)
    {
        std::string text;
        for (const ObjectGroup& group : groups) {
            text += (text.empty() ? "" : ", ") + group.title + ":";
            for (const ObjectGroup::Member& member : group.members)
                text += " " + std::to_string(number(member.id));
        }
        return text;
    }

private slots:
    void aRenamedObjectJoinsTheGroupOfItsNewName()
    {
        const Map before =
            mapWith({boxAt("door", 0, 0), boxAt("coin_1", 0, 0), boxAt("key", 0, 0), boxAt("coin 7", 0, 0)});
        ObjectGroups groups;
        QCOMPARE(summaryOf(groupsIn(before, groups)), "door: 1, coin: 2 4, key: 3");

        Map after = before;
        after.editObjects(idsOf({1}), [](Object& object) { object.name = "key2"; });
        QVERIFY(groups.follow(after, compare(before, after)));
        QCOMPARE(summaryOf(groupsIn(after, groups)), "key: 1 3, coin: 2 4");

        Map moved = after;
        moved.editObjects(idsOf({1}), [](Object& object) { object.position.x += 16; });
        QVERIFY(!groups.follow(moved, compare(after, moved)));
    }

    void keptGroupsEqualFreshOnesAfterAnyEdits()
    {
        const std::array<std::string, 6> words{"", "coin", "coin_2", "key 1", "7", "door"};
        std::seed_seq seed{18};
        std::mt19937 random(seed);
        Map map = mapWith(std::vector<Object>(60, boxAt("coin", 0, 0)));
        ObjectGroups kept;
        for (int step = 0; step < 500; ++step) {
            const Map before = map;
            ObjectIds ids;
            const unsigned oneIn = step % 10 == 0 ? 2 : 30;
            map.forEachObject([&](const Layer&, const Object& object) {
                if (random() % oneIn == 0)
                    ids.push_back(object.id);
            });
            std::ranges::sort(ids);
            map.editObjects(ids, [&](Object& object) {
                (random() % 3 == 0 ? object.className : object.name) = words.at(random() % words.size());
                object.shape = random() % 2 == 0 ? Shape::Ellipse : Shape::Point;
            });
            ObjectList& objects = map.layers.front().as<ObjectLayer>()->objects;
            if (step % 7 == 0)
                objects.insert(random() % objects.size(), {.id = map.takeObjectId()});
            if (step % 11 == 0)
                objects.take({objects[random() % objects.size()].id});
            if (step % 13 == 0)
                objects.append(objects.take({objects[0].id}).front());
            kept.follow(map, compare(before, map));
            ObjectGroups fresh;
            QVERIFY(groupsIn(map, kept) == groupsIn(map, fresh));
        }
    }
};

SIGHTLINE_TEST(ObjectGroupsTest)
#include "object_groups_test.moc"

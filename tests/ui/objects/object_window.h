#pragma once

#include "core/io/map_file.h"
#include "tests/core/objects/object_maps.h"
#include "tests/ui/window_fixture.h"

#include <QListView>

namespace sightline::test {

inline constexpr std::string_view objectLevel = R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="24" height="20" tilewidth="16" tileheight="16" nextlayerid="3" nextobjectid="5">
 <tileset firstgid="1" source="items.tsx"/>
 <objectgroup id="1" name="back"/>
 <objectgroup id="2" name="things" draworder="index">
  <object id="1" name="lever" x="32" y="32" width="16" height="16"/>
  <object id="2" name="door" type="Door" x="128" y="48" width="32" height="64"/>
  <object id="3" name="key_1" gid="2" x="256" y="80" width="16" height="16"/>
  <object id="4" name="player" x="16" y="288" width="16" height="16"/>
 </objectgroup>
</map>
)";

inline constexpr std::string_view itemTiles = R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset name="items" tilewidth="16" tileheight="16" tilecount="2" columns="2">
 <image source="items.png" width="32" height="16"/>
 <tile id="0" type="Coin"/>
</tileset>
)";

inline constexpr std::string_view emptyLevel =
    R"({"type": "map", "version": "1.10", "orientation": "orthogonal", "width": 24,
 "height": 20, "tilewidth": 16, "tileheight": 16, "nextlayerid": 1, "nextobjectid": 1, "layers": [], "tilesets": []})";

/// The window with `objectLevel` open.
class ObjectWindow : public WindowFixture {
public:
    ObjectWindow()
    {
        QImage tiles(32, 16, QImage::Format_RGB32);
        tiles.fill(Qt::yellow);
        tiles.save(ui::toQt(folder.path("items.png")));
        folder.write("items.tsx", itemTiles);
        openText(objectLevel);
    }

    [[nodiscard]] std::string place(int id) const { return placeOf(map(), id); }
    [[nodiscard]] std::string selected() const { return namesIn(map(), editor().selection()); }

    /// Takes back exactly this many steps, and says whether that leaves the map as it was opened.
    [[nodiscard]] bool undoes(int steps) const
    {
        for (int step = 0; step < steps; ++step) {
            if (!current().document().canUndo())
                return false;
            keys("Ctrl+Z");
        }
        return !current().document().isModified();
    }

    [[nodiscard]] bool clickEntry(const QString& title) const
    {
        auto* list = dock("palette")->findChild<QListView*>();
        QModelIndexList found;
        const bool listed = QTest::qWaitFor([&] {
            found = list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, title, 1, Qt::MatchExactly);
            return !found.isEmpty();
        });
        if (listed) {
            list->scrollTo(found[0]);
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(found[0]).center());
        }
        return listed;
    }

    /// Saves, and gives the map that the file then holds.
    [[nodiscard]] Map saveAndRead()
    {
        keys("Ctrl+S");
        settle();
        return loadMap(current().file()).value().value;
    }
};

} // namespace sightline::test

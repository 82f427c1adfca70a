#include "core/io/settings_file.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"

using namespace sightline;

class SettingsSlipsTest : public QObject {
    Q_OBJECT

private slots:
    void theNearestKeyIsNamed_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* keys, const char* key, const char* meant) {
            QTest::newRow(key) << keys << QString("%1 is ignored; did you mean %2?").arg(key, meant);
        };
        row(R"("movement": {"jumpHieght": 9})", "movement.jumpHieght", "movement.jumpHeight");
        row(R"("movment": {"speed": 9})", "movment", "movement");
        row(R"("map": {})", "map", "maps");
        row(R"("view": {"widht": 9})", "view.widht", "view.width");
        row(R"("solid": {"oneWay": {"layer": []}})", "solid.oneWay.layer", "solid.oneWay.layers");
        row(R"("screens": [{"width": 4, "height": 3, "nmae": "a"}])", "screens[0].nmae", "screens[0].name");
        row(R"("gravity": 9)", "gravity", "movement.gravity");
        row(R"("player": {"speed": 9})", "player.speed", "movement.speed");
        row(R"("jumpHieght": 2)", "jumpHieght", "movement.jumpHeight");
        row(R"("player": {"jumpHieght": 2})", "player.jumpHieght", "movement.jumpHeight");
        row(R"("gravtiy": 2)", "gravtiy", "movement.gravity");

        row(R"("maps": {"b.tmx": {"camera": {"zom": 2}}})", R"(maps["b.tmx"].camera.zom)", "camera.zoom");
        row(R"("maps": {"twon1.tmx": {}})", R"(maps["twon1.tmx"])", R"(maps["town1.tmx"])");
        QTest::newRow("other words") << R"("seed": 1, "rooms": [], "something": 1, "mapHeight": 3)"
                                     << "";
        QTest::newRow("the game's own") << R"("name": "a", "id": 1, "mine": {"sped": 1}, "$schema": "", )"
                                           R"("view": {"dpi": 2}, "maps": {"town2.tmx": {}, "town1.tmj": {}})"
                                        << "";
    }
    void theNearestKeyIsNamed()
    {
        QFETCH(QString, keys);
        QFETCH(QString, said);
        const test::ScratchFolder folder;
        folder.write("sightline.json", R"({"version": 1, )" + keys.toStdString() + "}");
        const Problems warnings = loadSettings(folder.path("town1.tmx")).value().warnings;
        QStringList messages;
        for (const Problem& warning : warnings)
            messages << QString::fromStdString(warning.message);
        QCOMPARE(messages.join('\n'), said);
    }

    void aNeededKeyThatIsMisspeltIsNamedInTheError()
    {
        const auto errorOf = [](const char* text) { return parseSettings(text, "a.tmx", "s.json").error().message; };
        QVERIFY(errorOf(R"({"verison": 1})").ends_with("verison is ignored; did you mean version?"));
        QVERIFY(errorOf(R"({"version": 1, "camera": {"room": {"width": 1, "heigth": 1}}})")
                    .ends_with("camera.room.heigth is ignored; did you mean camera.room.height?"));
    }
};

SIGHTLINE_TEST(SettingsSlipsTest)
#include "settings_slips_test.moc"

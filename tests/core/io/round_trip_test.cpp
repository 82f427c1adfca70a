#include "core/store/document.h"
#include "tests/core/io/map_texts.h"
#include "tests/support/random_map.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

using namespace sightline;
using namespace sightline::test;
namespace fs = std::filesystem;

/// Each test runs over fixed seeds. SIGHTLINE_SEEDS asks for more of them.
class RoundTripTest : public QObject {
    Q_OBJECT

    static unsigned seeds(unsigned usual)
    {
        const int asked = qEnvironmentVariableIntValue("SIGHTLINE_SEEDS");
        return asked > 0 ? static_cast<unsigned>(asked) : usual;
    }

    /// The map as a new file without the loaded bytes: equal maps give equal texts, and unequal ones show how.
    static std::string afresh(Map map, const fs::path& file)
    {
        map.source = {};
        return written(map, fs::path(file).replace_extension(".tmx"));
    }

    static void compareTexts(const std::string& got, const std::string& wanted, const std::string& context)
    {
        const auto at = static_cast<std::size_t>(std::ranges::mismatch(got, wanted).in1 - got.begin());
        const std::size_t from = at > 150 ? at - 150 : 0;
        QVERIFY2(
            got == wanted,
            (context + "\n--- got\n" + got.substr(from, 300) + "\n--- wanted\n" + wanted.substr(from, 300)).c_str());
    }

    /// Edits the loaded map, checks what a save gives, and then that undoing it all restores the bytes.
    static void editAndReload(const std::string& text, const fs::path& file, unsigned seed,
                              const std::function<void(Map&)>& forget = {})
    {
        Dice dice(seed);
        Document document({parsed(text, file).value});
        for (int edits = dice.between(1, 8); edits > 0; --edits) {
            VERIFY_OK(document.edit("Edit", [&](Map& map) {
                editAtRandom(dice, map, file.parent_path());
                return Status();
            }));
        }
        const std::string context = file.string() + ", seed " + std::to_string(seed);
        Map wanted = document.map();
        const auto reloaded = parseMap(written(wanted, file), file, {.followReferences = false});
        QVERIFY2(reloaded.has_value(), reloaded ? "" : (context + describe(reloaded.error())).c_str());
        Map got = reloaded->value;
        if (forget) {
            forget(got);
            forget(wanted);
        }
        compareTexts(afresh(got, file), afresh(wanted, file), context);
        QVERIFY2(forget || got == wanted, context.c_str());

        while (document.canUndo())
            document.undo();
        compareTexts(written(document.map(), file), text, context);
    }

private slots:
    void anyMapSurvivesEachFormat()
    {
        for (unsigned seed = 0; seed < seeds(60) && !QTest::currentTestFailed(); ++seed) {
            Dice dice(seed);
            const Map original = randomMap(dice, "/maps");
            Map map = original;
            for (const char* file : {"/maps/a.tmx", "/maps/a.tmj", "/maps/a.js", "/maps/a.json", "/maps/a.tmx"}) {
                map = parsed(written(map, file), file).value;
                compareTexts(afresh(map, file), afresh(original, file), file + std::to_string(seed));
                QVERIFY(map == original);
            }
        }
    }

    void editsSavedAndReloadedEqualTheMapInMemory_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QString>("layout");
        for (const char* suffix : {"tmx", "tmj"}) {
            QTest::addRow("%s", suffix) << suffix << "";
            QTest::addRow("%s with CRLF", suffix) << suffix << "crlf";
        }
        QTest::newRow("json on one line") << "json"
                                          << "minified";
    }

    void editsSavedAndReloadedEqualTheMapInMemory()
    {
        QFETCH(QString, suffix);
        QFETCH(QString, layout);
        const fs::path file = "/maps/a." + suffix.toStdString();
        for (unsigned seed = 0; seed < seeds(60) && !QTest::currentTestFailed(); ++seed) {
            Dice dice(seed);
            std::string text = written(randomMap(dice, "/maps"), file);
            if (layout == "crlf")
                text = QString::fromStdString(text).replace("\n", "\r\n").toStdString();
            else if (layout == "minified")
                text = QJsonDocument::fromJson(QByteArray::fromStdString(text))
                           .toJson(QJsonDocument::Compact)
                           .toStdString();
            editAndReload(text, file, seed);
        }
    }

    void editsSurviveInEveryDialect()
    {
        // Old dialects have no place for some ids and counters. That of 2013 has none for custom types either.
        const auto forget = [](Map& map) {
            map.nextLayerId = map.nextObjectId = 1;
            ObjectIds all;
            map.forEachObject([&](const Layer&, const Object& object) { all.push_back(object.id); });
            std::ranges::sort(all);
            map.editObjects(all, [](Object& object) { object.id = ObjectId::None, object.storedId.reset(); });
            map.editEachLayer([](Layer& layer) { layer.id = LayerId::None, layer.storedId.reset(); });
        };
        int maps = 0;
        for (const auto& entry : fs::recursive_directory_iterator(fixturePath("cases"))) {
            const std::string name = entry.path().filename().string();
            const std::string folder = entry.path().parent_path().filename().string();
            if (!name.starts_with("map.") || folder == "json-2013" || folder == "json-unsized-tile-object" ||
                folder == "layer-inflates-too-far")
                continue;
            const std::string text = readFile(entry.path()).value();
            if (!parseMap(text, entry.path(), {.followReferences = false}))
                continue;
            ++maps;
            for (unsigned seed = 0; seed < seeds(60) / 10 && !QTest::currentTestFailed(); ++seed)
                editAndReload(text, entry.path(), seed + 100 * static_cast<unsigned>(maps), forget);
        }
        QVERIFY(maps > 35);
    }
};

SIGHTLINE_TEST(RoundTripTest)
#include "round_trip_test.moc"

#include "tests/cli/program.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace sightline::test;

class AsTiledWritesTest : public QObject {
    Q_OBJECT

    /// A copy of a folder of `fixtures/faults`.
    struct Fault : ScratchFolder {
        explicit Fault(const std::string& name) { copyFrom(fixturePath("faults/" + name)); }

        /// The arguments have spaces between them. The test fails unless the command succeeds without a word of
        /// warning.
        void run(const QString& arguments) const
        {
            const Reply reply = runSightline(path(), arguments.split(' '));
            QCOMPARE(reply.err, "");
            QCOMPARE(reply.status, 0);
        }
        [[nodiscard]] QString text(std::string_view name) const { return QString::fromStdString(read(name)); }
        [[nodiscard]] QJsonDocument json(std::string_view name) const
        {
            return QJsonDocument::fromJson(QByteArray::fromStdString(read(name)));
        }
        [[nodiscard]] QJsonValue firstEntity(const QString& map) const
        {
            return runSightline(path(), {"entities", map, "--json"}).json().value("entities")[0];
        }
    };

private slots:
    void aConversionNamesAVersionOfTiled()
    {
        const Fault fault("no-tiledversion");
        fault.run("convert m.tmx a.tmj");
        fault.run("convert a.tmj b.tmx");
        QCOMPARE(fault.json("a.tmj").object().keys().join(' '),
                 "compressionlevel height infinite layers nextlayerid nextobjectid orientation renderorder "
                 "tiledversion tileheight tilesets tilewidth type version width");
        QVERIFY(fault.text("b.tmx").contains(R"(<map version="1.10" tiledversion="1.11.2" )"));
    }

    void plainBase64InJsonHasAnEmptyCompression()
    {
        const Fault fault("base64-json-no-compression");
        fault.run("convert m.tmx a.tmx --layer-format base64");
        fault.run("convert a.tmx a.tmj");
        fault.run("convert a.tmj zlib.tmj --layer-format zlib");
        fault.run("convert zlib.tmj again.tmj --layer-format base64");
        QVERIFY(!fault.text("a.tmx").contains("compression"));
        QCOMPARE(fault.json("a.tmj")["layers"][0]["compression"], QJsonValue(""));
        QCOMPARE(fault.text("again.tmj"), fault.text("a.tmj"));
    }

    void bothOffsetsAreWrittenIfEitherIsSet()
    {
        const Fault fault("image-layer-offsety");
        fault.run("convert m.tmx a.tmj");
        fault.run("convert a.tmj b.tmx");
        QCOMPARE(fault.json("a.tmj")["layers"][1]["offsetx"], QJsonValue(0));
        QVERIFY(fault.text("b.tmx").contains(R"(name="sky" offsetx="0" offsety="32")"));
    }

    void chunksHaveTheSizeThatTheMapAsksFor()
    {
        const Fault fault("chunk-size");
        fault.run("tile m8.tmx --at 150,8 --layer g --set 2");
        QCOMPARE(fault.text("m8.tmx").count("<chunk "), 2);
        QVERIFY(fault.text("m8.tmx").contains(R"(<chunk x="8" y="0" width="8" height="8">)"));

        fault.run("convert m32.tmx c.tmj");
        const QJsonValue chunks = fault.json("c.tmj")["layers"][0]["chunks"];
        QCOMPARE(chunks.toArray().size(), 1);
        QCOMPARE(chunks[0]["width"], QJsonValue(32));
        QCOMPARE(chunks[0]["data"].toArray().size(), 32 * 32);
    }

    void theExportTargetIsAPath()
    {
        const Fault fault("export-target");
        std::filesystem::create_directory(fault.path("sub"));
        fault.run("convert m.tmx sub/a.tmj");
        fault.run("convert m.tmx sub/a.tmx");
        QCOMPARE(fault.json("sub/a.tmj")["editorsettings"]["export"]["target"], QJsonValue("../build/level.json"));
        QVERIFY(fault.text("sub/a.tmx").contains(R"(<export target="../build/level.json" format="json"/>)"));
    }

    void aCompressionLevelOfZeroStillCompresses()
    {
        const Fault fault("chunk-size");
        fault.run("convert m32.tmx m.tmx --layer-format zlib");
        const QString before = fault.text("m.tmx").replace("<map ", R"(<map compressionlevel="0" )");
        fault.write("m.tmx", before.toStdString());
        fault.run("tile m.tmx --at 8,8 --layer g --set 2");
        QVERIFY(fault.text("m.tmx") != before);
        QVERIFY(fault.text("m.tmx").size() < before.size() + 100);
    }

    void aNameThatXmlCannotHoldIsRefused()
    {
        const Fault fault("instance-class-from-tile");
        const QString before = fault.text("m.tmx");
        for (const QString& code : QStringList{"FFFE", "FFFF"}) {
            const QString name = QString("a") + QChar(code.toInt(nullptr, 16));
            const Reply reply = runSightline(fault.path(), {"rename", "m.tmx", "--id", "1", "--to", name});
            QCOMPARE(reply.status, 2);
            QVERIFY2(reply.err.contains("U+" + code), qPrintable(reply.err));
            QCOMPARE(fault.text("m.tmx"), before);
        }
    }

    void detachingKeepsOnlyTheInstancesClassValue()
    {
        const Fault fault("class-value-override");
        fault.run("convert m.tmx a.tmj --detach-templates");
        QCOMPARE(fault.json("a.tmj")["layers"][1]["objects"][0]["properties"][0]["value"].toObject(),
                 QJsonObject({{"speed", 5}}));
    }

    void anInstanceHasTheClassOfItsTemplatesTile()
    {
        const Fault fault("instance-class-from-tile");
        QCOMPARE(fault.firstEntity("m.tmx")["type"], QJsonValue("Coin"));
        fault.run("convert m.tmx a.tmx --detach-templates");
        QCOMPARE(fault.firstEntity("a.tmx")["type"], QJsonValue("Coin"));
    }

    void detachingReachesCollisionShapes()
    {
        const Fault fault("instance-class-from-tile");
        fault.write("wall.tx", "<template><object type='Wall' width='16' height='4'/></template>");
        const QString shape = "<tile id='2'><objectgroup><object id='1' template='wall.tx'/></objectgroup></tile>";
        const std::string tileset = fault.text("t.tsx").replace("</tileset>", shape + "</tileset>").toStdString();
        fault.write("t.tsx", tileset);
        fault.run("convert m.tmx a.tmx --detach-templates --embed-tilesets");
        QVERIFY(fault.text("a.tmx").contains(R"(<object id="1" type="Wall" x="0" y="0" width="16" height="4"/>)"));
        QCOMPARE(fault.read("t.tsx"), tileset);
    }

    void propertiesOfACollisionLayerMoveToTheTile()
    {
        const Fault fault("collision-group-properties");
        fault.run("convert m.tmx a.tmj");
        const QJsonValue tile = fault.json("a.tmj")["tilesets"][0]["tiles"][0];
        QCOMPARE(tile["properties"][0].toObject(), QJsonObject({{"name", "solid"}, {"type", "bool"}, {"value", true}}));
        QVERIFY(tile["objectgroup"]["properties"].isUndefined());
    }
};

SIGHTLINE_TEST(AsTiledWritesTest)
#include "as_tiled_writes_test.moc"

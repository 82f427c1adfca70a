#include "tests/cli/program.h"
#include "tests/support/folders.h"
#include "tests/support/sprite_sketch.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>
#include <fmt/format.h>

using namespace sightline::test;

/// How images are found and decoded. The sheet is 2×2 pixels, and so four tiles of one pixel.
class ImagesTest : public QObject {
    Q_OBJECT

    static constexpr std::array<QRgb, 4> colors{0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff};

    static QImage sheet(const std::array<QRgb, 4>& pixels = colors)
    {
        return QImage(reinterpret_cast<const uchar*>(pixels.data()), 2, 2, QImage::Format_ARGB32).copy();
    }

    static QByteArray encoded(const char* format)
    {
        QBuffer buffer;
        sheet().save(&buffer, format);
        return buffer.data();
    }

    /// `rest` is the palette and the pixels, in hexadecimal.
    static QByteArray tga(int kind, int depth, int descriptor, const char* rest)
    {
        QByteArray header = QByteArray::fromHex(kind % 8 == 1 ? "000100 0000040018 00000000 02000200"
                                                              : "000000 0000000000 00000000 02000200");
        header[2] = static_cast<char>(kind);
        return header + static_cast<char>(depth) + static_cast<char>(descriptor) + QByteArray::fromHex(rest);
    }

    static std::string sprite(const char* pixels)
    {
        return SpriteSketch({.width = 2, .height = 2}).layer({}).cel({.width = 2, .height = 2}, pixels).bytes();
    }

    static std::string mapWith(const std::string& image, const std::string& cells = "1,2,3,4")
    {
        return "<map orientation='orthogonal' width='2' height='2' tilewidth='1' tileheight='1'>"
               "<tileset firstgid='1' name='t' tilewidth='1' tileheight='1'>" +
               image + "</tileset><layer id='1' name='g' width='2' height='2'><data encoding='csv'>" + cells +
               "</data></layer></map>";
    }

    static std::string mapShowing(const std::string& source) { return mapWith("<image source='" + source + "'/>"); }

    static QImage rendered(const ScratchFolder& folder, QString& said)
    {
        said = runSightline(folder.path(), {"render", "m.tmx", "out.png"}).err;
        return QImage(test::qtPath(folder.path("out.png"))).convertToFormat(QImage::Format_ARGB32);
    }

    static void verifyShows(const ScratchFolder& folder, const QImage& wanted)
    {
        QString said;
        const QImage picture = rendered(folder, said);
        QCOMPARE(said, "");
        QCOMPARE(picture, wanted);
    }

    static QJsonObject convertedTileset(const ScratchFolder& folder)
    {
        runSightline(folder.path(), {"convert", "m.tmx", "m.tmj"});
        return QJsonDocument::fromJson(QByteArray::fromStdString(folder.read("m.tmj")))["tilesets"][0].toObject();
    }

private slots:
    void aTgaSheetIsNoIcon()
    {
        const ScratchFolder folder;
        folder.copyFrom(fixturePath("faults/tga-sheet"));
        QImage red(64, 64, QImage::Format_ARGB32);
        red.fill(Qt::red);
        verifyShows(folder, red);
        QVERIFY(runSightline(folder.path(), {"info", "m.tmx"}).out.contains("4 tiles"));
        QCOMPARE(convertedTileset(folder)["tilecount"].toInt(), 4);
    }

    void eachKindIsDrawnUnderAnyNameAndEmbedded_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QImage>("wanted");
        const auto row = [](const char* name, const QByteArray& bytes, const QImage& wanted = sheet()) {
            QTest::newRow(name) << QString(name).section(' ', 0, 0) << bytes << wanted;
        };
        row("tga from the top", tga(2, 24, 0x20, "0000ff 00ff00 ff0000 ffffff"));
        row("tga from the bottom", tga(2, 24, 0, "ff0000 ffffff 0000ff 00ff00"));
        row("tga from the right", tga(2, 24, 0x30, "00ff00 0000ff ffffff ff0000"));
        row("tga of 16 bits", tga(2, 16, 0x20, "007c e003 1f00 ff7f"));
        row("tga with alpha", tga(2, 32, 0x28, "0000ffff 00ff00ff ff0000ff 00000000"),
            sheet({colors[0], colors[1], colors[2], 0}));
        row("tga with runs", tga(10, 24, 0x20, "82 0000ff 00 ffffff"),
            sheet({colors[0], colors[0], colors[0], colors[3]}));
        row("tga with a palette", tga(1, 8, 0x20, "ffffff 0000ff 00ff00 ff0000 01020300"));
        row("tga with a palette and runs", tga(9, 8, 0x20, "ffffff 0000ff 00ff00 ff0000 03 01020300"));
        row("tga in grey", tga(3, 8, 0x20, "004080ff"), sheet({0xff000000, 0xff404040, 0xff808080, 0xffffffff}));
        row("aseprite", QByteArray::fromStdString(sprite("ff0000ff 00ff00ff 0000ffff ffffffff")));
        for (const char* format : {"png", "bmp", "ppm", "tiff", "ico"})
            row(format, encoded(format));
    }
    void eachKindIsDrawnUnderAnyNameAndEmbedded()
    {
        QFETCH(QString, suffix);
        QFETCH(QByteArray, bytes);
        QFETCH(QImage, wanted);
        const ScratchFolder folder;
        for (const QString& name : {"t." + suffix, "T." + suffix.toUpper(), QString("t.jpg"), QString("bare")}) {
            folder.write(name.toStdString(), bytes.toStdString());
            folder.write("m.tmx", mapShowing(name.toStdString()));
            verifyShows(folder, wanted);
        }
        folder.write("m.tmx", mapWith(fmt::format("<image format='{}'><data encoding='base64'>{}</data></image>",
                                                  suffix.toStdString(), bytes.toBase64().toStdString())));
        verifyShows(folder, wanted);
    }

    void aDamagedAsepriteFileIsNamedWithThePlaceAndTheCause()
    {
        const ScratchFolder folder;
        folder.write("m.tmx", mapShowing("t.ase"));
        for (const auto& [bytes, wanted] : {std::pair{sprite("00").substr(0, 150), "at byte 128, the file ends"},
                                            {sprite("00"), "at byte 169, the compressed pixels are damaged"},
                                            {"ASEF, a list of swatches", "does not begin as an Aseprite file"}}) {
            folder.write("t.ase", bytes);
            QString said;
            rendered(folder, said);
            QVERIFY2(said.contains("t.ase") && said.contains(wanted), qPrintable(said));
        }
    }

    void embeddedDataNeedsNoEncoding()
    {
        NEEDS_POSIX("Qt Svg");
        const ScratchFolder folder;
        folder.write("m.tmx", mapWith("<image format='svg'><data><![CDATA[<svg width='2' height='2'>"
                                      "<rect width='2' height='2' fill='red'/></svg>]]></data></image>"));
        verifyShows(folder, sheet({colors[0], colors[0], colors[0], colors[0]}));
    }

    void aSizeThatCannotBeReadIsNotWritten_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("a header alone") << tga(2, 24, 0, "");
        QTest::newRow("like an icon") << QByteArray::fromHex("0000 0100 0100 0000 0000 0100 2000 28000000 16000000") +
                                             QByteArray(64, '\0');
    }
    void aSizeThatCannotBeReadIsNotWritten()
    {
        QFETCH(QByteArray, bytes);
        const ScratchFolder folder;
        folder.write("t.tga", bytes.toStdString());
        folder.write("m.tmx", mapWith("<image source='t.tga' width='3' height='2'/>"));
        QVERIFY(runSightline(folder.path(), {"check", "m.tmx"}).out.contains("cannot be used"));
        const QJsonObject tileset = convertedTileset(folder);
        QCOMPARE(tileset["imagewidth"].toInt(), 3);
        QCOMPARE(tileset["tilecount"].toInt(), 6);
    }

    void ofAnUnreadImageJustWhatWasStatedIsWritten_data()
    {
        QTest::addColumn<QString>("counts");
        QTest::addColumn<QString>("sides");
        QTest::addColumn<QString>("written");
        const auto row = [](const char* counts, const char* sides, const char* written) {
            QTest::addRow("[%s]", written) << counts << sides << written;
        };
        row("", "", "");
        row("tilecount='12'", "", "tilecount=12");
        row("tilecount='12' columns='4'", "width='32' height='32'",
            "columns=4 imageheight=32 imagewidth=32 tilecount=12");
        row("", "width='32' height='32'", "columns=2 imageheight=32 imagewidth=32 tilecount=4");
        row("", "width='32'", "imagewidth=32");
    }

    void ofAnUnreadImageJustWhatWasStatedIsWritten()
    {
        QFETCH(QString, counts);
        QFETCH(QString, sides);
        QFETCH(QString, written);
        const ScratchFolder folder;
        folder.write("broken.png", "no picture");
        for (const QString image : {"missing.png", "broken.png"}) {
            const QString tileset =
                QString("name='t' tilewidth='16' tileheight='16' %1><image source='%2' %3/></tileset>")
                    .arg(counts, image, sides);
            folder.write("t.tsx", "<tileset " + tileset.toStdString());
            for (const QString& used : {tileset, QString("source='t.tsx'/>")}) {
                folder.write("m.tmx", "<map orientation='orthogonal' width='1' height='1' tilewidth='16' "
                                      "tileheight='16'><tileset firstgid='1' " +
                                          used.toStdString() + "</map>");
                QCOMPARE(runSightline(folder.path(), {"convert", "m.tmx", "m.tmj", "--embed-tilesets"}).status, 0);
                const QJsonObject made =
                    QJsonDocument::fromJson(QByteArray::fromStdString(folder.read("m.tmj")))["tilesets"][0].toObject();
                QStringList found;
                for (const QString key : {"columns", "imageheight", "imagewidth", "tilecount"}) {
                    if (made.contains(key))
                        found << key + '=' + QString::number(made[key].toInt());
                }
                QCOMPARE(found.join(' '), written);
            }
        }
    }

    void aPartOfAnImageGetsNoSidesOfZero()
    {
        const ScratchFolder folder;
        folder.write("t.png", encoded("png").toStdString());
        folder.write("m.tmx", "<map orientation='orthogonal' width='1' height='1' tilewidth='1' tileheight='1'>"
                              "<tileset firstgid='1' name='t' tilewidth='2' tileheight='2'>"
                              "<tile id='0' x='1' y='1'><image source='t.png'/></tile></tileset></map>");
        const QJsonObject tile = convertedTileset(folder).value("tiles")[0].toObject();
        QCOMPARE(tile.keys().join(' '), "id image imageheight imagewidth x y");
    }

    void aTgaThatIsCutOffIsDamaged()
    {
        const ScratchFolder folder;
        folder.write("t.tga", tga(10, 24, 0x20, "00 0000ff").toStdString());
        folder.write("m.tmx", mapShowing("t.tga"));
        QString said;
        rendered(folder, said);
        QVERIFY2(said.contains("damaged"), qPrintable(said));
    }

    void anSvgThatIsAsLargeAsItsTextIsMeasured()
    {
        NEEDS_POSIX("Qt Svg");
        const ScratchFolder folder;
        folder.write("t.svg", "<svg><text x='1' y='15' font-size='12'>Hi</text><rect width='90' height='9'/></svg>");
        folder.write("m.tmx", mapShowing("t.svg"));
        QCOMPARE(convertedTileset(folder)["imagewidth"].toInt(), 90);
    }

    void aPointerOfGitLfsIsNamed()
    {
        const ScratchFolder folder;
        folder.write("t.png", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n");
        folder.write("m.tmx", mapShowing("t.png"));
        QVERIFY(runSightline(folder.path(), {"info", "m.tmx"}).err.contains("git lfs pull"));
    }

    void aFileUrlIsFollowed()
    {
        const ScratchFolder folder;
        const std::filesystem::path file = folder.write("my art/t 1.png", encoded("png").toStdString());
        const std::string path = QUrl::toPercentEncoding(QUrl::fromLocalFile(qtPath(file)).path(), "/:").toStdString();
        for (const std::string& url :
             {"file://" + path, "file:" + path, "FILE://" + QUrl::fromLocalFile(qtPath(file)).path().toStdString()}) {
            folder.write("m.tmx", mapShowing(url));
            verifyShows(folder, sheet());
        }
    }

    void theSuffixMayBeLeftOut()
    {
        const ScratchFolder folder;
        folder.write("t.png", encoded("png").toStdString());
        folder.write("m.tmx", mapShowing("t"));
        QString said;
        QCOMPARE(rendered(folder, said), sheet());
        QVERIFY2(said.contains("using t.png"), qPrintable(said));
    }

    void aMapServesAsAnImage()
    {
        const ScratchFolder given;
        given.copyFrom(fixturePath("faults/map-as-image"));
        QString said;
        QCOMPARE(rendered(given, said).pixel(63, 63), QImage(test::qtPath(given.path("t.png"))).pixel(15, 31));
        QCOMPARE(said, "");

        const ScratchFolder folder;
        folder.write("t.png", encoded("png").toStdString());
        folder.write("inner.tmx",
                     mapWith("<image source='t.png'/>", "4,3,2,0").insert(4, " backgroundcolor='#102030'"));
        folder.write("outer.tmx", mapShowing("inner.tmx"));
        runSightline(folder.path(), {"convert", "outer.tmx", "outer.tmj"});
        folder.write("m.tmx", mapShowing("outer.tmj"));
        verifyShows(folder, sheet({colors[3], colors[2], colors[1], 0xff102030}));
        QCOMPARE(convertedTileset(folder)["tilecount"].toInt(), 4);
    }

    void aMapThatShowsItselfIsRefused()
    {
        const ScratchFolder folder;
        folder.write("other.tmx", mapShowing("./m.tmx"));
        folder.write("t.tsx", "<tileset name='t' tilewidth='1' tileheight='1'><image source='m.tmx'/></tileset>");
        folder.write("o.tx", "<template><tileset firstgid='1' source='t.tsx'/><object gid='1'/></template>");
        folder.write("instance.tmx", "<map orientation='orthogonal' width='2' height='2' tilewidth='1' tileheight='1'>"
                                     "<objectgroup><object id='1' template='o.tx'/></objectgroup></map>");
        for (const char* source : {"m.tmx", "other.tmx", "instance.tmx"}) {
            folder.write("m.tmx", mapShowing(source));
            const Reply reply = runSightline(folder.path(), {"render", "m.tmx", "out.png"});
            QCOMPARE(reply.status, 0);
            QVERIFY2(reply.err.contains("within itself"), qPrintable(reply.err));
        }
    }

    void librariesKeepQuiet()
    {
        const ScratchFolder folder;
        // A colour profile that is too short, with a right checksum, after the signature and the first chunk.
        const QByteArray profile = QByteArray::fromHex("0000000c69434350610000789c63000000010001ab6dd09e");
        folder.write("t.png", encoded("png").insert(33, profile).toStdString());
        folder.write("m.tmx", mapShowing("t.png"));
        verifyShows(folder, sheet());
        const Reply checked = runSightline(folder.path(), {"check", "m.tmx"});
        QCOMPARE(checked.err, "");
        QVERIFY(!checked.out.contains("png"));
    }
};

SIGHTLINE_TEST(ImagesTest)
#include "images_test.moc"

#include "tests/cli/program.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace sightline::test;

class ReferencesTest : public QObject {
    Q_OBJECT

    /// A copy of one of the faults' folders, in `game`.
    struct Game : ScratchFolder {
        explicit Game(const std::string& fault)
        {
            std::filesystem::copy(fixturePath("faults/" + fault), path("game"),
                                  std::filesystem::copy_options::recursive);
            std::filesystem::create_directories(path("game/deep/down"));
        }
        [[nodiscard]] Reply run(const QStringList& arguments) const { return runSightline(path(), arguments); }
        /// Without white space, so that a test need not know the layout.
        [[nodiscard]] QString packed(std::string_view name) const
        {
            return QString::fromStdString(read(name)).simplified().remove(' ');
        }
        void link(std::string_view name, std::string_view target) const
        {
            std::filesystem::create_directories(path(name).parent_path());
            std::filesystem::create_symlink(path(target), path(name));
        }
    };

    static void verifyHas(const QString& text, const QString& part)
    {
        QVERIFY2(text.contains(part), qPrintable(part + " is not in " + text));
    }

    /// A map in `game/maps` with a tileset, a template and a file property in `game/kit`, and settings of its own.
    static void addLinkedLevel(const Game& game)
    {
        game.write("game/maps/linked.tmx",
                   "<map orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='16'>"
                   "<properties><property name='song' type='file' value='../kit/ring.txt'/></properties>"
                   "<tileset firstgid='1' source='../kit/s.tsj'/><objectgroup id='1'>"
                   "<object id='1' name='hero' type='Chest' x='8' y='8'/>"
                   "<object id='2' template='../kit/bell.tj' x='8' y='8'/></objectgroup></map>");
    }

private slots:
    void aFileMemberFollowsItsMapToAnotherFolder_data()
    {
        QTest::addColumn<QStringList>("arguments");
        const QString in = "game/maps/level.tmj";
        const QString out = "game/deep/down/b.tmj";
        QTest::newRow("convert") << QStringList{"convert", in, out};
        QTest::newRow("place") << QStringList{"place", in, "--at", "1,1", "-o", out};
        QTest::newRow("rename") << QStringList{"rename", in, "--id", "2", "--to", "hero", "-o", out};
        QTest::newRow("merge") << QStringList{"merge", in, in, in, "-o", out};
    }

    void aFileMemberFollowsItsMapToAnotherFolder()
    {
        QFETCH(QStringList, arguments);
        const Game game("nested-class-round-trip");
        QCOMPARE(game.run(arguments).err, "");
        verifyHas(game.packed("game/deep/down/b.tmj"),
                  R"({"key":2,"metal":"gold","sound":"../../maps/click.txt","tint":)"
                  "\"#ff102030\""
                  R"(,"traps":5},"weight":2})");
    }

    void membersGetTheirDeclaredTypesInTmx()
    {
        const Game game("nested-class-round-trip");
        QCOMPARE(game.run({"convert", "game/maps/level.tmj", "game/b.tmx"}).err, "");
        const QString text = game.packed("game/b.tmx");
        for (const char* member :
             {R"("lock"type="class"propertytype="Lock")", R"("key"type="object"value="2")",
              R"("metal"propertytype="Metal"value="gold")", R"("sound"type="file"value="maps/click.txt")",
              R"("tint"type="color")", R"("traps"type="int"propertytype="Traps")", R"("weight"type="float")"})
            verifyHas(text, member);
    }

    void typesThatTheProjectKeepsAreNoLoss()
    {
        const Game game("nested-class-round-trip");
        QCOMPARE(game.run({"convert", "game/maps/level.tmx", "game/maps/b.tmj"}).err, "");
        verifyHas(game.run({"convert", "game/maps/level.tmx", "b.tmj"}).err, "JSON does not hold the types");
    }

    void membersOfEmbeddedTilesetsAndDetachedTemplatesFollow()
    {
        const Game game("nested-class-round-trip");
        for (const QString out : {"game/other/b.tmj", "game/other/b.tmx"}) {
            QCOMPARE(
                game.run({"convert", "game/other/uses-kit.tmj", out, "--embed-tilesets", "--detach-templates"}).err,
                "");
            QCOMPARE(game.packed(out.toStdString()).count("\"../kit/ring.txt\""), 2);
        }
    }

    void withoutAProjectOnlyWhatMayBeLostIsAWarning()
    {
        const Game game("nested-class-round-trip");
        std::filesystem::remove(game.path("game/game.tiled-project"));
        QCOMPARE(game.run({"convert", "game/maps/level.tmj", "game/maps/b.tmj"}).err, "");
        verifyHas(game.run({"convert", "game/maps/level.tmj", "game/b.tmj"}).err, "\"click.txt\" stays as it is");
        verifyHas(game.run({"convert", "game/maps/level.tmj", "game/maps/b.tmx"}).err,
                  "no project declares the class \"Chest\"");

        const Game pathless("duplicate-keeps-links");
        std::filesystem::remove(pathless.path("game/game.tiled-project"));
        QCOMPARE(pathless.run({"convert", "game/level.tmj", "game/deep/b.tmj"}).err, "");
    }

    void checkKnowsOfAWiderSheet()
    {
        const Game game("sheet-widened");
        for (const QString map : {"game/level.tmx", "game/embedded.tmx"})
            verifyHas(game.run({"check", map}).out, "columns of tiles from 4 to 6");
        game.write("game/sheet.png", game.read("game/sheet-before.png"));
        QVERIFY(!game.run({"check", "game/level.tmx", "game/embedded.tmx"}).out.contains("sheet-width"));
    }

    void aConvertedMapKeepsTheWidthThatItsTilesAreNumberedBy_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("embedded") << QStringList{"convert", "game/embedded.tmx", "game/b.tmj"};
        QTest::newRow("embedding") << QStringList{"convert", "game/level.tmx", "game/b.tmj", "--embed-tilesets"};
        QTest::newRow("place") << QStringList{"place", "game/embedded.tmx", "--at", "1,1", "-o", "game/b.tmj"};
    }

    void aConvertedMapKeepsTheWidthThatItsTilesAreNumberedBy()
    {
        QFETCH(QStringList, arguments);
        const Game game("sheet-widened");
        QCOMPARE(game.run(arguments).err.count("columns of tiles from 4 to 6"), 1);
        verifyHas(game.packed("game/b.tmj"), "\"columns\":4");
        verifyHas(game.packed("game/b.tmj"), "\"imagewidth\":64");
        verifyHas(game.run({"check", "game/b.tmj"}).out, "[sheet-width]");
    }

    void aCommandThatOnlyReadsWarnsOfAWiderSheet()
    {
        const Game game("sheet-widened");
        for (const QString command : {"info game/level.tmx", "entities game/level.tmx", "render game/level.tmx a.png"})
            QCOMPARE(game.run(command.split(' ')).err.count("columns of tiles from 4 to 6"), 1);
    }

    void aWiderSheetIsConvertedAsItWasStated_data()
    {
        QTest::addColumn<QString>("counts");
        QTest::addColumn<QString>("sides");
        QTest::addColumn<QStringList>("written");
        QTest::newRow("columns alone") << "columns='4'"
                                       << "" << QStringList{"\"columns\":4"};
        QTest::newRow("another height, and a rest")
            << "columns='4' tilecount='8'"
            << "width='70' height='32'"
            << QStringList{"\"columns\":4", "\"imageheight\":32", "\"imagewidth\":70", "\"tilecount\":8"};
    }

    void aWiderSheetIsConvertedAsItWasStated()
    {
        QFETCH(QString, counts);
        QFETCH(QString, sides);
        QFETCH(QStringList, written);
        const Game game("sheet-widened");
        game.write("game/m.tmx", QString("<map orientation='orthogonal' width='1' height='1' tilewidth='16' "
                                         "tileheight='16'><tileset firstgid='1' name='s' tilewidth='16' "
                                         "tileheight='16' %1><image source='sheet.png' %2/></tileset></map>")
                                     .arg(counts, sides)
                                     .toStdString());
        verifyHas(game.run({"convert", "game/m.tmx", "game/b.tmj"}).err, "columns of tiles from 4 to 6");
        const QString text = game.packed("game/b.tmj");
        for (const QString& member : written)
            verifyHas(text, member);
        QCOMPARE(text.count(QRegularExpression("columns|imageheight|imagewidth|tilecount")), written.size());
        verifyHas(game.run({"check", "game/b.tmj"}).out, "[sheet-width]");
        QCOMPARE(game.run({"convert", "game/m.tmx", "game/b.tmx"}).status, 0);
        QCOMPARE(game.read("game/b.tmx"), game.read("game/m.tmx"));
    }

    void aMapWithAWiderSheetIsCopiedByteForByte()
    {
        const Game game("sheet-widened");
        QCOMPARE(game.run({"convert", "game/embedded.tmx", "game/b.tmx"}).status, 0);
        QCOMPARE(game.read("game/b.tmx"), game.read("game/embedded.tmx"));
    }

    void aMapIsWholeThroughASymbolicLink_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("map");
        QTest::newRow("project") << "game"
                                 << "far/link/maps/linked.tmx";
        QTest::newRow("maps") << "game/maps"
                              << "far/link/linked.tmx";
        QTest::newRow("file") << "game/maps/linked.tmx"
                              << "far/link";
    }

    void aMapIsWholeThroughASymbolicLink()
    {
        NEEDS_POSIX("symbolic links");
        QFETCH(QString, target);
        QFETCH(QString, map);
        const Game game("nested-class-round-trip");
        addLinkedLevel(game);
        game.write("game/sightline.json",
                   R"({"version": 1, "maps": {"maps/linked.tmx": {"player": {"name": "hero"}}}})");
        game.link("far/link", target.toStdString());
        QCOMPARE(game.run({"check", map}).out, "0 errors, 0 warnings\n");

        QCOMPARE(game.run({"convert", map, "game/deep/down/b.tmx"}).status, 0);
        QCOMPARE(game.packed("game/deep/down/b.tmx").count("='../../kit/"), 3);
        QCOMPARE(game.run({"place", map, "--at", "1,1", "--class", "Dragon"}).err, "");
        verifyHas(game.run({"check", map}).out, "the project has no class \"Dragon\"");
        QCOMPARE(game.packed("game/maps/linked.tmx").count("='../kit/"), 3);
        QCOMPARE(game.run({"place", "game/maps/linked.tmx", "--at", "1,1", "-o", map}).err, "");
        QCOMPARE(game.packed("game/maps/linked.tmx").count("='../kit/"), 3);
    }

    void whatIsWrittenThroughASymbolicLinkKeepsShortPaths()
    {
        NEEDS_POSIX("symbolic links");
        const Game game("nested-class-round-trip");
        addLinkedLevel(game);
        game.link("far/project", "game");
        game.link("far/maps", "game/maps");
        game.link("far/down", "game/deep/down");
        for (const auto& [out, start] : {std::pair{"far/project/b.tmx", "='kit/"},
                                         {"far/maps/b.tmx", "='../kit/"},
                                         {"far/down/b.tmx", "='../../kit/"},
                                         {"far/down/../b.tmx", "='../kit/"}}) {
            QCOMPARE(game.run({"convert", "game/maps/linked.tmx", out}).err, "");
            QCOMPARE(game.packed(out).count(start), 3);
        }
    }

    void aMapThatIsWrittenToAShortcutHasPathsFromItsTarget()
    {
        NEEDS_POSIX("symbolic links");
        const Game game("nested-class-round-trip");
        addLinkedLevel(game);
        game.link("far/away/link.tmx", "game/deep/down/b.tmx");
        // The first write makes the target, and the second replaces it.
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(game.run({"convert", "game/maps/linked.tmx", "far/away/link.tmx"}).err, "");
            QCOMPARE(game.packed("game/deep/down/b.tmx").count("='../../kit/"), 3);
        }
    }

    void inATreeOfLinksToSingleFilesPathsCountFromTheLink()
    {
        NEEDS_POSIX("symbolic links");
        const Game game("nested-class-round-trip");
        addLinkedLevel(game);
        game.write("store/1", game.read("game/maps/linked.tmx"));
        game.link("game/maps/stored.tmx", "store/1");
        QCOMPARE(game.run({"place", "game/maps/stored.tmx", "--at", "1,1"}).err, "");
        QCOMPARE(game.packed("store/1").count("='../kit/"), 3);
        QCOMPARE(game.run({"convert", "game/maps/linked.tmx", "game/maps/stored.tmx"}).err, "");
        QCOMPARE(game.packed("store/1").count("='../kit/"), 3);
    }

    void aLinkInsideTheProjectStaysInItsPaths()
    {
        NEEDS_POSIX("symbolic links");
        const Game game("nested-class-round-trip");
        addLinkedLevel(game);
        std::filesystem::rename(game.path("game/kit"), game.path("shared"));
        game.link("game/kit", "shared");
        QCOMPARE(game.run({"convert", "game/maps/linked.tmx", "game/b.tmx"}).err, "");
        QCOMPARE(game.packed("game/b.tmx").count("='kit/"), 3);
    }
};

SIGHTLINE_TEST(ReferencesTest)
#include "references_test.moc"

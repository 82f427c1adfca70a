#include "core/base/text.h"
#include "tests/cli/program.h"
#include "tests/support/folders.h"
#include "tests/support/repository.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QProcess>

namespace sightline::test {
namespace {

/// A map with a tileset whose file is nowhere.
void writeBareLevel(const ScratchFolder& folder, std::string_view name)
{
    folder.write(
        name, "<map orientation='orthogonal' width='4' height='2' tilewidth='16' tileheight='16' nextlayerid='3' "
              "nextobjectid='2'>\n"
              " <tileset firstgid='1' source='tiles.tsx'/>\n"
              " <layer id='1' name='Walls' width='4' height='2'><data encoding='csv'>1,1,1,1,0,0,0,0</data></layer>\n"
              " <objectgroup id='2' name='Things'>\n  <object id='1' name='coin' x='8' y='8' width='8' height='8'/>\n "
              "</objectgroup>\n"
              "</map>\n");
}

} // namespace

class GitTest : public QObject {
    Q_OBJECT
private slots:
    void branchesThatPaintOneLayerAndAddObjectsMerge_data()
    {
        QTest::addColumn<QString>("map");
        QTest::newRow("TMX") << "maps/cave.tmx";
        QTest::newRow("JSON") << "maps/the cave's [2].json";
    }
    void branchesThatPaintOneLayerAndAddObjectsMerge()
    {
        NEEDS_POSIX("git, which wine does not have");
        QFETCH(const QString, map);
        const ScratchFolder folder;
        const auto succeeds = [&](const QStringList& words) {
            const auto verify = [&](const auto& reply) {
                return QTest::qVerify(reply.status == 0, qPrintable(words.join(' ')), qPrintable(reply.out + reply.err),
                                      __FILE__, __LINE__);
            };
            return words[0] == "git" ? verify(runGit(folder.path(), words.mid(1)))
                                     : verify(runSightline(folder.path(), words));
        };
        const auto work = [&](const QString& name, const QString& at) {
            return succeeds({"tile", map, "--at", at, "--layer", "Walls", "--set", "1"}) &&
                   succeeds({"place", map, "--at", at, "--name", name}) && succeeds({"git", "commit", "-qam", name});
        };
        writeBareLevel(folder, "maps/base.tmx");
        folder.write("package.json", "{}");
        QVERIFY(succeeds({"convert", "maps/base.tmx", map, "--layer-format", "zlib"}));
        QVERIFY(succeeds({"git", "init", "-qb", "main"}) && succeeds({"git-setup", "maps"}));
        const std::string attributes = folder.read(".gitattributes");
        QVERIFY(attributes.find("package") == std::string::npos);
        QVERIFY(succeeds({"git-setup", "."}));
        QCOMPARE(folder.read(".gitattributes"), attributes);

        QVERIFY(succeeds({"git", "add", "."}) && succeeds({"git", "commit", "-qm", "base"}));
        QVERIFY(succeeds({"git", "checkout", "-qb", "other"}) && work("gem", "48,16"));
        QVERIFY(succeeds({"git", "checkout", "-q", "main"}) && work("key", "0,16"));
        QVERIFY(succeeds({"git", "merge", "--no-edit", "other"}));

        QCOMPARE(runSightline(folder.path(), {"diff", "maps/base.tmx", map}).out,
                 "Walls: 2 cells near 1,1\nkey added to Things at 0,16\ngem added to Things at 48,16\n");
        const QString patch = runGit(folder.path(), {"diff", "HEAD^1", "HEAD"}).out;
        QVERIFY2(patch.contains("+  0,1: 1 0 0 1\n") && patch.contains("+  object #3 (name \"gem\""),
                 qPrintable(patch));
    }

    void aConflictLeavesOursAndExits1()
    {
        const ScratchFolder folder;
        for (const char* name : {"base", "a/ours", "b/theirs"}) {
            writeBareLevel(folder, name);
            QCOMPARE(runSightline(folder.path(), {"rename", name, "--id", "1", "--to", name}).status, 0);
        }
        const std::string ours = folder.read("a/ours");
        const Reply reply = runSightline(folder.path(), {"merge", "base", "a/ours", "b/theirs", "--json"});
        QCOMPARE(reply.status, 1);
        QCOMPARE(reply.err, "");
        const QJsonObject conflict = reply.json()["conflicts"].toArray().first().toObject();
        QCOMPARE(conflict["layer"], "Things");
        QCOMPARE(conflict["object"], 1);
        QCOMPARE(folder.read("a/ours"), ours);

        folder.write("b/theirs", "<map");
        QCOMPARE(runSightline(folder.path(), {"merge", "base", "a/ours", "b/theirs"}).status, 2);
        QCOMPARE(folder.read("a/ours"), ours);
    }

    void diffAnswersAndDraws()
    {
        const ScratchFolder folder;
        writeBareLevel(folder, "a.tmx");
        runSightline(folder.path(), {"convert", "a.tmx", "b.tmj", "--layer-format", "zstd"});
        QCOMPARE(runSightline(folder.path(), {"diff", "a.tmx", "b.tmj"}).status, 0);

        runSightline(folder.path(), {"place", "b.tmj", "--at", "40,20", "--size", "8x8"});
        const Reply reply = runSightline(folder.path(), {"diff", "a.tmx", "b.tmj", "--json", "--picture", "out.png"});
        QCOMPARE(reply.status, 1);
        QCOMPARE(reply.json()["changes"].toArray().first()["kind"], "object-added");
        const QImage picture(test::qtPath(folder.path("out.png")));
        std::array<int, 2> green{};
        for (int at = 0; at < picture.width() * picture.height(); ++at) {
            const int x = at % picture.width();
            green[x < picture.width() / 2 ? 0 : 1] +=
                picture.pixelColor(x, at / picture.width()) == QColor(52, 208, 104);
        }
        QVERIFY(green[0] == 0 && green[1] > 0);
    }

    void aFailedWriteSaysWhyAndLeavesTheOldFile()
    {
        NEEDS_POSIX("a limit on file sizes");
        const ScratchFolder folder;
        writeBareLevel(folder, "a.tmx");
        const std::string before = folder.read("a.tmx");

        // A limit on the size of files stands in for a full disk.
        QProcess limited;
        limited.setWorkingDirectory(test::qtPath(folder.path()));
        limited.start("sh",
                      {"-c", "ulimit -f 1 && exec \"$@\"", "sh", QCoreApplication::applicationDirPath() + "/sightline",
                       "rename", "a.tmx", "--id", "1", "--to", QString(4000, 'x')});
        QVERIFY(limited.waitForFinished() && limited.exitStatus() == QProcess::NormalExit);
        QCOMPARE(limited.exitCode(), 2);
        QVERIFY(limited.readAllStandardError().contains("a.tmx: error: cannot write the file"));

        const Reply nowhere = runSightline(folder.path(), {"merge", "a.tmx", "a.tmx", "a.tmx", "-o", "gone/b.tmx"});
        QVERIFY(nowhere.status == 2 && nowhere.err.contains("folder does not exist"));
        std::filesystem::permissions(folder.path("a.tmx"), std::filesystem::perms::owner_read);
        const Reply refused = runSightline(folder.path(), {"rename", "a.tmx", "--id", "1", "--to", "gem"});
        QVERIFY(refused.status == 2 && refused.err.contains("read-only"));

        QCOMPARE(folder.read("a.tmx"), before);
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
    }
};

SIGHTLINE_TEST(GitTest)

} // namespace sightline::test

#include "git_test.moc"

#include "core/base/file_url.h"
#include "core/base/text.h"
#include "core/index/place.h"
#include "core/io/map_file.h"
#include "core/platform/disk_names.h"
#include "core/platform/file_update.h"
#include "core/platform/windows/handles.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"

#include <thread>

using namespace sightline;
using namespace sightline::test;

/// Files and paths as only Windows has them.
class WindowsFilesTest : public QObject {
    Q_OBJECT

    using Path = std::filesystem::path;

    /// As most programs open a file: others may read it meanwhile, but not replace it.
    static os::Descriptor holdOpen(const Path& file)
    {
        return os::adopt(
            ::CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr));
    }

    static std::string normal(std::string_view text) { return toUtf8(normalPath(pathFromUtf8(text))); }

    static std::string way(std::string_view folder, std::string_view file)
    {
        return toUtf8(pathFrom(normalPath(pathFromUtf8(folder)), normalPath(pathFromUtf8(file))));
    }

private slots:
    void allSpellingsOfAPathHaveOneNormalForm()
    {
        QCOMPARE(normal(R"(c:\game/maps\..\art\)"), "C:/game/art");
        QCOMPARE(normal("c:/.."), "C:/");
        QCOMPARE(normal(R"(\\?\c:\game)"), "C:/game");
        QCOMPARE(normalPath(R"(\\server\share\a\..\b)").native(), LR"(\\server\share\b)");
        QCOMPARE(normal("//server/share/a/"), "//server/share/a");
        QCOMPARE(pathInFileUrl("file:///C:/my%20game/a.png").value_or(""), "C:/my game/a.png");
    }

    void aRelativePathIgnoresLetterCaseAndStaysOnItsDrive()
    {
        QCOMPARE(way("C:/Game/maps", "c:/game/art/a.png"), "../art/a.png");
        QCOMPARE(way("C:/", "C:/a.png"), "a.png");
        QCOMPARE(way("C:/game", "C:/game"), ".");
        QCOMPARE(way("Q:/game", "R:/art/a.png"), "R:/art/a.png");
        QCOMPARE(way("//server/share/maps", "//server/share/a.png"), "../a.png");
    }

    void aPathToAnotherDriveBecomesRelativeOnceItsHolderIsOnThatDrive()
    {
        const FileRef picked = FileRef::to("R:/game/art/a.png", "Q:/programs");
        QCOMPARE(picked.text(), "R:/game/art/a.png");
        QCOMPARE(picked.textFrom(normalPath("R:/game/maps")), "../art/a.png");
        const FileRef typed(R"(r:\game\a.png)", "Q:/programs");
        QCOMPARE(typed.textFrom(normalPath("R:/game")), "a.png");
        QCOMPARE(typed.textFrom(normalPath("Q:/other")), typed.text());
        const FileRef absoluteByChoice("R:/game/a.png", "R:/old");
        QCOMPARE(absoluteByChoice.textFrom(normalPath("R:/game")), "R:/game/a.png");
    }

    void theSearchUpwardsEndsAtTheDriveOrTheShare()
    {
        QVERIFY(folderAndThoseAbove(normalPath("C:/a")) == (std::vector<Path>{R"(C:\a)", R"(C:\)"}));
        QCOMPARE(folderAndThoseAbove(normalPath(R"(\\server\share\a)")).back().native(), LR"(\\server\share)");
    }

    void aFileIsOneFileInAnyLetterCase()
    {
        const ScratchFolder folder;
        const Path tileset = folder.write("Арт/Sheet.tsx", R"(<tileset name="s" tilewidth="8" tileheight="8"/>)");
        const Path file = folder.write("Map.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8"
            tileheight="8"><tileset firstgid="1" source="аРТ\sheet.TSX"/></map>)");
        QVERIFY(isSamePlace(folder.path("MAP.tmx"), file));
        QCOMPARE(toUtf8(spelledAsOnDisk(folder.path("арт/new.tsx"))), toUtf8(folder.path("Арт/new.tsx")));
        QCOMPARE(toUtf8(placeAt(folder.path("map.TMX")).value().path), toUtf8(file));
        const auto map = loadMap(file);
        VERIFY_OK(map);
        QVERIFY(map->warnings.empty());
        QCOMPARE(toUtf8(map->value.tilesets[0].file.path()), toUtf8(tileset));
    }

    void aSaveKeepsTheLetterCaseOfTheName()
    {
        const ScratchFolder folder;
        folder.write("Map.tmx", "old");
        VERIFY_OK(writeFile(folder.path("map.TMX"), "new"));
        QCOMPARE(toUtf8(std::filesystem::directory_iterator(folder.path())->path().filename()), "Map.tmx");
    }

    void aPathMayBeLongAndInAnyScript()
    {
        const ScratchFolder folder;
        const std::string name = std::string(240, 'x') + "地図🗺.tmx";
        VERIFY_OK(writeFile(folder.path(name), "old"));
        VERIFY_OK(FileUpdate(folder.path(name)).write("new"));
        QCOMPARE(folder.read(name), "new");
        os::removeFile(folder.path(name));
    }

    void aDeviceOrABrokenNameIsRefused()
    {
        const ScratchFolder folder;
        QVERIFY(readFile(R"(\\.\NUL)").error().message.find("not a regular file") != std::string::npos);
        QVERIFY(!writeFile("NUL", "x"));
        QVERIFY(!readFile(folder.path("\xff.tmx")));
    }

    void aSaveWaitsForAProgramThatHasTheFileOpenForAMoment()
    {
        const ScratchFolder folder;
        const Path file = folder.write("a", "old");
        FileUpdate update(file);
        update.holdBack();
        VERIFY_OK(update.write("new"));
        const std::jthread scanner([held = holdOpen(file)]() mutable {
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
            const os::Descriptor closing = std::move(held);
        });
        VERIFY_OK(update.commit());
        QCOMPARE(folder.read("a"), "new");
    }

    void aFileThatStaysOpenIsLeftWholeAndTheCauseIsNamed()
    {
        const ScratchFolder folder;
        const os::Descriptor held = holdOpen(folder.write("a", "old"));
        const std::string said = writeFile(folder.path("a"), "new").error().message;
        QVERIFY2(said.find("another program has it open") != std::string::npos, said.c_str());
        QCOMPARE(folder.read("a"), "old");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
    }

    void updatesTakeTurnsUnderAnySpellingWithoutKeepingReadersOut()
    {
        const ScratchFolder folder;
        folder.write("a", "old");
        os::Descriptor lock;
        {
            const FileUpdate update(folder.path("a"));
            QVERIFY(!os::tryToLock(folder.path("A"), lock));
            QVERIFY(holdOpen(folder.path("a")).isOpen());
        }
        QVERIFY(os::tryToLock(folder.path("A"), lock));
    }

    void aHiddenFileStaysHidden()
    {
        const ScratchFolder folder;
        const Path file = folder.write("a", "old");
        ::SetFileAttributesW(file.c_str(), FILE_ATTRIBUTE_HIDDEN);
        const DWORD hidden = ::GetFileAttributesW(file.c_str()) & FILE_ATTRIBUTE_HIDDEN;
        if (hidden == 0)
            QSKIP("The file system cannot hide a file.");
        VERIFY_OK(writeFile(file, "new"));
        QCOMPARE(::GetFileAttributesW(file.c_str()) & FILE_ATTRIBUTE_HIDDEN, hidden);
    }
};

SIGHTLINE_TEST(WindowsFilesTest)
#include "windows_files_test.moc"

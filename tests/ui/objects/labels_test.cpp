#include "core/index/listing.h"
#include "tests/ui/window_fixture.h"

#include <QLabel>

using namespace sightline;
using namespace sightline::test;

/// No label on the canvas covers another or a badge: in the demos, and in all maps below `SIGHTLINE_MORE_MAPS`.
class LabelsTest : public QObject {
    Q_OBJECT

    /// Paints the canvas, and gives how many labels it has, or -1 if one covers something.
    static int labelsShown(const WindowFixture& user)
    {
        std::ignore = user.canvas().viewport()->grab();
        const auto& claims = user.canvas().screenRoom().claims();
        int labels = 0;
        for (const ScreenRoom::Claim& claim : claims) {
            const auto covers = [&](const auto& other) { return &other != &claim && other.box.intersects(claim.box); };
            if (claim.isLabel && std::ranges::any_of(claims, covers))
                return -1;
            labels += claim.isLabel ? 1 : 0;
        }
        return labels;
    }

    /// Whether the names are painted where they have claimed room, but for their leader lines.
    static bool namesKeepToTheirRoom(const WindowFixture& user)
    {
        const QImage named = user.canvas().viewport()->grab().toImage();
        const std::vector<ScreenRoom::Claim> claims = user.canvas().screenRoom().claims();
        // No event is handled between the two frames, since one might bring the picture of a neighbouring map.
        user.bench().actions().trigger("view.names");
        const QImage bare = user.canvas().viewport()->grab().toImage();
        const std::size_t others = user.canvas().screenRoom().claims().size();
        user.keys("N");
        const std::span names = std::span(claims).subspan(others);
        std::size_t outside = 0;
        for (int y = 0; y < named.height(); ++y) {
            for (int x = 0; x < named.width(); ++x) {
                const auto holds = [&](const ScreenRoom::Claim& name) { return name.box.contains({x + 0.5, y + 0.5}); };
                if (named.pixel(x, y) != bare.pixel(x, y) && std::ranges::none_of(names, holds))
                    ++outside;
            }
        }
        constexpr std::size_t longestLeader = 170;
        return outside <= longestLeader * names.size() && (names.empty() || named != bare);
    }

private slots:
    void noLabelCoversAnotherOrABadge()
    {
        WindowFixture user;
        user.folder.copyFrom(projectPath("resources/samples"));
        std::vector folders{user.folder.path()};
        if (qEnvironmentVariableIsSet("SIGHTLINE_MORE_MAPS"))
            folders.push_back(std::filesystem::absolute(ui::toPath(qEnvironmentVariable("SIGHTLINE_MORE_MAPS"))));
        const Result<Listing> listing = listFiles(folders);
        VERIFY_OK(listing);
        user.trigger("view.animation");
        const auto* summary = user.find<QLabel>("routes.summary");
        int maps = 0;
        int labels = 0;
        for (const std::filesystem::path& file : listing->files) {
            if (kindOfListedFile(file) != ListedKind::Map)
                continue;
            user.open(file);
            if (user.bench().current() && user.map().objectCount() > 0) {
                ++maps;
                user.keys("F6");
                QTRY_VERIFY_WITH_TIMEOUT(!summary->text().startsWith("Searching"), 120'000);
                user.keys("Ctrl+/");
                QVERIFY2(namesKeepToTheirRoom(user), qPrintable(ui::toQt(file)));
                for (const char* keys : {"Ctrl+/", "-, -", "Ctrl+0", "+, +", "Ctrl+A, Ctrl+/"}) {
                    user.keys(keys);
                    const int shown = labelsShown(user);
                    QVERIFY2(shown >= 0 && shown <= 45, qPrintable(ui::toQt(file) + ' ' + keys));
                    labels += shown;
                }
                user.keys("F6");
            }
            user.bench().workspace().closeAll();
        }
        qInfo("%d labels in %d maps with objects", labels, maps);
        QVERIFY(maps >= 5 && labels > 5 * maps);
    }
};

SIGHTLINE_TEST(LabelsTest)
#include "labels_test.moc"

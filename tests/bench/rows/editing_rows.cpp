#include "core/automap/authoring/sheet_layouts.h"
#include "core/automap/rule_edits.h"
#include "tests/bench/rows/timed_window.h"
#include "ui/widgets/tile_sheet.h"
#include <numeric>

namespace sightline::bench {
namespace {

constexpr Gid brushGid = 300;

/// Selects, moves and renames all 100,000 objects. The slowest of the three counts.
Figures allObjects()
{
    TimedWindow user;
    user.openHuge();
    const double selecting = user.frame([&] { user.keys("Ctrl+A"); });
    expect(user.editor().selection().size() == 100'000, "all objects to be selected");
    user.rest(1000);
    const double moving = user.frame([&] { user.keys("Right"); });
    expect(user.current().hasUnsavedWork(), "the objects to move");
    user.rest(2000);

    std::chrono::steady_clock::time_point confirmed;
    user.whenDialogOpens([&](QWidget& dialog) {
        expect(QTest::qWaitFor([&] { return QApplication::activeWindow() == &dialog; }), "the dialog");
        user.type("gem_{n}");
        user.rest(1000);
        confirmed = std::chrono::steady_clock::now();
        user.keys("Return");
    });
    user.frame([&] { user.keys("F2"); });
    const std::chrono::duration<double, std::milli> renaming = std::chrono::steady_clock::now() - confirmed;
    expect(user.map().findObject(ObjectId{100'000})->name == "gem_100000",
           "new names, not " + user.map().findObject(ObjectId{100'000})->name);
    return {{"ms", std::max({selecting, moving, renaming.count()})},
            {"ms select", selecting},
            {"ms move", moving},
            {"ms rename", renaming.count()}};
}

const TileGrid& groundOf(const TimedWindow& user)
{
    return user.map().layers.front().as<TileLayer>()->cells;
}

void takeUpBrush(TimedWindow& user, const QString& key)
{
    user.editor().setCurrentLayer(user.map().layers.front().id);
    auto* sheet = user.dock("tilesets")->findChild<ui::TileSheet*>();
    QTest::mouseClick(sheet->viewport(), Qt::LeftButton, {}, sheet->tileRect(static_cast<int>(brushGid) - 1).center());
    user.canvas().setFocus();
    user.keys(key);
    user.rest(200);
}

/// A stroke of 100 steps, each to a new cell. Gives the time of each, and the last cell.
std::pair<std::vector<double>, CellPos> paintStairs(TimedWindow& user)
{
    takeUpBrush(user, "B");
    Point at = user.middle() - Point{392, 392};
    user.press(at);
    std::vector<double> steps;
    steps.reserve(100);
    for (int step = 0; step < 100; ++step)
        steps.push_back(user.frame([&] { user.hover(at = at + (step % 2 ? Point{16, 0} : Point{0, 16})); }));
    user.release(at);
    return {steps, Projection(user.map().grid).cellAt(at)};
}

/// Gives the steps' median and the undo.
std::pair<double, double> stroke()
{
    TimedWindow user;
    user.openHuge();
    const auto [steps, end] = paintStairs(user);
    expect(groundOf(user).at(end) == brushGid, "paint");
    user.rest(500);
    return {percentile(steps, 0.5), user.frame([&] { user.keys("Ctrl+Z"); })};
}

/// The same stroke on a layer from which 200 rules make another: those of the blob for four terrains, and twelve more.
Figures liveStroke(const std::string& name)
{
    TimedWindow user;
    std::filesystem::copy(name, user.folder.path(name), std::filesystem::copy_options::skip_existing);
    user.open(user.folder.path(name));
    const Map& map = user.map();
    automap::GridRules rules = automap::blankGridRules(map, map.layers.front().name, "Art");
    const automap::BlockLayout& blob = automap::blockLayouts().back();
    std::vector<Gid> tiles(blob.pieces.size());
    for (const Gid terrain : {brushGid, Gid{1}, Gid{2}, Gid{3}, Gid{0}}) {
        std::iota(tiles.begin(), tiles.end(), static_cast<Gid>(400 + rules.rules.size()));
        std::ranges::copy(
            rulesForBlock(blob, tiles, terrain == 0 ? automap::Want::anyTile() : automap::Want{true, {terrain}}),
            std::back_inserter(rules.rules));
    }
    rules.rules.erase(rules.rules.begin() + 4 * 47, rules.rules.end() - 12);
    expect(rules.rules.size() == 200, "200 rules");
    const automap::LiveRequest request{rules.source, rules.target, user.folder.path("rules.tmx")};
    orFail(createRulesFile(rules, request.rules));
    automap::RuleLibrary library;
    const double making = millisecondsOf([&] {
        user.editor().edit("Live", [&](Map& edited) {
            return makeLayerLive(edited, request, {library, user.current().file()}).map([](LayerId) {});
        });
    });
    user.rest(4000);
    const auto [steps, end] = paintStairs(user);
    const Gid made = automap::findTargetLayer(user.map(), "Art")->as<TileLayer>()->cells.at(end);
    expect(made >= 400 && made < 447, "the art to follow");
    return {{"ms", percentile(steps, 0.5)}, {"ms p99", percentile(steps, 0.99)}, {"ms to make all", making}};
}

/// A fill of 1000×1000 cells, and its undo.
std::pair<double, double> bucket()
{
    TimedWindow user;
    user.openHuge();
    const CellRect lake{1548, 1548, 1000, 1000};
    user.editor().edit("Lake", [&](Map& map) -> Status {
        map.layers.front().as<TileLayer>()->cells.write(lake, std::vector<Gid>(1'000'000, brushGid + 1));
        return {};
    });
    takeUpBrush(user, "F");
    user.rest(2000);
    const double filling = user.frame([&] { user.click(user.middle()); });
    expect(groundOf(user).at({lake.x, lake.y}) == brushGid, "a fill");
    user.rest(2000);
    return {filling, user.frame([&] { user.keys("Ctrl+Z"); })};
}

Row paintingRow(const std::string& name, std::pair<double, double> (*script)(), bool undo, double most)
{
    const auto measure = [script, undo]() -> Figures { return {{"ms", undo ? script().second : script().first}}; };
    return {.name = "edit/" + name, .measure = measure, .mostMilliseconds = most};
}

const Rows editingRows({
    {.name = "edit/all-objects", .measure = allObjects, .mostMilliseconds = 200},
    paintingRow("brush-step", stroke, false, 4),
    paintingRow("brush-undo", stroke, true, 16),
    {.name = "edit/live-step-medium", .measure = [] { return liveStroke("medium-zlib.json"); }, .mostMilliseconds = 4},
    {.name = "edit/live-step-huge", .measure = [] { return liveStroke("huge-zlib.json"); }, .mostMilliseconds = 4},
    paintingRow("bucket", bucket, false, 100),
    paintingRow("bucket-undo", bucket, true, 16),
});

} // namespace
} // namespace sightline::bench

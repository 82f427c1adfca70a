#include "ui/workspace/play/route_finder.h"

#include "core/geometry/object_geometry.h"
#include "ui/workspace/play/game_state.h"

namespace sightline::ui {
namespace {

constexpr int pauseAfterEdit = 250;
constexpr std::size_t mostListedProblems = 500;

Shade shadeOf(const Coverage& coverage, QRgb outside, QRgb inside, QRgb rim)
{
    QImage image(coverage.size.width, coverage.size.height, QImage::Format_ARGB32_Premultiplied);
    const auto width = static_cast<std::size_t>(image.width());
    const auto& marks = coverage.marks;
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    // The last row and column are never marked, so a mark has all four neighbours unless it is in the first row.
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const bool deep = marks[index] != 0 && index >= width &&
                          (marks[index - 1] & marks[index + 1] & marks[index - width] & marks[index + width]) != 0;
        pixels[index] = qPremultiply(deep ? inside : marks[index] != 0 ? rim : outside);
    }
    return {coverage.area(), image};
}

/// Null if it was cancelled.
std::shared_ptr<const RouteSurvey> surveyOf(Stage& stage, int revision, const SearchOptions& options)
{
    auto survey = std::make_shared<RouteSurvey>(RouteSurvey{.revision = revision, .reach = Reach(stage, options)});
    const Reach& reach = survey->reach;
    if (options.cancel.stop_requested())
        return nullptr;
    survey->start = stage.collider().boxAt(stage.start().at).center();
    for (const PlacedLayer& placed : placedLayers(stage.map())) {
        const auto* layer = placed.layer->as<ObjectLayer>();
        if (!layer)
            continue;
        for (const Object& object : layer->objects) {
            if (const Reach::Target* target = reach.target(object.id)) {
                survey->boxes.push_back(
                    objectBounds(stage.map(), stage.solids().projection(), object).translated(placed.offset));
                survey->reached += target->reached ? 1 : 0;
            }
        }
    }
    survey->problems = reachProblems(stage, reach);
    survey->problems.resize(std::min(survey->problems.size(), mostListedProblems));
    survey->reachable = shadeOf(reachedArea(stage, reach), 0, 0x4830e0ff, 0xc0a8f4ff);
    // After a search that was cut short, nothing can be said to be never seen.
    if (reach.outcome() == Reach::Outcome::Complete && !options.cancel.stop_requested())
        survey->neverSeen = shadeOf(seenArea(stage, reach), RouteSurvey::neverSeenColor, 0, 0);
    return survey;
}

} // namespace

RouteFinder::RouteFinder(Workspace& workspace) : m_workspace(workspace)
{
    m_thread.setMaxThreadCount(1);
    m_thread.setThreadPriority(QThread::LowPriority);
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout([this] { search(); });
    m_listening = {workspace.currentChanged.connect([this] { restart(0); }),
                   workspace.documentChanged.connect([this](const ChangeSet&, const Snapshot&) {
                       if (m_showsRoutes || m_showsNeverSeen)
                           restart(pauseAfterEdit);
                   })};
}

RouteFinder::~RouteFinder()
{
    m_cancel.request_stop();
    m_thread.waitForDone();
}

void RouteFinder::show(bool routes, bool neverSeen)
{
    m_showsRoutes = routes;
    m_showsNeverSeen = neverSeen;
    if (!routes && !neverSeen) {
        for (OpenMap* open : m_workspace.maps())
            gameOf(*open).survey.reset();
    }
    restart(0);
}

void RouteFinder::restart(int delay)
{
    std::exchange(m_cancel, {}).request_stop();
    m_pause.stop();
    OpenMap* open = m_workspace.current();
    GameState* game = open ? &gameOf(*open) : nullptr;
    if (game && game->cast().player() == ObjectId::None)
        game->survey.reset();
    const bool wanted = game && (m_showsRoutes || m_showsNeverSeen) && game->cast().player() != ObjectId::None &&
                        (!game->survey || game->survey->revision != game->revision());
    if (wanted)
        m_pause.start(delay);
    const bool wasSearching = std::exchange(m_searching, wanted);
    if (!wanted || delay == 0)
        publish();
    else if (!wasSearching)
        changed.notify();
}

void RouteFinder::search()
{
    OpenMap& open = *m_workspace.current();
    GameState& game = gameOf(open);
    const SearchOptions options{
        .budget = open.document().settings().searchBudget, .wholeArea = true, .cancel = m_cancel.get_token()};
    m_thread.start([this, options, state = open.document().snapshot(), objects = open.editor().objectIndex(),
                    cast = game.cast(), revision = game.revision()] {
        const auto stage = Stage::make(state.map, objects, *state.settings, cast);
        const auto survey = stage ? surveyOf(**stage, revision, options) : nullptr;
        QMetaObject::invokeMethod(this, [this, survey, cancel = options.cancel] {
            if (cancel.stop_requested())
                return;
            m_searching = false;
            gameOf(*m_workspace.current()).survey = survey;
            publish();
        });
    });
}

void RouteFinder::publish()
{
    if (OpenMap* open = m_workspace.current()) {
        const auto& survey = gameOf(*open).survey;
        open->setProblems("routes", survey && m_showsRoutes ? survey->problems : Problems{});
        open->overlaysChanged.notify();
    }
    changed.notify();
}

} // namespace sightline::ui

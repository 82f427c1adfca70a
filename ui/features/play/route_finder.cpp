#include "ui/features/play/route_finder.h"

#include "ui/features/play/games.h"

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
std::shared_ptr<const RouteSurvey> readyToDraw(std::optional<Survey> found, int revision)
{
    if (!found)
        return nullptr;
    auto survey = std::make_shared<RouteSurvey>(RouteSurvey{std::move(*found), revision});
    survey->problems.resize(std::min(survey->problems.size(), mostListedProblems));
    survey->reachableShade = shadeOf(survey->reachable, 0, 0x2ae8fcff, 0xd0a8f4ff);
    if (survey->seen)
        survey->neverSeen = shadeOf(*survey->seen, RouteSurvey::neverSeenColor, 0, 0);
    return survey;
}

} // namespace

RouteFinder::RouteFinder(Workspace& workspace, Games& games) : m_workspace(workspace), m_games(games)
{

    m_pause.setSingleShot(true);
    m_pause.callOnTimeout([this] { search(); });
    m_listening = {workspace.currentChanged.connect([this] { restart(0); }), games.changed.connect([this] {
                       if ((m_showsRoutes || m_showsNeverSeen) && m_workspace.current() &&
                           m_games.current().revision() != m_revision)
                           restart(pauseAfterEdit);
                   })};
}

void RouteFinder::show(bool routes, bool neverSeen)
{
    m_showsRoutes = routes;
    m_showsNeverSeen = neverSeen;
    if (!routes && !neverSeen) {
        for (OpenMap* open : m_workspace.maps())
            m_games.of(*open).survey.reset();
    }
    restart(0);
}

void RouteFinder::restart(int delay)
{
    m_search.cancel();
    m_pause.stop();
    m_failure.clear();
    OpenMap* open = m_workspace.current();
    GameState* game = open ? &m_games.of(*open) : nullptr;
    m_revision = game ? game->revision() : 0;
    const bool wanted =
        game && (m_showsRoutes || m_showsNeverSeen) && (!game->survey || game->survey->revision != game->revision());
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
    m_games.waitForFirstGuess();
    m_pause.stop();
    GameState& game = m_games.current();
    using Found = std::shared_ptr<const RouteSurvey>;
    m_search.start<Found>(
        [playable = game.playable(), arrival = game.arrival(), revision = game.revision()](const JobControl& job) {
            return Stage::make(*playable, arrival).map([&](const std::unique_ptr<Stage>& stage) {
                return readyToDraw(surveyLevel(*stage, playable->settings.searchBudget, job.cancel), revision);
            });
        },
        [this, &game](const Result<Found>& survey) {
            m_searching = false;
            m_failure = survey ? std::string() : survey.error().message;
            game.survey = survey.value_or(nullptr);
            publish();
        });
}

void RouteFinder::publish()
{
    if (OpenMap* open = m_workspace.current()) {
        const auto& survey = m_games.of(*open).survey;
        open->setProblems("routes", survey && m_showsRoutes ? survey->problems : Problems{});
        open->overlaysChanged.notify();
    }
    changed.notify();
}

} // namespace sightline::ui

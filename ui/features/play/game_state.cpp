#include "ui/features/play/game_state.h"

#include "core/model/resolve.h"
#include "ui/common/object_text.h"

namespace sightline::ui {
namespace {

int nextRevision()
{
    static int last = 0;
    return ++last;
}

} // namespace

GameState::GameState(OpenMap& open)
    : m_open(open), m_playerAndZones(open.map(), open.document().settings().player), m_revision(nextRevision()),
      m_following(open.document().changed.connect([this](const ChangeSet& changes, const Snapshot& before) {
          if (before.map.grid != m_open.map().grid)
              trail.clear();
          follow(changes);
      }))
{}

void GameState::follow(const ChangeSet& changes)
{
    m_playerAndZones.update(m_open.map(), m_open.document().settings().player, changes);
    m_revision = nextRevision();
    m_solids.reset();
    m_stage.reset();
    if (changes.mapSettings || changes.layerTree || !changes.cells.empty())
        m_extent.reset();
    if (m_solidSettings && mayChangeTheGuess(changes))
        m_solidSettings.reset();
}

std::optional<Subject> GameState::player() const
{
    return subjectOf(m_open.map(), m_playerAndZones.player(), m_open.document().settings().player.follow);
}

Rect GameState::extent()
{
    if (!m_extent)
        m_extent = mapBounds(m_open.map());
    return *m_extent;
}

Framing GameState::framing(Point otherwise)
{
    return frameSubject(m_open.map(), extent(), m_open.document().settings(), m_playerAndZones,
                        player().value_or(Subject::at(otherwise)));
}

Settings GameState::settings()
{
    Settings settings = m_open.document().settings();
    if (!m_solidSettings)
        m_solidSettings = solidsOf(m_open.map(), settings);
    settings.solid = m_solidSettings;
    return settings;
}

Solids& GameState::solids()
{
    if (!m_solids) {
        m_solids = std::make_unique<Solids>(m_open.map(), m_open.editor().objectIndex(),
                                            settings().solid.value_or(SolidSettings{}), m_playerAndZones.player());
    }
    return *m_solids;
}

Stage* GameState::stage()
{
    if (!m_stage) {
        if (auto made = makeStage(player() ? std::nullopt : std::optional(framing().rule.bounds.center())))
            m_stage = std::move(*made);
    }
    return m_stage.get();
}

Result<std::unique_ptr<Stage>> GameState::makeStage(std::optional<Point> from)
{
    return Stage::make(m_open.map(), m_open.editor().objectIndex(), settings(), m_playerAndZones, from);
}

// A map gets its state as it opens, so that the state hears of each edit before whatever asks it.
Games::Games(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace),
      m_opening(workspace.opened.connect([this](OpenMap& open) { std::ignore = of(open); }))
{}

QString entityName(const Map& map, const Object& object)
{
    const std::string& name = object.name.empty() ? classOf(map, object) : object.name;
    return name.empty() ? Tr::tr("%1 #%2").arg(shapeName(object)).arg(number(object.publicId())) : oneLine(name);
}

QString screenName(const Screen& screen)
{
    return QCoreApplication::translate("Screens", screen.name.c_str());
}

} // namespace sightline::ui

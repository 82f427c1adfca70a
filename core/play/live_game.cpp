#include "core/play/live_game.h"

namespace sightline {
namespace {

int nextRevision()
{
    static int last = 0;
    return ++last;
}

} // namespace

LiveGame::LiveGame(Editor& editor)
    : m_editor(editor), m_playerAndZones(editor.map(), editor.document().settings().player), m_revision(nextRevision()),
      m_following(
          editor.document().changed.connect([this](const ChangeSet& changes, const Snapshot&) { follow(changes); }))
{}

void LiveGame::follow(const ChangeSet& changes)
{
    m_playerAndZones.update(m_editor.map(), m_editor.document().settings().player, changes);
    m_revision = nextRevision();
    m_solids.reset();
    m_stage.reset();
    if (changes.mapSettings || changes.layerTree || !changes.cells.empty())
        m_extent.reset();
    if (m_solidSettings && mayChangeTheGuess(changes))
        m_solidSettings.reset();
}

std::optional<Subject> LiveGame::player() const
{
    return subjectOf(m_editor.map(), m_playerAndZones.player(), m_editor.document().settings().player.follow);
}

Rect LiveGame::extent()
{
    if (!m_extent)
        m_extent = mapBounds(m_editor.map());
    return *m_extent;
}

Framing LiveGame::framing(Point otherwise)
{
    return frameSubject(m_editor.map(), extent(), m_editor.document().settings(), m_playerAndZones,
                        player().value_or(Subject::at(otherwise)));
}

Settings LiveGame::settings()
{
    Settings settings = m_editor.document().settings();
    if (!m_solidSettings)
        m_solidSettings = solidsOf(m_editor.map(), settings);
    settings.solid = m_solidSettings;
    return settings;
}

Solids& LiveGame::solids()
{
    if (!m_solids) {
        m_solids = std::make_unique<Solids>(m_editor.map(), m_editor.objectIndex(),
                                            settings().solid.value_or(SolidSettings{}), m_playerAndZones.player());
    }
    return *m_solids;
}

Stage* LiveGame::stage()
{
    if (!m_stage) {
        if (auto made = makeStage(player() ? std::nullopt : std::optional(framing().rule.bounds.center())))
            m_stage = std::move(*made);
    }
    return m_stage.get();
}

Result<std::unique_ptr<Stage>> LiveGame::makeStage(std::optional<Point> from)
{
    return Stage::make(m_editor.map(), m_editor.objectIndex(), settings(), m_playerAndZones, from);
}

// A map gets its state as it opens, so that the state hears of each edit before whatever asks it.
} // namespace sightline

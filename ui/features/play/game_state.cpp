#include "ui/features/play/game_state.h"

#include "core/model/resolve.h"
#include "ui/common/object_text.h"
#include "ui/render/image_probe.h"

namespace sightline::ui {

GameState::GameState(OpenMap& open)
    : LiveGame(open.editor(), readingOpacity()),
      m_forgettingTrail(open.document().changed.connect([this, &open](const ChangeSet&, const Snapshot& before) {
          if (before.map.grid != open.map().grid)
              trail.clear();
      })),
      m_rereadingPixels(open.pictureChanged.connect([this] { readPixelsWith(readingOpacity()); }))
{}

QString entityName(const Map& map, const Object& object)
{
    const std::string& name = object.name.empty() ? classOf(map, object) : object.name;
    return name.empty() ? kindAndId(map, object) : oneLine(name);
}

QString screenName(const Screen& screen)
{
    return QCoreApplication::translate("Screens", screen.name.c_str());
}

} // namespace sightline::ui

#include "ui/script/api/api.h"

namespace sightline::script {

void defineApi(Session& session)
{
    // A class comes after its base.
    defineQt();
    defineRegions();
    defineImages(session);
    defineFiles(session);
    defineProperties(session);
    defineAssets(session);
    defineTilesets(session);
    defineLayers(session);
    defineObjects(session);
    defineMaps(session);
    defineTiled(session);
    defineActions(session);
    defineTools(session);
    defineFormats(session);
    defineSightline(session);
}

} // namespace sightline::script

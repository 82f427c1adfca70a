#include "ui/render/image_probe.h"

#include "ui/render/image_source.h"

namespace sightline::ui {

LoadOptions probingImages()
{
    return {.probeImage = readImageSize};
}

} // namespace sightline::ui

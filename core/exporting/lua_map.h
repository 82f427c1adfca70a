#pragma once

#include "core/exporting/lua_writer.h"
#include "core/model/map.h"

namespace sightline {

/// Adds the entries that Tiled's Lua files have for a map. It must be a `standaloneMap`. Throws `io::Unwritable`.
void writeLuaMap(LuaWriter& lua, const Map& map);

} // namespace sightline

#pragma once

#include "core/ldtk/field_types.h"
#include "core/ldtk/rule_book.h"

namespace sightline::ldtk {

/// What the maps of one import are made with.
struct LevelTools {
    const Source& source;
    const LayerNames& names;
    TileCatalog& catalog;
    RuleBook& rules;
    FieldTypes& types;
    Report& report;
};

/// The map lacks only its tilesets and the marks of its live layers. It fails for a level that is past a limit.
[[nodiscard]] Result<Map> mapOfLevel(const Level& level, const std::filesystem::path& file, const LevelTools& tools);

} // namespace sightline::ldtk

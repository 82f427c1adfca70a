#pragma once

#include "core/io/ldtk/json_value.h"
#include "core/io/ldtk/source.h"

// The fields of entities and levels. All of these throw `Refusal`.
namespace sightline::ldtk {

[[nodiscard]] FieldDef readFieldDef(const JsonValue& json);
[[nodiscard]] Field readField(const JsonValue& json);
[[nodiscard]] SheetPart readSheetPart(const JsonValue& json);

} // namespace sightline::ldtk

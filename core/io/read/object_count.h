#pragma once

#include "core/io/syntax/tree.h"

namespace sightline::io {

/// Whether the text holds more objects than the limit. It only skims, so that a refusal comes long before a parser
/// would finish, and takes no memory.
[[nodiscard]] bool hasTooManyObjects(std::string_view bytes, Syntax syntax);

} // namespace sightline::io

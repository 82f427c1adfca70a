#pragma once

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/syntax/draft.h"

namespace sightline::io {

/// Throws `Unwritable` unless the text is UTF-8, which the path to a file need not be.
inline void requireUtf8(std::string_view text)
{
    if (firstInvalidUtf8(text)) {
        throw Unwritable(Words::tr("\"{}\" is not UTF-8, so no map can refer to it; rename that file or folder", text));
    }
}

} // namespace sightline::io

#pragma once

#include "core/recovery/combine.h"
#include "core/store/document.h"

namespace sightline {

/// Makes restored work the document's state, as one undo step, and hands its conflicts to the store.
void applyRestoredWork(Document& document, const Combined& restored);

} // namespace sightline

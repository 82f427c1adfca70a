#pragma once

namespace sightline {

/// Where Qt would abort, as it does without a display, the program names the cause and exits with status 2. An
/// exception that nothing catches is named too.
void explainFatalErrors();

} // namespace sightline

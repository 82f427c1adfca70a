#include "sightline/problem.h"

#include "core/base/text.h"
#include "core/base/words.h"

#include <fmt/format.h>

namespace sightline {

std::string describe(const Problem& problem)
{
    std::string place = toUtf8(problem.file);
    if (problem.line > 0)
        place += fmt::format(":{}", problem.line);
    if (problem.line > 0 && problem.column > 0)
        place += fmt::format(":{}", problem.column);
    return fmt::format("{}{}{}: {}", place, place.empty() ? "" : ": ",
                       problem.severity == Severity::Error ? Words::tr("error") : Words::tr("warning"),
                       problem.message);
}

} // namespace sightline

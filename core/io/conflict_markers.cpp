#include "core/io/conflict_markers.h"

#include "core/base/words.h"
#include "core/io/syntax/tree.h"
#include "core/platform/files.h"

namespace sightline {

std::optional<Problem> conflictMarkersIn(const std::filesystem::path& file, bool isMap)
{
    const std::string bytes = readFile(file).value_or("");
    const std::size_t marker = bytes.starts_with("<<<<<<< ") ? 0 : bytes.find("\n<<<<<<< ") + 1;
    if (bytes.compare(marker, 8, "<<<<<<< ") != 0 || bytes.find("\n>>>>>>> ", marker) == std::string::npos)
        return std::nullopt;
    if (!isMap)
        return io::failureAt(bytes, marker,
                             Words::tr("git has left conflict markers in it; settle them in a text editor"))
            .value();
    Problem problem =
        io::failureAt(bytes, marker,
                      Words::tr("git has left conflict markers in it; \"sightline conflicts MAP --afresh\" "
                                "merges it by cell and by field instead"))
            .value();
    problem.rule = conflictMarkersRule;
    return problem;
}

} // namespace sightline

#pragma once

#include "tests/bench/process.h"

#include <set>

namespace sightline::bench {

/// Another build of Sightline to compare with. Its benchmark program is asked only for `--list` and `--sample`, which
/// every release understands, and its `sightline` lies beside that program.
class OtherBuild {
public:
    explicit OtherBuild(const std::filesystem::path& benchProgram);

    [[nodiscard]] bool has(const Row& row) const { return m_rowNames.contains(row.name); }
    /// The same command as `ours`, for the programs of this build.
    [[nodiscard]] Words counterpart(Words ours) const;

private:
    std::filesystem::path m_benchProgram;
    std::set<std::string> m_rowNames;
};

} // namespace sightline::bench

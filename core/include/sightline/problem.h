#pragma once

#include "sightline/ids.h"

#include <tl/expected.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace sightline {

enum class Severity { Warning, Error };

/// Something wrong with a file or a request, and where. Whatever is unknown stays empty or 0.
struct Problem {
    Severity severity = Severity::Error;
    std::string message{}; ///< Names the cause and, where there is one, the remedy.
    std::string rule{};    ///< A stable name for the kind of problem, such as `missing-file`, if it has one.
    std::filesystem::path file{};
    int line = 0;
    int column = 0;
    LayerId layer = LayerId::None;
    ObjectId object = ObjectId::None;

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// `FILE:LINE:COLUMN: warning: cause`, leaving out what is unknown.
[[nodiscard]] std::string describe(const Problem& problem);

template <typename T>
using Result = tl::expected<T, Problem>;

/// Success is `return {};`.
using Status = Result<void>;

} // namespace sightline

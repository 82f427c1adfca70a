#pragma once

#include "core/base/problem.h"

#include <tl/expected.hpp>

namespace sightline {

template <typename T>
using Result = tl::expected<T, Problem>;

/// Success is `return {};`.
using Status = Result<void>;

[[nodiscard]] inline tl::unexpected<Problem> failure(Problem problem)
{
    return tl::unexpected<Problem>(std::move(problem));
}

[[nodiscard]] inline tl::unexpected<Problem> failure(std::string message, std::filesystem::path file = {})
{
    return failure(Problem{.message = std::move(message), .file = std::move(file)});
}

} // namespace sightline

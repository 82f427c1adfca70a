#pragma once

#include "sightline/problem.h"

namespace sightline {

[[nodiscard]] inline tl::unexpected<Problem> failure(Problem problem)
{
    return tl::unexpected<Problem>(std::move(problem));
}

[[nodiscard]] inline tl::unexpected<Problem> failure(std::string message, std::filesystem::path file = {})
{
    return failure(Problem{.message = std::move(message), .file = std::move(file)});
}

} // namespace sightline

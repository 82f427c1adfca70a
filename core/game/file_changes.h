#pragma once

#include "core/store/transaction.h"

#include <filesystem>
#include <string>
#include <vector>

namespace sightline {

/// What is to change in one file, a line for each thing.
struct FileChanges {
    std::filesystem::path file{};
    std::vector<std::string> lines{};
};

/// What an open transaction has done so far, apart from the settings.
[[nodiscard]] std::vector<FileChanges> changesOf(const Transaction& edit);

} // namespace sightline

#pragma once

#include "core/io/map_file.h"

// Tiled's `.stamp` files: JSON with a name, and a map and a probability for each variation. The paths in those maps
// count from the stamp's file. Each change takes the file's text and gives another, in which all else is as it was.
namespace sightline {

struct StampFile {
    struct Variation {
        Map map{};
        double probability = 1;
    };

    std::string name{};                  ///< May be empty.
    std::vector<Variation> variations{}; ///< At least one.
};

/// Also refuses a stamp that could not be painted with, such as one whose tileset is gone.
[[nodiscard]] Result<StampFile> parseStamp(std::string_view text, const std::filesystem::path& file,
                                           const LoadOptions& options = {});

/// The text of a new file with these variations.
[[nodiscard]] Result<std::string> stampText(const StampFile& stamp, const std::filesystem::path& file);
/// The text of the file `from`, with its paths spelled for the file `to`.
[[nodiscard]] Result<std::string> movedStampText(std::string_view text, const std::filesystem::path& from,
                                                 const std::filesystem::path& to);

[[nodiscard]] Result<std::string> withStampName(std::string_view text, const std::filesystem::path& file,
                                                const std::string& name);
[[nodiscard]] Result<std::string> withVariation(std::string_view text, const std::filesystem::path& file,
                                                const StampFile::Variation& variation);
/// Refuses to remove the only one.
[[nodiscard]] Result<std::string> withoutVariation(std::string_view text, const std::filesystem::path& file,
                                                   std::size_t index);
[[nodiscard]] Result<std::string> withProbability(std::string_view text, const std::filesystem::path& file,
                                                  std::size_t index, double probability);

} // namespace sightline

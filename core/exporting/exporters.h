#pragma once

#include "core/base/registry.h"
#include "core/base/result.h"
#include "core/model/map.h"
#include "core/model/project.h"

namespace sightline {

struct Exported {
    std::vector<std::filesystem::path> files{};
    Problems warnings{}; ///< About what the format cannot hold.
};

/// Writes a map for a game's engine, which Sightline need not be able to read again.
struct Exporter {
    std::string name{};   ///< As `--format` and a map's `export` setting spell it.
    std::string title{};  ///< For a file dialog.
    std::string suffix{}; ///< In lower case, with the dot.
    /// A script's exporter may be called only on the thread that added it. The others may be called on any.
    bool isScripted = false;
    /// Writes `out`, and perhaps other files beside it. The map was read from `file`.
    std::function<Result<Exported>(const Map&, const std::filesystem::path& file, const Project&,
                                   const std::filesystem::path& out)>
        write{};
    std::vector<std::string> otherSuffixes{};
    /// Whether a file that starts with these bytes may be an earlier export, by this program or by Tiled. If this is
    /// left out, the suffix alone decides.
    std::function<bool(std::string_view start)> recognizes{};

    [[nodiscard]] bool hasSuffixOf(const std::filesystem::path& file) const;
};

[[nodiscard]] Registry<Exporter>& exporters();

/// The exporter of that name, in any letter case, or without a name the one for the suffix of `out`. Among several the
/// oldest wins, and so a built-in one.
[[nodiscard]] Result<std::shared_ptr<const Exporter>> findExporter(std::string_view name,
                                                                   const std::filesystem::path& out = {});

} // namespace sightline

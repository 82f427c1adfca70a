#pragma once

#include "app/cli/output.h"
#include "core/base/result.h"
#include "core/model/map.h"
#include "core/platform/file_update.h"

#include <nlohmann/json.hpp>

class QCommandLineParser;

namespace sightline::cli {

using Json = nlohmann::ordered_json;

/// Exit status 0 or 1.
enum class Answer { Yes, No };

/// Wrong usage. It ends the command with its message, a pointer to the help and exit status 2.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// One run of a command: its words, and what all commands do with them. Options go by their long names. A value of
/// the wrong form throws `UsageError`.
class Invocation {
public:
    explicit Invocation(const QCommandLineParser& parser) : m_parser(parser) {}

    [[nodiscard]] std::vector<std::filesystem::path> arguments() const;
    /// The text as it was typed. A path would turn its backslashes round on Windows.
    [[nodiscard]] std::string lastArgumentAsText() const;
    [[nodiscard]] bool has(std::string_view option) const;
    void require(std::string_view option) const;
    [[nodiscard]] std::optional<std::string> text(std::string_view option) const;
    /// Of an option that may be repeated.
    [[nodiscard]] std::vector<std::string> texts(std::string_view option) const;
    [[nodiscard]] std::optional<double> number(std::string_view option) const;
    [[nodiscard]] std::optional<std::int64_t> integer(std::string_view option, std::int64_t least,
                                                      std::int64_t most) const;
    /// `X,Y`.
    [[nodiscard]] std::optional<Point> point(std::string_view option) const;
    /// `WxH`, not negative.
    [[nodiscard]] std::optional<Size> size(std::string_view option) const;
    /// `WxH`, whole and at least 1.
    [[nodiscard]] std::optional<PixelSize> pixelSize(std::string_view option) const;

    /// Loads the map and prints its warnings.
    [[nodiscard]] static Result<Map> load(const std::filesystem::path& file);
    /// Loads the first argument.
    [[nodiscard]] Result<Map> load() const { return load(arguments().front()); }

    /// Call it before loading what will be saved to `file`, or to `-o OUT` if that is given. Other commands that write
    /// that file wait until this one ends. If any program writes it meanwhile, this command starts again.
    void willWrite(const std::filesystem::path& file) const;
    /// Does that for the first argument, and loads it.
    [[nodiscard]] Result<Map> loadToEdit() const;
    /// Saves to the file that `willWrite` chose, and prints any warnings.
    [[nodiscard]] Status save(const Map& map) const;
    [[nodiscard]] Status save(std::string_view bytes) const;
    /// If the command `failed` because another program has changed that file, the problem that says so.
    [[nodiscard]] std::optional<Problem> overtaken(const Problem& failed) const;

    /// Prints `json` with `--json`, else `text`.
    void print(const Json& json, std::string_view text) const;

private:
    const QCommandLineParser& m_parser;
    mutable std::optional<FileUpdate> m_update;
    mutable bool m_hasTriedToSave = false;
};

/// To standard error.
void report(const Problem& problem);
void report(const Problems& problems);

/// A whole number prints without a fraction.
[[nodiscard]] Json jsonNumber(double value);

} // namespace sightline::cli

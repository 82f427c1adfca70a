#include "app/cli/sarif.h"

#include "app/cli/places.h"
#include "core/base/text.h"

#include <QByteArray>
#include <QString>
#include <QUrl>

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <string>
#include <string_view>

namespace sightline::cli {
namespace {

/// The line on which the file states the object's id; 0 if that cannot be told.
int lineOfObject(const std::string& bytes, ObjectId id)
{
    const std::string digits = std::to_string(number(id));
    std::size_t at = bytes.find("<object id=\"" + digits + '"');
    for (const char* spelling : {"\"id\":", "\"id\": "}) {
        const std::string key = spelling + digits + ',';
        const std::size_t first = bytes.find(key);
        if (at == std::string::npos && first == bytes.rfind(key))
            at = first;
    }
    return at == std::string::npos
               ? 0
               : 1 + static_cast<int>(std::ranges::count(std::string_view(bytes).substr(0, at), '\n'));
}

Json sarifResult(const Problem& problem, int line)
{
    const QByteArray uri = QUrl::toPercentEncoding(QString::fromStdString(shownPath(problem.file)), "/");
    const Json place{{"artifactLocation", {{"uri", uri.toStdString()}}},
                     {"region", {{"startLine", std::max(line, 1)}}}};
    return {{"ruleId", problem.rule},
            {"level", problem.severity == Severity::Error ? "error" : "warning"},
            {"message", {{"text", problem.message}}},
            {"locations", Json::array({Json{{"physicalLocation", place}}})}};
}

} // namespace

Json sarifOf(const GameReport& report)
{
    Json results = Json::array();
    std::pair<std::filesystem::path, std::string> read;
    for (const GameFinding& finding : report.findings) {
        const Problem& problem = finding.problem;
        if (finding.publicId != ObjectId::None && read.first != problem.file)
            read = {problem.file, readFile(problem.file).value_or("")};
        Json& result = results.emplace_back(sarifResult(
            problem, finding.publicId == ObjectId::None ? problem.line : lineOfObject(read.second, finding.publicId)));
        const AcceptedFinding name = asAccepted(finding, finding.settingsFile.parent_path());
        result["partialFingerprints"]["finding/v1"] =
            fmt::format("{}|{}|{}|{}|{}", name.rule, name.file, name.layer, number(name.object), name.subject);
    }
    for (Problem problem : report.unreadable) {
        problem.rule = "broken-file";
        results.push_back(sarifResult(problem, problem.line));
    }
    std::set<std::string> used;
    Json rules = Json::array();
    for (const Json& result : results) {
        if (used.insert(result["ruleId"].get<std::string>()).second)
            rules.push_back({{"id", result["ruleId"]}});
    }
    const Json driver{{"name", "Sightline"}, {"version", SIGHTLINE_VERSION}, {"rules", rules}};
    return {{"version", "2.1.0"}, {"runs", Json::array({Json{{"tool", {{"driver", driver}}}, {"results", results}}})}};
}

} // namespace sightline::cli

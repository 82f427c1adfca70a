#include "core/check/check_run.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/objects/links.h"

namespace sightline {

std::string Culprit::words(const Map& map) const
{
    if (object && object->name.empty())
        return mentionOf(map, *object);
    if (object)
        return Words::tr("object {} \"{}\"", number(object->publicId()), object->name);
    return layer ? Words::tr("layer \"{}\"", layer->name) : Words::tr("the map");
}

void Culprit::blame(const Map& map, Finding& finding, Problem problem) const
{
    finding.cause = layer ? problem.message : "";
    finding.publicId = object ? object->publicId() : ObjectId::None;
    finding.layerName = layer ? layer->name : "";
    problem.message = fmt::format("{}: {}", words(map), problem.message);
    problem.layer = layer ? layer->id : LayerId::None;
    problem.object = object ? object->id : ObjectId::None;
    finding.problem = std::move(problem);
}

void Reporter::operator()(Culprit at, std::string_view cause, Finding details, std::optional<Severity> severity) const
{
    ++m_run->m_reportCount;
    CheckRun::Tally& tally = m_run->m_tallies[m_check->rule];
    tally.severity = std::max(tally.severity, severity.value_or(m_check->severity));
    if (++tally.count > m_run->m_options.mostOfARule)
        return;
    at.blame(m_run->map, details,
             {severity.value_or(m_check->severity), std::string(cause), m_check->rule, m_run->m_options.file});
    m_run->m_findings.push_back(std::move(details));
}

CheckRun::CheckRun(const Map& checked, const Project& types, const Settings& chosen, const CheckOptions& options)
    : map(checked), project(types), settings(chosen), folder(options.file.parent_path()), m_options(options),
      m_finder(folder)
{}

const io::FoundFile& CheckRun::locate(const FileRef& file)
{
    const auto [entry, isNew] = m_files.try_emplace(toUtf8(file.path()));
    if (std::error_code error; isNew)
        entry->second = std::filesystem::exists(file.path(), error) ? io::FoundFile{file.path()}
                                                                    : m_finder.find(file.text(), file.folder());
    return entry->second;
}

void CheckRun::add(Problem problem)
{
    problem.file = m_options.file;
    m_findings.push_back(asFinding(problem, &map));
}

std::vector<Finding> CheckRun::takeFindings()
{
    for (const auto& [rule, tally] : m_tallies) {
        if (tally.count > m_options.mostOfARule)
            add({.severity = tally.severity,
                 .message =
                     Words::tr("{} more of the kind \"{}\" are not listed", tally.count - m_options.mostOfARule, rule),
                 .rule = std::string(rule)});
    }
    std::ranges::stable_sort(m_findings, std::greater(), [](const Finding& f) { return f.problem.severity; });
    return std::move(m_findings);
}

} // namespace sightline

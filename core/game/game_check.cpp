#include "core/game/game_check.h"

#include "core/base/jobs.h"
#include "core/base/text.h"
#include "core/base/within_memory.h"
#include "core/io/project_file.h"
#include "core/io/stated_sheet.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <tuple>

namespace sightline {

namespace fs = std::filesystem;

void GameCheck::checkMaps(const Game& game, std::span<const IndexedMap* const> maps)
{
    std::map<fs::path, Loaded<Project>> projects;
    for (const IndexedMap* map : maps) {
        if (!projects.contains(map->file.parent_path()))
            projects.emplace(map->file.parent_path(), loadProjectFor(map->file));
    }
    const auto checkOne = [&](const IndexedMap& entry, const Settings& settings) {
        return loadMap(entry.file, m_loading).map([&](Loaded<Map> read) {
            const Loaded<Project>& project = projects.at(entry.file.parent_path());
            markChangedSheets(read.value);
            std::vector<Finding> findings;
            for (const Problems& problems : {asChecked(read.warnings), project.warnings}) {
                for (const Problem& problem : problems)
                    findings.push_back(asFinding(problem, &read.value));
            }
            std::ranges::move(checkMap(read.value, project.value, settings,
                                       {.file = entry.file, .doorProperties = game.doorPropertiesOf(&entry)}),
                              std::back_inserter(findings));
            std::ranges::move(doorFindings(game, entry, &m_walls), std::back_inserter(findings));
            return findings;
        });
    };
    std::vector<Result<std::vector<Finding>>> found(maps.size());
    parallelFor(maps.size(), [&](std::size_t at) {
        found[at] = game.index().settingsOf(*maps[at]).and_then([&](const Shared<Settings>& settings) {
            return withinMemory(maps[at]->file, [&] { return checkOne(*maps[at], *settings); });
        });
    });
    for (std::size_t at = 0; at < maps.size(); ++at) {
        if (found[at]) {
            add(game.index(), *maps[at], std::move(*found[at]));
            ++m_report.checked;
        } else if (std::ranges::count(m_report.unreadable, found[at].error()) == 0) {
            m_report.unreadable.push_back(found[at].error());
        }
    }
}

void GameCheck::checkWorldsAndFolders(const GameIndex& index)
{
    const fs::path& asked = index.place.kind == Place::Kind::Project ? index.place.root : index.place.path;
    std::vector<Finding> findings;
    for (const Problem& problem : index.listing.problems) {
        if (isWithin(asked, problem.file))
            findings.push_back(asFinding(problem));
    }
    for (const IndexedWorld& world : index.worlds) {
        if (isWithin(asked, world.file))
            std::ranges::move(worldFindings(index, world), std::back_inserter(findings));
    }
    addAt(index.settingsFile, *index.settings(), std::move(findings));
}

void GameCheck::add(const GameIndex& index, const IndexedMap& map, std::vector<Finding> findings)
{
    addAt(index.settingsFileOf(map), *index.settingsOf(map).value_or(Shared<Settings>()), std::move(findings));
}

void GameCheck::addAt(const fs::path& settingsFile, const Settings& settings, std::vector<Finding> findings)
{
    m_report.accepted += applyLevels(findings, settings, settingsFile.parent_path());
    for (Finding& finding : findings)
        m_report.findings.push_back({std::move(finding), settingsFile});
}

GameReport GameCheck::report(bool listsAll) const
{
    GameReport report{.accepted = m_report.accepted, .unreadable = m_report.unreadable, .checked = m_report.checked};
    std::set<std::pair<std::string, ObjectId>> seen;
    std::map<std::tuple<std::string, std::string, fs::path, Severity>, std::pair<std::size_t, std::set<fs::path>>>
        shared;
    for (const GameFinding& finding : m_report.findings) {
        const Problem& problem = finding.problem;
        // Each map that uses a tileset or a project reports what is wrong in it.
        if (!seen.emplace(describe(problem), problem.object).second)
            continue;
        if (finding.isShared && !listsAll) {
            // A path means another file from another folder.
            const bool isPath = problem.rule != "unknown-class" && problem.rule != "duplicate-id";
            const std::string subject =
                isPath ? toUtf8(FileRef(finding.subject, normalPath(problem.file).parent_path()).path())
                       : finding.subject;
            auto& [first, files] = shared
                                       .try_emplace({problem.rule, subject, finding.settingsFile, problem.severity},
                                                    report.findings.size(), std::set<fs::path>())
                                       .first->second;
            files.insert(problem.file);
            if (files.size() > 1)
                continue;
        }
        report.findings.push_back(finding);
    }
    for (const auto& [key, group] : shared) {
        if (const std::size_t others = group.second.size() - 1; others > 0)
            report.findings[group.first].problem.message +=
                ' ' + Words::trCount("(and in {} other file)", "(and in {} other files)", others);
    }
    return report;
}

std::vector<Finding> worldFindings(const GameIndex& index, const IndexedWorld& world)
{
    std::vector<Finding> findings;
    for (const Problem& problem : world.problems)
        findings.push_back(asFinding(problem));
    for (const WorldEntry& entry : world.world->entries) {
        if (!index.find(entry.file.path()))
            findings.push_back({{Severity::Warning, Words::tr("the map \"{}\" is missing", entry.file.text()),
                                 "bad-world", world.file},
                                {},
                                entry.file.text()});
    }
    return findings;
}

std::map<fs::path, Problem> worstProblemsOf(const Game& game)
{
    const GameIndex& index = game.index();
    std::map<fs::path, Problem> worst;
    const auto note = [&](const fs::path& file, std::vector<Finding> findings, const Settings& settings,
                          const fs::path& settingsFile) {
        applyLevels(findings, settings, settingsFile.parent_path());
        if (!findings.empty())
            worst[file] = std::ranges::max_element(findings, {}, [](const Finding& each) {
                              return each.problem.severity;
                          })->problem;
    };
    for (const auto& map : index.maps) {
        std::vector<Finding> findings = doorFindings(game, *map, nullptr);
        if (const auto& failure = map->failure)
            findings.push_back(asFinding(*failure));
        if (map->lacksFiles)
            findings.push_back(
                {{Severity::Error, Words::tr("a file that the map needs is missing"), "missing-file", map->file}});
        if (!findings.empty())
            note(map->file, std::move(findings), *index.settingsOf(*map).value_or(Shared<Settings>()),
                 index.settingsFileOf(*map));
    }
    for (const IndexedWorld& world : index.worlds)
        note(world.file, worldFindings(index, world), *index.settings(), index.settingsFile);
    return worst;
}

} // namespace sightline

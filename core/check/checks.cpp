#include "core/check/checks.h"

#include "core/base/text.h"
#include "core/check/check_run.h"
#include "core/model/resolve.h"
#include "core/model/typed_properties.h"
#include "core/platform/paths.h"

namespace sightline {
namespace {

/// Shows each thing in the map to the checks, in the order that `CheckSteps` describes.
class CheckWalk {
public:
    CheckWalk(CheckRun& run, const Registry<Check>::Rows& rows) : m_run(run)
    {
        for (const auto& check : rows)
            m_steps.push_back(check->start(run, Reporter(run, *check)));
    }

    /// Returns false if it was cancelled.
    bool walk(const std::stop_token& cancel)
    {
        const Map& map = m_run.map;
        showHolder({}, map.className, holderOf(map.properties, map.className, ClassUse::Map, m_run.project));
        for (const PlacedLayer& placed : placedLayers(map)) {
            showLayer(placed, cancel);
            if (cancel.stop_requested())
                return false;
        }
        show(&CheckSteps::finish);
        return true;
    }

private:
    template <typename Step, typename... Arguments>
    void show(Step CheckSteps::*step, const Arguments&... arguments) const
    {
        for (const CheckSteps& steps : m_steps) {
            if (steps.*step)
                (steps.*step)(arguments...);
        }
    }

    void showLayer(const PlacedLayer& placed, const std::stop_token& cancel)
    {
        const Layer& layer = *placed.layer;
        show(&CheckSteps::layer, layer);
        showHolder({&layer}, layer.className,
                   holderOf(layer.properties, layer.className, ClassUse::Layer, m_run.project));
        if (const auto* tiles = layer.as<TileLayer>()) {
            show(&CheckSteps::cells, layer, *tiles);
        } else if (const auto* content = layer.as<ObjectLayer>()) {
            for (const Object& object : content->objects) {
                if (cancel.stop_requested())
                    return;
                show(&CheckSteps::object, placed, object);
                showHolder({&layer, &object}, classOf(m_run.map, object), holderOf(m_run.map, object, m_run.project));
            }
        }
    }

    void showHolder(Culprit at, const std::string& className, const PropertyHolder& holder)
    {
        show(&CheckSteps::holder, at, className, holder);
        if (holder.own->empty())
            return;
        const auto visit = [&](const Property& outermost, const Property& property) {
            const bool mayBeDeclared = &outermost == &property && holder.ofClass;
            showProperty(
                {at, outermost, property, mayBeDeclared ? findProperty(*holder.ofClass, property.name) : nullptr});
        };
        forEachNested(*holder.own, m_run.project, m_run.folder, std::cref(visit));
    }

    void showProperty(const CheckedProperty& property)
    {
        const std::size_t earlier = m_run.reportCount();
        for (const CheckSteps& steps : m_steps) {
            if (steps.property && m_run.reportCount() == earlier)
                steps.property(property);
        }
    }

    CheckRun& m_run;
    std::vector<CheckSteps> m_steps;
};

} // namespace

std::vector<Finding> checkMap(const Map& map, const Project& project, const Settings& settings,
                              const CheckOptions& options)
{
    const auto rows = checks().rows();
    CheckRun run(map, project, settings, options);
    return CheckWalk(run, rows).walk(options.cancel) ? run.takeFindings() : std::vector<Finding>();
}

Problems asChecked(Problems loadWarnings)
{
    std::erase_if(loadWarnings, [](const Problem& problem) { return problem.rule == "unknown-gid"; });
    for (Problem& problem : loadWarnings) {
        if (problem.rule == "missing-file" || problem.rule == "broken-file")
            problem.severity = Severity::Error;
    }
    return loadWarnings;
}

Finding asFinding(const Problem& problem, const Map* map)
{
    const Object* object = map && problem.object != ObjectId::None ? map->findObject(problem.object) : nullptr;
    Finding finding{.problem = problem, .publicId = object ? object->publicId() : ObjectId::None};
    // What these say is about another file, whose name is the one part that is the same in every language.
    constexpr std::array<std::string_view, 4> aboutFiles{"missing-file", "broken-file", "repaired-path", "sheet-width"};
    const std::size_t start = problem.message.find('"');
    const std::size_t end = problem.message.find('"', start + 1);
    if (std::ranges::count(aboutFiles, problem.rule) > 0 && end != std::string::npos) {
        finding.subject = problem.message.substr(start + 1, end - start - 1);
        finding.isShared = true;
    }
    return finding;
}

AcceptedFinding asAccepted(const Finding& finding, const std::filesystem::path& folder)
{
    // The same slip in another place is a new one.
    if (finding.isShared && finding.problem.rule != "duplicate-id")
        return {.rule = finding.problem.rule, .subject = finding.subject};
    return {finding.problem.rule, toUtf8(normalPath(finding.problem.file).lexically_relative(folder)),
            finding.publicId == ObjectId::None ? finding.layerName : "", finding.publicId, finding.subject};
}

std::size_t applyLevels(std::vector<Finding>& findings, const Settings& settings, const std::filesystem::path& folder)
{
    const auto levelOf = [&](const Finding& finding) {
        const auto set = settings.checks.find(finding.problem.rule);
        return set != settings.checks.end()                  ? set->second
               : finding.problem.severity == Severity::Error ? CheckLevel::Error
                                                             : CheckLevel::Warning;
    };
    std::erase_if(findings, [&](const Finding& finding) { return levelOf(finding) == CheckLevel::Off; });
    for (Finding& finding : findings)
        finding.problem.severity = levelOf(finding) == CheckLevel::Error ? Severity::Error : Severity::Warning;
    return settings.accepted.empty() ? 0 : std::erase_if(findings, [&](const Finding& finding) {
        return std::ranges::count(settings.accepted, asAccepted(finding, folder)) > 0;
    });
}

} // namespace sightline

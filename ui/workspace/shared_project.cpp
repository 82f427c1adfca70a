#include "ui/workspace/shared_project.h"

#include "core/io/project_file.h"
#include "ui/workspace/workspace.h"

namespace sightline::ui {
namespace {

/// Maps without a project share the one that would be made beside them.
std::vector<OpenMap*> othersOfProject(const Workspace& workspace, const OpenMap& open)
{
    const auto home = [](const OpenMap& map) {
        const std::filesystem::path& project = map.document().project().file;
        return (project.empty() ? map.file() : project).parent_path();
    };
    std::vector<OpenMap*> others = workspace.maps();
    std::erase_if(others, [&](const OpenMap* other) {
        const std::filesystem::path& mine = open.document().project().file;
        const std::filesystem::path& theirs = other->document().project().file;
        return other == &open || home(open).empty() || home(*other) != home(open) ||
               (!mine.empty() && !theirs.empty() && mine != theirs);
    });
    return others;
}

void passOnProject(const OpenMap& from, OpenMap& to)
{
    Document& document = to.document();
    std::ignore = document.editSnapshot(Tr::tr("Update Classes").toStdString(), [&](Snapshot& state) -> Status {
        state.project = from.document().snapshot().project;
        return {};
    });
    Snapshot onDisk = document.saved();
    onDisk.project = from.document().saved().project;
    document.markSaved(std::move(onDisk), document.file());
}

Status writeProject(SaveJob& job)
{
    if (job.state.project == job.onDisk.project)
        return {};
    return saveProject(*job.state.project, *job.onDisk.project, job.file).map([&](const std::filesystem::path&) {
        job.onDisk.project = job.state.project;
    });
}

} // namespace

std::vector<Connection> shareProjects(Workspace& workspace)
{
    workspace.companionWriters.emplace_back(writeProject);
    const auto passOn = [&workspace](const OpenMap& from) {
        for (OpenMap* other : othersOfProject(workspace, from)) {
            if (other->document().snapshot().project != from.document().snapshot().project ||
                other->document().saved().project != from.document().saved().project)
                passOnProject(from, *other);
        }
    };
    return {workspace.documentChanged.connect([&workspace, passOn](const ChangeSet& changes, const Snapshot&) {
                if (changes.project)
                    passOn(*workspace.current());
            }),
            workspace.saved.connect(passOn),
            workspace.saveFailed.connect([passOn](const OpenMap& from, const Problem&) { passOn(from); }),
            workspace.opened.connect([&workspace, passOn](OpenMap& open) {
                // What was just read is the newest, unless another map holds changes that are not saved yet.
                for (const OpenMap* other : othersOfProject(workspace, open)) {
                    if (other->document().snapshot().project != other->document().saved().project)
                        return passOnProject(*other, open);
                }
                passOn(open);
            })};
}

} // namespace sightline::ui

#include "ui/common/git_operation.h"

#include "core/platform/files.h"
#include "ui/common/convert.h"
#include "ui/common/git.h"

#include <QProcessEnvironment>

namespace fs = std::filesystem;

namespace sightline::ui {
namespace {

constexpr int longestSubject = 40;
constexpr int mostStashesTried = 20;

/// The commit that a running `git merge` brings in. Only when it has stopped does it write `MERGE_HEAD`.
QString commitBeingMerged()
{
    const QString prefix = "GITHEAD_";
    for (const QString& variable : QProcessEnvironment::systemEnvironment().keys()) {
        if (variable.startsWith(prefix))
            return variable.mid(prefix.size());
    }
    return {};
}

class OperationFinder {
public:
    OperationFinder(const GitFile& file, QString incomingBlob)
        : m_file(file), m_incomingBlob(std::move(incomingBlob)),
          m_gitFolder(toPath(ask({"rev-parse", "--absolute-git-dir"})))
    {}

    [[nodiscard]] GitOperation find() const
    {
        const QString merged = commitBeingMerged().isEmpty() ? note("MERGE_HEAD") : commitBeingMerged();
        const QString replayed = replayedCommit();
        const QString picked = note("CHERRY_PICK_HEAD");
        // A stash may be applied in the middle of any of the others, or at their end.
        if (!brings(merged) && !brings(replayed) && !brings(picked)) {
            if (const QString stash = appliedStash(); !stash.isEmpty())
                return unstashing(stash);
        }
        if (!merged.isEmpty())
            return merging(merged);
        if (const QString reverted = note("REVERT_HEAD"); !reverted.isEmpty())
            return reverting(reverted);
        if (!picked.isEmpty())
            return picking(picked);
        if (!replayed.isEmpty())
            return rebasing(replayed);
        // A running cherry-pick or revert leaves no note. A revert brings back a version from the branch's own past.
        const QString source = commitWithIncomingBlob();
        if (!source.isEmpty() && !note("SQUASH_MSG").isEmpty())
            return merging(source);
        if (!source.isEmpty())
            return askGit(m_file.top, {"merge-base", "--is-ancestor", source, "HEAD"}) ? reverting({})
                                                                                       : picking(source);
        return applying({Tr::tr("the changes that git is applying"), Tr::tr("Incoming")}, {});
    }

private:
    [[nodiscard]] QString ask(const QStringList& arguments) const { return gitLines(m_file.top, arguments).value(0); }

    /// The last line of a file in which git notes what it is doing.
    [[nodiscard]] QString note(const char* name) const
    {
        return toQt(readFile(m_gitFolder / name).value_or("")).trimmed().section('\n', -1);
    }

    /// Empty unless `text` names a commit.
    [[nodiscard]] QString commitOf(const QString& text) const
    {
        return text.isEmpty() ? text
                              : ask({"rev-parse", "--quiet", "--verify", "--end-of-options", text + "^{commit}"});
    }

    [[nodiscard]] bool brings(const QString& commit) const { return m_file.blobIn(commit) == m_incomingBlob; }

    [[nodiscard]] QString replayedCommit() const
    {
        const QString pick = note("rebase-merge/done").section(' ', 1, 1);
        return commitOf(pick.isEmpty() ? note("rebase-apply/original-commit") : pick);
    }

    [[nodiscard]] QString appliedStash() const
    {
        const QStringList stashes =
            QStringList{note("MERGE_AUTOSTASH"), note("rebase-merge/autostash"), note("rebase-apply/autostash")} +
            gitLines(m_file.top, {"rev-list", "--walk-reflogs", "-n", QString::number(mostStashesTried), "refs/stash"});
        for (const QString& stash : stashes) {
            if (brings(stash) && !brings(stash + '^'))
                return commitOf(stash);
        }
        return {};
    }

    [[nodiscard]] QString commitWithIncomingBlob() const
    {
        for (const QString& commit : gitLines(m_file.top, {"log", "--all", "--no-show-signature", "--format=%H",
                                                           "--find-object=" + m_incomingBlob, "--", m_file.name})) {
            if (brings(commit))
                return commit;
        }
        return {};
    }

    [[nodiscard]] QString subjectOf(const QString& commit) const
    {
        const QString subject = gitLines(m_file.top, {"rev-list", "-1", "--format=%s", commit, "--"}).value(1);
        return subject.size() > longestSubject ? subject.left(longestSubject - 1) + u'…' : subject;
    }

    /// By a branch that ends in it, other than `except`, or else by its id.
    [[nodiscard]] GitSide named(const QString& commit, const QString& except = {}) const
    {
        for (const QString& branch : gitLines(m_file.top, {"for-each-ref", "--format=%(refname:lstrip=2)",
                                                           "--points-at=" + commit, "refs/heads", "refs/remotes"})) {
            if (branch != except && !branch.endsWith("/HEAD"))
                return {Tr::tr("the branch %1").arg(branch), branch, commit};
        }
        return {Tr::tr("the commit %1").arg(commit.left(7)), commit.left(7), commit};
    }

    [[nodiscard]] QString currentBranch() const { return ask({"symbolic-ref", "--quiet", "--short", "HEAD"}); }

    /// For what brings in the change that one commit made.
    [[nodiscard]] GitOperation applying(const GitSide& incoming, const QString& finish) const
    {
        const QString branch = currentBranch();
        return {.current = branch.isEmpty() ? named(commitOf("HEAD"))
                                            : GitSide{Tr::tr("the branch %1").arg(branch), branch, "HEAD"},
                .incoming = incoming,
                .baseCommit = incoming.commit.isEmpty() ? QString() : incoming.commit + '^',
                .finish = finish};
    }

    [[nodiscard]] GitOperation unstashing(const QString& stash) const
    {
        GitOperation operation = applying({Tr::tr("your stashed edits"), Tr::tr("My Stash"), stash}, {});
        operation.remark = Tr::tr("Git keeps the stash until you drop it.");
        return operation;
    }

    [[nodiscard]] GitOperation merging(const QString& merged) const
    {
        const QString branch = currentBranch();
        const QString commit = commitOf(merged);
        return {.current = branch.isEmpty()
                               ? GitSide{Tr::tr("your checkout"), Tr::tr("Mine"), "HEAD"}
                               : GitSide{Tr::tr("your branch %1").arg(branch), Tr::tr("Mine (%1)").arg(branch), "HEAD"},
                .incoming = named(commit, branch),
                .baseCommit = ask({"merge-base", "HEAD", commit}),
                .own = Side::Ours,
                .finish = "git commit"};
    }

    [[nodiscard]] GitOperation rebasing(const QString& commit) const
    {
        GitOperation operation =
            applying({Tr::tr("your commit \"%1\"").arg(subjectOf(commit)), Tr::tr("My Commit"), commit},
                     "git rebase --continue");
        const QString onto = commitOf(note("rebase-merge/onto") + note("rebase-apply/onto"));
        operation.current = named(onto.isEmpty() ? commitOf("HEAD") : onto);
        operation.current.commit = "HEAD";
        return operation;
    }

    [[nodiscard]] GitOperation picking(const QString& picked) const
    {
        const QString commit = commitOf(picked);
        return applying(
            {Tr::tr("the picked commit \"%1\"").arg(subjectOf(commit)), Tr::tr("the Picked Commit"), commit},
            "git cherry-pick --continue");
    }

    [[nodiscard]] GitOperation reverting(const QString& reverted) const
    {
        const QString commit = commitOf(reverted);
        GitOperation operation =
            applying({Tr::tr("your revert"), Tr::tr("My Revert"), commit.isEmpty() ? commit : commit + '^'},
                     "git revert --continue");
        operation.baseCommit = commit;
        return operation;
    }

    const GitFile& m_file;
    QString m_incomingBlob;
    fs::path m_gitFolder;
};

} // namespace

fs::path GitFile::path() const
{
    return top / toPath(name);
}

QString GitFile::blobIn(const QString& commit) const
{
    if (commit.isEmpty())
        return {};
    return gitLines(top, {"rev-parse", "--quiet", "--verify", "--end-of-options", commit + ':' + name}).value(0);
}

GitOperation gitOperation(const GitFile& file, const QString& incomingBlob)
{
    return OperationFinder(file, incomingBlob).find();
}

bool isMergingAncestors(const GitFile& file, const QString& ourBlob, const QString& theirBlob)
{
    const QString merged = commitBeingMerged();
    QStringList blobs;
    for (const QString& ancestor :
         merged.isEmpty() ? QStringList() : gitLines(file.top, {"merge-base", "--all", "HEAD", merged}))
        blobs << file.blobIn(ancestor);
    return blobs.size() > 1 && blobs.contains(theirBlob) && (blobs.contains(ourBlob) || ourBlob != file.blobIn("HEAD"));
}

} // namespace sightline::ui

#pragma once

#include "core/diff/merge.h"

#include <QStringList>

// What git is in the middle of, in words that tell whose edit is whose. Git's own "ours" is whatever is checked out,
// which in a rebase or a stash pop is everything but the user's edit.
namespace sightline::ui {

/// A file of a working tree. Git is run at the top, where it runs drivers and where its variables count from.
struct GitFile {
    std::filesystem::path top{};
    QString name{}; ///< From the top.

    [[nodiscard]] std::filesystem::path path() const;
    /// The id of its contents in that commit; empty if it has none there.
    [[nodiscard]] QString blobIn(const QString& commit) const;
};

struct GitSide {
    QString name{};   ///< Follows "in", as in "deleted in your branch main".
    QString label{};  ///< Follows "Keep", on a button.
    QString commit{}; ///< Empty if it is not known.
};

struct GitOperation {
    GitSide current{};  ///< `Side::Ours`.
    GitSide incoming{}; ///< `Side::Theirs`.
    QString baseCommit{};
    /// The user's own work, or the change that they asked for. The file keeps it in a conflict: left out of a rebase or
    /// a stash pop, it would vanish from the history, while the other side stays in it either way.
    Side own = Side::Theirs;
    QString finish{}; ///< The command that goes on once all is resolved; empty if none is needed.
    QString remark{}; ///< A sentence about what is left to do after that, if anything is.

    [[nodiscard]] const GitSide& of(Side side) const { return side == Side::Ours ? current : incoming; }
};

/// `incomingBlob` is the id of the incoming version of the file. It serves both while git runs the merge driver and
/// after it has stopped at a conflict.
[[nodiscard]] GitOperation gitOperation(const GitFile& file, const QString& incomingBlob);

/// Whether git has called the driver to merge two common ancestors. Only a repository without
/// `merge.sightline.recursive` needs to ask.
[[nodiscard]] bool isMergingAncestors(const GitFile& file, const QString& ourBlob, const QString& theirBlob);

} // namespace sightline::ui

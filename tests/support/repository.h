#pragma once

#include "tests/support/folders.h"

#include <QStringList>

namespace sightline::test {

struct GitReply {
    int status = -1;
    QString out;
    QString err;
};

/// Runs git in `folder`, with none of the user's configuration. Its editor accepts what it is given.
GitReply runGit(const std::filesystem::path& folder, const QStringList& arguments);

/// A new repository on the branch main, which the built `sightline` has set up unless `withDriver` is off. Each
/// function fails the test if git does.
class Repository {
public:
    explicit Repository(const ScratchFolder& folder, bool withDriver = true);

    GitReply git(const QStringList& arguments) const { return runGit(m_folder.path(), arguments); }
    void must(const QStringList& arguments) const;
    /// Commits that file, and all else that has changed.
    void commit(std::string_view name, const QString& text, const QString& message) const;
    /// Commits `base` on main, `theirs` on a branch named other, and `ours` on main again.
    void diverge(std::string_view name, const QString& base, const QString& ours, const QString& theirs) const;

private:
    const ScratchFolder& m_folder;
};

} // namespace sightline::test

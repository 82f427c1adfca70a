#pragma once

#include <QJsonObject>
#include <QStringList>

#include <filesystem>

namespace sightline::test {

struct Reply {
    int status = -1; ///< -1 if it crashed or hung.
    QString out;
    QString err;

    [[nodiscard]] QJsonObject json() const;
};

/// Runs the built `sightline` in `folder`, with no display.
Reply runSightline(const std::filesystem::path& folder, const QStringList& arguments);

} // namespace sightline::test

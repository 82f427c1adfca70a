#include "tests/bench/other_build.h"

#include <QProcess>

namespace sightline::bench {

OtherBuild::OtherBuild(const std::filesystem::path& benchProgram)
    : m_benchProgram(std::filesystem::absolute(benchProgram))
{
    QProcess listing;
    listing.start(QString::fromStdString(m_benchProgram), {"--list"});
    if (!listing.waitForFinished(-1) || listing.exitStatus() != QProcess::NormalExit || listing.exitCode() != 0)
        throw std::runtime_error(m_benchProgram.string() + " does not list its rows; name a sightline_bench program");
    while (listing.canReadLine())
        m_rowNames.insert(listing.readLine().trimmed().toStdString());
}

Words OtherBuild::counterpart(Words ours) const
{
    ours[0] = ours[0] == "sightline_bench" ? m_benchProgram : m_benchProgram.parent_path() / ours[0];
    return ours;
}

} // namespace sightline::bench

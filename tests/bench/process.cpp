#include "tests/bench/process.h"

#include "core/platform/files.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spawn.h>
#include <sstream>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace sightline::bench {
namespace {

constexpr const char* outVariable = "SIGHTLINE_BENCH_OUT";

Figures figuresIn(const std::string& output)
{
    Figures figures;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        std::string first;
        if (Figure figure;
            words >> first >> figure.value >> std::ws && first == "figure" && std::getline(words, figure.name))
            figures.push_back(figure);
    }
    return figures;
}

} // namespace

std::filesystem::path scratchFile(const std::string& suffix)
{
    return qEnvironmentVariable(outVariable).toStdString() + suffix;
}

// QProcess cannot tell a child's peak memory; `wait4` can.
Result<Sample> sample(const Words& words)
{
    const QTemporaryDir scratch;
    const std::string out = scratch.filePath("out").toStdString();
    const std::string log = scratch.filePath("log").toStdString();
    qputenv(outVariable, out.c_str());
    Words actual = words;
    if (const auto built = QCoreApplication::applicationDirPath().toStdString() + "/" + words[0]; isRegularFile(built))
        actual[0] = built;
    std::string written;
    std::vector<char*> arguments;
    for (std::string& word : actual) {
        if (word.starts_with("OUT"))
            written = word.replace(0, 3, out);
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
    int status = -1;
    rusage usage{};
    const double whole = millisecondsOf([&] {
        if (pid_t child = 0; posix_spawnp(&child, arguments[0], &streams, nullptr, arguments.data(), environ) == 0)
            wait4(child, &status, 0, &usage);
    });
    posix_spawn_file_actions_destroy(&streams);

    const std::string output = readFile(log).value_or("");
    if (status != 0)
        return failure(
            fmt::format("`{}` {}\n{}", fmt::join(words, " "), status < 0 ? "is not installed" : "failed", output));
    Figures figures = figuresIn(output);
    if (figures.empty())
        figures.push_back({"ms", whole});
    return Sample{figures, static_cast<double>(usage.ru_maxrss) / 1024,
                  isRegularFile(written) ? static_cast<double>(std::filesystem::file_size(written)) : 0};
}

} // namespace sightline::bench

#include "tests/support/suite.h"

#include <map>

namespace sightline::test {
namespace {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& testClasses()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> classes;
    return classes;
}

} // namespace

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> make)
{
    return testClasses().emplace(name, std::move(make)).second;
}

int runTests(int argc, char** argv)
{
    // Property tests are seeded, so that a run can be repeated. RC_PARAMS asks for other cases, or more.
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");

    // On Windows the results would go to a debugger, unless the program has a console.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");

    QStringList arguments(argv, argv + argc);
    const QString filter = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const auto& [name, make] : testClasses()) {
        if (name.contains(filter, Qt::CaseInsensitive)) {
            ++ran;
            failed += QTest::qExec(make().get(), arguments) == 0 ? 0 : 1;
        }
    }
    std::printf("%d test classes ran, %d of them failed\n", ran, failed);
    return failed == 0 && ran > 0 ? 0 : 1;
}

} // namespace sightline::test

#include "tests/cli/program.h"
#include "tests/support/suite.h"

using namespace sightline::test;

class UsageTest : public QObject {
    Q_OBJECT

private slots:
    void printsItsVersion() { QVERIFY(runSightline(".", {"--version"}).out.startsWith("sightline 0.")); }

    void aMistypedCommandIsTrouble()
    {
        const Reply reply = runSightline(".", {"renmae", "map.tmx"});
        QCOMPARE(reply.status, 2);
        QVERIFY(reply.err.contains("renmae"));
    }
};

SIGHTLINE_TEST(UsageTest)
#include "usage_test.moc"

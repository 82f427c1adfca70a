#include "tests/cli/program.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace sightline::test;

class RenameAndCheckCommandTest : public QObject {
    Q_OBJECT

    struct Village : ScratchFolder {
        Village() { copyFrom(fixturePath("village")); }

        [[nodiscard]] Reply run(const QStringList& words) const { return runSightline(path(), words); }
        [[nodiscard]] QString square() const { return QString::fromStdString(read("square.tmx")); }
        void change(const QString& from, const QString& to) const
        {
            write("square.tmx", square().replace(from, to).toStdString());
        }
    };

private slots:
    void renameChangesOnlyTheNames()
    {
        const Village village;
        QString expected = village.square();
        const Reply many = village.run({"rename", "square.tmx", "--match", "^(a|b)", "--to", "{1}_{n:02}", "--json"});
        QCOMPARE(many.json()["renamed"].toInt(), 2);
        QCOMPARE(village.run({"rename", "square.tmx", "--id", "4", "--to", "{n} <&>"}).status, 0);
        expected.replace("name=\"anna", "name=\"a_01").replace("boris", "b_02").replace("door", "{n} &lt;&amp;&gt;");
        QCOMPARE(village.square(), expected);
    }

    void renameSaysWhyNothingHappened()
    {
        const Village village;
        const QString before = village.square();
        QCOMPARE(village.run({"rename", "square.tmx", "--id", "99", "--to", "x"}).status, 1);
        QCOMPARE(village.run({"rename", "square.tmx", "--match", "^nobody", "--to", "x"}).status, 1);
        QCOMPARE(village.run({"rename", "square.tmx", "--to", "x"}).status, 2);
        QVERIFY(village.run({"rename", "square.tmx", "--match", "a", "--to", "{1}"}).err.contains("no group 1"));
        QVERIFY(village.run({"rename", "square.tmx", "--match", "ab(", "--to", "x"}).err.contains("character 3"));
        QCOMPARE(village.square(), before);
    }

    void renameWarnsOfARepeatedId()
    {
        const Village village;
        village.change("id=\"3\" name", "id=\"2\" name");
        QVERIFY(
            village.run({"rename", "square.tmx", "--id", "2", "--to", "x"}).err.contains("2 objects have the id 2"));
        QVERIFY(village.square().contains("boris") && !village.square().contains("name=\"anna"));
    }

    void checkFailsOnErrorsAndNotOnWarnings()
    {
        const Village village;
        village.change("name=\"player\"", "name=\"walker\"");
        village.change("id=\"3\" name", "id=\"4\" name");
        const Reply warned = village.run({"check", "square.tmx", "cellar.tmj"});
        QCOMPARE(warned.status, 0);
        QVERIFY2(warned.out.contains("[duplicate-id]") && warned.out.contains("0 errors, 1 warning"),
                 qPrintable(warned.out));

        village.change("template=\"chest.tx\"", "template=\"gone.tx\"");
        village.change("type=\"object\" value=\"5\"", "type=\"object\" value=\"50\"");
        const Reply failed = village.run({"check", "square.tmx", "--json"});
        QCOMPARE(failed.status, 1);
        QStringList found;
        for (const QJsonValue problem : failed.json()["problems"].toArray())
            found << QString("%1 %2 %3")
                         .arg(problem["severity"].toString(), problem["rule"].toString())
                         .arg(problem["object"].toInt());
        QCOMPARE(found, (QStringList{"error missing-file 0", "error broken-link 4", "warning duplicate-id 4"}));
    }

    void checkGoesOnAfterAnUnreadableMap()
    {
        const Reply reply = Village().run({"check", "absent.tmx", "square.tmx"});
        QCOMPARE(reply.status, 2);
        QVERIFY(reply.err.contains("absent.tmx") && reply.out.contains("0 errors"));
    }
};

SIGHTLINE_TEST(RenameAndCheckCommandTest)
#include "rename_and_check_test.moc"

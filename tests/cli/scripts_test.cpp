#include "tests/cli/program.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QStringEncoder>

using namespace sightline;
using namespace sightline::test;

class ScriptCommandsTest : public QObject {
    Q_OBJECT

    /// The map of `tests/fixtures/scripts`, and a script.
    struct Folder : ScratchFolder {
        [[nodiscard]] Reply run(const QString& words) const { return runSightline(path(), words.split(' ')); }
        [[nodiscard]] Reply script(const std::string& text, const QString& maps = "map.tmx") const
        {
            write("s.js", "const map = tiled.activeAsset;\n" + text);
            return run("script s.js " + maps);
        }
        /// What the map is after an edit that only replaced that text.
        [[nodiscard]] std::string mapWith(const QString& before, const QString& after) const
        {
            return QString::fromStdString(original).replace(before, after).toStdString();
        }

        const std::string original = [this] {
            copyFrom(fixturePath("scripts"));
            return read("map.tmx");
        }();
    };

private slots:
    void theApiBehavesAsDocumented_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"reading.js", "editing.js", "properties.js", "tilesets.js", "files.js", "documents.js"})
            QTest::newRow(name) << name;
    }

    /// Each of those scripts throws at the first thing that is not as it expects.
    void theApiBehavesAsDocumented()
    {
        QFETCH(QString, name);
        const Folder folder;
        const Reply reply = folder.run("script api/" + name + " map.tmx --extensions expect.js");
        QVERIFY2(reply.status == 0, qPrintable(reply.err));
        QCOMPARE(reply.out, "done\n");
        QVERIFY2(folder.run("info map.tmx").err.isEmpty(), "What was saved must open without a warning.");
    }

    void onlyWhatTheScriptChangedIsSaved()
    {
        const Folder folder;
        const std::string tileset = folder.read("tiles.tsx");
        const Reply same =
            folder.script("for (const object of map.layerAt(1).objects) {"
                          "  object.setProperties(object.properties()); object.pos = object.pos;"
                          "  object.font = object.font; object.tile = object.tile; }"
                          "const layer = map.layerAt(1); map.removeLayer(layer); map.insertLayerAt(1, layer);",
                          "map.tmx --json");
        QCOMPARE(same.json()["changed"].toArray().size(), 0);

        const Reply renamed = folder.script("map.layerAt(1).objectAt(0).name = 'a <b> & c';", "map.tmx --json");
        QCOMPARE(renamed.json()["changed"].toArray(), QJsonArray{"map.tmx"});
        QCOMPARE(folder.read("map.tmx"), folder.mapWith("name=\"chest\"", "name=\"a &lt;b&gt; &amp; c\""));
        QCOMPARE(folder.read("tiles.tsx"), tileset);

        QCOMPARE(
            folder.script("map.tilesets[0].tile(1).className = 'Ice';", "map.tmx --json").json()["changed"].toArray(),
            QJsonArray{"tiles.tsx"});
    }

    void aScriptThatThrowsSavesNothingAndIsPlaced()
    {
        const Folder folder;
        const Reply thrown = folder.script("map.layerAt(0).name = 'changed';\nmap.layerAt(99);");
        QCOMPARE(thrown.status, 2);
        QCOMPARE(thrown.err, "s.js:3: error: The index 99 is out of range.\n");
        QCOMPARE(folder.read("map.tmx"), folder.original);
        QVERIFY(folder.script("\nlet = = 1;").err.startsWith("s.js:3: error: SyntaxError"));
        QCOMPARE(folder.script("throw 'no';").err, "s.js: error: no\n");
        QCOMPARE(folder.script("map.tilesets[0].wangSets;").err,
                 "s.js:2: error: Sightline does not have Tileset.wangSets.\n");
        QCOMPARE(folder.script("new Process();").err, "s.js:2: error: Sightline does not have Process.\n");
        QVERIFY(folder.script("tiled.prompt('?');").err.contains("needs the window"));
        QVERIFY(folder.script("(function deeper() { deeper(); })();").err.contains("RangeError"));
        QVERIFY(folder.run("script absent.js").err.startsWith("absent.js: error"));
    }

    void promisesRunToTheirEndAndFailTheScript()
    {
        const Folder folder;
        QCOMPARE(folder
                     .script("Promise.resolve(1).then(n => Promise.resolve(n + 1)).then().then(n => { throw n; "
                             "}).catch(tiled.log);")
                     .out,
                 "2\n");
        const Reply thrown =
            folder.script("Promise.resolve().then(() => { map.className = 'Half';\nnull.x; }).then(() => {});");
        QVERIFY2(thrown.err.startsWith("s.js:3: error: TypeError"), qPrintable(thrown.err));
        QCOMPARE(folder.read("map.tmx"), folder.original);
    }

    void whatListensToASaveIsSavedWithIt()
    {
        const Folder folder;
        const std::string listen =
            "tiled.assetAboutToBeSaved.connect(each => each.className += '!'); map.className = 'A';";
        for (const char* ending : {"", "map.save(); if (map.modified) throw 'modified';"}) {
            folder.write("map.tmx", folder.original);
            QCOMPARE(folder.script(listen + ending).status, 0);
            QVERIFY(folder.read("map.tmx").find("class=\"A!\"") != std::string::npos);
        }
    }

    void aFormatSavesOnlyToItsOwnFileAndOnlyIfItEndsWell()
    {
        const Folder folder;
        const std::string cellar = folder.read("cellar.tmx");
        folder.write("a.xx", "precious");
        folder.write("a_helper/names.js", "const inPlace = BinaryFile.ReadWrite; function mode() { return inPlace; }");
        folder.write("a_helper/xx.js",
                     "tiled.registerMapFormat('xx', {name: 'X', extension: 'xx',"
                     "  read: file => tiled.mapFormat('tmx').read(FileInfo.path(file) + '/cellar.tmx'),"
                     "  write(map, out) { const file = new BinaryFile(out, mode()); file.write('P'); file.close();"
                     "    if (map.className === 'Bad') throw 'bad'; }});");
        QCOMPARE(folder.script("map.className = 'Bad';", "a.xx --extensions a_helper").status, 2);
        QCOMPARE(folder.read("a.xx"), "precious");
        QCOMPARE(folder.script("map.className = 'Good';", "a.xx --extensions a_helper").status, 0);
        QCOMPARE(folder.read("a.xx"), "Precious");
        QCOMPARE(folder.read("cellar.tmx"), cellar);
    }

    void aScriptIsReadAsItsUsersSaveIt()
    {
        const Folder folder;
        const QString text = "// é\r\ntiled.log('é');\r\n";
        folder.write("bom.JS", "\xEF\xBB\xBF" + text.toStdString());
        folder.write("bom.MJS", "\xEF\xBB\xBF" + text.toStdString());
        folder.write("wide.js",
                     QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(text))
                         .toStdString());
        for (const char* name : {"bom.JS", "bom.MJS", "wide.js"})
            QCOMPARE(folder.run(QString("script ") + name).out, "é\n");
    }

    void modulesImportEachOtherAndBlameTheRightFile()
    {
        const Folder folder;
        folder.write("parts/sum.mjs", "export const sum = (a, b) => a + b;\nexport function fail() { null.x; }");
        folder.write("main.mjs", "import { sum, fail } from './parts/sum.mjs';\ntiled.log(sum(1, 2));\nfail();");
        const Reply reply = folder.run("script main.mjs");
        QCOMPARE(reply.out, "3\n");
        QVERIFY2(reply.err.startsWith("parts/sum.mjs:2: error: TypeError"), qPrintable(reply.err));
    }

    void noScriptRunsUnlessItIsNamed()
    {
        const Folder folder;
        folder.write("extensions/mark.js", "const file = new TextFile('ran', TextFile.WriteOnly); file.commit();");
        for (const char* words : {"check .", "export map.tmx out.csv", "convert map.tmx out.tmj", "info map.tmx"})
            QCOMPARE(folder.run(words).status, 0);
        QCOMPARE(folder.script("").status, 0);
        QVERIFY(!exists(folder.path("ran")));
        QCOMPARE(folder.run("check . --extensions extensions/").status, 0);
        QVERIFY(exists(folder.path("ran")));
        QVERIFY(folder.run("check . --extensions nowhere").err.contains("no .js or .mjs file"));
    }

    void aScriptsFormatExports()
    {
        const Folder folder;
        folder.copyFrom(projectPath("examples"));
        folder.write("scripts/broken.js",
                     "tiled.registerMapFormat('half', {name: 'Half', extension: 'half', write() {}});\nnull.x;");
        const Reply reply = folder.run("export map.tmx out/map.TXT --extensions scripts --json");
        QCOMPARE(reply.json()["files"].toArray(), QJsonArray{"out/map.TXT"});
        QCOMPARE(folder.read("out/map.TXT"), "###.\n#...\n...#\n");
        QVERIFY(reply.err.startsWith("scripts/broken.js:2: error"));
        QVERIFY(folder.run("export map.tmx a.half --extensions scripts").err.contains("--format"));
    }

    void aFormatMayRefuseAndMayNotEdit()
    {
        const Folder folder;
        const auto exportWith = [&](const std::string& body, const char* source = "map.tmx") {
            folder.write("f.js",
                         "const format = {name: 'F', extension: 'c *.h', write(asset, out) {" + body +
                             "}};\ntiled.registerMapFormat('f', format); tiled.registerTilesetFormat('f', format);");
            return folder.run(QString("export %1 out.h --extensions f.js").arg(source));
        };
        QCOMPARE(exportWith("return 'too wide';").err, "f.js: error: too wide\n");
        QCOMPARE(exportWith("asset.layerAt(0).name = 'x';").err, "f.js:1: error: This map may only be read.\n");
        QVERIFY(exportWith("const file = new TextFile(out, TextFile.WriteOnly); file.write('x'); file.close();")
                    .err.contains("without commit()"));
        QVERIFY(!exists(folder.path("out.h")));
        QVERIFY(exportWith("new TextFile(asset.fileName, TextFile.WriteOnly).commit();")
                    .err.contains("the map's own file"));
        QCOMPARE(folder.read("map.tmx"), folder.original);
        const std::string named =
            "const file = new TextFile(out, TextFile.WriteOnly); file.write(asset.name); file.commit();";
        QCOMPARE(exportWith(named, "tiles.tsx").status, 0);
        QCOMPARE(folder.read("out.h"), "tiles");
    }

    void aFormatThatReadsOpensAndSavesMaps()
    {
        const Folder folder;
        folder.write("room.digits", "120\n003\n");
        QCOMPARE(folder.run("convert room.digits room.tmx --extensions digits-format.js").status, 0);
        QVERIFY(folder.read("room.tmx").find("1,2,0,\n0,0,3") != std::string::npos);
        const Reply edited = folder.script(
            "const edit = map.layerAt(0).edit(); edit.setTile(2, 0, map.tilesets[0].tile(3)); edit.apply();",
            "room.digits --extensions digits-format.js");
        QVERIFY2(edited.status == 0, qPrintable(edited.err));
        QCOMPARE(folder.read("room.digits"), "124\n003\n");
    }

    void aScriptsCheckReadsTheDoors()
    {
        const Folder folder;
        folder.copyFrom(projectPath("examples"));
        const QJsonArray problems = folder.run("check . --extensions scripts --json").json()["problems"].toArray();
        QCOMPARE(problems.size(), 1);
        QCOMPARE(problems[0]["rule"], "one-way-door");
        QCOMPARE(problems[0]["object"], 4);
        QVERIFY(problems[0]["message"].toString().contains("no door leads back from cellar.tmx"));

        folder.write("sightline.json", QString::fromStdString(folder.read("sightline.json"))
                                           .replace("{\n", "{\n\"checks\": {\"one-way-door\": \"error\"},")
                                           .toStdString());
        const Reply graded = folder.run("check . --extensions scripts");
        QCOMPARE(graded.status, 1);
        QCOMPARE(graded.err, "");

        folder.write("torn.js", "sightline.registerCheck(");
        QCOMPARE(folder.run("check . --extensions torn.js").status, 2);
        folder.write("bad.js", "sightline.registerCheck('bad', {check(map) {\nreturn [{}]; }});");
        const Reply bad = folder.run("check cellar.tmx --extensions bad.js");
        QCOMPARE(bad.status, 1);
        QVERIFY2(bad.out.contains("Each finding needs a message"), qPrintable(bad.out));
    }
};

SIGHTLINE_TEST(ScriptCommandsTest)
#include "scripts_test.moc"

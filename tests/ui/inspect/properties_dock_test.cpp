#include "tests/ui/inspect/village_window.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>

using namespace sightline;
using namespace sightline::test;

class PropertiesDockTest : public QObject {
    Q_OBJECT

    static void toggle(VillageWindow& app, const QString& name)
    {
        QTest::keyClick(app.field<QCheckBox>(name), Qt::Key_Space);
        app.settle();
    }

private slots:
    void builtInFieldsEditTheObjectTheLayerAndTheMap()
    {
        VillageWindow app;
        app.enter("Background", "#123456");
        QCOMPARE(toString(app.map().backgroundColor.value_or(white)), "#123456");
        QVERIFY(app.clickButtonIn("Layer"));
        app.enter("Parallax X", "0.5");
        QCOMPARE(app.map().layers[1].parallax.x, 0.5);

        app.click({40, 190});
        app.enter("X", "40.5");
        app.keys("Shift+Up");
        QCOMPARE(app.object("sign")->position.x, 50.5);
        toggle(app, "Bold");
        app.enter("Font size", "20");
        QVERIFY(app.savedText().contains(R"(pixelsize="20")") && app.object("sign")->text->bold);
        QCOMPARE(app.object("sign")->text->text, "Welcome");

        app.keys("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QCOMPARE(app.shown("X"), "40.5");
        QVERIFY(!app.field<QCheckBox>("Bold")->isChecked());
    }

    void aValueThatDoesNotFitIsRefusedWithTheReason()
    {
        VillageWindow app;
        app.select({"door"});
        for (const auto& [name, text, reason] : {std::tuple{"weight", "2,5", "with a point"},
                                                 {"light", "pink", "#rrggbb"},
                                                 {"opens", "ghost", "No object"},
                                                 {"Opacity", "2", "more than 1"},
                                                 {"Width", "", "number is needed"}}) {
            const QString before = app.shown(name);
            app.enter(name, text);
            QVERIFY2(app.refusal().contains(reason), qPrintable(app.refusal()));
            app.keys("Esc");
            QCOMPARE(app.shown(name), before);
            QCOMPARE(app.refusal(), "");
        }
        QVERIFY(!app.current().document().canUndo());
    }

    void eachTypeHasItsEditor()
    {
        VillageWindow app;
        app.select({"door"});
        toggle(app, "locked");
        QCOMPARE(app.own("door", "locked"), "false");

        app.field("light")->setFocus();
        app.whenDialogOpens([](QWidget& dialog) {
            auto* colors = qobject_cast<QColorDialog*>(&dialog);
            colors->setCurrentColor(Qt::red);
            colors->accept();
        });
        QTest::keyClick(app.field("light"), Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(app.own("door", "light"), "#ffff0000");

        app.willChooseFile(app.folder.write("scripts/open.lua", ""));
        QTest::keyClick(app.field("script"), Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(app.own("door", "script"), "scripts/open.lua");

        app.window().activateWindow();
        app.field("keeper")->setFocus();
        app.keys("End, Shift+Return");
        QVERIFY(app.field<QPlainTextEdit>("keeper"));
        app.type("and <b>");
        app.keys("Ctrl+Return");
        QCOMPARE(app.own("door", "keeper"), "anna\nand <b>");
    }

    void aLinkIsTypedOrClicked()
    {
        VillageWindow app;
        app.select({"door"});
        QCOMPARE(app.shown("opens"), "chest #5");
        app.enter("opens", "anna");
        QCOMPARE(app.own("door", "opens"), "2");
        app.keys("Alt+Down");
        app.click({168, 104});
        QCOMPARE(app.shown("opens"), "boris #3");
        app.ask("opens", "Go to Target");
        QCOMPARE(app.shown("Name"), "boris");
        app.keys("Ctrl+Z");
        QCOMPARE(app.own("door", "opens"), "2");
    }

    void aClassLendsItsMembersUntilTheyAreOverridden()
    {
        VillageWindow app;
        const QString before = app.savedText();
        app.select({"anna"});
        QVERIFY(app.isInherited("health"));
        QCOMPARE(app.shown("patrol.speed"), "2");
        app.enter("health", "11");
        app.enter("patrol.goal", "door");
        QTest::keyClick(app.field<QComboBox>("facing"), Qt::Key_Down);
        toggle(app, "senses.Smell");
        QVERIFY(!app.isInherited("health"));
        QCOMPARE(app.shown("senses"), "Sight, Smell");
        const QString saved = app.savedText();
        QVERIFY2(saved.contains(R"(name="facing" propertytype="Facing" value="Right")") &&
                     saved.contains(R"(name="senses" type="int" propertytype="Senses" value="5")") &&
                     saved.contains(R"(name="goal" type="object" value="4")"),
                 qPrintable(saved));

        for (const char* name : {"health", "patrol.goal", "facing", "senses"})
            QVERIFY2(app.clickButtonIn(QString("Reset ") + name), name);
        QCOMPARE(app.shown("health"), "10");
        QCOMPARE(app.savedText(), before);
    }

    void aTemplateLendsItsFieldsToo()
    {
        VillageWindow app;
        app.select({"chest"});
        QVERIFY(app.isInherited("Width") && app.isInherited("gold"));
        app.enter("Width", "40");
        QVERIFY(!app.isInherited("Width"));
        QVERIFY(app.clickButtonIn("Reset Size"));
        QCOMPARE(app.shown("Width"), "24");
        for (const char* typed : {"", "box", ""})
            app.enter("Name", typed);
        QCOMPARE(app.shown("Name"), "chest");
        QVERIFY(!app.current().document().isModified());
    }

    void membersOfAJsonMapHaveTheirTypes()
    {
        VillageWindow app;
        app.open(app.folder.path("cellar.tmj"));
        app.select({"carl"});
        QCOMPARE(app.shown("patrol.goal"), "player #1");
        app.enter("patrol.speed", "3.5");
        QVERIFY(app.savedText("cellar.tmj").contains(R"({ "goal":1, "speed":3.5 })"));
    }

    void severalObjectsShowMixedValuesAndChangeInOneStep()
    {
        VillageWindow app;
        app.select({"anna", "boris"});
        QCOMPARE(app.shown("Y"), "96");
        QCOMPARE(app.field("X")->placeholderText(), "Mixed");
        QCOMPARE(app.field("health")->placeholderText(), "Mixed");
        app.enter("health", "7");
        QCOMPARE(app.own("anna", "health") + app.own("boris", "health"), "77");
        app.keys("Ctrl+Z");
        QCOMPARE(app.own("anna", "health") + app.own("boris", "health"), "-25");
    }

    void aFlagOfSeveralObjectsLeavesTheirOtherFlagsAlone()
    {
        VillageWindow app;
        app.select({"boris"});
        toggle(app, "senses.Smell");
        app.select({"anna", "boris"});
        QCOMPARE(app.field<QCheckBox>("senses.Sight")->checkState(), Qt::Checked);
        QCOMPARE(app.field<QCheckBox>("senses.Hearing")->checkState(), Qt::Unchecked);
        QCOMPARE(app.field<QCheckBox>("senses.Smell")->checkState(), Qt::PartiallyChecked);
        toggle(app, "senses.Hearing");
        QCOMPARE(app.own("anna", "senses") + app.own("boris", "senses"), "37");
        app.keys("Ctrl+Z");
        QCOMPARE(app.own("anna", "senses") + app.own("boris", "senses"), "-5");
    }

    void whatIsTypedGoesToTheObjectThatItWasTypedFor()
    {
        VillageWindow app;
        app.select({"anna"});
        app.field("Rotation")->setFocus(Qt::TabFocusReason);
        app.type("45");
        app.select({"boris"});
        QCOMPARE(app.object("anna")->rotation, 45);
        QCOMPARE(app.shown("Rotation"), "0");
        app.type("30");
        QVERIFY(app.savedText().contains(R"(rotation="30")"));
    }

    void propertiesAreAddedRenamedConvertedAndRemoved()
    {
        VillageWindow app;
        const QString awkward = "a \"b\" <b>&c ключ";
        app.select({"player"});
        app.addProperty({"string"}, "lives");
        app.type("3");
        app.keys("Return");
        app.ask("lives", "Rename…");
        app.type(awkward);
        app.keys("Return");
        app.ask(awkward, "Convert To");
        QVERIFY(app.pickMenuRow("int"));
        QCOMPARE(*app.object("player")->properties,
                 (Properties{{awkward.toStdString(), PropertyType::Int, std::int64_t{3}}}));

        app.addProperty({"bool"}, awkward);
        QVERIFY(app.refusal().contains("already"));
        app.keys("Esc, Esc");
        app.ask(awkward, "Show on the Map");
        QCOMPARE(app.current().document().settings().shownProperties, std::vector{awkward.toStdString()});
        app.ask(awkward, "Remove");
        QVERIFY(app.object("player")->properties.empty());
        app.keys("Ctrl+Z");
        QCOMPARE(app.shown(awkward), "3");
    }

    void aListHoldsItemsOfAnyType()
    {
        VillageWindow app;
        app.select({"player"});
        app.addProperty({"list"}, "bag");
        for (const auto& [type, text] : {std::pair{"string", "rope"}, {"int", "4"}, {"float", "0.5"}}) {
            QVERIFY(app.clickButtonIn("Add to bag") && app.clickMenuRow(type));
            app.settle();
            app.type(text);
            app.keys("Return");
        }
        app.ask("bag[3]", "Move Up");
        QVERIFY(app.clickButtonIn("Remove bag[1]"));
        QCOMPARE(std::get<Properties>(app.object("player")->properties[0].value),
                 (Properties{{"", PropertyType::Float, 0.5}, {"", PropertyType::Int, std::int64_t{4}}}));
        app.keys("Ctrl+Z");
        QCOMPARE(app.shown("bag"), "3 items");
    }

    void classesAndEnumsAreEditedSavedAndShared()
    {
        VillageWindow app;
        ui::OpenMap& square = app.current();
        app.open(app.folder.path("cellar.tmj"));
        QVERIFY(app.trigger("project.types"));
        QVERIFY(waitForKeysToReach(*app.find<QWidget>("typesDialog")));
        QVERIFY(app.clickButtonIn("Enum"));
        app.enter("Name", "Metal");
        app.enter("New value", "Gold");
        app.enter("New value", "Gold");
        QVERIFY(app.refusal().contains("already"));
        app.enter("New value", "Tin");
        QVERIFY(app.clickButtonIn("Class"));
        app.enter("Name", "Coin");
        app.addProperty({"Enum", "Metal"}, "metal");
        QVERIFY(app.field<QComboBox>("metal"));
        QCOMPARE(app.field<QComboBox>("metal")->currentText(), "Gold");
        QCOMPARE(square.document().project().findObjectClass("Coin")->members.size(), 1U);

        const QString saved = app.savedText("village.tiled-project");
        QVERIFY2(saved.contains(R"("propertyType": "Metal")") && saved.contains("1.50"), qPrintable(saved));
        QVERIFY(!square.hasUnsavedWork());

        QVERIFY(app.clickButtonIn("Remove"));
        QCOMPARE(app.find<QListWidget>("types")->count(), 5);
        app.keys("Ctrl+Z");
        QCOMPARE(app.find<QListWidget>("types")->count(), 6);
    }
};

SIGHTLINE_TEST(PropertiesDockTest)
#include "properties_dock_test.moc"

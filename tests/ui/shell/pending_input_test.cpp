#include "tests/ui/inspect/village_window.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QDialog>
#include <QMessageBox>
#include <QTabBar>
#include <QTabWidget>

using namespace sightline;
using namespace sightline::test;

namespace {

/// How to start typing in one kind of editor, and the file that must hold the text once the map is saved.
struct TypingPlace {
    std::function<void(VillageWindow&)> enter{};
    QString typed = "Unfinished";
    std::string file = "square.tmx";
};

void bringToFront(QWidget& window)
{
    window.activateWindow();
    QVERIFY(waitForKeysToReach(window));
}

void startTypingIn(VillageWindow& app, QWidget* field)
{
    QVERIFY(field);
    bringToFront(*field->window());
    field->setFocus();
    app.keys("Ctrl+A");
}

void renameInList(VillageWindow& app, const QString& dock)
{
    app.select({"door"});
    app.dock(dock)->findChild<QAbstractItemView*>()->setFocus();
    app.keys("F2");
}

void askForPropertyName(VillageWindow& app)
{
    app.select({"door"});
    QVERIFY(app.clickButtonIn("Add Property"));
    QVERIFY(app.pickMenuRow("string"));
    app.settle();
}

void nameNewClass(VillageWindow& app)
{
    QVERIFY(app.trigger("project.types"));
    QVERIFY(app.clickButtonIn("Class"));
    startTypingIn(app, app.field("Name"));
}

void nameTileset(VillageWindow& app)
{
    QVERIFY(app.trigger("tileset.edit"));
    auto* pages = app.find<QDialog>("tilesetEditor")->findChild<QTabWidget*>();
    pages->setCurrentIndex(pages->count() - 1);
    app.settle();
    startTypingIn(app, pages->currentWidget()->findChild<QLineEdit*>("Name"));
}

std::map<QString, TypingPlace> typingPlaces()
{
    const auto inProperties = [](const char* object, const char* field) {
        return [=](VillageWindow& app) {
            app.select({object});
            startTypingIn(app, app.field<QWidget>(field));
        };
    };
    const auto onCanvas = [](const char* action) {
        return [=](VillageWindow& app) {
            app.select({"sign"});
            QVERIFY(app.trigger(action));
        };
    };
    const auto inSpinBox = [](VillageWindow& app) {
        startTypingIn(app, app.dock("play")->findChild<QAbstractSpinBox*>("movement.speed"));
    };
    return {{"a line in Properties", {inProperties("door", "Name")}},
            {"several lines in Properties", {inProperties("sign", "Text")}},
            {"the name of a new property", {askForPropertyName}},
            {"a name on the canvas", {onCanvas("object.rename")}},
            {"a text on the canvas", {onCanvas("object.editText")}},
            {"F2 in Layers", {[](VillageWindow& app) { renameInList(app, "layers"); }}},
            {"F2 in Objects", {[](VillageWindow& app) { renameInList(app, "objects"); }}},
            {"a spin box in Play", {inSpinBox, "4321", "sightline.json"}},
            {"the Classes dialog", {nameNewClass, "Unfinished", "village.tiled-project"}},
            {"the tileset editor", {nameTileset}}};
}

void clickTab(VillageWindow& app, int index)
{
    auto* tabs = app.find<QTabBar>("maps");
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
}

/// The village is in the second tab, and current.
std::map<QString, std::function<void(VillageWindow&)>> waysToLeave()
{
    const auto pressing = [](const char* keys) { return [=](VillageWindow& app) { app.keys(keys); }; };
    return {{"Ctrl+S", pressing("Ctrl+S")},
            {"Ctrl+W", pressing("Ctrl+W")},
            {"Ctrl+Q", pressing("Ctrl+Q")},
            {"the tab's close button",
             [](VillageWindow& app) {
                 QTest::mouseClick(app.find<QTabBar>("maps")->tabButton(1, QTabBar::RightSide), Qt::LeftButton);
             }},
            {"closing the window", [](VillageWindow& app) { app.window().close(); }},
            {"switching tabs", [](VillageWindow& app) {
                 clickTab(app, 0);
                 QCOMPARE(app.current().title(), "other.tmx");
                 QVERIFY(app.trigger("file.saveAll"));
             }}};
}

} // namespace

class PendingInputTest : public QObject {
    Q_OBJECT

private slots:
    void typedTextReachesTheFile_data()
    {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("way");
        for (const auto& place : typingPlaces()) {
            for (const auto& way : waysToLeave())
                QTest::newRow(qPrintable(place.first + ", " + way.first)) << place.first << way.first;
        }
    }

    void typedTextReachesTheFile()
    {
        QFETCH(QString, place);
        QFETCH(QString, way);
        VillageWindow app;
        // The village gets a tileset to edit, and a tab before it.
        std::string village = app.folder.read("square.tmx");
        village.insert(village.find(" <objectgroup"), "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8'/>");
        app.keys("Ctrl+W");
        app.openText("<map width='1' height='1' tilewidth='8' tileheight='8'/>", "elsewhere/other.tmx");
        app.openText(village, "square.tmx");

        const TypingPlace typing = typingPlaces().at(place);
        typing.enter(app);
        app.type(typing.typed);
        QVERIFY(!app.current().document().canUndo() || place == "the Classes dialog");
        // A dialog's field now waits in a window that is not the active one.
        bringToFront(app.window());
        app.whenDialogOpens([](QWidget& question) {
            QTest::mouseClick(qobject_cast<QMessageBox*>(&question)->button(QMessageBox::Save), Qt::LeftButton);
        });
        waysToLeave().at(way)(app);
        app.settle();
        QTRY_VERIFY(QString::fromStdString(app.folder.read(typing.file)).contains(typing.typed));
    }

    void typingGoesOnWhereItWasAfterASave()
    {
        VillageWindow app;
        app.select({"door"});
        startTypingIn(app, app.field("Name"));
        app.type("gate");
        app.keys("Left, Ctrl+S");
        app.settle();
        app.type("X");
        QCOMPARE(app.shown("Name"), "gatXe");
    }

    void theKeyboardReturnsToTheCanvasAfterItsFieldIsSaved()
    {
        VillageWindow app;
        app.select({"door"});
        app.keys("F2, A, Ctrl+S");
        QVERIFY(app.object("a"));
        QVERIFY(app.canvas().hasFocus());
    }

    void undoInAFieldTakesBackOnlyTheTyping()
    {
        VillageWindow app;
        app.select({"door"});
        app.enter("Name", "gate");
        app.keys("End, S, Ctrl+Z");
        QCOMPARE(app.shown("Name"), "gate");
        QVERIFY(app.object("gate") && !app.current().document().canRedo());
    }

    void closingADialogKeepsWhatWasTypedInIt()
    {
        VillageWindow app;
        nameNewClass(app);
        app.type("Unfinished");
        app.find<QDialog>("typesDialog")->close();
        QCOMPARE(app.current().document().project().classes.back().name, "Unfinished");
    }
};

SIGHTLINE_TEST(PendingInputTest)
#include "pending_input_test.moc"

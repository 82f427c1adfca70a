#include "tests/ui/window_fixture.h"
#include "ui/common/language.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>

using namespace sightline;
using namespace sightline::test;

/// At 1366×768, in each language, the program's own words have the room that they need.
class ClippingTest : public QObject {
    Q_OBJECT

    static QString clippedText(const QWidget& widget)
    {
        const bool narrow = widget.width() < widget.sizeHint().width();
        if (const auto* label = qobject_cast<const QLabel*>(&widget); label && label->wordWrap())
            return label->heightForWidth(label->width()) > label->height() ? label->text() : "";
        if (const auto* label = qobject_cast<const QLabel*>(&widget))
            return narrow ? label->text() : "";
        if (const auto* button = qobject_cast<const QAbstractButton*>(&widget))
            return button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width() + 8 > button->width() &&
                           button->icon().isNull()
                       ? button->text()
                       : "";
        if (const auto* box = qobject_cast<const QComboBox*>(&widget))
            return box->fontMetrics().horizontalAdvance(box->currentText()) + 30 > box->width() ? box->currentText()
                                                                                                : "";
        if (const auto* tabs = qobject_cast<const QTabBar*>(&widget))
            return narrow ? "the tabs from " + tabs->tabText(0) : "";
        if (const auto* area = qobject_cast<const QScrollArea*>(&widget); area && area->widgetResizable())
            return area->horizontalScrollBar()->maximum() > 0 ? "the width of " + area->objectName() : "";
        return {};
    }

    static void lookOver(const QWidget& window, const QString& where, QStringList& faults)
    {
        for (int round = 0; round < 3; ++round)
            QApplication::processEvents();
        if (window.width() > 1366 || window.height() > (qobject_cast<const QDialog*>(&window) ? 700 : 768))
            faults << where + " is larger than the screen";
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            if (const QString text = widget->visibleRegion().isEmpty() ? "" : clippedText(*widget); !text.isEmpty())
                faults << where + ": " + text;
        }
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("language");
        for (const ui::Language& language : ui::languages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }
    void init()
    {
        QFETCH_GLOBAL(const QString, language);
        ui::installLanguage(language);
    }
    void cleanup() { ui::installLanguage("en"); }

    void docksFit()
    {
        WindowFixture app;
        QStringList faults;
        lookOver(app.window(), "start", faults);
        app.openCopy(projectPath("resources/samples/cliffs.tmx"));
        for (const ObjectIds& selection : {ObjectIds{}, ObjectIds{app.object("chest")->id}}) {
            app.editor().select(selection);
            for (const ui::Dock& dock : app.bench().docks()) {
                app.trigger("view.resetDocks");
                app.dock(dock.id);
                lookOver(app.window(), dock.id, faults);
            }
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join('\n')));
    }

    void docksFitInALayoutFromAnotherLanguage()
    {
        ui::installLanguage("en");
        WindowFixture app;
        app.openCopy(projectPath("resources/samples/cliffs.tmx"));
        app.dock("play");
        init();
        app.startAgain();
        QStringList faults;
        lookOver(app.window(), "restored", faults);
        app.trigger("play.setUp");
        auto* panel = app.find<QDialog>("setUp");
        for (int width = 800; width < 1200; width += 57) {
            panel->resize(width, 680);
            for (const char* map : {"meadow.tmx", "cliffs.tmx"}) {
                app.open(app.folder.path(map));
                lookOver(*panel, QString("the set-up of %1 at a width of %2").arg(map).arg(width), faults);
            }
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join('\n')));
    }

    void dialogsFit()
    {
        WindowFixture app;
        app.openCopy(projectPath("resources/samples/cliffs.tmx"));
        QStringList faults;
        QString action;
        int seen = 0;
        const auto lookOverDialogs = [&] {
            for (QDialog* dialog : app.window().findChildren<QDialog*>()) {
                if (!dialog->isVisible())
                    continue;
                if (!qobject_cast<QFileDialog*>(dialog)) {
                    ++seen;
                    auto* pages = dialog->findChild<QTabWidget*>();
                    for (int page = 0; page < (pages ? pages->count() : 1); ++page) {
                        if (pages)
                            pages->setCurrentIndex(page);
                        lookOver(*dialog, action, faults);
                    }
                }
                return dialog->reject();
            }
        };
        QTimer watch; // For those that block.
        watch.callOnTimeout(lookOverDialogs);
        for (const ui::ActionTable::Entry* entry : app.bench().actions().entries()) {
            if (!entry->row.text.endsWith(u'…'))
                continue;
            action = entry->row.id;
            watch.start(1);
            app.bench().actions().trigger(action);
            watch.stop();
            lookOverDialogs();
        }
        QVERIFY(seen >= 10);
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join('\n')));
    }
};

SIGHTLINE_TEST(ClippingTest)
#include "clipping_test.moc"

#pragma once

#include "core/tiles/cell_commands.h"
#include "tests/ui/window_fixture.h"
#include "ui/widgets/tile_sheet.h"
#include "ui/workspace/file_references.h"

#include <QtWidgets>

namespace sightline::test {

/// The window, and `land.png` in its folder: 16 tiles of 16 pixels in 4 columns, with a margin of 1 and a spacing of 2.
/// Each bit of a tile's id says whether one of its corners is water or grass, in reading order.
class TileWindow : public WindowFixture {
public:
    TileWindow() { writeSheet(4); }

    void writeSheet(int columns)
    {
        QImage sheet(columns * 18, 4 * 18, QImage::Format_ARGB32);
        sheet.fill(Qt::transparent);
        QPainter painter(&sheet);
        for (int quarter = 0; quarter < 64; ++quarter) {
            const int id = quarter / 4;
            painter.fillRect(1 + id % 4 * 18 + quarter % 2 * 8, 1 + id / 4 * 18 + quarter / 2 % 2 * 8, 8, 8,
                             id >> quarter % 4 & 1 ? Qt::blue : Qt::green);
        }
        painter.end();
        QVERIFY(sheet.save(ui::toQt(folder.path("land.png"))));
    }

    /// A new map of 20 × 12 cells from the sheet, with the stamp brush on its tile layer.
    void startMap(const std::map<QString, int>& fields = {})
    {
        QVERIFY(trigger("file.new"));
        willChooseFile(folder.path("land.png"));
        QVERIFY(clickButton("Choose…"));
        fill({{"Columns", 20}, {"Rows", 12}});
        fill(fields);
        QVERIFY(clickButton("Create"));
        QVERIFY(bench().current());
        returnToCanvas();
    }

    void returnToCanvas()
    {
        activate(window());
        settle();
        canvas().lookAt(mapBounds(map()).center(), 1);
        canvas().setFocus();
    }

    static void activate(QWidget& target)
    {
        target.activateWindow();
        QVERIFY(QTest::qWaitFor([&] { return QApplication::activeWindow() == &target; }));
    }

    /// Types numbers into the open dialog's boxes, or picks rows of its lists, by their names.
    static void fill(const std::map<QString, int>& fields)
    {
        const QWidget* dialog = QApplication::activeModalWidget();
        for (const auto& [name, value] : fields) {
            if (auto* box = dialog->findChild<QSpinBox*>(name)) {
                box->selectAll();
                QTest::keyClicks(box, QString::number(value));
            } else {
                dialog->findChild<QComboBox*>(name)->setCurrentIndex(value);
            }
        }
    }

    [[nodiscard]] static QString dialogMessage()
    {
        return QApplication::activeModalWidget()->findChild<QLabel*>("message")->text();
    }

    /// Answers the next question with that button, and keeps its text in `question`.
    void willAnswer(const QString& button)
    {
        whenDialogOpens([this, button](QWidget& dialog) {
            question = static_cast<QMessageBox&>(dialog).text();
            clickButton(button);
        });
    }

    void saveTo(std::string_view name)
    {
        if (current().file().empty())
            willChooseFile(folder.path(name));
        QVERIFY(trigger("file.save"));
        returnToCanvas();
        QVERIFY(!current().hasUnsavedWork());
    }

    static void dragIn(QWidget* target, QPoint from, QPoint to, Qt::KeyboardModifiers held = {})
    {
        QTest::mousePress(target, Qt::LeftButton, held, from);
        QMouseEvent move(QEvent::MouseMove, to, target->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, held);
        QApplication::sendEvent(target, &move);
        QTest::mouseRelease(target, Qt::LeftButton, held, to);
        QApplication::processEvents();
    }

    /// Drags over the sheet of the Tilesets dock, or of `holder`.
    void pickTiles(int first, int last, QWidget* holder = nullptr, Qt::KeyboardModifiers held = {}) const
    {
        auto* sheet = (holder ? holder : dock("tilesets"))->findChild<ui::TileSheet*>();
        dragIn(sheet->viewport(), sheet->tileRect(first).center(), sheet->tileRect(last).center(), held);
    }

    /// Gives the tileset editor, on that tab.
    QWidget* editTileset(const QString& tab)
    {
        if (!find<QDialog>("tilesetEditor"))
            trigger("tileset.edit");
        auto* dialog = find<QDialog>("tilesetEditor");
        activate(*dialog);
        QTabBar* tabs = dialog->findChild<QTabBar*>();
        for (int index = 0; index < tabs->count(); ++index) {
            if (tabs->tabText(index).remove('&') == tab)
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
        }
        settle();
        return dialog;
    }

    /// Types over a field of a form in the tileset editor.
    void enterInEditor(const QString& name, const QString& text)
    {
        QLineEdit* field = nullptr;
        QVERIFY(QTest::qWaitFor([&] {
            for (QLineEdit* each : find<QDialog>("tilesetEditor")->findChildren<QLineEdit*>(name))
                field = each->isVisible() ? each : field;
            return field != nullptr;
        }));
        field->setFocus();
        keys("Ctrl+A");
        type(text);
        keys("Return");
        settle();
    }

    void addTileLayer(const QString& name)
    {
        // Not through the menu: with no display, shortcuts stay dead after one has been open.
        bench().actions().find("layer.add.tiles")->trigger();
        settle();
        type(name);
        keys("Return");
        QCOMPARE(ui::toQt(map().findLayer(editor().currentLayer())->name), name);
    }

    /// Marks grass and water on the sheet as a newcomer would, and leaves the brush on water.
    void markTerrains()
    {
        QVERIFY(clickButton("Mark Terrains…"));
        activate(*find<QDialog>("tilesetEditor"));
        auto* sheet = find<QDialog>("tilesetEditor")->findChild<ui::TileSheet*>();
        for (const int water : {0, 1}) {
            QVERIFY(clickButton("New terrain"));
            enterInEditor("Name", water ? "Water" : "Grass");
            QTest::mouseClick(sheet->viewport(), Qt::LeftButton, Qt::ControlModifier,
                              sheet->tileRect(15 * water).center());
        }
        dragIn(sheet->viewport(), sheet->tileRect(0).center(), sheet->tileRect(15).center(), Qt::ShiftModifier);
        sheet->window()->close();
        returnToCanvas();
    }

    /// Runs a program in the folder. Gives its exit status and its standard output.
    [[nodiscard]] std::pair<int, QByteArray> run(const QString& command, const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(ui::toQt(folder.path()));
        process.start(command, arguments);
        const bool ended = process.waitForFinished(60'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput()};
    }
    [[nodiscard]] static QString program() { return QCoreApplication::applicationDirPath() + "/sightline"; }

    [[nodiscard]] Point at(CellPos cell) const { return Projection(map().grid).cellCenter(cell); }
    [[nodiscard]] Gid gidAt(CellPos cell) const { return currentTiles(editor())->cells.at(cell); }
    [[nodiscard]] std::int64_t count(Gid gid) const { return countGids(currentTiles(editor())->cells)[gid]; }
    [[nodiscard]] const Tileset& tileset() const { return *map().tilesets.at(0).tileset; }
    [[nodiscard]] QString tool() const { return bench().tools().current()->id; }

    QString question;
};

} // namespace sightline::test

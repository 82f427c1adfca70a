#pragma once

#include "tests/support/game_sketch.h"
#include "tests/ui/window_fixture.h"

#include <QApplication>
#include <QTreeWidget>

namespace sightline::test {

/// The window on the folder of `writeSketchedGame`, with the town as the current map.
class TownWindow : public WindowFixture {
public:
    using Files = std::map<std::string, std::string>;

    explicit TownWindow(const Files& moreFiles = {})
    {
        writeSketchedGame(folder);
        folder.write("sightline.json", R"({"version": 1, "start": {"map": "maps/town.tmx"}})");
        for (const auto& [name, bytes] : moreFiles)
            folder.write(name, bytes);
        bench().openDropped(folder.path());
        show("town.tmx");
    }

    /// Returns once the game has caught up.
    void settleGame()
    {
        do
            settle();
        while (!QTest::qWaitFor([this] { return !bench().workspace().game().isBusy(); }) ||
               bench().workspace().isBusy());
    }

    /// Waits for the map to become the current one, and looks at its middle at zoom 1.
    void show(const std::string& name)
    {
        settleGame();
        QCOMPARE(current().file().filename().string(), name);
        canvas().lookAt({80, 64}, 1);
        canvas().setFocus();
    }

    [[nodiscard]] QTreeWidget& files() const { return *dock("project")->findChild<QTreeWidget*>(); }
    [[nodiscard]] QTreeWidgetItem* rowOf(const QString& name) const
    {
        return files().findItems(name, Qt::MatchRecursive).value(0);
    }

    void clickFile(const std::string& name)
    {
        QTreeWidgetItem* row = rowOf(QString::fromStdString(name));
        QVERIFY(row);
        files().scrollToItem(row);
        QTest::mouseClick(files().viewport(), Qt::LeftButton, {}, files().visualItemRect(row).center());
        show(name);
    }

    void save()
    {
        QVERIFY(trigger("file.saveAll"));
        settleGame();
    }

    [[nodiscard]] QString text(const std::string& file) const { return QString::fromStdString(folder.read(file)); }

    /// All lines of the preview in a dialog.
    static QString previewIn(const QWidget& dialog)
    {
        QStringList lines;
        for (QTreeWidgetItemIterator row(dialog.findChild<QTreeWidget*>("changesPreview")); *row; ++row)
            lines << (*row)->text(0);
        return lines.join('\n');
    }
};

} // namespace sightline::test

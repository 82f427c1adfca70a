#include "core/base/words.h"
#include "tests/ui/small_map.h"
#include "ui/common/language.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>

using namespace sightline;
using namespace sightline::test;

class RussianTest : public QObject {
    Q_OBJECT

    /// Adds what is wrong with these rows, and with those of their submenus.
    static void checkRows(const QList<QAction*>& rows, QStringList& faults)
    {
        static const QRegularExpression cyrillic("[А-я]");
        static const QRegularExpression mnemonic("&(.)");
        QHash<QString, QString> taken;
        for (const QAction* row : rows) {
            if (row->isSeparator())
                continue;
            if (!row->text().contains(cyrillic))
                faults << row->text() + " is not Russian";
            const QString key = mnemonic.match(row->text()).captured(1).toLower();
            if (!key.isEmpty() && taken.contains(key))
                faults << row->text() + " clashes with " + taken[key];
            taken[key] = row->text();
            if (const QMenu* submenu = row->menu())
                checkRows(submenu->actions(), faults);
        }
    }

    static QString rowsOf(const QListWidget* list)
    {
        QStringList texts;
        for (int row = 0; row < list->count(); ++row)
            texts << list->item(row)->text();
        return texts.join('\n');
    }

    static QString tiles(int count) { return ui::Tr::tr("%Ln tiles", nullptr, count); }

private slots:
    void init() { ui::installLanguage("ru"); }
    void cleanup() { ui::installLanguage("en"); }

    void menusAreRussianAndTheirMnemonicsDoNotClash()
    {
        WindowFixture app;
        openSmallMap(app);
        const QList<QAction*> menus = app.window().menuBar()->actions();
        QCOMPARE(menus.front()->text(), "&Файл");
        QStringList faults;
        checkRows(menus, faults);
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join('\n')));
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text().remove('&'),
                 "Отмена");
    }

    void whatCoreSaysIsRussian()
    {
        WindowFixture app;
        openSmallMap(app);
        const auto* problems = app.dock("problems")->findChild<QListWidget*>();
        app.editor().setCurrentLayer(LayerId{4});
        app.drag({328, 248}, {328, 280});
        QCOMPARE(app.bench().actions().find("edit.undo")->text(), "&Отменить: Переместить");

        QVERIFY(app.trigger("file.compareSaved"));
        QTRY_COMPARE(rowsOf(app.find<QListWidget>("changes")), "player перемещён из 320,240 в 320,272");

        app.editor().edit("", [](Map& map) {
            map.editObjects({ObjectId{2}}, [](Object& door) { door.position = {5000, 5000}; });
            return Status{};
        });
        QTRY_VERIFY2(rowsOf(problems).contains("находится за пределами карты"), qUtf8Printable(rowsOf(problems)));
    }

    void countsTakeTheirFormsInEachLanguage()
    {
        QCOMPARE((QStringList{tiles(1), tiles(2), tiles(5), tiles(21)}).join(", "),
                 "1 тайл, 2 тайла, 5 тайлов, 21 тайл");
        QCOMPARE(Words::trCount("{} tile", "{} tiles", 22), std::string("22 тайла"));
        for (const QString code : {"en", "xx"}) {
            ui::installLanguage(code);
            QCOMPARE((QStringList{tiles(1), tiles(2)}).join(", "), "1 tile, 2 tiles");
            QCOMPARE(Words::trCount("{} tile", "{} tiles", 22), std::string("22 tiles"));
        }
    }

    void aMapWithCyrillicNamesOpensIsRenamedFoundAndSaved()
    {
        const std::string name = "Мои уровни/Пещера.tmx";
        WindowFixture app;
        writeSmallSheet(app.folder.path("Мои уровни/стены.png"));
        const std::string text = "<map orientation='orthogonal' width='20' height='20' tilewidth='16' tileheight='16'>"
                                 "<tileset firstgid='1' name='Стены' tilewidth='16' tileheight='16'>"
                                 "<image source='стены.png' width='48' height='16'/></tileset>"
                                 "<objectgroup id='1' name='Предметы'>"
                                 "<object id='1' name='Сундук' x='160' y='160' width='16' height='16'/>"
                                 "</objectgroup></map>";
        app.openText(text, name);
        QCOMPARE(app.current().title(), "Пещера.tmx");
        QVERIFY(app.map().tilesets.front().tileset->image.file.isFound());

        app.click({168, 168});
        app.keys("F2");
        app.type("Ёлка");
        app.keys("Return");
        QVERIFY(app.object("Ёлка"));

        app.editor().select({});
        app.keys("Ctrl+P");
        app.type("ёЛКА");
        app.keys("Return");
        QCOMPARE(app.editor().selection(), ObjectIds{ObjectId{1}});

        app.keys("Ctrl+S");
        app.settle();
        QCOMPARE(app.notice(), "Сохранено: Пещера.tmx");
        QCOMPARE(ui::toQt(app.folder.read(name)), ui::toQt(text).replace("Сундук", "Ёлка"));
    }
};

SIGHTLINE_TEST(RussianTest)
#include "russian_test.moc"


#include "ui/common/language.h"
#include "ui/common/preferences.h"
#include "ui/features/preferences/keys_page.h"
#include "ui/workbench/workbench.h"

#include "ui/features/features.h"
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

namespace sightline::ui {
namespace {

constexpr int mostMajorStep = 1024;

GridStyle storedGridStyle()
{
    const QColor color = QColor::fromString(preferences().value("grid/color").toString());
    return {.color = color.isValid() ? color : GridStyle().color,
            .major = std::clamp(preferences().value("grid/major").toInt(), 0, mostMajorStep)};
}

void storeGridStyle(Workbench& bench, const QString& key, const QVariant& value)
{
    preferences().setValue(key, value);
    bench.canvas().setGridStyle(storedGridStyle());
}

void addThemeRow(Workbench& bench, QFormLayout& form)
{
    auto* box = new QComboBox;
    box->setObjectName("theme");
    box->addItems({Tr::tr("Dark"), Tr::tr("Light")});
    box->setCurrentIndex(theme().dark ? 0 : 1);
    QObject::connect(box, &QComboBox::activated, box, [&bench](int index) {
        if ((index == 0) != theme().dark)
            bench.actions().trigger("view.darkTheme");
    });
    form.addRow(Tr::tr("&Theme"), box);
}

void addLanguageRow(Workbench& bench, QDialog& dialog, QFormLayout& form, const QString& inUse)
{
    auto* box = new QComboBox;
    box->setObjectName("language");
    box->addItem(Tr::tr("The system's"), QString());
    for (const Language& language : languages())
        box->addItem(language.name, language.code);
    box->setCurrentIndex(std::max(0, box->findData(preferences().value("language").toString())));
    auto* restart = new QPushButton(Tr::tr("&Restart to Apply"));
    restart->setObjectName("restart");
    restart->setAutoDefault(false);
    form.addRow(Tr::tr("&Language"), box);
    form.addRow({}, restart);
    const auto offerRestart = [box, restart, inUse] { restart->setEnabled(box->currentData().toString() != inUse); };
    QObject::connect(box, &QComboBox::activated, box, [box, offerRestart] {
        preferences().setValue("language", box->currentData());
        offerRestart();
    });
    QObject::connect(restart, &QPushButton::clicked, &dialog, [&bench, &dialog] {
        dialog.accept();
        bench.restart();
    });
    offerRestart();
}

void addGridRows(Workbench& bench, QFormLayout& form)
{
    auto* shown = new QCheckBox(Tr::tr("&Show the grid"));
    shown->setObjectName("gridShown");
    shown->setChecked(bench.canvas().options().grid);
    QObject::connect(shown, &QCheckBox::clicked, shown, [&bench] { bench.actions().trigger("view.grid"); });
    form.addRow({}, shown);

    auto* color = new QPushButton;
    color->setObjectName("gridColor");
    color->setAutoDefault(false);
    const auto showColor = [&bench, color] {
        QPixmap swatch(32, 32);
        swatch.fill(bench.canvas().gridStyle().color);
        color->setIcon(swatch);
        color->setText(' ' + bench.canvas().gridStyle().color.name());
    };
    QObject::connect(color, &QPushButton::clicked, color, [&bench, color, showColor] {
        if (const QColor picked = QColorDialog::getColor(bench.canvas().gridStyle().color, color); picked.isValid())
            storeGridStyle(bench, "grid/color", picked.name());
        showColor();
    });
    showColor();
    form.addRow(Tr::tr("C&olour"), color);

    auto* major = new QSpinBox;
    major->setObjectName("gridMajor");
    major->setRange(0, mostMajorStep);
    major->setSpecialValueText(Tr::tr("None"));
    major->setValue(bench.canvas().gridStyle().major);
    QObject::connect(major, &QSpinBox::valueChanged, major,
                     [&bench](int step) { storeGridStyle(bench, "grid/major", step); });
    form.addRow(Tr::tr("Cells between &major lines"), major);
}

QWidget* makeGeneralPage(Workbench& bench, QDialog& dialog, const QString& language)
{
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(16, 8, 16, 16);
    form->setHorizontalSpacing(18);
    form->setVerticalSpacing(8);
    const auto addHeading = [form](const QString& text) {
        QLabel* heading = plainLabel(text);
        heading->setProperty("role", "heading");
        heading->setContentsMargins(0, 10, 0, 0);
        form->addRow(heading);
    };
    addHeading(Tr::tr("Window"));
    addThemeRow(bench, *form);
    addLanguageRow(bench, dialog, *form, language);
    addHeading(Tr::tr("Grid"));
    addGridRows(bench, *form);
    for (QWidget* field : page->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!qobject_cast<QLabel*>(field))
            field->setFixedWidth(40 * page->fontMetrics().averageCharWidth() + 24);
    }
    return page;
}

void showPreferences(Workbench& bench, const QString& language)
{
    auto* dialog = new QDialog(bench.window());
    dialog->setObjectName("preferences");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Preferences"));
    auto* pages = new QTabWidget;
    pages->addTab(makeGeneralPage(bench, *dialog, language), Tr::tr("&General"));
    pages->addTab(makeKeysPage(bench), Tr::tr("&Keys"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    // Enter in the list of keys sets a key, and must not close the dialog too.
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(pages, 1);
    column->addWidget(buttons);
    dialog->resize(720, 520);
    dialog->open();
}

} // namespace

void installPreferences(Workbench& bench)
{
    bench.canvas().setGridStyle(storedGridStyle());
    bench.actions().add({.id = "edit.preferences",
                         .text = Tr::tr("Prefere&nces…"),
                         .shortcut = "Ctrl+,",
                         .menu = Menu::Edit,
                         .group = 99,
                         .needsMap = false,
                         .run = [language = preferences().value("language").toString()](Workbench& on) {
                             showPreferences(on, language);
                         }});
}

} // namespace sightline::ui

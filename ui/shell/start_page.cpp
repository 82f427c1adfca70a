#include "ui/shell/start_page.h"

#include "ui/common/icon_files.h"
#include "ui/features/files/recent_files.h"
#include "ui/widgets/apply_dialog.h"
#include "ui/workbench/workbench.h"
#include "ui/workspace/load_map.h"
#include "ui/workspace/samples.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTimer>
#include <QToolButton>

namespace sightline::ui {
namespace {

constexpr QSize sampleCardSize(224, 140);

/// A file's name, with its folder below.
class RecentFileDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, 2 * option.fontMetrics.height() + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const QFileInfo file(index.data().toString());
        const QRect text = option.rect.adjusted(38, 6, -6, -6);
        const auto drawLine = [&](const QString& line, const QColor& color, int alignment) {
            painter->setPen(color);
            painter->drawText(text, alignment | Qt::TextSingleLine,
                              option.fontMetrics.elidedText(line, Qt::ElideMiddle, text.width()));
        };
        icon(file.isDir() ? "layer-group" : "file", &Theme::muted)
            .paint(painter, {option.rect.left() + 8, option.rect.top(), 22, option.rect.height()});
        drawLine(file.fileName(), theme().text, Qt::AlignTop);
        drawLine(QDir::toNativeSeparators(file.path()), theme().muted, Qt::AlignBottom);
    }
};

QLabel* labelWithRole(const QString& text, const char* role)
{
    QLabel* label = plainLabel(text);
    label->setProperty("role", role);
    return label;
}

/// The middle of the level, filling `pixels`.
Result<QImage> samplePicture(const std::filesystem::path& file, QSize pixels)
{
    const auto open = loadOpenMap(file);
    if (!open)
        return failure(open.error());
    const QImage whole = overviewOf(*open->open, pixels * 4)
                             .value()
                             .scaled(pixels, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    return whole.copy({QPoint(whole.width() - pixels.width(), whole.height() - pixels.height()) / 2, pixels});
}

} // namespace

StartPage::StartPage(Workbench& bench)
    : m_bench(bench), m_recent(new QListWidget),
      m_noRecent(labelWithRole(Tr::tr("Maps that you open will be listed here."), "muted")), m_samples(new QHBoxLayout)
{
    auto* logo = new QLabel;
    logo->setObjectName("start.logo");
    logo->setPixmap(programIcon().pixmap(QSize(72, 72), devicePixelRatioF()));
    auto* name = new QVBoxLayout;
    name->setSpacing(0);
    name->addWidget(labelWithRole("Sightline", "title"));
    name->addWidget(labelWithRole(Tr::tr("Edit a Tiled map as the player will see it."), "muted"));
    auto* head = new QHBoxLayout;
    head->setSpacing(16);
    head->addWidget(logo);
    head->addLayout(name, 1);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(10);
    for (const char* id : {"file.open", "file.openFolder", "file.new"}) {
        if (QAction* action = bench.actions().find(id)) {
            auto* button = new QPushButton(action->icon(), plainCaption(action->iconText()) + "…");
            button->setObjectName(id);
            button->setAutoDefault(true);
            button->setProperty("role", "large");
            button->setToolTip(action->toolTip());
            connect(button, &QPushButton::clicked, action, &QAction::trigger);
            buttons->addWidget(button);
        }
    }
    buttons->addWidget(labelWithRole(Tr::tr("or drop a map or a folder here"), "muted"), 1);

    m_recent->setObjectName("recentFiles");
    m_recent->setAccessibleName(Tr::tr("Recent maps"));
    m_recent->setItemDelegate(new RecentFileDelegate(m_recent));
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto openRow = [this](const QListWidgetItem* row) { m_bench.workspace().open(toPath(row->text())); };
    connect(m_recent, &QListWidget::itemClicked, this, openRow);
    connect(m_recent, &QListWidget::itemActivated, this, openRow);

    auto* lists = new QGridLayout;
    lists->setHorizontalSpacing(36);
    lists->setVerticalSpacing(10);
    lists->addWidget(labelWithRole(Tr::tr("Recent maps and games"), "heading"), 0, 0);
    lists->addWidget(m_recent, 1, 0);
    lists->addWidget(m_noRecent, 1, 0, Qt::AlignTop);
    lists->addWidget(labelWithRole(Tr::tr("Demo game"), "heading"), 0, 1);
    lists->addLayout(m_samples, 1, 1, Qt::AlignTop);
    lists->setColumnStretch(0, 1);
    lists->setRowStretch(1, 1);
    m_samples->setSpacing(12);

    auto* content = new QWidget;
    content->setMaximumWidth(880);
    auto* column = new QVBoxLayout(content);
    column->setSpacing(26);
    column->addStretch(2);
    column->addLayout(head);
    column->addLayout(buttons);
    for (QWidget* section : bench.startSections())
        column->addWidget(section);
    column->addLayout(lists, 7);
    auto* centred = new QHBoxLayout(this);
    centred->addStretch(1);
    centred->addWidget(content, 100);
    centred->addStretch(1);
}

void StartPage::showEvent(QShowEvent* /*event*/)
{
    listRecentFiles();
    // A program that starts with a map has left this page again by then, and need not unpack the demo.
    QTimer::singleShot(0, this, [this] {
        if (isVisible() && m_samples->isEmpty())
            listSamples();
    });
    findChild<QPushButton*>("file.open")->setFocus();
}

void StartPage::listRecentFiles()
{
    m_recent->clear();
    m_recent->addItems(recentFiles());
    m_recent->setVisible(m_recent->count() > 0);
    m_noRecent->setVisible(m_recent->count() == 0);
}

void StartPage::listSamples()
{
    const auto levels = unpackSamples();
    if (!levels)
        return m_samples->addWidget(hintLabel(toQt(describe(levels.error()))));
    auto* menu = new QMenu(this);
    menu->addAction(Tr::tr("Restore the Original Demo Levels"), this, [this] {
        if (!confirmLoss(this, Tr::tr("Your changes to the demo levels will be lost. Files that you added will stay."),
                         Tr::tr("Restore")))
            return;
        const auto restored = unpackSamples(true);
        m_bench.notify(restored ? Tr::tr("The demo levels are as they came.") : toQt(describe(restored.error())));
    });
    for (const std::filesystem::path& level : *levels) {
        auto* card = new QToolButton;
        QString name = toQt(level.stem());
        card->setObjectName("sample." + name);
        card->setProperty("role", "card");
        card->setText(plainCaption(name.replace(0, 1, name.front().toUpper())));
        card->setToolTip(plainToolTip(Tr::tr("Your own copy, to change as you like:\n%1").arg(toQt(level))));
        card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        card->setIconSize(sampleCardSize);
        card->setIcon(icon("layer-image", &Theme::border));
        card->setCursor(Qt::PointingHandCursor);
        connect(card, &QToolButton::clicked, this, [this, level] { m_bench.workspace().open(level); });
        card->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(card, &QWidget::customContextMenuRequested, menu,
                [card, menu](QPoint at) { menu->popup(card->mapToGlobal(at)); });
        m_samples->addWidget(card);

        const auto drawing = std::make_shared<Job>();
        keep(card, drawing);
        // After the page's first frame.
        QTimer::singleShot(100, card, [card, job = drawing.get(), level] {
            job->start<QImage>([level, pixels = sampleCardSize * card->devicePixelRatioF()](
                                   const JobControl&) { return samplePicture(level, pixels); },
                               [card](const Result<QImage>& picture) {
                                   if (picture)
                                       card->setIcon(QPixmap::fromImage(*picture));
                               });
        });
    }
}

} // namespace sightline::ui

#include "ui/features/stamps/variation_strip.h"

#include "ui/common/convert.h"
#include "ui/common/widgets.h"

#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QScrollBar>
#include <QToolButton>

namespace sightline::ui {

QIcon stampIcon(const QImage& picture, std::size_t variations)
{
    const int side = std::max(picture.width(), picture.height());
    QPixmap square(side, side);
    square.fill(Qt::transparent);
    QPainter painter(&square);
    painter.drawImage((side - picture.width()) / 2, (side - picture.height()) / 2, picture);
    if (variations > 1) {
        const QRect badge(side * 60 / 100, side * 66 / 100, side * 40 / 100, side * 34 / 100);
        QFont font;
        font.setPixelSize(std::max(1, side * 26 / 100));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(16, 18, 24, 230));
        painter.drawRoundedRect(badge, side / 12.0, side / 12.0);
        painter.setPen(Qt::white);
        painter.setFont(font);
        painter.drawText(badge, Qt::AlignCenter, QString::number(variations));
    }
    painter.end();
    QIcon icon(square);
    icon.addPixmap(square, QIcon::Selected);
    return icon;
}

VariationStrip::VariationStrip(StampCommands& commands)
    : m_commands(commands), m_title(plainLabel()), m_list(new QListWidget), m_probability(new QDoubleSpinBox)
{
    constexpr int pictureSide = 32;
    m_list->setObjectName("variations");
    m_list->setAccessibleName(Tr::tr("Variations"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setWrapping(false);
    m_list->setIconSize({pictureSide, pictureSide});
    m_list->setGridSize({fontMetrics().horizontalAdvance("100%") + 16, pictureSide + fontMetrics().height() + 8});
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFixedHeight(m_list->gridSize().height() + m_list->horizontalScrollBar()->sizeHint().height() + 2);
    m_probability->setObjectName("variationProbability");
    m_probability->setAccessibleName(Tr::tr("Probability"));
    m_probability->setToolTip(Tr::tr("How often this variation is drawn, compared with the others"));
    m_probability->setRange(0, 9999);
    m_probability->setSingleStep(0.25);
    m_probability->setKeyboardTracking(false);
    QLabel* label = plainLabel(Tr::tr("Probability"));
    label->setProperty("role", "muted");
    m_title->setProperty("role", "muted");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* remove = iconButton("close", Tr::tr("Remove the variation"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 6, 4, 0);
    grid->setSpacing(2);
    grid->addWidget(m_title, 0, 0);
    grid->addWidget(label, 0, 1, 1, 2);
    grid->addWidget(m_list, 1, 0);
    grid->addWidget(m_probability, 1, 1, Qt::AlignTop);
    grid->addWidget(remove, 1, 2, Qt::AlignTop);
    grid->setColumnStretch(0, 1);

    const auto paint = [this] { m_commands.paintWith(std::filesystem::path(m_file), chosen()); };
    connect(m_list, &QListWidget::currentRowChanged, this, &VariationStrip::showProbability);
    connect(m_list, &QListWidget::itemClicked, this, paint);
    connect(m_list, &QListWidget::itemActivated, this, paint);
    connect(m_probability, &QDoubleSpinBox::valueChanged, this,
            [this](double value) { m_commands.setProbability(std::filesystem::path(m_file), chosen(), value); });
    connect(remove, &QToolButton::clicked, this,
            [this] { m_commands.askToRemoveVariation(std::filesystem::path(m_file), chosen()); });
    hide();
}

void VariationStrip::showStamp(const ShelvedStamp* stamp)
{
    if (!stamp || stamp->looks.size() < 2)
        return hide();
    const int row = std::exchange(m_file, stamp->file) == stamp->file ? m_list->currentRow() : 0;
    m_title->setText(Tr::tr("Variations of %1").arg(stamp->name.simplified()));
    double sum = 0;
    for (const ShelvedStamp::Look& look : stamp->looks)
        sum += look.probability;
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const ShelvedStamp::Look& look : stamp->looks) {
        const double share =
            sum > 0 && std::isfinite(sum) ? look.probability / sum : 1.0 / static_cast<double>(stamp->looks.size());
        auto* item = new QListWidgetItem(stampIcon(look.picture), Tr::tr("%1%").arg(qRound(share * 100)), m_list);
        item->setData(Qt::UserRole, look.probability);
        item->setToolTip(plainToolTip(look.contents + '\n' + Tr::tr("Click to paint with this variation alone.")));
    }
    m_list->setCurrentRow(std::clamp(row, 0, m_list->count() - 1));
    showProbability();
    show();
}

void VariationStrip::showProbability()
{
    const QSignalBlocker quiet(m_probability);
    if (const QListWidgetItem* item = m_list->currentItem())
        m_probability->setValue(item->data(Qt::UserRole).toDouble());
}

std::size_t VariationStrip::chosen() const
{
    return static_cast<std::size_t>(std::max(0, m_list->currentRow()));
}

} // namespace sightline::ui

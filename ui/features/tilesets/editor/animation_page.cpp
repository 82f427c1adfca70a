#include "ui/features/tilesets/editor/tileset_pages.h"
#include "ui/widgets/apply_dialog.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>

namespace sightline::ui {
namespace {

using Frames = std::vector<Frame>;

class AnimationPage : public TilesetPage {
public:
    explicit AnimationPage(EditedTileset& edited) : m_edited(edited)
    {
        m_preview->setFixedSize(96, 96);
        m_preview->setAlignment(Qt::AlignCenter);
        m_adding->setCheckable(true);
        m_adding->setAutoDefault(false);
        m_list->setObjectName("frames");
        m_list->setAccessibleName(Tr::tr("Frames"));
        m_list->setIconSize({32, 32});
        m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
        m_duration->setSuffix(Tr::tr(" ms"));
        m_duration->setSingleStep(10);
        m_duration->setKeyboardTracking(false);
        m_hint->setMargin(0);
        auto* top = new QHBoxLayout;
        top->addWidget(m_preview);
        top->addWidget(m_hint, 1);
        auto* bar = new QHBoxLayout;
        bar->addWidget(m_adding);
        bar->addWidget(m_duration, 1);
        addIconButton(*bar, "move-up", Tr::tr("Show the frame earlier"), [this] { moveFrame(-1); });
        addIconButton(*bar, "move-down", Tr::tr("Show the frame later"), [this] { moveFrame(1); });
        addIconButton(*bar, "trash", Tr::tr("Remove the selected frames"), [this] { removeFrames(); });
        auto* column = new QVBoxLayout(this);
        column->addLayout(top);
        column->addLayout(bar);
        column->addWidget(m_list, 1);

        m_clock.setSingleShot(true);
        m_clock.callOnTimeout([this] { showFrame(m_shown + 1); });
        connect(m_adding, &QPushButton::toggled, this, &AnimationPage::setAdding);
        connect(m_duration, &QSpinBox::valueChanged, this, &AnimationPage::setDuration);
        connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
            const QSignalBlocker quiet(m_duration);
            if (row >= 0 && row < std::ssize(m_tile.animation))
                m_duration->setValue(m_tile.animation[static_cast<std::size_t>(row)].duration);
        });
        keep(this, edited.changed.connect([this] { refresh(); }));
    }

private:
    /// An animated tile shows how many frames it has.
    void decorate(QPainter& painter, int id, const QRect& box) const override
    {
        const Tile* tile = m_edited.tileset().findTile(id);
        if (!tile || tile->animation.empty())
            return;
        const QString count = QString::number(tile->animation.size());
        QRect badge({}, fontMetrics().size(0, count) + QSize(6, 0));
        badge.moveBottomRight(box.bottomRight());
        painter.fillRect(badge, QColor(0, 0, 0, 190));
        painter.setPen(Qt::white);
        painter.drawText(badge, Qt::AlignCenter, count);
    }

    void showEvent(QShowEvent* /*event*/) override { refresh(); }
    void hideEvent(QHideEvent* /*event*/) override
    {
        m_adding->setChecked(false);
        m_clock.stop();
    }

    void refresh()
    {
        if (!isVisible())
            return;
        m_tile = m_edited.tile().value_or(Tile{.id = -1});
        setEnabled(m_tile.id >= 0);
        while (m_list->count() > std::ssize(m_tile.animation))
            delete m_list->takeItem(m_list->count() - 1);
        int row = 0;
        for (const Frame& frame : m_tile.animation) {
            QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
            item->setIcon(tileIcon(m_edited.open.renderer(), m_edited.tileset(), frame.tileId));
            item->setText(Tr::tr("Tile %1 for %2 ms").arg(frame.tileId).arg(frame.duration));
            ++row;
        }
        m_hint->setText(m_adding->isChecked()
                            ? Tr::tr("Click the frames of tile %1 on the sheet, in order.").arg(m_tile.id)
                            : Tr::tr("Pick the tile to animate, then add its frames. The time goes to the selected "
                                     "frames, or to all."));
        showFrame(0);
    }

    void showFrame(std::size_t index)
    {
        const Frames& frames = m_tile.animation;
        m_shown = frames.empty() ? 0 : index % frames.size();
        const Frame frame = frames.empty() ? Frame{m_tile.id} : frames[m_shown];
        m_preview->setPixmap(tileIcon(m_edited.open.renderer(), m_edited.tileset(), frame.tileId).pixmap(96));
        if (frame.duration > 0)
            m_clock.start(frame.duration);
    }

    void changeFrames(const QString& label, const std::function<void(Frames&)>& change)
    {
        m_edited.change(label, [&](Tileset& tileset) { change(tileset.editTile(m_tile.id).animation); });
    }

    void setAdding(bool adding)
    {
        m_edited.takePick = nullptr;
        if (adding) {
            m_edited.takePick = [this](int id) {
                m_edited.sheet.setSelected({m_tile.id});
                if (id >= 0)
                    changeFrames(Tr::tr("Add Frame"), [&](Frames& frames) {
                        frames.push_back({id, m_duration->value()});
                    });
            };
        }
        refresh();
    }

    void setDuration(int milliseconds)
    {
        changeFrames(Tr::tr("Change Frame Duration"), [&](Frames& frames) {
            for (int row = 0; row < m_list->count(); ++row) {
                if (m_list->item(row)->isSelected() || m_list->selectedItems().isEmpty())
                    frames[static_cast<std::size_t>(row)].duration = milliseconds;
            }
        });
    }

    void moveFrame(int step)
    {
        const int row = m_list->currentRow();
        if (row < 0 || row + step < 0 || row + step >= m_list->count())
            return;
        changeFrames(Tr::tr("Move Frame"),
                     [&](Frames& frames) { std::iter_swap(frames.begin() + row, frames.begin() + row + step); });
        m_list->setCurrentRow(row + step, QItemSelectionModel::ClearAndSelect);
    }

    void removeFrames()
    {
        changeFrames(Tr::tr("Remove Frames"), [&](Frames& frames) {
            for (int row = m_list->count() - 1; row >= 0; --row) {
                if (m_list->item(row)->isSelected())
                    frames.erase(frames.begin() + row);
            }
        });
    }

    EditedTileset& m_edited;
    Tile m_tile;
    QLabel* m_preview = plainLabel();
    QLabel* m_hint = hintLabel({});
    QPushButton* m_adding = new QPushButton(Tr::tr("Add Frames"));
    QSpinBox* m_duration = numberBox(Tr::tr("Frame duration"), 0, 3'600'000, 100);
    QListWidget* m_list = new QListWidget;
    QTimer m_clock;
    std::size_t m_shown = 0;
};

} // namespace

QWidget* makeAnimationPage(EditedTileset& edited)
{
    return new AnimationPage(edited);
}

} // namespace sightline::ui

#include "ui/shell/banner_bar.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace sightline::ui {
namespace {

QWidget* makeBanner(OpenMap& open, const std::string& id, const Banner& banner, const std::function<void()>& showNext)
{
    const auto tone = static_cast<std::size_t>(banner.tone);
    const char* name = std::array{"info", "warning", "error"}.at(tone);
    auto* frame = new QFrame;
    frame->setObjectName("banner." + toQt(id));
    frame->setProperty("tone", name);
    auto* mark = new QLabel;
    mark->setPixmap(icon(name, std::array{&Theme::accent, &Theme::warning, &Theme::error}.at(tone))
                        .pixmap(QSize(18, 18), frame->devicePixelRatioF()));
    QLabel* text = plainLabel(banner.text);
    text->setWordWrap(true);
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(10, 4, 4, 4);
    row->setSpacing(8);
    row->addWidget(mark);
    row->addWidget(text, 1);
    for (const Choice& choice : banner.choices) {
        auto* button = new QPushButton(plainCaption(choice.text));
        button->setFocusPolicy(Qt::TabFocus);
        QObject::connect(button, &QPushButton::clicked, frame, choice.run);
        row->addWidget(button);
    }
    if (const std::size_t others = open.banners().size() - 1; others > 0) {
        auto* next = new QToolButton;
        next->setText(Tr::tr("%1 more").arg(others));
        next->setToolTip(Tr::tr("Show the next message"));
        next->setFocusPolicy(Qt::TabFocus);
        QObject::connect(next, &QToolButton::clicked, frame, showNext);
        row->addWidget(next);
    }
    QToolButton* close = iconButton("close", Tr::tr("Dismiss"));
    QObject::connect(close, &QToolButton::clicked, frame, [&open, id] { open.hideBanner(id); });
    row->addWidget(close);
    return frame;
}

} // namespace

BannerBar::BannerBar(Workspace& workspace) : m_workspace(workspace)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    keep(this, workspace.currentChanged.connect([this] { showBanner(0); }));
    keep(this, workspace.bannersChanged.connect([this] { showBanner(0); }));
}

void BannerBar::showBanner(std::size_t index)
{
    // Later, since one of its buttons may be what led here.
    while (const std::unique_ptr<QLayoutItem> item{layout()->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->setObjectName("");
        item->widget()->deleteLater();
    }
    OpenMap* open = m_workspace.currentFile();
    if (!open || open->banners().empty())
        return;
    std::vector<std::pair<std::string, Banner>> banners(open->banners().begin(), open->banners().end());
    std::ranges::sort(banners, std::greater(), [](const auto& entry) {
        return std::pair(entry.second.tone == Banner::Tone::Error || entry.second.isPressing, entry.second.serial);
    });
    const auto& [id, banner] = banners[index % banners.size()];
    layout()->addWidget(makeBanner(*open, id, banner, [this, index] { showBanner(index + 1); }));
}

} // namespace sightline::ui

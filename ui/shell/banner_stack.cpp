#include "ui/shell/banner_stack.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace sightline::ui {
namespace {

QWidget* makeBanner(OpenMap& open, const std::string& id, const Banner& banner)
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
    QToolButton* close = iconButton("close", Tr::tr("Dismiss"));
    QObject::connect(close, &QToolButton::clicked, frame, [&open, id] { open.hideBanner(id); });
    row->addWidget(close);
    return frame;
}

} // namespace

BannerStack::BannerStack(Workspace& workspace) : m_workspace(workspace)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    keep(this, workspace.currentChanged.connect([this] { rebuild(); }));
    keep(this, workspace.bannersChanged.connect([this] { rebuild(); }));
}

void BannerStack::rebuild()
{
    // Later, since one of their buttons may be what led here.
    while (const std::unique_ptr<QLayoutItem> item{layout()->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->setObjectName("");
        item->widget()->deleteLater();
    }
    if (OpenMap* open = m_workspace.currentFile()) {
        for (const auto& entry : open->banners())
            layout()->addWidget(makeBanner(*open, entry.first, entry.second));
    }
}

} // namespace sightline::ui

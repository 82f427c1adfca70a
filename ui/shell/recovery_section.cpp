#include "ui/shell/recovery_section.h"

#include "ui/actions/safety/recovery.h"
#include "ui/actions/workbench.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace sightline::ui {
namespace {

/// More would push the rest of the start page off a small screen. The File menu has them all.
constexpr std::size_t mostOffersShown = 2;

QString titleOfOffer(const RecoveryOffer& offer)
{
    const QString name = !offer.work               ? toQt(offer.journal.filename())
                         : offer.mapFile().empty() ? Tr::tr("Untitled")
                                                   : toQt(offer.mapFile().filename());
    return Tr::tr("%1, %2").arg(name, QLocale().toString(offer.time, QLocale::ShortFormat));
}

QString stateOfOriginal(const RecoveryOffer& offer)
{
    const std::filesystem::path file = offer.mapFile();
    if (file.empty())
        return {};
    const FileStamp stamp = stampOf(file);
    if (stamp == (*offer.work)->head.stamp)
        return toQt(file.parent_path());
    return (stamp.exists() ? Tr::tr("Changed since, so the edits will be merged in: %1")
                           : Tr::tr("Gone, so only the edited parts can be restored: %1"))
        .arg(toQt(file));
}

QWidget* cardOfOffer(Recovery& recovery, const RecoveryOffer& offer)
{
    auto* card = new QFrame;
    card->setProperty("tone", offer.work ? "info" : "warning");
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    const auto addLine = [&](const QString& text) {
        QLabel* label = plainLabel(text);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        words->addWidget(label);
        return label;
    };
    QLabel* title = addLine(titleOfOffer(offer));
    QFont bold = title->font();
    bold.setBold(true);
    title->setFont(bold);
    if (const QString state = stateOfOriginal(offer); !state.isEmpty())
        addLine(state)->setProperty("role", "muted");
    QLabel* changes = addLine(summaryOf(offer, 3).join("  ·  "));
    changes->setObjectName("recoveredChanges");
    changes->setWordWrap(true);
    changes->setToolTip(plainToolTip(summaryOf(offer, 30).join('\n')));

    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(14, 8, 12, 8);
    row->setSpacing(8);
    row->addLayout(words, 1);
    const auto addButton = [&](const QString& text, void (Recovery::*act)(RecoveryOffer)) {
        auto* button = new QPushButton(text);
        button->setAccessibleDescription(titleOfOffer(offer));
        QObject::connect(button, &QPushButton::clicked, card, [&recovery, offer, act] { (recovery.*act)(offer); });
        row->addWidget(button);
    };
    if (offer.work)
        addButton(Tr::tr("Restore"), &Recovery::restore);
    addButton(Tr::tr("Discard…"), &Recovery::discard);
    return card;
}

void fillRecoverySection(QWidget& section, Recovery& recovery)
{
    // Later, since one of their buttons may be what led here.
    while (const std::unique_ptr<QLayoutItem> item{section.layout()->takeAt(1)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const std::vector<RecoveryOffer>& offers = recovery.offers();
    for (const RecoveryOffer& offer : std::span(offers).first(std::min(offers.size(), mostOffersShown)))
        section.layout()->addWidget(cardOfOffer(recovery, offer));
    if (offers.size() > mostOffersShown)
        section.layout()->addWidget(
            hintLabel(Tr::tr("%L1 more in File › Restore Unsaved Work").arg(offers.size() - mostOffersShown)));
    section.setVisible(!offers.empty());
}

} // namespace

void offerUnsavedWork(Workbench& bench, Recovery& recovery)
{
    auto* section = new QWidget;
    section->setObjectName("recovery");
    auto* column = new QVBoxLayout(section);
    column->setContentsMargins({});
    QLabel* heading = plainLabel(Tr::tr("Unsaved work"));
    heading->setProperty("role", "heading");
    column->addWidget(heading);
    section->hide();
    bench.addStartSection(section);
    bench.keep(recovery.offersChanged.connect([&bench, &recovery, section] {
        fillRecoverySection(*section, recovery);
        bench.actions().refresh();
    }));

    bench.actions().add({.id = "file.restore",
                         .text = Tr::tr("Restore &Unsaved Work"),
                         .menu = Menu::File,
                         .group = 10,
                         .needsMap = false,
                         .enabled = [&recovery](Workbench&) { return !recovery.offers().empty(); },
                         .fill =
                             [&recovery](Workbench&, QMenu& menu) {
                                 for (const RecoveryOffer& offer : recovery.offers())
                                     menu.addAction(plainCaption(titleOfOffer(offer)), &menu,
                                                    [&recovery, offer] { recovery.restore(offer); })
                                         ->setEnabled(offer.work.has_value());
                             }});
}

} // namespace sightline::ui

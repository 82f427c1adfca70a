#include "ui/features/play/scope_box.h"

#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QObject>
#include <QWidget>

namespace sightline::ui {

QWidget* makeScopeBox(Games& games)
{
    auto* box = new QCheckBox(Tr::tr("This map only"));
    box->setToolTip(Tr::tr("What you change from now on holds for this map alone, and not for the whole game"));
    box->setChecked(games.isForOneMap());
    QObject::connect(box, &QCheckBox::clicked, &games, &Games::setForOneMap);
    keep(box, games.changed.connect([box, &games] { box->setChecked(games.isForOneMap()); }));
    return box;
}

} // namespace sightline::ui

#pragma once

#include "sightline/ids.h"
#include "ui/widgets/form/property_section.h"

// What the Properties dock shows for each kind of subject. Each needs a current map, and its rows must not outlive it.
namespace sightline::ui {

class Workbench;

[[nodiscard]] FormRows objectForm(Workbench& bench, FormView& form, const ObjectIds& ids);
[[nodiscard]] FormRows layerForm(Workbench& bench, FormView& form, LayerId id);
[[nodiscard]] FormRows mapForm(Workbench& bench, FormView& form);

/// A section for properties that are kept in the current map, with its links; `edit` is left to the caller. The
/// arrow of a link that is being picked starts at `source`.
[[nodiscard]] PropertySection sectionInMap(Workbench& bench, FormView& form, ObjectId source = ObjectId::None);

/// Adds the heading, and returns whether the rows under it are wanted.
bool addHeading(FormRows& rows, const FormView& form, const QString& key, const QString& title);

} // namespace sightline::ui

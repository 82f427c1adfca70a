#pragma once

#include "ui/script/session.h"

namespace sightline::script {

/// Does what choosing the action in a menu does, on the scripts' thread. Returns false if no script has registered it.
bool triggerAction(Session& session, const QString& id);

} // namespace sightline::script

#pragma once

#include "ui/script/session.h"

// Calling the checks that scripts have registered, on the scripts' thread.
namespace sightline::script {

/// What a script's check has found. Whatever it is not about is `None` or empty.
struct ScriptFinding {
    std::string message{};
    LayerId layer = LayerId::None;
    ObjectId object = ObjectId::None;
    std::optional<CellPos> cell{};
};

[[nodiscard]] std::vector<ScriptFinding> runCheck(Session& session, const QString& rule, MapDraft& map);
void runFix(Session& session, const QString& rule, MapDraft& map, const ScriptFinding& finding);

} // namespace sightline::script

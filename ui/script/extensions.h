#pragma once

#include "ui/script/drafts/map_draft.h"

#include <QJSValue>
#include <QStringList>

#include <vector>

// What scripts have registered. The host may read it whenever no script is running, but must leave the `QJSValue`s to
// the scripts' thread.
namespace sightline::script {

/// What a menu shows of an action.
struct ActionLook {
    QString text{};
    QString shortcut{};
    QString icon{};
    bool isCheckable = false;
    QStringList menus{}; ///< By Tiled's names, such as `Map`.

    bool operator==(const ActionLook&) const = default;
};

class ActionNode final : public Node {
public:
    static constexpr const char* kind = "an Action";
    const char* typeName() const override { return "Action"; }

    QString id;
    ActionLook look;
    bool isEnabled = true;
    bool isVisible = true;
    bool isChecked = false;
};

/// What a tool's script and its host tell each other.
struct ToolState {
    QString text{};
    QString icon{};
    int layerTypes = 0; ///< Bits such as `Layer.TileLayerType`.
    bool usesTiles = false;
    bool usesKeys = false;

    std::shared_ptr<MapDraft> map{};
    CellPos cell{};
    bool isEnabled = true;
    QString status{};
    std::shared_ptr<MapDraft> preview{};
};

struct Registered {
    QString name{};
    std::filesystem::path script{}; ///< The one that was being loaded, if any was.
    QJSValue definition{};
};

struct ScriptedAction : Registered {
    std::shared_ptr<ActionNode> action{};
};

struct ScriptedTool : Registered {
    std::shared_ptr<ToolState> state{};
};

struct ScriptedFormat : Registered {
    bool isForTilesets = false;
    QString title{};
    std::vector<std::string> suffixes{}; ///< In lower case, with the dot. There is at least one.
    bool reads = false;
    bool writes = false;
};

struct ScriptedCheck : Registered {
    Severity severity = Severity::Warning;
    QString fixText{}; ///< Empty if it has no fix.
};

struct Extensions {
    std::vector<ScriptedAction> actions{};
    std::vector<ScriptedTool> tools{};
    std::vector<ScriptedFormat> formats{};
    std::vector<ScriptedCheck> checks{};
    /// Rises when a tool, a format or a check comes or goes.
    int revision = 0;
};

} // namespace sightline::script

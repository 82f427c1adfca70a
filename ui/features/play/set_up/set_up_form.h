#pragma once

#include "core/setup/set_up_words.h"
#include "ui/features/play/settings/settings_form.h"

#include <QString>
#include <QWidget>

#include <functional>
#include <string>
#include <vector>

class QMenu;
namespace sightline::ui {

class ActionTable;

/// Each part of a game's set-up with its reason, and the means to correct it.
class SetUpForm : public SettingsForm {
public:
    SetUpForm(Workspace& workspace, Games& games, QWidget& canvas, ActionTable& actions);

private:
    using Edit = std::function<void(Settings&, const ShownSettings&)>;
    using NameList = std::vector<std::string> Selector::*;
    /// States a selector as it is in force, and gives it. That name is about to be switched in that list of it.
    using Stater = std::function<Selector&(Settings&, const ShownSettings&, NameList, const std::string&)>;
    using Filler = std::function<void(QMenu&, const ShownSettings&, const Map&)>;

    /// `key` is that of a `SetUpLine`. With `showsValue` off, the controls do. `forget` has it guessed again.
    void addPart(const std::string& key, std::initializer_list<QWidget*> controls, bool showsValue,
                 const std::function<void(Settings&)>& forget);
    QWidget* makeMenuButton(const QString& name, const QString& text, const Filler& fill);
    void addTick(QMenu& menu, const QString& text, bool ticked, const Edit& toggle);
    /// A row for each layer and kind of object in the map.
    void addTicks(QMenu& menu, const Map& map, const Selector& selector, const Stater& stated);
    void addSolids(ActionTable& actions);
    void addPreview();
    void addWays();

    std::vector<SetUpLine> m_lines;
    std::vector<SetUpLine> m_linesOfGame; ///< Without what is stated for this map alone.
};

} // namespace sightline::ui

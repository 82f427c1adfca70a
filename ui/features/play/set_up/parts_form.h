#pragma once

#include "core/setup/set_up_words.h"
#include "ui/features/play/settings/settings_form.h"

#include <functional>
#include <set>
#include <string>
#include <vector>

class QMenu;
namespace sightline::ui {

/// A form that shows parts of a game's set-up, each with its reason and the means to correct it.
class PartsForm : public SettingsForm {
public:
    PartsForm(Workspace& workspace, Games& games, QWidget& canvas);

protected:
    /// What a menu offers at once. The rest is in a submenu.
    enum class First { Layers, Objects };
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
    void addTicks(QMenu& menu, const Map& map, const Selector& selector, const Stater& stated,
                  First first = First::Layers);

private:
    std::vector<SetUpLine> m_lines;
    std::vector<SetUpLine> m_linesOfGame; ///< Without what is stated for this map alone.
};

void toggleName(std::vector<std::string>& names, const std::string& name);
/// The commonest, since names of their own may be many.
[[nodiscard]] std::set<std::string> kindsIn(const Map& map);
/// The top one first, as the Layers dock has them.
[[nodiscard]] std::vector<std::string> layerNamesOf(const Map& map);
[[nodiscard]] const HeldFile& settingsFileOf(const Document& document);

template <typename Value>
Value& stateAsInForce(std::optional<Value>& stated, const std::optional<Value>& inForce)
{
    return stated.emplace(inForce.value_or(Value()));
}

} // namespace sightline::ui

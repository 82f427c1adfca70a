#pragma once

#include "core/automap/automapper.h"
#include "ui/features/automap/editor/rule_form.h"

#include <QTimer>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace sightline::ui {

class Workbench;

/// The rule editor: the rules of the live layer that the user is at. Each change shows in the map at once.
class RulesDock : public QWidget {
    Q_OBJECT

public:
    RulesDock(Workbench& bench, automap::Automapper& automapper);

    /// Reads the rules again, if the dock can be seen.
    void refresh();
    /// Goes to the rule of that name. False if the editor cannot show it.
    bool choose(const std::filesystem::path& ruleMap, const std::string& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QWidget* makeEditorPage();
    [[nodiscard]] QWidget* makeMessagePage();
    [[nodiscard]] QLayout* makeListButtons();
    void load();
    void showRules(automap::GridRules rules);
    void showChosenRule();
    /// Afterwards the rule at `row` is chosen.
    void editRules(const QString& label, int row, const std::function<void(automap::GridRules&)>& change);
    [[nodiscard]] LiveSettings settings() const;

    Workbench& m_bench;
    automap::Automapper& m_automapper;
    LayerId m_layer = LayerId::None;
    automap::GridRules m_rules;
    /// What the form's tiles were counted in.
    std::optional<TileGrid> m_source;
    QTimer m_soon;
    QStackedWidget* m_pages;
    QLabel* m_title;
    QListWidget* m_list;
    RuleForm* m_form;
    QLabel* m_message;
    QWidget* m_starters = nullptr;
    QPushButton* m_openAsMap = nullptr;
};

} // namespace sightline::ui

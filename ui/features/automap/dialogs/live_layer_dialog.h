#pragma once

#include "core/automap/rule_edits.h"
#include "ui/widgets/apply_dialog.h"
#include "ui/workbench/workbench.h"

class QCheckBox;
class QLineEdit;

namespace sightline::ui {

/// What the dialogs for new rules share: which layer is made from which, and where the rules are kept.
class LiveLayerDialog : public ApplyDialog {
public:
    /// Null, and the user is told why, if the current map has no file yet, or too few layers. With `needsTarget` the
    /// layer to make must exist, as when it is learnt from.
    [[nodiscard]] static LiveLayerDialog* make(Workbench& bench, automap::Automapper& automapper, const QString& title,
                                               const QString& verb, bool needsTarget = false);

    [[nodiscard]] OpenMap& openMap() const { return m_open; }
    [[nodiscard]] std::string source() const;
    [[nodiscard]] std::string target() const;
    [[nodiscard]] std::filesystem::path rulesFile() const;
    /// Each dialog must call it. It adds the rows for the file and for the tiles that the layer has, after those of the
    /// dialog's own.
    void addLastRows(bool offersExistingFiles = false);
    /// Off, those rows are greyed, as when the rules join others.
    void askForNewFile(bool asks);
    void chooseLayers(const std::string& source, const std::string& target);

    /// Writes the rules to a new file.
    [[nodiscard]] Status createRules(const automap::GridRules& rules);
    /// Has the rules of `rulesFile` make the target, and readies the brush on the source: with that tile, or else with
    /// the source's commonest.
    [[nodiscard]] Status makeLive(Gid brush = 0) const;
    /// If the target is live already, and the editor can change its rules.
    [[nodiscard]] std::optional<LayerId> editableTarget() const;

    Signal<> layersChanged;

private:
    LiveLayerDialog(Workbench& bench, automap::Automapper& automapper, const QString& title, const QString& verb,
                    bool needsTarget);
    void followLayers();
    /// Rules that exist tell which layers they are for.
    void followFile();

    Workbench& m_bench;
    automap::Automapper& m_automapper;
    OpenMap& m_open;
    QComboBox* m_source;
    QComboBox* m_target;
    QLineEdit* m_file;
    QCheckBox* m_keeps;
    QCheckBox* m_lists;
    std::filesystem::path m_created;
};

} // namespace sightline::ui

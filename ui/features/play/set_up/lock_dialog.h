#pragma once

#include "core/model/game_rules.h"
#include "core/model/map.h"

#include <QDialog>

#include <map>
#include <span>

class QComboBox;
class QSpinBox;

namespace sightline::ui {

/// Asks for one row of `locks`.
class LockDialog : public QDialog {
public:
    /// It offers the classes and the properties of the objects in `maps`.
    LockDialog(LockRule rule, std::span<const Map* const> maps, QWidget* parent);

    [[nodiscard]] LockRule rule() const;

private:
    LockRule m_rule;
    std::map<std::string, std::size_t> m_objectsByKind;
    std::map<std::pair<std::string, std::string>, std::size_t> m_holders; ///< By kind and property.
    QComboBox* m_key;
    QComboBox* m_lock;
    QComboBox* m_match;
    QComboBox* m_use;
    QSpinBox* m_count;
};

} // namespace sightline::ui

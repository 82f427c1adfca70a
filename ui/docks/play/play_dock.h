#pragma once

#include "ui/actions/workbench.h"

#include <QScrollArea>

class QDoubleSpinBox;
class QFormLayout;

namespace sightline::ui {

struct ShownSettings;

/// The settings of `sightline.json` as a form. Each field shows the value in force, stated or not.
class PlayDock : public QScrollArea {
public:
    explicit PlayDock(Workbench& bench);

    /// While it is out of view, as behind another tab, it does no work.
    void setInView(bool inView);

private:
    struct Number {
        QString name{}; ///< The widget's object name.
        QString label{};
        double least = 0;
        double most = 1e6;
        double step = 1;
        QString unit{};
        std::function<double(const ShownSettings&)> get{};
        std::function<void(Settings&, const ShownSettings&, double)> set{};
    };
    using Condition = std::function<bool(const ShownSettings&)>;

    void addMovement();
    void addSolids();
    void addCamera();
    void addHeading(const QString& text);
    void addRow(const QString& label, QWidget* field, const Condition& applies = {});
    QDoubleSpinBox* makeNumber(const Number& number);
    /// A width and a height.
    QWidget* makePair(const Number& number, const std::function<Size(const ShownSettings&)>& get,
                      const std::function<void(Settings&, const ShownSettings&, Size)>& set);
    QWidget* makeChoice(const QString& name, const QString& label, const QStringList& rows,
                        const std::function<int(const Settings&)>& get, const std::function<void(Settings&, int)>& set);
    void change(const QString& label, const std::function<void(Settings&, const ShownSettings&)>& edit);
    void refresh();

    Workbench& m_bench;
    QFormLayout* m_form;
    bool m_inView = false;
    std::vector<std::function<void(const ShownSettings&)>> m_refreshers;
};

} // namespace sightline::ui

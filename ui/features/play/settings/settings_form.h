#pragma once

#include "ui/features/play/games.h"

#include <QLabel>
#include <QScrollArea>

class QDoubleSpinBox;
class QPushButton;
class QFormLayout;

namespace sightline::ui {

/// The values that are in force for a map, stated or not.
struct ShownSettings {
    ShownSettings(OpenMap& open, GameState& game);

    Settings stated;
    Settings settings; ///< With the guesses.
    SolidSettings solid;
    Physics physics;
    CameraRule camera;
    Size box;
};

/// A form's layout goes on with the height of a wrapped label's old text, so this one asks for its own.
class WrappedLabel : public QLabel {
public:
    WrappedLabel()
    {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
    }

    void say(const QString& text)
    {
        setText(text);
        fit();
    }

    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
    [[nodiscard]] QSize sizeHint() const override { return {0, minimumHeight()}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fit(); }

private:
    void fit() { setMinimumHeight(fontMetrics().boundingRect(contentsRect(), Qt::TextWordWrap, text()).height()); }
};

/// It takes the width that its line gives it.
[[nodiscard]] QPushButton* formButton(const QString& text, const QString& tip, const std::function<void()>& run);

/// A form whose fields show and change the current map's settings, each change as one undo step.
class SettingsForm : public QScrollArea {
public:
    SettingsForm(Workspace& workspace, Games& games, QWidget& canvas);

    /// While it is out of view, as behind another tab, it does no work.
    void setInView(bool inView);

protected:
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

    [[nodiscard]] OpenMap* current() const { return m_workspace.current(); }
    [[nodiscard]] Games& games() const { return m_games; }
    void onRefresh(std::function<void(const ShownSettings&)> show) { m_refreshers.push_back(std::move(show)); }
    /// Side by side, with no label.
    void addLine(std::initializer_list<QWidget*> widgets, const Condition& applies = {});
    void addHeading(const QString& text, const Condition& applies = {});
    void addRow(const QString& label, QWidget* field, const Condition& applies = {});
    QDoubleSpinBox* makeNumber(const Number& number);
    /// A width and a height.
    QWidget* makePair(const Number& number, const std::function<Size(const ShownSettings&)>& get,
                      const std::function<void(Settings&, const ShownSettings&, Size)>& set);
    QWidget* makeChoice(const QString& name, const QString& label, const QStringList& rows,
                        const std::function<int(const Settings&)>& get, const std::function<void(Settings&, int)>& set);
    /// These four are in more than one form.
    void addMoves();
    QWidget* makeCellsSwitch();
    QWidget* makeKindChoice();
    QWidget* makeViewPair();
    QWidget* makeSwitch(const QString& name, const QString& text, const Condition& get,
                        const std::function<void(Settings&, bool)>& set);
    void change(const QString& label, const std::function<void(Settings&, const ShownSettings&)>& edit);

private:
    void showOnlyIf(QWidget* row, const Condition& applies);
    void refresh();

    Workspace& m_workspace;
    Games& m_games;
    QWidget& m_canvas;
    QFormLayout* m_form;
    bool m_inView = false;
    std::vector<std::function<void(const ShownSettings&)>> m_refreshers;
};

} // namespace sightline::ui

#pragma once

#include <QEvent>
#include <QStyleOptionTab>
#include <QTabBar>
#include <map>

namespace sightline::ui {

/// A tab bar that stays quick with hundreds of tabs. Qt's own measures the text of every tab at each change and each
/// frame, even of those that are scrolled out of view.
class RoomyTabBar : public QTabBar {
protected:
    [[nodiscard]] QSize tabSizeHint(int index) const override
    {
        const auto key = std::tuple(tabText(index), tabIcon(index).isNull(), tabButton(index, RightSide) != nullptr);
        const auto [known, isNew] = m_sizes.try_emplace(key);
        if (isNew)
            known->second = QTabBar::tabSizeHint(index);
        return known->second;
    }

    void initStyleOption(QStyleOptionTab* option, int index) const override
    {
        // One that is just out of view may still be drawn as torn, or be dragged in.
        if (const QRect place = tabRect(index);
            place.intersects(rect().adjusted(-width(), 0, width(), 0)) || place.isEmpty()) {
            QTabBar::initStyleOption(option, index);
        } else {
            option->initFrom(this);
            option->rect = place;
        }
    }

    void changeEvent(QEvent* event) override
    {
        if (event->type() == QEvent::StyleChange || event->type() == QEvent::FontChange)
            m_sizes.clear();
        QTabBar::changeEvent(event);
    }

private:
    mutable std::map<std::tuple<QString, bool, bool>, QSize> m_sizes;
};

} // namespace sightline::ui

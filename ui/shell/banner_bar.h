#pragma once

#include <QWidget>

namespace sightline::ui {

class Workspace;

/// One of the current file's banners: the newest error or pressing one, or else the newest. A button goes through the
/// others.
class BannerBar : public QWidget {
public:
    explicit BannerBar(Workspace& workspace);

private:
    void showBanner(std::size_t index);

    Workspace& m_workspace;
};

} // namespace sightline::ui

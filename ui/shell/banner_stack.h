#pragma once

#include <QWidget>

namespace sightline::ui {

class Workspace;

/// The current file's banners, one below the other.
class BannerStack : public QWidget {
public:
    explicit BannerStack(Workspace& workspace);

private:
    void rebuild();

    Workspace& m_workspace;
};

} // namespace sightline::ui

#pragma once

#include "core/draw/game_look.h"
#include "core/draw/screen_room.h"
#include "core/scene/scene.h"
#include "ui/canvas/ghost_renderer.h"
#include "ui/canvas/view_transform.h"
#include "ui/workspace/per_map.h"

#include <QGraphicsView>

class QMenu;

namespace sightline::ui {

class MapItem;
class MapView;
class OverlayItem;
class ViewInput;

struct ViewOptions {
    bool grid = false;
    bool shapes = true;    ///< Objects other than tile objects.
    bool parallax = false; ///< About the view's centre. A view with a camera always has it.
    bool animate = true;
    bool highlightLayer = false; ///< Draws all but the current layer faint.
    bool tools = true;           ///< Off, the tool gets no events and draws nothing.

    bool operator==(const ViewOptions&) const = default;
};

struct GridStyle {
    QColor color{70, 76, 92}; ///< This dark grey shows on black as well as on bright tiles.
    int major = 0;            ///< Every so many cells a line is stronger; 0 for none.
};

/// Where a view stands in one map.
struct Placement {
    Point center{};
    double zoom = 1;
    /// Until the user pans or zooms, the view works its centre and zoom out anew whenever it is resized.
    enum class Rule { None, WholeMap, FirstView } rule = Rule::FirstView;
    std::optional<Point> focus{}; ///< What the first view is round: see `firstView`.
};

/// A map that a view shows beside the one that it edits. It need not have a tab.
struct Neighbour {
    OpenMap* open = nullptr;
    Point origin{}; ///< In the scene pixels of the edited map.
};

/// What an overlay is painted with. The painter counts in screen pixels, antialiases, and is restored afterwards.
struct OverlayContext {
    QPainter& painter;
    const ViewTransform& transform;
    OpenMap& open;
    const MapView& view;
    ScreenRoom& room; ///< Badges add themselves to it, and labels ask it.
};
using OverlayPainter = std::function<void(const OverlayContext&)>;

/// Overlays are painted from low to high; any number between these will do.
namespace depth {
inline constexpr int grid = 100;
inline constexpr int shading = 200;
inline constexpr int camera = 300;
inline constexpr int badges = 380;
inline constexpr int captions = 390;
inline constexpr int labels = 400;
inline constexpr int tool = 500;
inline constexpr int world = 600;
inline constexpr int cards = 700;
} // namespace depth

/// Sees a view's mouse, wheel, key, shortcut-override, focus-out and leave events before panning and the tool do, and
/// returns true to keep one from them. To take a key from the menus, accept its `ShortcutOverride`.
using Interceptor = std::function<bool(QEvent&)>;
using MenuFiller = std::function<void(QMenu&, Point scene)>;

/// Shows one open map at a time, with any neighbours, and feeds its tool: the canvas, and the Game view. It has two
/// items, each as large as the viewport: the maps, which are kept as a picture until something changes, and the
/// overlays.
class MapView : public QGraphicsView {
    Q_OBJECT

public:
    static constexpr double leastZoom = 1.0 / 1024;
    static constexpr double mostZoom = 64;

    explicit MapView(QWidget* parent = nullptr);
    ~MapView() override;

    /// Null shows nothing. Each map comes back as this view last showed it.
    void setMap(OpenMap* open);
    [[nodiscard]] OpenMap* openMap() const { return m_open; }
    /// Shows the map as its game does, until it is given nothing or another map.
    void setLook(std::optional<GameLook> look);
    [[nodiscard]] const std::optional<GameLook>& look() const { return m_look; }
    /// They show until `setMap`, or until they are closed. The view follows their edits.
    void setNeighbours(std::vector<Neighbour> neighbours);
    /// The shown map and its neighbours, and the renderers of those in the same order. There must be an open map.
    [[nodiscard]] Scene shownScene() const;
    [[nodiscard]] std::vector<MapRenderer*> renderers() const;

    [[nodiscard]] const ViewOptions& options() const { return m_options; }
    void setOptions(const ViewOptions& options);
    [[nodiscard]] const GridStyle& gridStyle() const { return m_gridStyle; }
    void setGridStyle(const GridStyle& style);

    [[nodiscard]] const ViewTransform& viewTransform() const { return m_transform; }
    /// With a camera the view shows just that part of the scene, as large as fits, and neither pans nor zooms. Without
    /// it again, the view is back where it was.
    void setCamera(std::optional<Rect> scene);
    [[nodiscard]] const std::optional<Rect>& camera() const { return m_camera; }
    /// Where there is no camera and the options ask for no parallax, layers lie as a camera at this point sees them.
    void setParallaxAnchor(std::optional<Point> scene);
    [[nodiscard]] std::optional<Point> parallaxCenter() const;
    /// Where this view draws a layer's origin: its offset, and its shift by parallax.
    [[nodiscard]] Point layerOffset(const PlacedLayer& layer) const;

    /// Of any open map.
    [[nodiscard]] Placement placementIn(OpenMap& open) const { return m_placements.of(open); }
    void setPlacementIn(OpenMap& open, const Placement& stand);
    void lookAt(Point sceneCenter, double zoom);
    void panBy(QPointF screenPixels);
    /// Keeps the scene point under `anchor` in place: by default the pointer, or else the centre.
    void zoomTo(double zoom, std::optional<QPointF> anchor = {});
    /// Goes by that many of the usual zoom levels.
    void zoomBy(int steps, std::optional<QPointF> anchor = {});
    void fitMap();
    /// Brings a part of the scene into view, at a zoom at which it can be made out; does nothing if it is so already.
    void reveal(const Rect& scene);
    void reveal(const ObjectIds& objects);

    void addOverlay(int depth, OverlayPainter paint);
    /// The last one added is asked first.
    void addInterceptor(Interceptor intercept);
    /// Fillers run in the order in which they were added, and may change the selection first.
    void addMenuFiller(MenuFiller fill);
    void fillMenu(QMenu& menu, Point scene) const;
    /// What the tool would be told of the pointer at this place.
    [[nodiscard]] PointerEvent pointerEvent(QPointF screen, Button button, Qt::KeyboardModifiers modifiers) const;
    void updateOverlays();
    /// The badges and labels that were painted last.
    [[nodiscard]] const ScreenRoom& screenRoom() const;
    /// Whether the space bar is held, or a pan is under way. An interceptor then leaves the left button alone.
    [[nodiscard]] bool isAboutToPan() const;

    /// Set by whoever draws names: the object whose name is at this place on the screen.
    std::function<ObjectId(QPointF)> objectNamedAt;
    /// For whoever draws names: one more line for an object, such as where a door leads. Mostly it is empty.
    std::function<QString(ObjectId)> noteOnObject;

    [[nodiscard]] GhostRenderer& ghostRenderer() const { return m_ghostRenderer; }

    /// Before it goes to another map, or to none.
    Signal<> mapChanging;
    /// It panned, zoomed or was resized.
    Signal<> viewChanged;
    /// Esc was pressed, and the tool had no use for it.
    Signal<> escaped;

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void place();
    void updatePicture();
    /// Notes where the tool's overlay lies, and takes its cursor.
    [[nodiscard]] Overlay lookAtTool();
    void updateCursor();

    OpenMap* m_open = nullptr;
    std::optional<GameLook> m_look;
    std::optional<Point> m_parallaxAnchor;
    std::vector<Neighbour> m_neighbours;
    std::vector<Connection> m_followingNeighbours;
    mutable PerMap<Placement> m_placements;
    mutable GhostRenderer m_ghostRenderer;
    ViewOptions m_options;
    GridStyle m_gridStyle;
    std::optional<Rect> m_camera;
    ViewTransform m_transform;
    QSize m_windowSize;     ///< When this was last resized.
    QPoint m_placeInWindow; ///< Likewise.
    Qt::CursorShape m_toolCursor = Qt::ArrowCursor;
    std::vector<Connection> m_listening;
    std::vector<MenuFiller> m_menuFillers;
    MapItem* m_mapItem;
    OverlayItem* m_overlayItem;
    std::unique_ptr<ViewInput> m_input;
};

} // namespace sightline::ui

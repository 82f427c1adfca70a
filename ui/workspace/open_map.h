#pragma once

#include "core/draw/class_colors.h"
#include "core/editor/editor.h"
#include "core/editor/tool.h"
#include "core/tiles/tile_choices.h"
#include "ui/common/convert.h"
#include "ui/render/map_renderer.h"

#include <map>

namespace sightline::ui {

/// A button or a menu row: what it says and what it does.
struct Choice {
    QString text{};
    std::function<void()> run{};
};

/// A row of the Problems dock. A click goes to `place`, else to the problem's object, else to its layer.
struct ListedProblem {
    Problem problem{};
    std::optional<Rect> place{}; ///< Scene pixels.
    std::optional<Choice> fix{};
    std::function<void()> accept{}; ///< Has the settings accept it, so that it is listed no more.
};

/// A sentence over the canvas, with what can be done about it. The user may close it.
struct Banner {
    enum class Tone { Info, Warning, Error };

    QString text{};
    Tone tone = Tone::Info;
    std::vector<Choice> choices{};
    bool isPressing = false; ///< Work is at stake, so it stays ahead of later banners, as an error does.
    int serial = 0;          ///< Higher for a later one. `OpenMap::showBanner` sets it.
};

/// One map in the window, with all that its views share; or a tileset that was opened by itself, as a map that holds
/// nothing else. It may be built on any thread, in a store that only that thread uses.
class OpenMap {
public:
    OpenMap(std::shared_ptr<Store> store, FileId map);
    ~OpenMap();

    [[nodiscard]] Editor& editor() { return m_editor; }
    [[nodiscard]] const Editor& editor() const { return m_editor; }
    [[nodiscard]] Document& document() { return m_editor.document(); }
    [[nodiscard]] const Document& document() const { return m_editor.document(); }
    [[nodiscard]] const Map& map() const { return m_editor.map(); }
    /// Has heard of an edit before any listener does.
    [[nodiscard]] MapRenderer& renderer() { return m_renderer; }
    [[nodiscard]] const ClassColors& classColors() const { return m_classColors; }
    /// The stamp, the terrain and the selected cells. The views follow them.
    [[nodiscard]] TileChoices& tileChoices();
    /// Absolute; empty for a map that was never saved.
    [[nodiscard]] const std::filesystem::path& file() const { return document().file(); }
    [[nodiscard]] QString title() const;
    /// A map that was never saved has unsaved work too.
    [[nodiscard]] bool hasUnsavedWork() const { return file().empty() || document().isModified(); }

    /// Replaces the problems that `source` reported before. Loading reports as `load`, saving as `save`.
    void setProblems(const std::string& source, std::vector<ListedProblem> problems);
    void setProblems(const std::string& source, const Problems& problems);
    [[nodiscard]] const std::map<std::string, std::vector<ListedProblem>>& problems() const { return m_problems; }

    /// Replaces the banner of that id.
    void showBanner(const std::string& id, Banner banner);
    void hideBanner(const std::string& id);
    [[nodiscard]] const std::map<std::string, Banner>& banners() const { return m_banners; }

    /// The tool that every view of this map feeds, or null. `ToolBox` sets it.
    /// It is shared so that it outlives an event in which it is replaced.
    [[nodiscard]] std::shared_ptr<Tool> tool() const { return m_tool; }
    void setTool(std::shared_ptr<Tool> tool);
    /// Takes back a drag that is under way.
    void cancelGesture();

    /// Where the pointer is in any view, in scene pixels. While a context menu is open, where that was asked for.
    [[nodiscard]] std::optional<Point> pointer() const { return m_pointer; }
    void setPointer(std::optional<Point> scene);

    /// For a map that has no file yet: where its first save is to start.
    std::filesystem::path homeFolder;

    Signal<> problemsChanged;
    Signal<> bannersChanged;
    Signal<> pointerMoved;
    Signal<> toolMoved;
    /// Notify it to have every view draw its overlays again, which is cheap. An edit or a new selection needs none.
    Signal<> overlaysChanged;
    /// Notify it when the map's pixels changed without an edit, as when an image was reloaded.
    Signal<> pictureChanged;
    /// The map is about to be destroyed, and is still whole.
    Signal<> aboutToGo;

private:
    Editor m_editor;
    ClassColors m_classColors;
    MapRenderer m_renderer;
    Connection m_invalidating;
    std::map<std::string, std::vector<ListedProblem>> m_problems;
    std::map<std::string, Banner> m_banners;
    int m_bannersShown = 0;
    std::optional<TileChoices> m_tileChoices;
    Connection m_showingChoices;
    std::shared_ptr<Tool> m_tool;
    std::optional<Point> m_pointer;
};

} // namespace sightline::ui

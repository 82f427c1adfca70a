#include "ui/script/drafts/drafts.h"

#include "core/base/words.h"
#include "core/platform/paths.h"

namespace sightline::script {
namespace {

void select(TileChoices& tiles, const Choices& before, const Choices& after)
{
    Editor& editor = tiles.editor();
    if (after.layers != before.layers || after.current != before.current) {
        std::vector<LayerId> layers = after.layers;
        std::erase_if(layers, [&](LayerId id) { return !editor.map().findLayer(id); });
        if (editor.map().findLayer(after.current))
            editor.selectLayers(std::move(layers), after.current);
    }
    if (after.objects != before.objects) {
        ObjectIds objects;
        editor.map().forEachObject(after.objects,
                                   [&](const Layer&, const Object& each) { objects.push_back(each.id); });
        editor.select(std::move(objects));
    }
    // A resize has cleared the selection, which the script may have meant to keep.
    const Grid& grid = editor.map().grid;
    if (after.area != tiles.selection())
        tiles.select(grid.infinite ? after.area : after.area.intersected(CellRect{0, 0, grid.width, grid.height}));
}

bool isSameChoice(const Choices& a, const Choices& b)
{
    return a.current == b.current && a.layers == b.layers && a.objects == b.objects && a.area == b.area;
}

} // namespace

std::shared_ptr<Asset> Drafts::Open::asset() const
{
    return isTileset ? std::shared_ptr<Asset>(draft->tilesetFor(draft->map().tilesets.front())) : draft;
}

void Drafts::catchUp(Host& host)
{
    const Editor* shown = host.activeFile();
    m_active = shown ? shown->document().id() : FileId::None;
    std::vector<Open> before = std::exchange(m_open, {});
    for (TileChoices* tiles : host.openFiles()) {
        const Editor& editor = tiles->editor();
        Document& document = tiles->editor().document();
        const auto known = std::ranges::find(before, document.id(), &Open::id);
        Open& tab = m_open.emplace_back(known == before.end() ? Open() : std::exchange(*known, {}));
        if (!tab.draft) {
            tab.id = document.id();
            tab.isTileset = document.isTileset();
            tab.draft = m_expected && tab.id == m_active
                            ? std::exchange(m_expected, {})
                            : std::make_shared<MapDraft>(*this, MapDraft::Role::Open, Map());
            tab.draft->role = MapDraft::Role::Open;
            tab.draft->isEdited = false;
            tab.choices = tab.draft->choices;
            tab.news = std::make_shared<News>();
            tab.listening =
                document.changed.connect([news = tab.news, &document](const ChangeSet& changes, const Snapshot&) {
                    if (changes.touchesMap())
                        news->note(document.map());
                });
        }
        if (!tab.draft->isEdited && tab.news->hasChanged) {
            tab.news->note(document.map());
            tab.draft->retireNodesFrom(LayerId{tab.news->lowestNextLayerId}, ObjectId{tab.news->lowestNextObjectId});
            tab.draft->take(document.map());
            *tab.news = {.hasChanged = false};
        }
        if (isSameChoice(tab.choices, tab.draft->choices)) {
            tab.choices = {editor.selection(), editor.selectedLayers(), editor.currentLayer(), tiles->selection()};
            tab.draft->choices = tab.choices;
        }
        tab.draft->path = document.file();
        tab.isModified = document.isModified();
        tab.project = document.snapshot().project;
    }
    for (const Open& closed : before) {
        if (closed.draft)
            closed.draft->role = MapDraft::Role::Made;
    }
}

Status Drafts::commit(Host& host, const std::string& label, Gesture* gesture)
{
    catchUp(host);
    Status stored;
    try {
        stored = storeEdits(host, label, gesture);
    } catch (const ScriptError& error) {
        stored = failure(error.what());
    }
    for (const Open& tab : m_open) {
        if (TileChoices* tiles = stored ? choicesOf(host, tab.id) : nullptr)
            select(*tiles, tab.choices, tab.draft->choices);
    }
    drop();
    catchUp(host);
    return stored;
}

Status Drafts::storeEdits(Host& host, const std::string& label, Gesture* gesture)
{
    // The store takes a tileset's edits to all of its users, so one of them is enough.
    for (const auto& tileset : m_editedTilesets) {
        if (const Open* user = tabUsing(*tileset))
            user->draft->isEdited = true;
    }
    std::vector<std::pair<FileId, Map>> edited;
    for (const Open& tab : m_open) {
        if (tab.draft->isEdited && tab.news->hasChanged)
            return failure(Words::tr("The map changed while the script waited, so the script's edits were not made."));
        if (tab.draft->isEdited)
            edited.emplace(tab.id == m_active ? edited.begin() : edited.end(), tab.id, tab.draft->whole());
    }
    if (edited.empty())
        return {};

    Document& owner = choicesOf(host, edited.front().first)->editor().document();
    Status done;
    const auto makeStep = [&] {
        Transaction step = owner.begin(label);
        for (const auto& each : edited) {
            done = done.and_then([&] {
                return step.editMap(each.first, [&](Map& map) {
                    map = each.second;
                    return Status();
                });
            });
        }
        done = done.and_then([&] { return step.commit(); });
    };
    if (gesture && !gesture->isOpen())
        gesture->begin(owner);
    gesture ? gesture->extend(makeStep) : makeStep();
    return done;
}

void Drafts::drop()
{
    for (const Open& tab : m_open) {
        tab.news->hasChanged = tab.news->hasChanged || tab.draft->isEdited || !m_editedTilesets.empty();
        tab.draft->isEdited = false;
        tab.draft->choices = tab.choices;
    }
    m_editedTilesets.clear();
}

const Drafts::Open* Drafts::find(FileId id) const
{
    const auto found = std::ranges::find(m_open, id, &Open::id);
    return found == m_open.end() ? nullptr : &*found;
}

const Drafts::Open* Drafts::tabOf(const Asset& asset) const
{
    const auto found = std::ranges::find_if(m_open, [&](const Open& tab) { return tab.asset().get() == &asset; });
    return found == m_open.end() ? nullptr : &*found;
}

const Drafts::Open* Drafts::tabUsing(const Asset& asset) const
{
    const auto* tileset = dynamic_cast<const TilesetDraft*>(&asset);
    if (!tileset)
        return tabOf(asset);
    if (const Open* shown = active(); shown && shown->draft->indexOf(*tileset))
        return shown;
    if (const Open* own = tabOf(asset))
        return own;
    const auto found =
        std::ranges::find_if(m_open, [&](const Open& tab) { return tab.draft->indexOf(*tileset).has_value(); });
    return found == m_open.end() ? nullptr : &*found;
}

TileChoices* Drafts::choicesOf(Host& host, FileId id)
{
    for (TileChoices* tiles : host.openFiles()) {
        if (tiles->editor().document().id() == id)
            return tiles;
    }
    return nullptr;
}

std::shared_ptr<MapDraft> Drafts::draftOf(Map map, const std::filesystem::path& file, MapDraft::Role role)
{
    const auto draft = std::make_shared<MapDraft>(*this, role, std::move(map));
    draft->path = file;
    for (const TilesetRef& ref : draft->map().tilesets) {
        // What a tab has may hold edits that the file has not.
        if (TilesetDraft& tileset = *draft->tilesetFor(ref); !tabUsing(tileset) && !isEdited(tileset))
            tileset.take(ref);
    }
    return draft;
}

std::shared_ptr<TilesetDraft> Drafts::tilesetFor(const TilesetRef& ref)
{
    const auto make = [&] { return std::make_shared<TilesetDraft>(*this, ref); };
    return ref.file.isEmpty() ? make() : m_tilesets.get(canonicalPath(ref.file.path()), make);
}

void Drafts::noteEdited(TilesetDraft& tileset)
{
    if (loan.project && tabUsing(tileset))
        checkMayEditOpenFiles();
    m_editedTilesets.insert(shared(tileset));
}

void Drafts::checkMayEditOpenFiles() const
{
    if (loan.project)
        throw ScriptError("A format or a check cannot change what is open.");
}

const Project& Drafts::project(const Asset* asset) const
{
    static const Project none;
    if (loan.project)
        return *loan.project;
    const Open* tab = asset ? tabUsing(*asset) : nullptr;
    tab = tab ? tab : active();
    return tab ? *tab->project : none;
}

} // namespace sightline::script

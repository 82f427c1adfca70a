#include "core/index/place.h"
#include "core/io/project_file.h"
#include "core/model/validity.h"
#include "ui/script/api/api.h"
#include "ui/script/engine/members.h"
#include "ui/script/extension_files.h"
#include "ui/script/session.h"

// What maps and tilesets have in common, and opening, closing and saving them.
namespace sightline::script {
namespace {

/// Does `work` with the editor of that tab, if there is one and it is still open.
void withEditorOf(Session& session, const Drafts::Open* tab, const std::function<void(Host&, Editor&)>& work)
{
    if (!tab)
        return;
    session.onHost([&, id = tab->id](Host& host) {
        if (TileChoices* tiles = Drafts::choicesOf(host, id))
            work(host, tiles->editor());
    });
}

std::shared_ptr<Asset> activeAssetOf(Session& session)
{
    const Drafts::Open* tab = session.drafts().active();
    return tab ? tab->asset() : nullptr;
}

std::shared_ptr<Asset> openAsset(Session& session, const std::filesystem::path& file)
{
    bool isOpen = false;
    session.onHost([&](Host& host) {
        const Status opened = host.open(file);
        if (!(isOpen = opened.has_value()))
            host.print(Message::of(opened.error()));
    });
    auto opened = isOpen ? activeAssetOf(session) : nullptr;
    session.emitChanges();
    return opened;
}

void activateAsset(Session& session, Asset& asset)
{
    auto* map = dynamic_cast<MapDraft*>(&asset);
    if (const Drafts::Open* tab = session.drafts().tabOf(asset)) {
        session.onHost([id = tab->id](Host& host) {
            if (TileChoices* tiles = Drafts::choicesOf(host, id))
                host.activate(tiles->editor());
        });
    } else if (map && map->role == MapDraft::Role::Made) {
        Map whole = map->whole();
        orThrow(checkStorable({}, whole, compare({}, whole)));
        checkHasTileSize(whole);
        session.drafts().expectTabFor(*map);
        session.onHost([&](Host& host) { host.add(std::move(whole)); });
    } else if (asset.file().empty() || !openAsset(session, asset.file())) {
        throw ScriptError("This cannot be opened by itself, since it has no file of its own.");
    }
    session.emitChanges();
}

void defineProject(Session& session)
{
    const auto mapFile = [&session] { return session.drafts().presentFile(); };
    const auto projectFile = [&session] {
        const std::filesystem::path& file = session.drafts().project().file;
        return kindOfPlace(file) == Place::Kind::Project ? file : std::filesystem::path();
    };
    Members project = Members::ofObject("Project", objectOf({}));
    project.property("fileName", projectFile)
        .property("folders", [&session] { return session.drafts().project().folders; })
        .property("extensionsPath", [mapFile] { return projectExtensionsFolder(mapFile()); })
        .property("automappingRulesFile", [mapFile] { return projectRulesFile(mapFile()).value_or(""); })
        .lacks("property properties setProperty setProperties removeProperty resolvedProperty resolvedProperties "
               "propertyTypes findTypeByName removeTypeByName addClassType addEnumType");
    Members::ofGlobal("tiled").value("project", project.object()).property("projectFilePath", projectFile);
}

} // namespace

void defineAssets(Session& session)
{
    const auto travel = [&session](Asset& self, Result<Changes> (Document::*way)()) {
        session.commitNow();
        withEditorOf(session, session.drafts().tabUsing(self),
                     [&](Host&, Editor& editor) { orThrow((editor.document().*way)()); });
    };
    const auto isMap = [](Asset& self) { return self.use() == ClassUse::Map; };
    Members::ofGlobal("AssetType").numbered("TileMap Tileset Project World", 1);
    Members::ofClass("Asset", "TiledObject")
        .withSignals("fileNameChanged modifiedChanged")
        .property("fileName", [](Asset& self) { return self.file(); })
        .property("isTileMap", isMap)
        .property("isTileset", [isMap](Asset& self) { return !isMap(self); })
        .property("assetType", [isMap](Asset& self) { return isMap(self) ? 1 : 2; })
        .property("modified",
                  [&session](Asset& self) {
                      const Drafts::Open* tab = session.drafts().tabOf(self);
                      auto* tileset = dynamic_cast<TilesetDraft*>(&self);
                      return (tab && (tab->isModified || tab->draft->isEdited)) ||
                             (tileset && session.drafts().isEdited(*tileset));
                  })
        .method("macro",
                [&session](Asset&, const std::string& text, const QJSValue& callback) {
                    if (!callback.isCallable())
                        refuseValue(callback, "a function");
                    session.nameStep(text);
                    return session.runtime().call(callback, {});
                })
        .method("undo", [travel](Asset& self) { travel(self, &Document::undo); })
        .method("redo", [travel](Asset& self) { travel(self, &Document::redo); })
        .method("save", [&session](Asset& self) {
            session.commitNow();
            bool isSaved = false;
            withEditorOf(session, session.drafts().tabUsing(self), [&](Host& host, Editor& editor) {
                const Status saved = host.save(editor);
                if (!(isSaved = saved.has_value()))
                    host.print(Message::of(saved.error()));
            });
            return isSaved;
        });

    Members::ofGlobal("tiled")
        .withSignals("assetCreated assetOpened assetAboutToBeSaved assetSaved assetAboutToBeClosed activeAssetChanged")
        .property(
            "activeAsset", [&session] { return activeAssetOf(session); },
            [&session](Asset& asset) { activateAsset(session, asset); })
        .property("openAssets",
                  [&session] {
                      std::vector<std::shared_ptr<Asset>> assets;
                      std::ranges::transform(session.drafts().open(), std::back_inserter(assets), &Drafts::Open::asset);
                      return assets;
                  })
        .method("open", [&session](const std::filesystem::path& file) { return openAsset(session, file); })
        .method("close", [&session](Asset& asset) {
            bool isClosed = false;
            withEditorOf(session, session.drafts().tabOf(asset),
                         [&](Host& host, Editor& editor) { isClosed = host.close(editor); });
            session.emitChanges();
            return isClosed;
        });
    defineProject(session);
}

} // namespace sightline::script

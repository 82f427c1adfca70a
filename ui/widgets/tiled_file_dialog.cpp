#include "ui/widgets/tiled_file_dialog.h"

#include "core/io/map_formats.h"
#include "ui/common/convert.h"

#include <QFileSystemModel>
#include <QSortFilterProxyModel>

namespace sightline::ui {
namespace {

class KindFilter : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    void setKind(ListedKind kind)
    {
        m_kind = kind;
        invalidateFilter();
    }

    /// The file system's own order has folders first, and `level2` before `level10`.
    void sort(int column, Qt::SortOrder order) override { sourceModel()->sort(column, order); }

private:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex& parent) const override
    {
        const auto* files = static_cast<const QFileSystemModel*>(sourceModel());
        const QFileInfo file = files->fileInfo(files->index(row, 0, parent));
        const bool isShared = QStringList{"json", "xml", "js"}.contains(file.suffix(), Qt::CaseInsensitive);
        return m_kind == ListedKind::Other || !isShared || !file.isFile() ||
               kindOfListedFile(toPath(file.filePath())) == m_kind;
    }

    ListedKind m_kind = ListedKind::Other;
};

} // namespace

TiledFileDialog::TiledFileDialog(QWidget* parent, const QString& title, const QString& folder,
                                 const std::vector<TiledFileType>& types)
    : QFileDialog(parent, title, folder)
{
    setOption(DontUseNativeDialog);
    QStringList filters;
    for (const TiledFileType& type : types)
        filters << type.filter;
    setNameFilters(filters);
    auto* byKind = new KindFilter(this);
    byKind->setKind(types.front().kind);
    setProxyModel(byKind);
    connect(this, &QFileDialog::filterSelected, byKind, [byKind, types](const QString& filter) {
        const auto type = std::ranges::find(types, filter, &TiledFileType::filter);
        byKind->setKind(type == types.end() ? ListedKind::Other : type->kind);
    });
    resize(QSize(820, 520).boundedTo(parent->window()->size()));
}

QStringList TiledFileDialog::ask(FileMode mode)
{
    setFileMode(mode);
    return exec() == Accepted ? selectedFiles() : QStringList();
}

TiledFileType mapFiles()
{
    QStringList patterns;
    for (const auto& format : mapFormats().rows()) {
        for (const std::string& suffix : format->read ? format->suffixes : std::vector<std::string>())
            patterns << "*" + toQt(suffix);
    }
    return {Tr::tr("Maps (%1)").arg(patterns.join(' ')), ListedKind::Map};
}

TiledFileType tilesetFiles()
{
    return {Tr::tr("Tilesets (*.tsx *.tsj *.json *.xml)"), ListedKind::Tileset};
}

TiledFileType allFiles()
{
    return {Tr::tr("All files (*)")};
}

} // namespace sightline::ui

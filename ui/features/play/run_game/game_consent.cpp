#include "ui/features/play/run_game/game_consent.h"

#include "core/play/run_command.h"
#include "ui/common/convert.h"
#include "ui/common/preferences.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace sightline::ui {
namespace {

/// The preference that is set once the command is confirmed for the map's project.
QString consentKey(const GameCommand& command, const std::filesystem::path& mapFile)
{
    QJsonArray parts{toQt(gameLaunch(command, mapFile, {}).folder)};
    for (const std::string& word : command)
        parts << toQt(word);
    const QByteArray bytes = QJsonDocument(parts).toJson(QJsonDocument::Compact);
    return "confirmedCommands/" + QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

} // namespace

bool isConfirmed(const GameCommand& command, const std::filesystem::path& mapFile)
{
    return !command.empty() && preferences().contains(consentKey(command, mapFile));
}

void confirm(const GameCommand& command, const std::filesystem::path& mapFile)
{
    preferences().setValue(consentKey(command, mapFile), true);
}

} // namespace sightline::ui

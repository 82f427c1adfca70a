#include "core/base/telling_words.h"

#include "core/base/spelling.h"

#include <algorithm>
#include <string>
#include <vector>

namespace sightline {

bool hasAnyWord(std::string_view name, std::initializer_list<std::string_view> wanted)
{
    const std::vector<std::string> words = wordsOfName(name);
    return std::ranges::find_first_of(words, wanted) != words.end();
}

bool soundsLikeDoor(std::string_view name)
{
    return soundsLikeWayOut(name) ||
           hasAnyWord(name, {"map", "level", "room", "scene", "stage", "dest", "destination", "карта", "уровень"});
}

bool soundsLikeWayOut(std::string_view name)
{
    return hasAnyWord(name,
                      {"door", "doors", "exit", "exits", "warp", "warps", "teleport", "teleports", "teleporter",
                       "portal", "portals", "transition", "transitions", "goto", "stairs", "дверь", "выход", "портал"});
}

bool soundsLikeSort(std::string_view name)
{
    return hasAnyWord(name, {"kind", "type", "class", "category", "variant", "style", "species", "enemy", "monster",
                             "faction", "item", "loot", "habitat", "terrain", "surface", "material", "environment",
                             "weather"});
}

bool soundsLikeAsset(std::string_view name)
{
    return hasAnyWord(name, {"music",    "bgm",     "song",    "soundtrack", "sound",    "sfx",         "audio",
                             "ambience", "ambient", "texture", "image",      "sprite",   "icon",        "background",
                             "theme",    "biome",   "tileset", "animation",  "cutscene", "script",      "dialog",
                             "dialogue", "text",    "title",   "caption",    "label",    "description", "message"});
}

bool soundsInstant(std::string_view name)
{
    return hasAnyWord(name, {"instant", "auto", "automatic", "touch", "immediate"});
}

} // namespace sightline

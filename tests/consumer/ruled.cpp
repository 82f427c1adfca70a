// A program that plays by a game's rules. Like `consumer.cpp`, it must keep working as it stands.

#include <sightline/sightline.h>

#include <fstream>
#include <iostream>

/// Works in the folder `ruled-files`, below the current one.
int main()
{
    const std::filesystem::path folder = std::filesystem::current_path() / "ruled-files";
    std::filesystem::create_directory(folder);
    std::ofstream(folder / "level.tmx")
        << R"(<map orientation="orthogonal" width="8" height="1" tilewidth="16" tileheight="16">
<objectgroup id="1" name="Things"><object id="1" name="player" x="0" y="0" width="16" height="16"/>
<object id="2" type="Crate" x="32" y="0" width="16" height="16"/>
<object id="3" type="Spikes" x="96" y="0" width="16" height="16"/></objectgroup></map>)";
    std::ofstream(folder / "sightline.json") << R"({"version": 1, "hazards": {"classes": ["Spikes"]},
"mechanics": {"breakables": {"classes": ["Crate"]}}})";

    const auto level = sightline::Level::load(folder / "level.tmx");
    auto tour = sightline::Tour::start(folder / "level.tmx");
    if (!level || !tour)
        return 1;
    auto walker = sightline::Walker::start(*level);
    if (!walker)
        return 1;
    for (int step = 0; step < 50; ++step) {
        walker->step({.right = true, .dash = false, .strike = true});
        tour->step({.right = true});
    }
    std::cout << "Striking: " << walker->deaths() << " death; without: " << tour->deaths() << '\n';
    return walker->deaths() == 1 && walker->falls() == 0 && tour->deaths() == 0 && tour->bounds().x == 16 ? 0 : 1;
}

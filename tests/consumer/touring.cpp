// A program that walks through a game of two maps. Like `consumer.cpp`, it must keep working as it stands.

#include <sightline/sightline.h>

#include <fstream>
#include <iostream>

namespace {

void writeRoom(const std::filesystem::path& file, const std::string& other)
{
    std::ofstream(file) << R"(<map orientation="orthogonal" width="8" height="4" tilewidth="16" tileheight="16">
<objectgroup id="1" name="Doors"><object id="1" x="96" y="16" width="16" height="16"><properties>
<property name="map" value=")"
                        << other << R"("/><property name="column" value="1"/><property name="row" value="1"/>
</properties></object></objectgroup></map>)";
}

} // namespace

/// Works in the folder `touring-files`, below the current one.
int main()
{
    const std::filesystem::path folder = std::filesystem::current_path() / "touring-files";
    std::filesystem::create_directory(folder);
    std::ofstream(folder / "sightline.json")
        << R"({"version": 1, "doors": [{"map": "map", "column": "column", "row": "row"}]})";
    writeRoom(folder / "hall.tmx", "yard");
    writeRoom(folder / "yard.tmx", "hall");

    sightline::Tour tour = sightline::Tour::start(folder / "hall.tmx", {.guess = true}).value();
    const sightline::Tour::Entrance entrance = tour.entrances().at(0);
    const sightline::Tour::Door door = tour.doors().at(0);
    bool isRight = entrance.from == folder / "yard.tmx" && tour.bounds().center() == entrance.bounds.center() &&
                   door.target == entrance.from && door.arrival == sightline::Rect{16, 16, 16, 16} && !door.needsPress;
    int steps = 1;
    while (!tour.step({.right = true}) && steps < 600)
        ++steps;
    isRight = isRight && tour.file() == door.target && tour.frame().width == tour.level().viewSize().width &&
              tour.touching().empty() && tour.view().behind.empty() && tour.update();
    std::cout << (isRight ? "The tour went as it should.\n" : "The tour went wrong.\n");
    return isRight ? 0 : 1;
}

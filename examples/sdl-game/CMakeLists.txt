cmake_minimum_required(VERSION 3.25)
project(SdlGame LANGUAGES CXX)

find_package(Sightline 0.1 REQUIRED)
find_package(SDL2 REQUIRED)
find_package(SDL2_image REQUIRED)

add_executable(sdl-game game.cpp)
target_link_libraries(sdl-game PRIVATE Sightline::core SDL2::SDL2 SDL2_image::SDL2_image)

# find_package(Sightline) gives the target Sightline::core, which is a static library and needs no Qt.

include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(pugixml)
find_dependency(tl-expected)
find_dependency(Threads)
find_dependency(PkgConfig)
pkg_check_modules(SightlineLibraries QUIET IMPORTED_TARGET libdeflate libzstd libutf8proc re2)
if(NOT SightlineLibraries_FOUND)
    set(Sightline_FOUND FALSE)
    set(Sightline_NOT_FOUND_MESSAGE "It needs the development files of libdeflate, zstd, utf8proc and RE2.")
    return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/SightlineTargets.cmake)

# A Debian package for each component of Install.cmake. `packaging/dev.sh package` builds them.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sightline)
set(CPACK_PACKAGE_CONTACT ${SIGHTLINE_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor for Tiled maps that shows what the player sees")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)

set(CPACK_DEBIAN_EDITOR_PACKAGE_NAME sightline)
set(CPACK_DEBIAN_EDITOR_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_EDITOR_PACKAGE_SHLIBDEPS ON)
# What Qt loads at run time, and so dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_EDITOR_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_EDITOR_PACKAGE_RECOMMENDS "git")
set(CPACK_DEBIAN_EDITOR_PACKAGE_SUGGESTS "libsightline-dev, qt6-wayland")
set(CPACK_DEBIAN_EDITOR_DESCRIPTION
"Sightline edits the TMX and JSON maps of 2D games. The game's camera is always
on the canvas, one key lets you walk the level, and a search proves that each
coin and door can be reached. Saving changes only the bytes that you edited.
Its commands render, check, compare and merge maps without a display.")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libsightline-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
    "libdeflate-dev, libexpected-dev, libfmt-dev, libpugixml-dev, libre2-dev, libutf8proc-dev, libzstd-dev, pkgconf")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SUGGESTS "cmake, sightline")
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION
"This package has Sightline's C++20 library for games, which needs no Qt. It
loads Tiled maps, makes their entities, looks up tiles, follows the player with
a camera, lists what to draw, and edits and saves. It comes with its headers,
a CMake package and a sample game.")

include(CPack)

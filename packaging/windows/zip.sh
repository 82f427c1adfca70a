#!/usr/bin/env bash
# Usage: zip.sh BUILD LIBRARIES ZIP
#
# Gathers the two programs of the Windows build in BUILD with all that they need, and packs them. LIBRARIES is the
# folder of libraries.sh.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$1 prefix=$2/prefix sources=$2/sources zip=$(realpath -m "$3")
folder=$build/$(basename "$zip" .zip)
rm -rf "$folder" "$zip"
mkdir -p "$folder"/{plugins/platforms,translations,licenses} "$(dirname "$zip")"

cp "$build"/bin/sightline{,-editor}.exe "$prefix"/bin/Qt6{Core,Gui,Widgets}.dll "$folder"
for runtime in libstdc++-6.dll libgcc_s_seh-1.dll libwinpthread-1.dll zlib1.dll; do
    cp "$(x86_64-w64-mingw32-g++-posix -print-file-name=$runtime)" "$folder"
done
cp "$prefix/plugins/platforms/qwindows.dll" "$folder/plugins/platforms"
cp -r "$prefix/plugins/imageformats" "$folder/plugins"
find "$folder" \( -name '*.exe' -o -name '*.dll' \) -exec x86_64-w64-mingw32-strip {} +
printf '[Paths]\r\nPrefix=.\r\n' >"$folder/qt.conf"
for ours in "$root"/resources/translations/sightline_*.ts; do
    language=$(basename "$ours" .ts)
    cp "$prefix/translations/qtbase_${language#sightline_}.qm" "$folder/translations"
done

cp -r "$root"/{README.md,LICENSE,docs,resources/samples} "$folder"
for source in "$sources"/*/debian; do
    cp "$source/copyright" "$folder/licenses/$(basename "$(dirname "$source")").txt"
done
for package in g++-mingw-w64-x86-64-posix mingw-w64-x86-64-dev libz-mingw-w64 nlohmann-json3-dev libexpected-dev; do
    cp "/usr/share/doc/$package/copyright" "$folder/licenses/$package.txt"
done
cp /usr/share/common-licenses/{GPL-3,LGPL-3} "$folder/licenses"

(cd "$build" && zip -qr -9 "$zip" "$(basename "$folder")")
echo "Wrote $zip"

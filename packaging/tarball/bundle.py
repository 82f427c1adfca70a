#!/usr/bin/env python3
"""Usage: bundle.py CONDA_PREFIX FOLDER

Makes the Sightline that is installed in FOLDER run on any Linux, by adding Qt's plug-ins and every library of
CONDA_PREFIX that they and the program load. Only the C library, the fonts and the display come from the user's system.
"""
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

PLUGINS = ("platforms/libqxcb.so", "platforms/libqoffscreen.so", "imageformats/*.so", "iconengines/*.so",
           "platforminputcontexts/libcompose*.so", "platforminputcontexts/libibus*.so")
LANGUAGES = [file.stem.removeprefix("sightline_") for file in
             (Path(__file__).resolve().parents[2] / "resources/translations").glob("*.ts")]


def libraries_of(binary: Path, prefix: Path) -> set[Path]:
    listed = subprocess.run(["ldd", binary], env={"LD_LIBRARY_PATH": str(prefix / "lib"), "PATH": "/usr/bin:/bin"},
                            capture_output=True, text=True, check=True).stdout
    if "not found" in listed:
        sys.exit(f"{binary} needs a library that is missing:\n{listed}")
    found = (Path(path) for path in re.findall(r"=> (.+) \(0x", listed))
    return {prefix / "lib" / path.name for path in found if prefix in path.parents}


def point_at_the_system(binary: Path, prefix: Path) -> None:
    """conda writes its prefix into libraries that read data, such as the fonts' settings. Those must be the user's."""
    own = str(prefix).encode()

    def usual(text: re.Match[bytes]) -> bytes:
        paths = text[0].replace(own + b"/etc", b"/etc").replace(own + b"/var", b"/var").replace(own, b"/usr")
        return paths.ljust(len(text[0]), b"\0")

    binary.write_bytes(re.sub(re.escape(own) + rb"[^\0]*", usual, binary.read_bytes()))


def settle(binary: Path, prefix: Path, folder: Path) -> None:
    """Lets the binary find the bundled libraries wherever the folder is moved to."""
    way = "../" * len(binary.parent.relative_to(folder).parts)
    subprocess.run([prefix / "bin/patchelf", "--force-rpath", "--set-rpath", f"$ORIGIN/{way}lib", binary], check=True)
    point_at_the_system(binary, prefix)


def copy_licences(bundled: set[Path], prefix: Path, folder: Path) -> None:
    names = {str(file.resolve().relative_to(prefix)) for file in bundled}
    lines: list[str] = []
    for record in sorted((prefix / "conda-meta").glob("*.json")):
        package = json.loads(record.read_text())
        if names.intersection(package["files"]) or package["name"] in ("nlohmann_json", "cpp-expected"):
            lines.append(f"{package['name']} {package['version']}: {package['license']}\n")
            download = Path(package["extracted_package_dir"])
            if not download.is_dir():
                sys.exit(f"{download} has gone, and its licence with it. Delete {prefix}, and run this again.")
            if (texts := download / "info/licenses").is_dir():
                shutil.copytree(texts, folder / package["name"])
    # The packages of the compiler's libraries and of FreeType bring no texts, so those come from elsewhere.
    shutil.copytree(prefix / "share/licenses/gcc", folder / "libgcc")
    for licence in ("GPL-2", "GPL-3"):
        shutil.copy(Path("/usr/share/common-licenses") / licence, folder)
    shutil.copy("/usr/share/doc/libfreetype6/copyright", folder / "FreeType")
    (folder / "README").write_text("These libraries are conda-forge's builds.\n\n" + "".join(lines))


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    prefix, folder = (Path(argument).resolve() for argument in sys.argv[1:])
    program = folder / "bin/sightline"
    plugin_folder = prefix / "lib/qt6/plugins"
    plugins = {file for pattern in PLUGINS for file in plugin_folder.glob(pattern)}
    libraries = set().union(*(libraries_of(binary, prefix) for binary in {program, *plugins}))
    copies = {file: folder / "lib" / file.name for file in libraries}
    copies |= {file: folder / "plugins" / file.relative_to(plugin_folder) for file in plugins}
    for source, copy in copies.items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, copy)
        subprocess.run(["strip", "--strip-debug", copy], check=True)
    for binary in (program, *copies.values()):
        settle(binary, prefix, folder)
    (folder / "bin/qt.conf").write_text("[Paths]\nPrefix=..\n")
    (folder / "translations").mkdir()
    for language in LANGUAGES:
        shutil.copy(prefix / f"share/qt6/translations/qtbase_{language}.qm", folder / "translations")
    copy_licences(set(copies), prefix, folder / "share/doc/sightline/licenses")


if __name__ == "__main__":
    main()

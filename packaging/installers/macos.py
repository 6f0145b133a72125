"""Plancia.app in a .dmg. Off a Mac it stops at the unsigned .app, which is enough to check its structure."""

import plistlib
import shutil
import sys
from pathlib import Path

from installers import icons, payload, runtime
from installers.tools import APP_ID, BUILD, DIST, MIME_TYPE, PACKAGING, VERSION, deliver, filled, fresh, run, write

_GAME_TYPE = "org.plancia.game"
_GAME_NAMES = {"en": "Plancia game", "it": "Partita di Plancia"}
# The interpreter lies in Contents/MacOS, which is how macOS tells whose window it is.
_START = 'export PYTHONHOME="$here/../Resources/runtime"\nexec "$here/python" -s -P -B'


def main() -> None:
    on_mac = sys.platform == "darwin"
    system = runtime.host() if on_mac else runtime.MAC_ARM
    architecture = system.wheels.split("_", 3)[3]
    volume = fresh(BUILD / "macos" / "volume")
    app = volume / "Plancia.app"
    programs, resources = fresh(app / "Contents" / "MacOS"), app / "Contents" / "Resources"
    outside = payload.assemble(system, resources / "runtime", ["qcocoa"])
    if missing := sorted(library for library in outside if not library.startswith(("/usr/lib/", "/System/"))):
        raise SystemExit(f"Neither shipped nor part of macOS: {', '.join(missing)}")
    python = resources / "runtime" / system.python
    python.rename(programs / "python")
    python.parent.rmdir()
    write(programs / "plancia", filled(PACKAGING / "launcher.sh", START=_START), executable=True)
    payload.collect_licences(system, resources / "licenses")
    icons.save_icns(resources / "Plancia.icns")
    _describe(app / "Contents", architecture, ".".join(system.wheels.split("_")[1:3]))
    if not on_mac:
        shutil.rmtree(DIST / app.name, ignore_errors=True)
        DIST.mkdir(exist_ok=True)
        print(f"{app.rename(DIST / app.name)}: not signed, and in no .dmg. Those two steps need a Mac.")
        return
    run("codesign", "--force", "--deep", "--sign", "-", app)  # Apple silicon runs nothing without at least this
    (volume / "Applications").symlink_to("/Applications")
    image = volume.with_name(f"Plancia-{VERSION}-{architecture}.dmg")
    run("hdiutil", "create", "-volname", "Plancia", "-srcfolder", volume, "-format", "ULMO", "-ov", image)
    deliver(image)


def _describe(contents: Path, architecture: str, oldest: str) -> None:
    document = {
        "CFBundleTypeName": _GAME_NAMES["en"],
        "CFBundleTypeRole": "Editor",
        "CFBundleTypeIconFile": "Plancia.icns",
        "LSHandlerRank": "Owner",
        "LSItemContentTypes": [_GAME_TYPE],
    }
    declaration = {
        "UTTypeIdentifier": _GAME_TYPE,
        "UTTypeDescription": _GAME_NAMES["en"],
        "UTTypeConformsTo": ["public.data"],
        "UTTypeTagSpecification": {"public.filename-extension": ["plancia"], "public.mime-type": MIME_TYPE},
    }
    info = {
        "CFBundleName": "Plancia",
        "CFBundleIdentifier": APP_ID,
        "CFBundlePackageType": "APPL",
        "CFBundleExecutable": "plancia",
        "CFBundleIconFile": "Plancia.icns",
        "CFBundleVersion": VERSION,
        "CFBundleShortVersionString": VERSION,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleDocumentTypes": [document],
        "UTExportedTypeDeclarations": [declaration],
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSArchitecturePriority": [architecture],  # or a script would be started under Rosetta
        "LSMinimumSystemVersion": oldest,
        "NSHighResolutionCapable": True,
        "NSPrincipalClass": "NSApplication",
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(info))
    for language, name in _GAME_NAMES.items():
        write(
            contents / "Resources" / f"{language}.lproj" / "InfoPlist.strings", f'"{_GAME_NAMES["en"]}" = "{name}";\n'
        )


if __name__ == "__main__":
    main()

# Builds each package on its own system, installs it there and tries it. A tag vX.Y.Z also drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  PYTHONUTF8: "1"

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Check that the tag names the version
        if: github.ref_type == 'tag'
        run: grep -Fx "__version__ = \"${GITHUB_REF_NAME#v}\"" desktop/plancia/__init__.py
      - name: Build
        run: |
          sudo apt-get update
          sudo apt-get install --yes libegl1 libgl1 libxkbcommon0 xvfb
          python packaging/build.py linux
      - name: Install and try
        run: |
          sudo apt-get install --yes ./dist/plancia_*.deb
          xvfb-run python packaging/verify.py smoke /usr/bin/plancia
          tar --extract --file dist/plancia-*.tar.xz --directory "$RUNNER_TEMP"
          xvfb-run python packaging/verify.py smoke "$RUNNER_TEMP"/plancia-*/plancia
          sudo apt-get purge --yes plancia
          test ! -e /usr/lib/plancia
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/*

  windows:
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Build
        run: |
          choco install nsis --yes --no-progress
          $env:PATH += ";${env:ProgramFiles(x86)}\NSIS;C:\mingw64\bin"
          python packaging/build.py windows
      - name: Install and try
        run: |
          $program = "$env:LOCALAPPDATA\Programs\Plancia"
          Start-Process (Get-Item dist\Plancia-*-setup.exe).FullName -ArgumentList /S -Wait
          python packaging/verify.py smoke "$program\bin\plancia.exe"
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Start-Process "$program\uninstall.exe" -ArgumentList /S -Wait
          if (Test-Path "$program\Plancia.exe") { throw "The uninstaller left the program." }
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: dist/*

  macos:
    strategy:
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Build
        run: python packaging/build.py macos
      - name: Install and try
        run: |
          hdiutil attach dist/Plancia-*.dmg -mountpoint "$RUNNER_TEMP/image" -nobrowse
          ditto "$RUNNER_TEMP/image/Plancia.app" "$RUNNER_TEMP/Plancia.app"
          hdiutil detach "$RUNNER_TEMP/image"
          python packaging/verify.py macos "$RUNNER_TEMP/Plancia.app"
          python packaging/verify.py smoke "$RUNNER_TEMP/Plancia.app/Contents/MacOS/plancia"
          codesign --verify --deep "$RUNNER_TEMP/Plancia.app"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/*

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          cd dist
          sha256sum -- * > ../SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes -- * ../SHA256SUMS

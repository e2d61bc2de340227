name: Installers

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: .ci/run
      - run: python installer/build.py shared-files
      - uses: actions/upload-artifact@v4
        with:
          name: shared-files
          path: dist/shared-files

  build:
    needs: checks
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: linux, os: ubuntu-24.04, installer: "dist/*.deb" }
          - { target: windows, os: windows-latest, installer: "dist/*.exe" }
          - { target: macos, os: macos-latest, installer: "dist/*.dmg" }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: shared-files
          path: dist/shared-files
      - if: matrix.target == 'windows'
        run: choco install nsis --no-progress -y
      - run: python installer/build.py ${{ matrix.target }} --smoke --shared-files dist/shared-files
      - uses: actions/upload-artifact@v4
        with:
          name: scorekeeper-${{ matrix.target }}
          path: ${{ matrix.installer }}

name: Installers

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  checks:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # The style and type checks give the same answer everywhere, so the other two systems run only pytest.
      - run: python installer/launch.py test ${{ runner.os != 'Linux' && '-q -n auto' || '' }}

  shared-files:
    runs-on: ubuntu-24.04
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v6
      - run: python installer/build.py shared-files
      - uses: actions/upload-artifact@v7
        with:
          name: shared-files
          path: dist/shared-files

  build:
    needs: [checks, shared-files]
    strategy:
      fail-fast: false
      matrix:
        include:
          # A .deb needs the glibc that it was built with, so it is built on the oldest system that Qt runs on.
          - { name: linux-x64, target: linux, os: ubuntu-22.04, installer: "dist/*.deb" }
          - { name: windows-x64, target: windows, os: windows-latest, installer: "dist/*.exe" }
          - { name: macos-apple-silicon, target: macos, os: macos-15, installer: "dist/*.dmg" }
          - { name: macos-intel, target: macos, os: macos-15-intel, installer: "dist/*.dmg" }
    runs-on: ${{ matrix.os }}
    env:
      HAS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v8
        with:
          name: shared-files
          path: dist/shared-files
      - if: matrix.target == 'windows'
        run: choco install nsis --no-progress -y
      - name: Prepare to sign and notarize
        if: matrix.target == 'macos' && env.HAS_CERTIFICATE == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM }}
        run: |
          lock=$(uuidgen)
          security create-keychain -p "$lock" signing.keychain
          security default-keychain -s signing.keychain
          security unlock-keychain -p "$lock" signing.keychain
          security set-keychain-settings signing.keychain
          base64 --decode <<< "$CERTIFICATE" > "$RUNNER_TEMP/certificate.p12"
          security import "$RUNNER_TEMP/certificate.p12" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -s -k "$lock" signing.keychain
          xcrun notarytool store-credentials notary --apple-id "$APPLE_ID" --password "$APPLE_PASSWORD" --team-id "$APPLE_TEAM"
          printf '%s\n' "MACOS_SIGNING_IDENTITY=Developer ID Application" "MACOS_NOTARY_PROFILE=notary" >> "$GITHUB_ENV"
      - run: python installer/build.py ${{ matrix.target }} --smoke --shared-files dist/shared-files
        env:
          WINDOWS_SIGN_COMMAND: ${{ matrix.target == 'windows' && secrets.WINDOWS_SIGN_COMMAND || '' }}
      - uses: actions/upload-artifact@v7
        with:
          name: scorekeeper-${{ matrix.name }}
          path: ${{ matrix.installer }}

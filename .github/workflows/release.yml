# A tag such as v0.1.0 builds and smoke-tests the three installers, and drafts a release of them.
# Signing is optional: docs/packaging.md lists the secrets.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: The tag is the program's version
        run: |
          . packaging/common.sh
          [ "$GITHUB_REF_NAME" = "v$VERSION" ] || fail "The program's version is $VERSION."

  linux:
    needs: version
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --privileged # For the bare root's mounts.
    steps:
      - run: apt-get update && apt-get install -y git python3
      - uses: actions/checkout@v4
      - run: packaging/linux/build.sh
      - run: packaging/linux/check_deb.sh
      - uses: actions/upload-artifact@v4
        with: {name: linux, path: dist/*}

  windows:
    needs: version
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --privileged # For the Wine root's mounts.
    steps:
      - run: apt-get update && apt-get install -y bzip2 ca-certificates git python3
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with: {init-shell: none}
      - name: Set up the signing service's tools, if there are any
        env:
          WINDOWS_SIGN_SETUP: ${{ secrets.WINDOWS_SIGN_SETUP }}
        run: bash -euo pipefail -c "$WINDOWS_SIGN_SETUP"
      - name: Build, and sign if there is a command for it
        env:
          WINDOWS_SIGN_COMMAND: ${{ secrets.WINDOWS_SIGN_COMMAND }}
        run: packaging/windows/build.sh
      - run: packaging/windows/check_installer.sh
      - uses: actions/upload-artifact@v4
        with: {name: windows, path: dist/*}

  real-windows:
    needs: windows
    runs-on: windows-2022
    steps:
      - uses: actions/download-artifact@v4
        with: {name: windows}
      - name: Install and smoke-test
        shell: pwsh
        timeout-minutes: 15
        run: |
          Start-Process -Wait (Get-Item *installer.exe) /S
          Start-Process -Wait "$env:LOCALAPPDATA\Programs\Herofolio\Herofolio.exe" "--smoke-test smoke"
      - run: cat smoke/report.txt && grep -q '^Smoke test passed' smoke/report.txt

  macos:
    needs: version
    strategy:
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    env:
      MACOS_SIGNING_IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.11"}
      - if: env.MACOS_SIGNING_IDENTITY != ''
        uses: apple-actions/import-codesign-certs@v3
        with:
          p12-file-base64: ${{ secrets.MACOS_CERTIFICATE }}
          p12-password: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
      - run: packaging/macos/build.sh
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
      - name: Smoke-test the program in the disk image
        timeout-minutes: 15
        run: |
          . packaging/common.sh
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/volume"
          "$RUNNER_TEMP/volume/Herofolio.app/Contents/MacOS/herofolio" --smoke-test "$RUNNER_TEMP/smoke"
          smoke_passed "$RUNNER_TEMP/smoke"
      - uses: actions/upload-artifact@v4
        with: {name: "${{ matrix.runner }}", path: dist/*}

  release:
    needs: [linux, real-windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: {merge-multiple: true}
      - name: Write checksums and draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum [Hh]erofolio* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --title "Herofolio ${GITHUB_REF_NAME#v}" \
            [Hh]erofolio* SHA256SUMS

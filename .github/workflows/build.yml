# Tests on both systems, builds the release, runs each archive on its own system, and drafts a release for a tag.
name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  JAVA_VERSION: 25

jobs:
  test-linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ env.JAVA_VERSION }}
          cache: maven
          cache-dependency-path: targetplatform/dawnsmith.target
      - run: .ci/run

  test-windows:
    runs-on: windows-2025
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        id: java
        with:
          distribution: temurin
          java-version: ${{ env.JAVA_VERSION }}
          cache: maven
          cache-dependency-path: targetplatform/dawnsmith.target
      - name: Build and run the checkout
        shell: cmd
        run: .\dawnsmith.cmd demo "%RUNNER_TEMP%\demo"
      # Many of the other bundles' tests use POSIX permissions, links, a C compiler or X11.
      - name: Test the formats and rules
        run: |
          modules=$(printf 'tests/org.dawnsmith.%s.tests,' collision compiler model occlusion rules scene)
          mvn -B -ntp verify -am -pl "${modules%,}"
      - name: Hand this JDK to the release
        uses: actions/upload-artifact@v6
        with:
          name: windows-jdk
          path: ${{ steps.java.outputs.path }}
          retention-days: 1

  archives:
    needs: test-windows
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ env.JAVA_VERSION }}
      - uses: actions/download-artifact@v7
        with:
          name: windows-jdk
          path: ${{ runner.temp }}/windows-jdk
      - run: |
          sudo apt-get update -q
          sudo apt-get install -y -q --no-install-recommends wine wine64 gcc-mingw-w64-x86-64-win32
      - run: releng/release --windows-jdk "$RUNNER_TEMP/windows-jdk"
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: .build/release
          include-hidden-files: true
          compression-level: 0
          if-no-files-found: error

  run-archive:
    needs: archives
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            unpack: tar -xzf ../dawnsmith-*-linux-x86_64.tar.gz
          - os: windows-2025
            unpack: unzip -q ../dawnsmith-*-windows-x86_64.zip
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - name: Run the demo from a folder with a space and Cyrillic letters
        run: |
          sha256sum --check SHA256SUMS
          mkdir unpacked
          (cd unpacked && ${{ matrix.unpack }})
          mv unpacked/dawnsmith-* 'мои programs'
          './мои programs/dawnsmith' demo demo
          './мои programs/dawnsmith' doctor --game demo/game

  publish:
    if: github.ref_type == 'tag'
    needs: [test-linux, run-archive]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if [ ! -f "dawnsmith-${GITHUB_REF_NAME#v}-p2.zip" ]; then
            echo "::error::The tag $GITHUB_REF_NAME is not the version in pom.xml."
            exit 1
          fi
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Dawnsmith ${GITHUB_REF_NAME#v}" --notes '' dawnsmith-* SHA256SUMS

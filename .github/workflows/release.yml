# A tag such as v0.2.0 makes a release with a download for each system. `scripts/zip` makes the same by hand.
name: Release

permissions:
  contents: read

on:
  push:
    tags:
      - v[0-9]+.*

jobs:
  create-release:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: taiki-e/create-gh-release-action@v1

  upload-downloads:
    needs: create-release
    strategy:
      fail-fast: false
      matrix:
        include:
          - target: x86_64-pc-windows-msvc
            os: windows-latest
          - target: universal-apple-darwin
            os: macos-latest
            bundle: packaging/macos/Minowell.app
            program-folder: Minowell.app/Contents/MacOS
          # The program needs a C library at least as new as the one that it was built with. A container keeps that old,
          # whichever runners GitHub retires.
          - target: x86_64-unknown-linux-gnu
            os: ubuntu-latest
            container: ubuntu:22.04
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    permissions:
      contents: write
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates curl gh git jq zip
        if: matrix.container
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@stable
      - run: source scripts/packages.sh && need_packages "${build_packages[@]}"
        shell: bash
        if: matrix.container
      # The checkout belongs to the runner's user, and the container's user is root.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
        if: matrix.container
      - uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: minowell
          target: ${{ matrix.target }}
          locked: true
          archive: $bin-$tag-$target
          leading-dir: true
          bin-leading-dir: ${{ matrix.program-folder }}
          include: README.md CHANGELOG.md docs LICENSE-APACHE LICENSE-MIT assets/fonts/OFL.txt assets/pads/gamecontrollerdb-licence.txt ${{ matrix.bundle }}
          tar: none
          zip: all
          checksum: sha256

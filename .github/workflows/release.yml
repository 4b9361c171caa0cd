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
          # The program needs a C library at least as new as the one that it was built with.
          - target: x86_64-unknown-linux-gnu
            os: ubuntu-22.04
    runs-on: ${{ matrix.os }}
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update && rustup default stable
      - run: source scripts/packages.sh && need_packages "${build_packages[@]}"
        if: runner.os == 'Linux'
      - uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: minowell
          target: ${{ matrix.target }}
          locked: true
          archive: $bin-$tag-$target
          leading-dir: true
          bin-leading-dir: ${{ matrix.program-folder }}
          include: README.md docs LICENSE-APACHE LICENSE-MIT assets/fonts/OFL.txt ${{ matrix.bundle }}
          tar: none
          zip: all
          checksum: sha256

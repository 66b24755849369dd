name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: cargo test --profile checked --locked
      - name: Pack the binary with its notices
        env:
          NAME: probset-${{ github.ref_name }}-${{ matrix.target }}
        run: |
          cargo install --locked --path . --target-dir target --root staged
          mkdir "$NAME"
          cp -r staged/bin/* README.md CHANGELOG.md LICENSE docs "$NAME"
          .ci/notices > "$NAME/NOTICES.txt"
          tar czf "$NAME.tar.gz" "$NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: probset-*.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes probset-*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}

name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        swift: ["6.0", "latest"]
    container: swift:${{ matrix.swift }}
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install -y make
      - run: make test

  apple:
    runs-on: macos-15
    strategy:
      fail-fast: false
      matrix:
        # The first has Swift 6.0.
        xcode: ["16.2", "26.2"]
        task: [test, test-ios, build-apple, gallery-ios]
    env:
      DEVELOPER_DIR: /Applications/Xcode_${{ matrix.xcode }}.app/Contents/Developer
    steps:
      - uses: actions/checkout@v4
      # The runner has the systems' runtimes only for some of its Xcodes.
      - if: matrix.task != 'test'
        run: sudo -E xcodebuild -runFirstLaunch && xcodebuild -downloadAllPlatforms
      - run: make ${{ matrix.task }}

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
        task: [test, test-ios, gallery-ios, build-apple]
        runtime: [iOS]
        include:
          - { xcode: "26.2", task: build-apple, runtime: tvOS }
          - { xcode: "26.2", task: build-apple, runtime: watchOS }
          - { xcode: "26.2", task: build-apple, runtime: visionOS }
    env:
      DEVELOPER_DIR: /Applications/Xcode_${{ matrix.xcode }}.app/Contents/Developer
    steps:
      - uses: actions/checkout@v4
      # The runner has room for few runtimes. Listing the devices starts the service that installs one.
      - if: matrix.task != 'test'
        run: xcrun simctl list >/dev/null && xcodebuild -downloadPlatform ${{ matrix.runtime }}
      - if: matrix.runtime == 'iOS'
        run: make ${{ matrix.task }} PLATFORMS="iOS macOS 'macOS,variant=Mac Catalyst'"
      - if: matrix.runtime != 'iOS'
        run: make build-apple PLATFORMS=${{ matrix.runtime }}

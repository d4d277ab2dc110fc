CODE := Package.swift Sources Tests Samples
SWIFT_FILES = $(shell find $(CODE) -name .build -prune -o -type f -name '*.swift' -print)
DOCUMENTED := RowanDiff RowanLayout Rowan RowanTesting RowanTerminal
# An iPhone with the iOS of the selected Xcode.
IOS = $(shell xcrun --sdk iphonesimulator --show-sdk-version | cut -d. -f1)
DEVICE ?= $(shell xcrun simctl list devices 'iOS $(IOS)' available \
  | grep iPhone | grep -Eo '[0-9A-F-]{36}' | tail -n 1)
SIMULATOR ?= platform=iOS Simulator,id=$(DEVICE)
PLATFORMS ?= iOS macOS 'macOS,variant=Mac Catalyst' tvOS watchOS visionOS
UPDATES ?= 1000000
EDITS ?= 100000000

# Adds the benchmark and the stress run to the package.
build bench stress stress-diff: export ROWAN_TOOLS = 1

.PHONY: build test test-ios gallery-ios build-apple test-asan lint format bench stress stress-diff docs

build:
	swift build $(SCRATCH) -Xswiftc -warnings-as-errors

# The stand-ins for UIKit and SwiftUI are for Linux. On a Mac, test-ios uses the real ones.
test:
	swift test $(SCRATCH) $(TEST_FLAGS)
ifeq ($(shell uname),Linux)
	swift test --package-path Tests/UIKitHarness $(TEST_FLAGS)
endif

test-ios:
	cd Tests/UIKitHarness && xcodebuild test -scheme UIKitHarness-Package -destination '$(SIMULATOR)'

gallery-ios:
	cd Samples/iOS/Gallery.swiftpm && xcodebuild build -scheme Gallery \
	  -destination 'generic/platform=iOS Simulator' -derivedDataPath '$(CURDIR)/.build/ios'
	xcrun simctl bootstatus $(DEVICE) -b
	open -a Simulator
	xcrun simctl install $(DEVICE) .build/ios/Build/Products/Debug-iphonesimulator/Gallery.app
	xcrun simctl launch $(DEVICE) org.example.rowan.gallery

# Builds the libraries that an app uses, for every system that the manifest declares.
build-apple:
	for platform in $(PLATFORMS); do \
	  for scheme in RowanSwiftUI RowanTesting; do \
	    xcodebuild build -quiet -scheme $$scheme -destination "generic/platform=$$platform" || exit 1; \
	  done; \
	done

# XCTest itself leaks, so leaks are left to the tests that count objects. Recording where
# each allocation was made finds no more faults, and is slow.
test-asan:
	ASAN_OPTIONS=detect_leaks=0:malloc_context_size=0 swift test --sanitize=address --scratch-path .build/asan

lint:
	@swift format lint --strict --parallel $(SWIFT_FILES)

format:
	@swift format --in-place --parallel $(SWIFT_FILES)

bench:
	swift run -c release benchmarks $(ONLY)

stress:
	swift run -c release stress $(UPDATES) $(SEED)
	swift run -c release stress explore $(UPDATES) $(SEED)

stress-diff:
	swift run -c release stress edits $(EDITS) $(SEED)

DOCC := $(if $(shell command -v docc),docc,xcrun docc)

docs:
	swift build --scratch-path .build/symbols --target RowanTerminal $(SYMBOL_FLAGS)
	swift build --scratch-path .build/symbols --target RowanTesting $(SYMBOL_FLAGS)
	for module in $(DOCUMENTED); do \
	  mkdir -p .build/docs/graphs/$$module && \
	  cp .build/symbols/graphs/$$module.symbols.json .build/docs/graphs/$$module && \
	  $(DOCC) convert --additional-symbol-graph-dir .build/docs/graphs/$$module --warnings-as-errors \
	    --fallback-display-name $$module --fallback-bundle-identifier $$module \
	    --output-path .build/docs/$$module.doccarchive || exit 1; \
	done

SYMBOL_FLAGS := -Xswiftc -emit-symbol-graph -Xswiftc -emit-symbol-graph-dir \
  -Xswiftc $(CURDIR)/.build/symbols/graphs

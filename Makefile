CODE := Package.swift Sources Tests Samples
SWIFT_FILES = $(shell find $(CODE) -name .build -prune -o -type f -name '*.swift' -print)
DOCUMENTED := RowanDiff RowanLayout Rowan RowanTesting RowanTerminal
# An iPhone with the iOS of the selected Xcode.
IOS = $(shell xcrun --sdk iphonesimulator --show-sdk-version | cut -d. -f1)
DEVICE ?= $(shell xcrun simctl list devices 'iOS $(IOS)' available \
  | grep iPhone | grep -Eo '[0-9A-F-]{36}' | tail -n 1)
SIMULATOR ?= platform=iOS Simulator,id=$(DEVICE)
PLATFORMS ?= iOS macOS 'macOS,variant=Mac Catalyst' tvOS watchOS visionOS
# The test targets to build, and a pattern for the tests to run.
TARGETS ?= all
ONLY ?=
# Debug information takes a fifth of a build.
QUICK := -debug-info-format none
SEED ?= 0
STEPS ?= 200000
UPDATES ?= 1000000
EDITS ?= 100000000

# Adds the benchmark and the stress run to the package.
build bench stress stress-diff: export ROWAN_TOOLS = 1

.PHONY: build test test-ios gallery-ios build-apple test-asan lint format bench stress stress-diff docs

build:
	swift build -c release -Xswiftc -warnings-as-errors

test:
	ROWAN_TESTS='$(TARGETS)' swift test --scratch-path .build/tests $(QUICK) $(TEST_FLAGS) \
	  $(if $(ONLY),--filter '$(ONLY)')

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

# These targets reach all the unchecked memory that a debug build does not check by itself. XCTest leaks, so
# leaks are left to the tests that count objects. Recording where each allocation was made is slow.
test-asan:
	ASAN_OPTIONS=detect_leaks=0:malloc_context_size=0 \
	  ROWAN_TESTS='RowanStorageTests RowanDiffTests RowanLayoutTests' \
	  swift test --sanitize=address --scratch-path .build/asan $(QUICK)

lint:
	@swift format lint --strict --parallel $(SWIFT_FILES)

format:
	@swift format --in-place --parallel $(SWIFT_FILES)

bench: build
	.build/release/benchmarks $(ONLY)

stress: build
	status=0; \
	for run in 'laws $(STEPS) $(SEED)' 'trees $(UPDATES) $(SEED)' 'tiles $(STEPS) $(SEED)' \
	  'explore $(STEPS) $(SEED)' 'bugs 1 1'; do .build/release/stress $$run || status=1; done; \
	exit $$status

stress-diff: build
	.build/release/stress edits $(EDITS) $(SEED)

DOCC := $(if $(shell command -v docc),docc,xcrun docc)
SYMBOLS := swift symbolgraph-extract $(if $(shell command -v xcrun),-sdk $(shell xcrun --show-sdk-path))
TRIPLE = $(shell swiftc -print-target-info | sed -n 's/.*"triple": "\(.*\)".*/\1/p')

# It reads the modules that `make build` has made.
docs: build
	for module in $(DOCUMENTED); do \
	  mkdir -p .build/docs/graphs/$$module && \
	  $(SYMBOLS) -module-name $$module -I .build/release/Modules -target $(TRIPLE) \
	    -experimental-allowed-reexported-modules=RowanDiff,RowanLayout,Rowan -output-dir .build/docs/graphs/$$module && \
	  $(DOCC) convert $$(find Sources/$$module -name '*.docc') --additional-symbol-graph-dir .build/docs/graphs/$$module --warnings-as-errors \
	    --fallback-display-name $$module --fallback-bundle-identifier $$module \
	    --output-path .build/docs/$$module.doccarchive || exit 1; \
	done

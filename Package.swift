// swift-tools-version: 6.0
import PackageDescription

/// What the libraries share. It is not a product, and has no public API.
let storage: Target = .target(name: "RowanStorage")

let libraries: [Target] = [
  .target(name: "RowanDiff", dependencies: ["RowanStorage"]),
  .target(name: "RowanLayout", dependencies: ["RowanStorage"]),
  .target(name: "Rowan", dependencies: ["RowanDiff", "RowanLayout", "RowanStorage"]),
  .target(name: "RowanTesting", dependencies: ["Rowan"]),
  .target(name: "RowanTerminal", dependencies: ["Rowan"]),
  .target(name: "RowanUIKit", dependencies: ["Rowan"]),
  .target(name: "RowanSwiftUI", dependencies: ["RowanUIKit"]),
]

let samples: [Target] = [
  .target(name: "SampleCommandLine", path: "Samples/CommandLine"),
  .target(
    name: "SampleRecords", dependencies: ["RowanDiff", "SampleCommandLine"],
    path: "Samples/Records", packageAccess: false),
  .executableTarget(
    name: "list-diff", dependencies: ["RowanTesting", "SampleRecords"], path: "Samples/ListDiff",
    packageAccess: false),
  .target(
    name: "SampleStage", dependencies: ["RowanTerminal", "RowanTesting", "SampleCommandLine"],
    path: "Samples/Stage"),
  .target(name: "SampleScreens", dependencies: ["Rowan"], path: "Samples/Screens"),
  .executableTarget(name: "chores", dependencies: ["SampleStage"], path: "Samples/Chores"),
  .executableTarget(name: "files", dependencies: ["SampleStage"], path: "Samples/Files"),
  .executableTarget(name: "controls", dependencies: ["SampleStage"], path: "Samples/Controls"),
  .executableTarget(
    name: "browse", dependencies: ["SampleStage", "SampleRecords"], path: "Samples/Browse"),
]

/// The commands that each show one of the screens that the GTK gallery has too.
let screens: [Target] = [
  "Store", "Inbox", "Board", "Shed", "SignUp", "Chat", "Contacts", "Checkout", "Timeline",
].map {
  .executableTarget(
    name: $0.lowercased(), dependencies: ["SampleStage", "SampleScreens"], path: "Samples/\($0)")
}

/// What the tests share with the benchmark and the stress run. Xcode cannot build a test target that another needs.
let support: [Target] = [
  .target(name: "TestSupport", dependencies: ["RowanTesting"], path: "Tests/TestSupport"),
  .target(
    name: "ScreenLaws", dependencies: ["RowanTesting"], path: "Tests/ScreenLaws",
    packageAccess: false),
]

/// `swift run` builds every executable, so the benchmark and the stress run exist only for the
/// Makefile, which sets this variable.
let tools: [Target] =
  Context.environment["ROWAN_TOOLS"] == nil
  ? []
  : [
    .executableTarget(name: "benchmarks", dependencies: ["TestSupport"], path: "Tests/Benchmarks"),
    .executableTarget(
      name: "stress", dependencies: ["TestSupport", "ScreenLaws", "SampleScreens"],
      path: "Tests/Stress"),
  ]

let tests: [Target] = [
  .testTarget(name: "RowanTests", dependencies: ["TestSupport"]),
  .testTarget(name: "RowanStorageTests", dependencies: ["TestSupport"]),
  .testTarget(name: "RowanDiffTests", dependencies: ["TestSupport"]),
  .testTarget(
    name: "RowanLayoutTests", dependencies: ["TestSupport"],
    resources: [.copy("Fixtures/rows.jsonl"), .copy("Fixtures/aligned.jsonl")]),
  .testTarget(name: "RowanTerminalTests", dependencies: ["RowanTerminal"]),
  .testTarget(
    name: "SampleTests",
    dependencies: [
      "RowanTesting", "SampleRecords", "SampleScreens", "browse", "chores", "controls", "list-diff",
    ]),
  .testTarget(name: "ManualTests", dependencies: ["RowanTerminal", "RowanTesting"]),
  .testTarget(name: "PeerScreenTests", dependencies: ["RowanTesting"], exclude: ["README.md"]),
  .testTarget(name: "RowanTestingTests", dependencies: ["TestSupport", "SampleScreens"]),
  .testTarget(name: "LawTests", dependencies: ["ScreenLaws"]),
]

let package: Package = Package(
  name: "Rowan",
  platforms: [
    .iOS(.v17), .macOS(.v14), .macCatalyst(.v17), .tvOS(.v17), .watchOS(.v10), .visionOS(.v1),
  ],
  products: libraries.map { .library(name: $0.name, targets: [$0.name]) },
  targets: Array([[storage], libraries, samples, screens, support, tools, tests].joined())
)

// MARK: For `make test`

/// The adapters' tests, with stand-ins for Apple's frameworks. On a simulator, `Tests/UIKitHarness` runs them.
@MainActor func addAdapterTests() {
  let (sources, tests) = ("Tests/UIKitHarness/Sources", "Tests/UIKitHarness/Tests")
  package.targets.first { $0.name == "RowanUIKit" }?.dependencies += ["UIKit", "_Testing_UIKit"]
  package.targets.first { $0.name == "RowanSwiftUI" }?.dependencies += ["SwiftUI"]
  package.targets += [
    .target(name: "UIKit", dependencies: ["RowanTesting"], path: "\(sources)/UIKit"),
    .target(name: "_Testing_UIKit", path: "\(sources)/_Testing_UIKit"),
    .target(name: "SwiftUI", dependencies: ["UIKit"], path: "\(sources)/SwiftUI"),
    .executableTarget(
      name: "Gallery", dependencies: ["RowanUIKit", "SwiftUI"],
      path: "Samples/iOS/Gallery.swiftpm/Sources"),
    .testTarget(name: "GalleryTests", dependencies: ["Gallery"], path: "\(tests)/GalleryTests"),
    .testTarget(
      name: "AdapterTests", dependencies: ["RowanSwiftUI", "ScreenLaws"],
      path: "\(tests)/AdapterTests",
      resources: [.copy("Cases")]),
  ]
}

/// The names of a target and of all that it needs.
@MainActor func needs(of target: Target) -> [String] {
  [target.name]
    + target.dependencies.flatMap { dependency -> [String] in
      guard case .byNameItem(let name, _) = dependency else { return [] }
      return package.targets.filter { $0.name == name }.flatMap { needs(of: $0) }
    }
}

// `swift test` builds every target. This variable names the test targets to keep, or is `all`.
if let wanted = Context.environment["ROWAN_TESTS"]?.split(separator: " ") {
  #if os(Linux)
    addAdapterTests()
  #endif
  let suites = package.targets.filter {
    $0.isTest && (wanted == ["all"] || wanted.contains($0.name[...]))
  }
  let needed = Set(suites.flatMap { needs(of: $0) })
  package.targets.removeAll { !needed.contains($0.name) }
  package.products = []
}

// Before Swift 6.3, Linux's Observation library names a function that nothing defines
// (swiftlang/swift#75670). A library with this flag could not be a dependency, so none has it.
#if os(Linux) && compiler(<6.3)
  for target in package.targets where target.type != .regular {
    target.linkerSettings = [.unsafeFlags(["-Xlinker", "--allow-shlib-undefined"])]
  }
#endif

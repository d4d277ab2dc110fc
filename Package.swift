// swift-tools-version: 6.1
import PackageDescription

let package: Package = Package(
  name: "Rowan",
  platforms: [.iOS(.v17), .macOS(.v14)],
  products: [
    .library(name: "RowanDiff", targets: ["RowanDiff"]),
    .library(name: "RowanTesting", targets: ["RowanTesting"]),
  ],
  targets: [
    .target(name: "RowanDiff"),
    .target(name: "RowanLayout"),
    .testTarget(
      name: "RowanLayoutTests", dependencies: ["RowanLayout", "TestSupport"],
      resources: [.copy("Fixtures/rows.jsonl")]),
    .target(name: "RowanTesting", dependencies: ["RowanDiff"]),
    .target(name: "TestSupport", dependencies: ["RowanTesting"], path: "Tests/TestSupport"),
    .testTarget(name: "RowanDiffTests", dependencies: ["TestSupport"]),
    .testTarget(name: "RowanTestingTests", dependencies: ["TestSupport"]),
  ]
)

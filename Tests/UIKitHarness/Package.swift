// swift-tools-version: 6.0
import PackageDescription

// Runs the adapters' tests on a simulator, with Apple's frameworks. It has the libraries through symbolic links.
// On Linux, the root package runs the same tests against the stand-ins.
let package: Package = Package(
  name: "UIKitHarness",
  platforms: [.iOS(.v17)],
  products: ["RowanUIKit", "RowanSwiftUI"].map { .library(name: $0, targets: [$0]) },
  targets: [
    .target(name: "RowanStorage"),
    .target(name: "RowanDiff", dependencies: ["RowanStorage"]),
    .target(name: "RowanLayout", dependencies: ["RowanStorage"]),
    .target(name: "Rowan", dependencies: ["RowanDiff", "RowanLayout", "RowanStorage"]),
    .target(name: "RowanUIKit", dependencies: ["Rowan"]),
    .target(name: "RowanSwiftUI", dependencies: ["RowanUIKit"]),
    .testTarget(name: "AdapterTests", dependencies: ["RowanSwiftUI"], resources: [.copy("Cases")]),
  ]
)

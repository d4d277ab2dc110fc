// swift-tools-version: 6.1
import PackageDescription

// Builds the real adapter, through symbolic links, against a stand-in for UIKit.
let package: Package = Package(
  name: "UIKitHarness",
  targets: [
    .target(name: "RowanDiff"),
    .target(name: "RowanLayout"),
    .target(name: "Rowan", dependencies: ["RowanDiff", "RowanLayout"]),
    .target(name: "RowanTesting", dependencies: ["Rowan"]),
    .target(name: "UIKit", dependencies: ["RowanTesting"]),
    .target(name: "_Testing_UIKit"),
    .target(name: "RowanUIKit", dependencies: ["Rowan", "UIKit"]),
    .testTarget(name: "RowanUIKitTests", dependencies: ["RowanUIKit", "_Testing_UIKit"]),
    .testTarget(
      name: "AdapterTests", dependencies: ["RowanUIKit", "_Testing_UIKit"],
      resources: [.copy("Cases")]),
  ]
)

// swift-tools-version: 6.0
import PackageDescription

// Builds and tests the real adapters, through symbolic links. On a simulator they get Apple's frameworks,
// and on Linux they get stand-ins.
#if os(Linux)
  let uiKit: [Target.Dependency] = ["UIKit", "_Testing_UIKit"]
  let swiftUI: [Target.Dependency] = ["SwiftUI"]
  let linuxTargets: [Target] = [
    .target(name: "RowanTesting", dependencies: ["Rowan"]),
    .target(name: "UIKit", dependencies: ["RowanTesting"]),
    .target(name: "_Testing_UIKit"),
    .target(name: "SwiftUI", dependencies: ["UIKit"]),
    .executableTarget(name: "Gallery", dependencies: ["RowanUIKit", "SwiftUI"]),
    .testTarget(name: "GalleryTests", dependencies: ["Gallery"]),
  ]
#else
  let uiKit: [Target.Dependency] = []
  let swiftUI: [Target.Dependency] = []
  let linuxTargets: [Target] = []
#endif

let package: Package = Package(
  name: "UIKitHarness",
  platforms: [.iOS(.v17)],
  products: ["RowanUIKit", "RowanSwiftUI"].map { .library(name: $0, targets: [$0]) },
  targets: linuxTargets + [
    .target(name: "RowanStorage"),
    .target(name: "RowanDiff", dependencies: ["RowanStorage"]),
    .target(name: "RowanLayout", dependencies: ["RowanStorage"]),
    .target(name: "Rowan", dependencies: ["RowanDiff", "RowanLayout", "RowanStorage"]),
    .target(name: "RowanUIKit", dependencies: ["Rowan"] + uiKit),
    .target(name: "RowanSwiftUI", dependencies: ["RowanUIKit"] + swiftUI),
    .testTarget(name: "AdapterTests", dependencies: ["RowanSwiftUI"], resources: [.copy("Cases")]),
  ]
)

// Before Swift 6.3, Linux's Observation library names a function that nothing defines
// (swiftlang/swift#75670).
#if os(Linux) && compiler(<6.3)
  for target in package.targets where target.type != .regular {
    target.linkerSettings = [.unsafeFlags(["-Xlinker", "--allow-shlib-undefined"])]
  }
#endif

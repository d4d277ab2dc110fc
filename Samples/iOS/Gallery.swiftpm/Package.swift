// swift-tools-version: 6.0
import AppleProductTypes
import PackageDescription

let package: Package = Package(
  name: "Gallery",
  platforms: [.iOS("17.0")],
  products: [
    .iOSApplication(
      name: "Gallery", targets: ["Gallery"], bundleIdentifier: "org.example.rowan.gallery",
      displayVersion: "1.0", bundleVersion: "1", appIcon: nil,
      supportedDeviceFamilies: [.phone, .pad],
      supportedInterfaceOrientations: [.portrait, .landscapeLeft, .landscapeRight])
  ],
  dependencies: [.package(name: "Rowan", path: "../../..")],
  targets: [
    .executableTarget(
      name: "Gallery", dependencies: [.product(name: "RowanUIKit", package: "Rowan")],
      path: "Sources")
  ]
)

// swift-tools-version: 6.0
import PackageDescription

let package: Package = Package(
  name: "RowanSQLite",
  platforms: [.macOS(.v14)],
  products: [.executable(name: "sightings", targets: ["sightings"])],
  dependencies: [.package(name: "Rowan", path: "../..")],
  targets: [
    .systemLibrary(name: "CSQLite"),
    .executableTarget(
      name: "sightings",
      dependencies: ["CSQLite", .product(name: "RowanTerminal", package: "Rowan")]),
  ]
)

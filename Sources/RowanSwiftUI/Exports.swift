#if canImport(SwiftUI) && canImport(UIKit) && !os(tvOS) && !os(watchOS)
  @_exported import RowanUIKit
#endif

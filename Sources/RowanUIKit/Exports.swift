#if canImport(UIKit)
  @_exported import Rowan
#endif

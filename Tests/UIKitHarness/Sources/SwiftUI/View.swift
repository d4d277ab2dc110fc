// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

@_exported import UIKit

// A stand-in for the few declarations of SwiftUI that Rowan and its tests use. A view here is one line of text
// or one controller, with modifiers.

@MainActor @preconcurrency public protocol View {
  associatedtype Body: View
  @ViewBuilder @MainActor var body: Body { get }
}

extension Never: View {
  public var body: Never { fatalError("There is no such view.") }
}

@resultBuilder public struct ViewBuilder {
  public static func buildBlock<Content: View>(_ content: Content) -> Content { content }
}

/// What a view comes to, once every body has been read.
@MainActor struct Resolved {
  var text: String = ""
  var id: AnyHashable?
  var keepsOwnHeight: Bool = false
  var onAppear: () -> Void = {}
  var onGeometryChange: (CGSize) -> Void = { _ in }
  var representable: (any UIViewControllerRepresentable)?

  init() {}

  init(_ view: some View) {
    if let primitive = view as? any Primitive {
      self = primitive.resolved
    } else if let found = view as? any UIViewControllerRepresentable {
      representable = found
    } else {
      self = Resolved(view.body)
    }
  }
}

@MainActor protocol Primitive {
  var resolved: Resolved { get }
}

public struct EmptyView: View, Primitive {
  public var body: Never { fatalError("It has no body.") }
  var resolved: Resolved { Resolved() }
}

public struct Text: View, Primitive {
  private let text: String

  public init(_ content: String) { text = content }

  public var body: Never { fatalError("It has no body.") }
  var resolved: Resolved {
    var resolved = Resolved()
    resolved.text = text
    return resolved
  }
}

private struct Modified<Content: View>: View, Primitive {
  let content: Content
  let change: (inout Resolved) -> Void

  var body: Never { fatalError("It has no body.") }
  var resolved: Resolved {
    var resolved = Resolved(content)
    change(&resolved)
    return resolved
  }
}

public struct GeometryProxy {
  public let size: CGSize
}

extension View {
  public func id<ID: Hashable>(_ id: ID) -> some View { Modified(content: self) { $0.id = id } }

  public func ignoresSafeArea() -> some View { self }

  public func fixedSize(horizontal: Bool, vertical: Bool) -> some View {
    Modified(content: self) { $0.keepsOwnHeight = vertical }
  }

  public func onAppear(perform action: (() -> Void)? = nil) -> some View {
    Modified(content: self) { $0.onAppear = action ?? {} }
  }

  public func onGeometryChange<T: Equatable & Sendable>(
    for type: T.Type, of transform: @escaping @Sendable (GeometryProxy) -> T,
    action: @escaping (T) -> Void
  ) -> some View {
    Modified(content: self) { $0.onGeometryChange = { action(transform(GeometryProxy(size: $0))) } }
  }
}

@MainActor public protocol Scene {}

public struct WindowGroup<Content: View>: Scene {
  public init(@ViewBuilder content: () -> Content) {}
}

@MainActor public protocol App {
  associatedtype Body: Scene
  var body: Body { get }
  init()
}

extension App {
  public static func main() { fatalError("The stand-in has no screen to show an app on.") }
}

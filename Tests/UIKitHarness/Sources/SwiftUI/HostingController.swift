// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

public struct Transaction {
  public var disablesAnimations: Bool = false
}

@MainActor
public struct UIViewControllerRepresentableContext<Representable: UIViewControllerRepresentable> {
  public let transaction: Transaction = Transaction()
}

@MainActor @preconcurrency public protocol UIViewControllerRepresentable: View where Body == Never {
  associatedtype UIViewControllerType: UIViewController
  typealias Context = UIViewControllerRepresentableContext<Self>

  func makeUIViewController(context: Context) -> UIViewControllerType
  func updateUIViewController(_ uiViewController: UIViewControllerType, context: Context)
  static func dismantleUIViewController(_ uiViewController: UIViewControllerType, coordinator: ())
}

extension UIViewControllerRepresentable {
  public var body: Never { fatalError("It has no body.") }

  public static func dismantleUIViewController(
    _ uiViewController: UIViewControllerType, coordinator: ()
  ) {}

  fileprivate func update(_ old: UIViewController?) -> UIViewController {
    let controller = old as? UIViewControllerType ?? makeUIViewController(context: Context())
    updateUIViewController(controller, context: Context())
    return controller
  }

  fileprivate func dismantle(_ old: UIViewController?) {
    if let old = old as? UIViewControllerType {
      Self.dismantleUIViewController(old, coordinator: ())
    }
  }
}

/// Whether SwiftUI is in its update, where a write to its state draws a warning and can crash.
@MainActor public private(set) var standInIsUpdating: Bool = false

@MainActor open class UIHostingController<Content: View>: UIViewController {
  open var rootView: Content {
    didSet { update() }
  }
  private var shown: Resolved?

  public init(rootView: Content) {
    self.rootView = rootView
    super.init(nibName: nil, bundle: nil)
    update()
  }

  public required init?(coder: NSCoder) { return nil }

  /// A controller is made and updated before it has a size or a window, and is released inside the update.
  private func update() {
    standInIsUpdating = true
    let new = Resolved(rootView)
    if shown?.id != new.id {
      shown?.representable?.dismantle(children.first)
      embed(nil)
    }
    let controller = new.representable?.update(children.first)
    if controller !== children.first { embed(controller) }
    shown = new
    standInIsUpdating = false
  }
}

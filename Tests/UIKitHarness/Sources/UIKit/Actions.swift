// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

public typealias UIActionHandler = (UIAction) -> Void
public typealias UIContextMenuActionProvider = ([UIMenuElement]) -> UIMenu?

@MainActor open class UIMenuElement: NSObject {
  public struct Attributes: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var destructive: Attributes { Attributes(rawValue: 2) }
  }

  public enum State: Int, Sendable { case off, on, mixed }
}

@MainActor open class UIAction: UIMenuElement {
  private var handler: UIActionHandler?

  /// Apple's has more parameters between these, all with defaults.
  public convenience init(
    title: String = "", image: UIImage? = nil, attributes: UIMenuElement.Attributes = [],
    state: UIMenuElement.State = .off,
    handler: @escaping UIActionHandler
  ) {
    self.init()
    self.handler = handler
  }

  public func standInRun() { handler?(self) }
}

@MainActor open class UIMenu: UIMenuElement {
  public private(set) var children: [UIMenuElement] = []

  public convenience init(title: String = "", children: [UIMenuElement] = []) {
    self.init()
    self.children = children
  }
}

@MainActor open class UIContextMenuConfiguration: NSObject {
  public private(set) var standInMenu: UIMenu?

  public convenience init(
    identifier: (any NSCopying)? = nil, previewProvider: (() -> UIViewController?)? = nil,
    actionProvider: UIContextMenuActionProvider? = nil
  ) {
    self.init()
    standInMenu = actionProvider?([])
  }
}

@MainActor open class UIContextualAction: NSObject {
  public enum Style: Int, Sendable { case normal, destructive }
  public typealias Handler = (UIContextualAction, UIView, @escaping (Bool) -> Void) -> Void

  public private(set) var handler: Handler = { _, _, _ in }
  open var title: String?
  open var image: UIImage?
  open var backgroundColor: UIColor!

  public convenience init(style: Style, title: String?, handler: @escaping Handler) {
    self.init()
    self.title = title
    self.handler = handler
  }
}

@MainActor open class UISwipeActionsConfiguration: NSObject {
  public private(set) var actions: [UIContextualAction] = []
  open var performsFirstActionWithFullSwipe: Bool = true

  public convenience init(actions: [UIContextualAction]) {
    self.init()
    self.actions = actions
  }
}

@MainActor open class UIContextMenuInteraction: NSObject {
  public var standInIsShowing: Bool = false

  open func dismissMenu() { standInIsShowing = false }
}

// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

public struct UIContentSizeCategory: Hashable, Sendable {
  let factor: CGFloat
  public static let large: UIContentSizeCategory = UIContentSizeCategory(factor: 1)
  public static let accessibilityLarge: UIContentSizeCategory = UIContentSizeCategory(factor: 2)
}

public enum UITraitEnvironmentLayoutDirection: Int, Sendable {
  case unspecified = -1
  case leftToRight, rightToLeft
}

public enum UIUserInterfaceStyle: Int, Sendable { case unspecified, light, dark }

public enum UIUserInterfaceIdiom: Int, Sendable {
  case unspecified = -1
  case phone
  case mac = 5
}

public enum UILegibilityWeight: Int, Sendable {
  case unspecified = -1
  case regular, bold
}

public struct UITraitOverrides {
  fileprivate var values: [String: AnyHashable] = [:]

  public var preferredContentSizeCategory: UIContentSizeCategory {
    get { self[UITraitPreferredContentSizeCategory.self] }
    set { self[UITraitPreferredContentSizeCategory.self] = newValue }
  }
  public var userInterfaceIdiom: UIUserInterfaceIdiom {
    get { self[UITraitUserInterfaceIdiom.self] }
    set { self[UITraitUserInterfaceIdiom.self] = newValue }
  }
  public var layoutDirection: UITraitEnvironmentLayoutDirection {
    get { self[UITraitLayoutDirection.self] }
    set { self[UITraitLayoutDirection.self] = newValue }
  }
  public var legibilityWeight: UILegibilityWeight {
    get { self[UITraitLegibilityWeight.self] }
    set { self[UITraitLegibilityWeight.self] = newValue }
  }

  private subscript<Trait: UITraitDefinition>(trait: Trait.Type) -> Trait.Value
  where Trait.Value: Hashable {
    get { values["\(trait)"] as? Trait.Value ?? Trait.defaultValue }
    set { values["\(trait)"] = newValue }
  }

  func applied(to inherited: UITraitCollection) -> UITraitCollection {
    guard !values.isEmpty else { return inherited }
    let traits = UITraitCollection()
    traits.own.values = inherited.own.values.merging(values) { $1 }
    return traits
  }
}

open class UITraitCollection: NSObject, @unchecked Sendable {
  fileprivate var own: UITraitOverrides = UITraitOverrides()

  open var preferredContentSizeCategory: UIContentSizeCategory { own.preferredContentSizeCategory }
  open var userInterfaceIdiom: UIUserInterfaceIdiom { own.userInterfaceIdiom }
  open var layoutDirection: UITraitEnvironmentLayoutDirection { own.layoutDirection }
  open var legibilityWeight: UILegibilityWeight { own.legibilityWeight }
  open var userInterfaceStyle: UIUserInterfaceStyle { .light }
  open var displayScale: CGFloat { 2 }

  public override init() {}

  func differs(from other: UITraitCollection, in traits: [UITrait]) -> Bool {
    traits.contains { own.values["\($0)"] != other.own.values["\($0)"] }
  }
}

public typealias UITrait = any UITraitDefinition.Type

public protocol UITraitDefinition {
  associatedtype Value
  static var defaultValue: Value { get }
}

public struct UITraitPreferredContentSizeCategory: UITraitDefinition {
  public static let defaultValue: UIContentSizeCategory = .large
}

public struct UITraitDisplayScale: UITraitDefinition {
  public static let defaultValue: CGFloat = 0
}

public struct UITraitLayoutDirection: UITraitDefinition {
  public static let defaultValue: UITraitEnvironmentLayoutDirection = .unspecified
}

public struct UITraitUserInterfaceIdiom: UITraitDefinition {
  public static let defaultValue: UIUserInterfaceIdiom = .unspecified
}

public struct UITraitLegibilityWeight: UITraitDefinition {
  public static let defaultValue: UILegibilityWeight = .unspecified
}

@MainActor public protocol UITraitEnvironment: NSObjectProtocol {}
@MainActor public protocol UITraitChangeRegistration: NSObjectProtocol {}

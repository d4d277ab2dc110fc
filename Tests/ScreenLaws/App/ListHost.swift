import Rowan

/// A scroll view that a generated screen is shown in.
@MainActor
public protocol ListHost: AnyObject {
  /// The presenter that drives it.
  var presenter: ListPresenter { get }
  /// Its offset and its size.
  var area: Frame { get set }
  /// The cells that it has, with what each shows.
  var cells: [ItemPath: Cell] { get }
  /// Nil if it uses Rowan's frames.
  var ownLayout: OwnLayout? { get }

  /// Lays the view out, and returns what the toolkit has rejected or has drawn in the wrong place.
  func place() -> [String]
}

/// Makes a view for a root component, of 40 by 16 terminal cells.
public typealias HostMaker = @MainActor (AnyComponent, CellMeasurer) -> any ListHost

/// What a cell was last bound to.
public struct Cell {
  let row: SnapshotRow
  let texts: [String]

  /// Creates a cell.
  public init(row: SnapshotRow, texts: [String]) {
    self.row = row
    self.texts = texts
  }
}

/// Where a view that places its own rows has them.
public struct OwnLayout {
  let height: Double
  let frame: @MainActor (ItemPath) -> Frame

  /// Creates a layout from the height of the content, and the frame of any item in that.
  public init(height: Double, frame: @escaping @MainActor (ItemPath) -> Frame) {
    self.height = height
    self.frame = frame
  }
}

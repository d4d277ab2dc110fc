import RowanStorage

/// One version of a ``RowSource``.
///
/// It is read only while the source has that version. Afterwards it knows the ids of the rows that were
/// built, and no others.
final class SourceData: RowData {
  /// The source, whatever its type.
  struct Reader {
    let base: Any
    let model: ObjectIdentifier
    let count: () -> Int
    let version: () -> Int
    let key: (Int) -> Key
    let index: (Any) -> Int?
    let isSameSource: (Any) -> Bool
  }

  /// A row that was built when its version ended.
  struct Landmark {
    let key: Key
    /// The place of a row near the viewport is checked, since a wrong one would show.
    let isNear: Bool
  }

  /// The id of a row that was not built before its version ended. It is no other row's.
  private struct UnknownID: Hashable, CustomStringConvertible {
    let data: ObjectIdentifier
    let index: Int

    var description: String { "(unknown)" }
  }

  private let reader: Reader
  private let version: Int
  /// Nil until a later version takes over.
  private var landmarks: [Int: Landmark]?
  /// The keys that comparing with other versions has found, by index.
  private var foundKeys: [Int: Key] = [:]
  /// The rows that have left other sources, and so may have come here.
  private var expectedKeys: [Key] = []
  /// Takes the first sign that the source's answers disagree.
  private var report: ((Diagnostic) -> Void)?
  private let claimedCount: Int
  private var isChecked: Bool = false
  /// Nil unless an assertion or a comparison of two lists has needed every id. No update uses it.
  private(set) var whole: ReadSourceData?

  init(_ reader: Reader) {
    self.reader = reader
    version = reader.version()
    claimedCount = reader.count()
    super.init(count: max(0, claimedCount), model: reader.model)
  }

  override func reportFaults(to report: @escaping (Diagnostic) -> Void) {
    self.report = report
    if claimedCount < 0 { noteFault("has a count of \(claimedCount)") }
  }

  override var changesInPlace: Bool { true }
  override var latest: RowData { SourceData(reader) }

  /// Ends this version. Pass the rows that are built.
  func retire(keeping built: [Int: Landmark]) { landmarks = built }

  // MARK: Reading

  override var isReadable: Bool { landmarks == nil && reader.version() == version }

  func readWhole() {
    guard whole == nil, isReadable else { return }
    whole = ReadSourceData((0..<count).map(reader.key), model: model)
  }

  override func key(at index: Int) -> Key {
    if let known = knownKey(at: index) { return known }
    guard isReadable else {
      return TypedKey(UnknownID(data: ObjectIdentifier(self), index: index), model: model)
    }
    let key = reader.key(index)
    if !exchange(&isChecked, with: true) { check(key, isAt: index) }
    return key
  }

  override func knownKey(at index: Int) -> Key? { landmarks?[index]?.key ?? foundKeys[index] }

  static func isUnknown(_ key: Key) -> Bool { key is TypedKey<UnknownID> }

  /// Only rendering can tell whether a row has changed, and that is left to the rows that are built.
  override func isEqual(at index: Int, to other: RowData, at otherIndex: Int) -> Bool {
    other.model == model
  }

  override func indices(of id: Any, limit: Int) -> [Int] {
    guard isReadable else { return [] }
    return checkedIndex(of: id).map { [$0] } ?? []
  }

  /// Where the source says that an id is, if it has such a row.
  func index(of id: Any) -> Int? {
    guard let index = reader.index(id) else { return nil }
    guard (0..<count).contains(index) else {
      noteFault("has \(count) rows, and says that the id \(id) is at \(index)")
      return nil
    }
    return index
  }

  /// The same, if the source has that id there.
  private func checkedIndex(of id: Any) -> Int? {
    guard let index = index(of: id) else { return nil }
    let actual = reader.key(index)
    guard actual.value as? AnyHashable != id as? AnyHashable else { return index }
    noteFault("says that the id \(id) is at \(index), and has the id \(actual) there")
    return nil
  }

  private func check(_ key: Key, isAt index: Int) {
    let answer = reader.index(key.value)
    guard answer != index else { return }
    noteFault(
      "has the id \(key) at \(index), and says that it is \(answer.map { "at \($0)" } ?? "missing")"
    )
  }

  func noteFault(_ description: String) {
    let message =
      "\(type(of: reader.base)) \(description), so some rows may be out of place. Make count, id(at:) and "
      + "index(of:) agree, and change the version whenever they change."
    report.take()?(Diagnostic(.badSource, message))
  }

  // MARK: Comparing

  override func isSame(as old: RowData) -> Bool {
    guard let old = old as? SourceData, old.landmarks == nil else { return false }
    return version == old.version && count == old.count && reader.isSameSource(old.reader.base)
  }

  override func findChanges(from old: RowData) -> Changes<Int> {
    let built = ((old as? SourceData)?.landmarks ?? [:]).sorted { $0.key < $1.key }
    let isReadable = isReadable
    let knownIndices = isReadable ? [:] : indicesOfKnownKeys
    var taken: Set<Int> = []
    let places = built.map { index, row -> CountedChanges.Place in
      let found = isReadable ? locate(row) : knownIndices[row.key]
      guard let found, taken.insert(found).inserted else { return (index, nil) }
      foundKeys[found] = row.key
      return (index, found)
    }
    let counted = CountedChanges(places, oldCount: old.count, newCount: count).changes
    guard isReadable, !counted.inserted.isEmpty, !expectedKeys.isEmpty else { return counted }
    let arrivals = expectedKeys.compactMap { key -> Int? in
      guard let found = checkedIndex(of: key.value), taken.insert(found).inserted else {
        return nil
      }
      foundKeys[found] = key
      return found
    }
    return CountedChanges(places, oldCount: old.count, newCount: count, arrivals: arrivals).changes
  }

  /// Has the changes look for some rows among those that they insert.
  func expect(_ keys: [Key]) {
    guard !keys.isEmpty else { return }
    expectedKeys = keys
    forgetChanges()
  }

  private var indicesOfKnownKeys: [Key: Int] {
    let known =
      foundKeys.map { ($0.value, $0.key) } + (landmarks ?? [:]).map { ($0.value.key, $0.key) }
    return Dictionary(known, uniquingKeysWith: min)
  }

  private func locate(_ row: Landmark) -> Int? {
    row.isNear ? checkedIndex(of: row.key.value) : index(of: row.key.value)
  }
}

extension SourceData.Reader {
  @MainActor
  init<Source: RowSource>(_ source: Source) {
    let model = ObjectIdentifier(Source.self)
    self.init(
      base: source, model: model, count: { source.count }, version: { source.version },
      key: { TypedKey(source.id(at: $0), model: model) },
      index: { id in
        guard type(of: id) == Source.ID.self, let id = id as? Source.ID else { return nil }
        return source.index(of: id)
      },
      isSameSource: { other in
        guard let other = other as? Source else { return false }
        return IdenticalBytes.areSame(other, source) || Comparer.shared.isEqual(other, source)
      })
  }
}

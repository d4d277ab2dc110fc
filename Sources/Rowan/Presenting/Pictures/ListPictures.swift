/// Loads the pictures of the rows near a list's viewport, for a renderer.
///
/// A view asks for the image of the source that it shows now, and is never handed one. So an image that
/// comes late cannot land in a cell that has been reused.
///
/// A load starts when its row is within a quarter of a screen, and is cancelled when no row within a whole
/// screen has that source. One that has thrown is tried again when its row comes into view, at a refresh, and
/// when a component asks.
@MainActor
public final class ListPictures<Image> {
  private enum Load {
    case running(ticket: Int)
    case loaded(Image)
    case failed
  }

  /// One picture of one row, through all its changes of source.
  private struct Slot: Hashable {
    let row: ItemIdentity
    let element: ElementID

    init(_ element: ElementID, in row: SnapshotRow) {
      self.row = row.identity
      self.element = element
    }
  }

  private typealias Request = (slot: Slot, picture: PictureRequest)

  /// How many images are kept after their rows have gone.
  private static var spareLimit: Int { 64 }

  /// Called with a source whose pictures must be drawn again, as when its image has come.
  public var onLoad: @MainActor (String) -> Void = { _ in }

  private let loader: @MainActor (String) async throws -> Image
  private let tasks: RunningTasks
  private var loads: [String: Load] = [:]
  /// Those of the running loads, apart, since a deinitializer may read only what is `Sendable`.
  private var tickets: Set<Int> = []
  /// Oldest first.
  private var spares: [(source: String, image: Image)] = []
  /// The pictures of the near rows, which saves expanding each again at every scroll.
  private var known: [ObjectIdentifier: (record: RowRecord, requests: [Request])] = [:]
  /// The sources that were in view at the last look.
  private var shown: Set<String> = []
  /// The last image of each near picture that keeps its old one.
  private var oldImages: [Slot: Image] = [:]
  /// The driver's count at the last look.
  private var retryCount: Int = 0

  /// Starts loading for a list, and goes on for as long as this is kept.
  public init(_ driver: ListDriver, loader: @escaping @MainActor (String) async throws -> Image) {
    self.loader = loader
    tasks = driver.tasks
    driver.observeNearItems { [weak self, unowned driver] in self?.update(in: driver) }
    update(in: driver)
  }

  deinit {
    onMainActor { [tasks, tickets] in
      for ticket in tickets { tasks.cancel(ticket) }
    }
  }

  /// The image of a picture, if it has been loaded. Give its row, so that it can keep its old image until then.
  public func image(for element: ResolvedElement, in row: SnapshotRow? = nil) -> Image? {
    guard let picture = element.values.picture?.value else { return nil }
    if let image = image(of: picture.source) { return image }
    guard picture.keepsOldImage, let row else { return nil }
    return oldImages[Slot(element.id, in: row)]
  }

  private func image(of source: String) -> Image? {
    if case .loaded(let image) = loads[source] { return image }
    return spares.first { $0.source == source }?.image
  }

  private func hasFailed(_ source: String) -> Bool {
    if case .failed = loads[source] { true } else { false }
  }

  // MARK: Following the viewport

  private func update(in driver: ListDriver) {
    let near = driver.items(within: MeasuringWindow.nearShare)
    let before = known.values.flatMap(\.requests)
    read(near + driver.items(within: 1))
    let kept = known.values.flatMap(\.requests)
    keepOldImages(of: before, for: kept)

    let keptSources = Set(kept.map(\.picture.source))
    for source in loads.keys.sorted() where !keptSources.contains(source) { end(source) }
    let isRetry = exchange(&retryCount, with: driver.retryCount) != driver.retryCount
    forgetFailures(showing: Set(sources(of: driver.items(within: 0))), isRetry: isRetry)
    for source in sources(of: near) where loads[source] == nil { start(source) }
  }

  private func read(_ rows: [SnapshotRow]) {
    let old = exchange(&known, with: [:])
    for row in rows {
      guard let record = row.builtRecord, known[ObjectIdentifier(record)] == nil else { continue }
      known[ObjectIdentifier(record)] = old[ObjectIdentifier(record)] ?? (record, requests(of: row))
    }
  }

  private func requests(of row: SnapshotRow) -> [Request] {
    row.elements.compactMap { element in
      element.values.picture.map { (Slot(element.id, in: row), $0.value) }
    }
  }

  private func sources(of rows: [SnapshotRow]) -> [String] {
    rows.compactMap(\.builtRecord)
      .flatMap { known[ObjectIdentifier($0)]?.requests ?? [] }.map(\.picture.source)
  }

  private func keepOldImages(of before: [Request], for kept: [Request]) {
    let slots = Set(kept.filter(\.picture.keepsOldImage).map(\.slot))
    oldImages = oldImages.filter { slots.contains($0.key) }
    for (slot, picture) in before where slots.contains(slot) {
      if let image = image(of: picture.source) { oldImages[slot] = image }
    }
    for (slot, picture) in kept where hasFailed(picture.source) { oldImages[slot] = nil }
  }

  private func forgetFailures(showing sources: Set<String>, isRetry: Bool) {
    let arrivals = sources.subtracting(exchange(&shown, with: sources))
    for source in isRetry ? Set(loads.keys) : arrivals where hasFailed(source) {
      loads[source] = nil
    }
  }

  // MARK: Loading

  private func start(_ source: String) {
    if let index = spares.firstIndex(where: { $0.source == source }) {
      loads[source] = .loaded(spares.remove(at: index).image)
      return
    }
    let ticket = tasks.start { [weak self, loader] in
      let image = try? await loader(source)
      if !Task.isCancelled { self?.finish(source, with: image) }
    }
    tickets.insert(ticket)
    loads[source] = .running(ticket: ticket)
  }

  private func finish(_ source: String, with image: Image?) {
    if case .running(let ticket) = loads[source] { tickets.remove(ticket) }
    loads[source] = image.map(Load.loaded) ?? .failed
    guard image == nil else { return onLoad(source) }
    // After a failure, an old image would pass for the new one.
    let waiting = known.values.flatMap(\.requests).filter { $0.picture.source == source }
    let dropped = waiting.compactMap { oldImages.removeValue(forKey: $0.slot) }
    if !dropped.isEmpty { onLoad(source) }
  }

  private func end(_ source: String) {
    switch loads.removeValue(forKey: source) {
    case .running(let ticket):
      tickets.remove(ticket)
      tasks.cancel(ticket)
    case .loaded(let image):
      if spares.count == Self.spareLimit { spares.removeFirst() }
      spares.append((source, image))
    case .failed, nil: break
    }
  }
}

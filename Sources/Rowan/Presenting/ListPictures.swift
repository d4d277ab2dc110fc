/// Loads the pictures of the rows near a list's viewport, for a renderer.
///
/// A view asks for the image of the source that it shows now, and is never handed one. So an image that
/// comes late cannot land in a cell that has been reused.
///
/// A load starts when its row is within a quarter of a screen, and is cancelled when no row within a whole
/// screen has that source. One that throws is tried again only once its row has been that far away.
@MainActor
public final class ListPictures<Image> {
  private enum Load {
    case running(ticket: Int)
    case loaded(Image)
    case failed
  }

  /// How many images are kept after their rows have gone.
  private static var spareLimit: Int { 64 }

  /// Called with a source whose image has come.
  public var onLoad: @MainActor (String) -> Void = { _ in }

  private let loader: @MainActor (String) async throws -> Image
  private let tasks: RunningTasks
  private var loads: [String: Load] = [:]
  /// Those of the running loads, apart, since a deinitializer may read only what is `Sendable`.
  private var tickets: Set<Int> = []
  /// Oldest first.
  private var spares: [(source: String, image: Image)] = []
  /// The sources of the near rows, which saves expanding each again at every scroll.
  private var known: [ObjectIdentifier: (record: RowRecord, sources: [String])] = [:]

  /// Starts loading for a list, and goes on for as long as this is kept.
  public init(_ driver: ListDriver, loader: @escaping @MainActor (String) async throws -> Image) {
    self.loader = loader
    tasks = driver.tree.service(ComponentTasks.self).running
    let scrolling = driver.scrolling
    scrolling.observers.append { [weak self, unowned scrolling] in self?.update(in: scrolling)
    }
    update(in: scrolling)
  }

  deinit {
    onMainActor { [tasks, tickets] in
      for ticket in tickets { tasks.cancel(ticket) }
    }
  }

  /// The image of a picture, if it has been loaded.
  public func image(for element: ResolvedElement) -> Image? {
    guard let source = element.values.source else { return nil }
    if case .loaded(let image) = loads[source] { return image }
    return spares.first { $0.source == source }?.image
  }

  private func update(in scrolling: ScrollController) {
    let near = scrolling.items(within: 1 / 4)
    let old = known
    known = [:]
    for row in near + scrolling.items(within: 1) {
      guard let record = row.builtRecord, known[ObjectIdentifier(record)] == nil else { continue }
      let entry =
        old[ObjectIdentifier(record)] ?? (record, row.elements.compactMap(\.values.source))
      known[ObjectIdentifier(record)] = entry
    }
    let kept = Set(known.values.flatMap(\.sources))
    for source in loads.keys.sorted() where !kept.contains(source) { end(source) }
    for record in near.compactMap(\.builtRecord) {
      for source in known[ObjectIdentifier(record)]?.sources ?? [] where loads[source] == nil {
        start(source)
      }
    }
  }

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
    if image != nil { onLoad(source) }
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

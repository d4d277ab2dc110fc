import Observation
import Rowan

/// The posts that have loaded, from a made-up server that takes its time.
@MainActor @Observable
final class Feed {
  private static let pageSize: Int = 15
  private static let newestID: Int = 300
  /// The timeline opens where the reader left it, with newer posts above.
  private static let lastReadID: Int = 240

  /// Newest first.
  private(set) var ids: [Int] = []
  private(set) var liked: Set<Int> = []
  var notice: String?

  var hasNewer: Bool { ids.first.map { $0 < Self.newestID } ?? false }
  var hasOlder: Bool { ids.last != 1 }

  func post(_ id: Int) -> Post { Post(id: id, isLiked: liked.contains(id)) }

  func loadOlder() async {
    guard hasOlder, await request() else { return }
    let first = ids.last.map { $0 - 1 } ?? Self.lastReadID
    ids += stride(from: first, through: 1, by: -1).prefix(Self.pageSize)
  }

  func loadNewer() async {
    guard hasNewer, await request(), let newest = ids.first else { return }
    ids = stride(from: min(Self.newestID, newest + Self.pageSize), to: newest, by: -1) + ids
  }

  /// The posts that one answers, oldest first.
  func ancestors(of id: Int) async -> [Int] {
    await request() ? [id - 12, id - 6].filter { $0 > 0 } : []
  }

  /// A like shows at once. The server refuses those of every fifth post, which are then taken back.
  func toggleLike(of id: Int) {
    liked.formSymmetricDifference([id])
    guard liked.contains(id) else { return }
    Task {
      guard await request(), id.isMultiple(of: 5), liked.remove(id) != nil else { return }
      notice = "That like could not be saved."
    }
  }

  /// Returns false if it was cancelled.
  private func request() async -> Bool {
    (try? await ListClock.sleep(for: .milliseconds(400))) != nil
  }
}

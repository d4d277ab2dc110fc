import Rowan

/// Tells whether an exploration has got past the loading of its screen, without which it has checked nothing.
///
/// Work that never ends may be a slow load or a subscription. So while there is any, the rows must have changed, and
/// must have been seen without a spinner.
@MainActor
final class LoadWatch {
  private var hasSeenNoWork: Bool = false
  private var hasSeenEdit: Bool = false
  private var hasSeenNoSpinner: Bool = false

  var isPastLoad: Bool { hasSeenNoWork || hasSeenEdit && hasSeenNoSpinner }

  func look(at list: TestList) {
    guard !isPastLoad else { return }
    let hasSpinner = Screen(list).items.contains { $0.elements.contains { $0.kind == .spinner } }
    if !list.hasUnfinishedWork { hasSeenNoWork = true }
    if !list.lastChangeset.isEmpty { hasSeenEdit = true }
    if !hasSpinner { hasSeenNoSpinner = true }
  }
}

import RowanTesting
import SampleScreens
import Testing

@testable import browse
@testable import chores
@testable import controls

enum Sample: CaseIterable {
  case board, browse, chat, checkout, chores, contacts, controls, garden, inbox, ledger, photos,
    shed, signUp, store, timeline

  @MainActor var screen: AnyComponent {
    switch self {
    case .board: AnyComponent(Board())
    case .browse: AnyComponent(Browser(branches: Branch.generated(count: 300)))
    case .chat: AnyComponent(Conversation())
    case .checkout: AnyComponent(Checkout())
    case .contacts: AnyComponent(ContactList())
    case .chores: AnyComponent(ChoreList())
    case .controls: AnyComponent(Panels(seed: 1))
    case .garden: AnyComponent(Garden(photoCount: 500))
    case .inbox: AnyComponent(Inbox())
    case .ledger: AnyComponent(Ledger())
    case .photos: AnyComponent(PhotoLibrary(dayCount: 60))
    case .shed: AnyComponent(Shed())
    case .signUp: AnyComponent(SignUp())
    case .store: AnyComponent(StoreFront())
    case .timeline: AnyComponent(Timeline())
    }
  }
}

@MainActor @Suite struct ExploringTests {
  @Test(arguments: Sample.allCases) func noSampleHasAFault(sample: Sample) async throws {
    try await TestList.explore(steps: 40) { sample.screen }
  }

  /// Three of them are made only for a terminal.
  @Test(arguments: Sample.allCases, [1.0, 3]) func everySampleIsAccessible(
    sample: Sample, scale: Double
  ) async throws {
    let isInCells = [.browse, .chores, .controls].contains(sample)
    let list =
      isInCells
      ? TestList(sample.screen) : TestList(sample.screen.environment(Theme.window), device: .phone)
    try list.setTextScale(scale)
    try await list.settle()
    for _ in 0..<4 {
      try list.expectAccessible()
      try list.scroll(by: list.viewport.height)
    }
  }
}

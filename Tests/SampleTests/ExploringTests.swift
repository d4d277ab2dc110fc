import RowanTesting
import SampleScreens
import Testing

@testable import browse
@testable import chores
@testable import controls

@MainActor @Suite struct ExploringTests {
  enum Sample: CaseIterable {
    case board, browse, chat, checkout, chores, contacts, controls, garden, inbox, ledger, photos,
      shed, signUp, store
  }

  @Test(arguments: Sample.allCases) func noSampleHasAFault(sample: Sample) async throws {
    try await TestList.explore(steps: 40) {
      switch sample {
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
      }
    }
  }
}

import SwiftUI
import Testing

@testable import Gallery

/// It does not suspend, so no other test's keyboard or animation comes between its steps.
@MainActor @Test func everyPageOfTheIOSGalleryOpensAndScrolls() throws {
  let window = UIWindow(frame: CGRect(x: 0, y: 0, width: 390, height: 800))
  let host = UIHostingController(rootView: Navigation())
  window.rootViewController = host
  let navigation = try #require(host.children.first as? UINavigationController)
  func topList() throws -> UICollectionView {
    window.layoutIfNeeded()
    return try #require(navigation.topViewController?.view.subviews.first as? UICollectionView)
  }
  let menu = try topList()
  for (index, page) in Page.all.enumerated() {
    menu.delegate?.collectionView(menu, didSelectItemAt: IndexPath(item: index, section: 0))
    let list = try topList()
    list.contentOffset.y = max(0, list.contentSize.height - 800) / 2
    window.layoutIfNeeded()
    #expect(navigation.topViewController?.title == page.title)
    #expect(!list.indexPathsForVisibleItems.isEmpty && list.standIn.faults == [])
  }
}

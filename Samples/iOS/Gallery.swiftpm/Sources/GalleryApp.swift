import SwiftUI
import UIKit

/// SwiftUI only starts the app, which then needs no delegates and no property list.
@main
struct GalleryApp: App {
  var body: some Scene {
    WindowGroup { Navigation().ignoresSafeArea() }
  }
}

struct Navigation: UIViewControllerRepresentable {
  func makeUIViewController(context: Context) -> UINavigationController {
    let navigation = UINavigationController(nibName: nil, bundle: nil)
    let menu = Page.menu { [weak navigation] in navigation?.pushViewController($0, animated: true) }
    navigation.viewControllers = [menu]
    return navigation
  }

  func updateUIViewController(_ navigation: UINavigationController, context: Context) {}
}

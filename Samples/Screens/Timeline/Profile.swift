import Rowan

/// An account's posts, under a banner that slides away and leaves its tabs.
struct Profile: Component {
  private static let tabs: [String] = ["Posts", "Photos", "Liked"]

  let account: Account
  let posts: PostLister

  func render(_ hooks: Hooks) -> some Component {
    let tab = hooks.state(0)
    let theme = hooks.theme
    let tabsHeight = theme.size(cells: 1, points: 48) * hooks.traits.textScale
    let own = posts.feed.ids.filter { Post(id: $0).author == account }
    let ids = [
      own, own.filter { Post(id: $0).photo != nil }, own.filter(posts.feed.liked.contains),
    ][tab.value]

    ListSection("profile") {
      // Each tab has a section of its own, so that no post of one keeps the reader's place in another.
      ListSection(Self.tabs[tab.value]) {
        posts.rows(ids).id(tab.value)
        if ids.isEmpty { TextLabel("Nothing yet").foreground(.secondary) }
      }
      .separators()
      // The banner can then stay out of view, however short the tab.
      .minHeight(.viewport(1))
    }
    .header {
      Stack(spacing: 0) {
        Banner(account: account, theme: theme)
        Stack(justify: .center) { Segments(Self.tabs, selection: tab.value) { tab.value = $0 } }
          .height(tabsHeight).shrink(0)
      }
      .rowInsets(Insets(horizontal: theme.size(cells: 0, points: 16), vertical: 0))
    }
    .stickyHeader(collapsingTo: tabsHeight)
  }
}

private struct Banner: Element, Equatable {
  let account: Account
  let theme: Theme

  var body: some Element {
    Stack(alignment: .start) {
      AvatarPicture(account: account, theme: theme)
      TextLabel(account.name).textRole(.title).bold()
      TextLabel(account.about).foreground(.secondary)
    }
    .padding(Insets(horizontal: 0, vertical: theme.gap))
  }
}

import Rowan

/// Posts with mentions and pictures, which page both ways. A post leads to its thread, and a mention to a profile.
///
/// Each picture's source is the id of an account, or the word "photo" and a number.
public struct Timeline: Component {
  /// Creates the screen.
  public init() {}

  /// Renders the screen.
  public func render(_ hooks: Hooks) -> some Component {
    let feed = hooks.state(Feed()).value
    // The pages that have been left, each with where the reader was.
    let history = hooks.state([(page: TimelinePage, position: ListPosition<Int>?)]())
    let page = hooks.state(TimelinePage.home)
    let position = hooks.state(ListPosition<Int>?.none)
    let open: Action<TimelinePage> = hooks.action { next in
      guard next != page.value else { return }
      history.value.append((page.value, position.value))
      page.value = next
      hooks.scroller.scrollToStart()
    }
    let posts = PostLister(feed: feed, like: hooks.action { feed.toggleLike(of: $0) }, open: open)

    hooks.onScroll { position.setWithoutRendering($0.position(Int.self)) }
    ListBar(.top) {
      Row(wrap: .wrap) {
        if let last = history.value.last {
          PushButton("Back") {
            history.value.removeLast()
            page.value = last.page
            hooks.scroller.scrollToStart()
            hooks.scroller.restore(last.position)
          }
        }
        TextLabel(page.value.title).textRole(.title).bold()
      }.rowBackground(.card)
    }
    switch page.value {
    case .home: Home(posts: posts)
    case .thread(let id): PostThread(id: id, posts: posts).id(id)
    case .profile(let id):
      Profile(account: Account.all.first { $0.id == id } ?? Account.all[0], posts: posts).id(id)
    }
    if let notice = feed.notice {
      ListBar(.bottom) {
        Row {
          TextLabel(notice).foreground(.red).grow()
          PushButton("OK") { feed.notice = nil }
        }.rowBackground(.card)
      }
    }
  }
}

enum TimelinePage: Equatable {
  case home
  case thread(Int)
  case profile(Account.ID)

  var title: String {
    switch self {
    case .home: "Home"
    case .thread: "Thread"
    case .profile(let id): "@" + id
    }
  }
}

/// Makes the rows of posts, for any page.
@MainActor
struct PostLister {
  let feed: Feed
  let like: Action<Int>
  let open: Action<TimelinePage>

  func row(_ id: Int) -> PostRow { PostRow(post: feed.post(id), like: like, open: open) }

  func rows(_ ids: [Int]) -> some Component {
    LazyRows(ids, id: \.self) { id in
      row(id).onSelect { open(.thread(id)) }.accessibilityHint("Opens the thread")
    }
  }
}

private struct Home: Component {
  let posts: PostLister

  func render(_ hooks: Hooks) -> some Component {
    let feed = posts.feed
    hooks.onNearStart { await feed.loadNewer() }
    hooks.onNearEnd { await feed.loadOlder() }
    if feed.hasNewer { Spinner().accessibilityLabel("Loading newer posts") }
    ListSection("home") { posts.rows(feed.ids) }.separators()
    if feed.hasOlder { Spinner().accessibilityLabel("Loading older posts") }
  }
}

/// A post with its one reply. It stays at the top while the posts that it answers arrive above it.
private struct PostThread: Component {
  let id: Int
  let posts: PostLister

  func render(_ hooks: Hooks) -> some Component {
    let ancestors = hooks.state([Int]())
    hooks.task { ancestors.value = await posts.feed.ancestors(of: id) }
    ListSection("ancestors") { posts.rows(ancestors.value) }.separators()
    ListSection("thread") {
      posts.row(id).rowBackground(.accent.opacity(0.08)).scrollAnchor(true).id(id)
      posts.rows([id + 6])
    }
    .minHeight(.viewport(1))
  }
}

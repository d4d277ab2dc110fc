import Rowan

/// What links, traits, a row component and the accessibility modifiers add to the cost of a timeline.
@MainActor
enum PostBenchmark {
  private struct Post: Identifiable, Equatable {
    let id: Int
    let runs: [TextRun]
    let text: String

    init(id: Int, using random: inout RandomSource) {
      func words(_ random: inout RandomSource) -> String {
        (0..<Int.random(in: 2...15, using: &random)).map { _ in
          String(repeating: "a", count: .random(in: 1...9, using: &random)) + " "
        }
        .joined()
      }
      self.id = id
      runs = [
        TextRun(words(&random)), TextRun("@seeds", link: "seeds"), TextRun(" " + words(&random)),
        TextRun("@bees", link: "bees"),
      ]
      text = runs.map(\.text).joined()
    }
  }

  private struct PostRow: RowComponent, Equatable {
    let post: Post

    func render(_ hooks: Hooks) -> Row {
      let isLarge = hooks.traits.textScale > 1.5
      return Row {
        Picture(loading: "seeds", fallback: "@").width(.scaled(2)).accessibilityHidden()
        Stack {
          Stack(isLarge ? .vertical : .horizontal) {
            TextLabel("Seed Library").bold()
            TextLabel("2h")
          }
          TextLabel(post.runs).onLink { _ in }
        }.grow()
        Picture("heart", fallback: "♥").accessibilityLabel("Like").accessibilityValue("3 likes")
          .onTap {}
      }
      .accessibilityCombined()
    }
  }

  static func run() {
    printHeading("20,000 posts", short: "plain", long: "full")
    let figures = spreads { random in
      let posts = (0..<20_000).map { Post(id: $0, using: &random) }
      let plain = mounted(LazyRows(posts) { plainRow($0) })
      let full = mounted(
        LazyRows(posts) { PostRow(post: $0).onSelect {}.menuAction("Copy link") {} })
      return [plain, full].map { driver in
        milliseconds(steps: 100) { _ in driver.scroll(by: driver.viewport.height) }
      }
    }
    printRow("scroll by a screen", short: figures[0], long: figures[1])
  }

  /// The same texts in the same places, each as a plain label.
  private static func plainRow(_ post: Post) -> Row {
    Row {
      TextLabel("@").width(2)
      Stack {
        Stack(.horizontal) {
          TextLabel("Seed Library")
          TextLabel("2h")
        }
        TextLabel(post.text)
      }.grow()
      TextLabel("♥")
    }
  }
}

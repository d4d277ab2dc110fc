import Rowan

/// One post. Whoever lists it says what selecting it does.
struct PostRow: RowComponent, Equatable {
  let post: Post
  let like: Action<Int>
  let open: Action<TimelinePage>

  func render(_ hooks: Hooks) -> Row {
    let theme = hooks.theme
    let isLarge = hooks.isTextLarge
    return Row(alignment: .start) {
      // Large text needs the whole width.
      if !isLarge { AvatarPicture(account: post.author, theme: theme) }
      Stack {
        Stack(isLarge ? .vertical : .horizontal, alignment: isLarge ? .start : .baseline) {
          TextLabel(post.author.name).bold()
          TextLabel(post.time).textRole(.caption).foreground(.secondary)
        }
        TextLabel(post.runs).onLink { open(.profile($0)) }
        if let photo = post.photo {
          Picture(loading: photo, placeholder: "photo", fallback: "[photo]")
            .height(theme.size(cells: 1, points: 160)).cornerRadius(theme.cornerRadius)
            .accessibilityLabel("Photo of the garden")
        }
        likeButton(theme)
      }.grow()
    }
    .accessibilityCombined()
    .menuAction("Show \(post.author.name)", symbol: "person.circle") {
      open(.profile(post.author.id))
    }
  }

  private func likeButton(_ theme: Theme) -> some Element {
    Stack(.horizontal, alignment: .center) {
      Picture(post.isLiked ? "heart.fill" : "heart", fallback: post.isLiked ? "♥" : "♡")
      TextLabel("\(post.likeCount)").textRole(.subheadline)
    }
    .foreground(post.isLiked ? .red : .secondary).onTap { like(post.id) }
    .accessibilityLabel(post.isLiked ? "Unlike" : "Like")
    .accessibilityValue(post.likeCount == 1 ? "1 like" : "\(post.likeCount) likes")
    .width(min: theme.tapSize).height(min: theme.tapSize).aligned(.start)
  }
}

struct AvatarPicture: Element, Equatable {
  let account: Account
  let theme: Theme

  var body: some Element {
    Picture(loading: account.id, placeholder: "person.circle", fallback: "··")
      .width(.scaled(theme.size(cells: 2, points: 40))).height(
        .scaled(theme.size(cells: 1, points: 40))
      )
      .cornerRadius(200).accessibilityHidden()
  }
}

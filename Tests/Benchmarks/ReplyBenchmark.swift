import Rowan

/// The differ on models that are decoded afresh from each reply.
enum ReplyBenchmark {
  static func run() {
    printRow("\nDecoded posts", "median (ms)", "worst", "plain/Rowan")
    for count in [20, 200, 2_000, 20_000] {
      let old = Reply.first(count: count)
      for reply in Reply.allCases {
        report("\(count), \(reply)", count: count) { random in
          let new = reply.posts(count: count, using: &random)
          return ({ Changes(from: old, to: new).deleted.count }, { plainDiff(old, new) })
        }
      }
      report("\(count), refreshed, in sections of five", count: count) { random in
        let new = Reply.refreshed.posts(count: count, using: &random)
        let (oldTopics, newTopics) = (Topic.grouping(old), Topic.grouping(new))
        return (
          { Changeset(from: oldTopics, to: newTopics, rows: \.posts).rows.deleted.count },
          { plainDiff(old, new) }
        )
      }
    }
  }

  private static func report(
    _ name: String, count: Int, _ work: (inout RandomSource) -> (rowan: () -> Int, plain: () -> Int)
  ) {
    let figures = spreads { random in
      let (rowan, plain) = work(&random)
      let times = [rowan, plain].map { diff in
        milliseconds(steps: 20_000 / count) { _ in precondition(diff() >= 0) }
      }
      return [times[0], times[1] / times[0]]
    }
    printRow(name, figure(figures[0].median), figure(figures[0].worst), figure(figures[1].median))
  }

  /// The join, with a comparison of each post that is in both lists.
  private static func plainDiff(_ old: [Post], _ new: [Post]) -> Int {
    var positions = [String: Int](minimumCapacity: old.count)
    for index in old.indices { positions[old[index].id] = index }
    return new.count { post in positions[post.id].map { old[$0] == post } ?? false }
  }
}

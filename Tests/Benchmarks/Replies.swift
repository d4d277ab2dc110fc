import Foundation
import Rowan

/// A model as an app decodes it. No two share any memory.
struct Post: Identifiable, Equatable {
  let id: String
  let author: String
  let text: String
  let date: Date
  let likes: Int
  let tags: [String]

  init(_ number: Int, likes: Int = 0) {
    var random = RandomSource(seed: UInt64(truncatingIfNeeded: number))
    id = String(
      format: "%08x-8d4a-4c3b-9e6f-%012d", UInt32.random(in: 0 ... .max, using: &random), number)
    author = "somebody-number-\(number % 97)@example.org"
    text =
      "A line of about a hundred letters that somebody wrote to all of their friends, and it is number \(number)"
    date = Date(timeIntervalSince1970: Double(number))
    self.likes = likes
    tags = ["garden", "trees-\(number % 7)"]
  }
}

struct Topic: Identifiable, Equatable {
  let id: String
  let title: String
  var posts: [Post] = []

  /// Five posts to a topic, by their dates.
  static func grouping(_ posts: [Post]) -> [Topic] {
    var topics: [Topic] = []
    for post in posts {
      let id = "topic-of-the-year-\(Int(post.date.timeIntervalSince1970) / 5)"
      if topics.last?.id != id { topics.append(Topic(id: id, title: "The " + id)) }
      topics[topics.count - 1].posts.append(post)
    }
    return topics
  }
}

/// What the next reply from a server may be.
enum Reply: String, CaseIterable {
  case equal
  /// A tenth is new at the top, a tenth has gone, and a fifth is updated.
  case refreshed
  /// Each post moves up to eight places or so.
  case ranked
  /// A tenth is left.
  case filtered

  static func first(count: Int) -> [Post] { (count..<2 * count).map { Post($0) } }

  func posts(count: Int, using random: inout RandomSource) -> [Post] {
    let numbers = count..<2 * count
    return switch self {
    case .equal: Self.first(count: count)
    case .refreshed:
      numbers.map {
        Post($0 - count / 10, likes: Int.random(in: 0..<5, using: &random) == 0 ? 1 : 0)
      }
    case .ranked:
      numbers.map { (number: $0, rank: $0 + .random(in: 0..<17, using: &random)) }
        .sorted { $0.rank < $1.rank }.map { Post($0.number) }
    case .filtered: numbers.shuffled(using: &random).prefix(count / 10).sorted().map { Post($0) }
    }
  }
}

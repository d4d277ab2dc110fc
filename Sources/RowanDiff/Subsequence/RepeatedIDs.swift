/// The search for a longest common subsequence where ids repeat, in linear memory.
struct RepeatedIDs {
  struct Subsequence {
    var runs: [Run] = []
    var route: Matching.Route
  }

  /// The greatest product of two lengths that is always searched to the end.
  static let workLimit: Int64 = 1 << 36

  /// The lists without the ids that only one of them has.
  private let shared: IDCodes
  /// Where each element of `shared` was in the whole list.
  private let oldOffsets: [Int]
  private let newOffsets: [Int]
  /// How often the old list has each code.
  private let oldCounts: [Int32]

  init(_ codes: IDCodes) {
    var isInNew = [Bool](repeating: false, count: codes.bound)
    var counts = [Int32](repeating: 0, count: codes.bound)
    for code in codes.new where code != IDCodes.absent { isInNew[Int(code)] = true }
    for code in codes.old { counts[Int(code)] += 1 }
    oldCounts = counts
    oldOffsets = codes.old.indices.filter { isInNew[Int(codes.old[$0])] }
    newOffsets = codes.new.indices.filter { codes.new[$0] != IDCodes.absent }
    shared = IDCodes(
      old: oldOffsets.map { codes.old[$0] }, new: newOffsets.map { codes.new[$0] },
      bound: codes.bound)
  }

  func commonSubsequence(workLimit: Int64 = workLimit) -> Subsequence {
    let equalPairs = shared.new.reduce(0) { $0 + Int64(oldCounts[Int($1)]) }
    if equalPairs <= 4 * Int64(shared.old.count + shared.new.count) {
      return restoringOffsets(amongEqualPairs(), route: .fewRepeats)
    }
    var search = DivideAndConquer(shared, workLimit: workLimit)
    if let runs = search.commonSubsequence() { return restoringOffsets(runs, route: .manyRepeats) }
    let partners = shared.pairedInOrder()
    return restoringOffsets(increasingRuns(of: partners, newOffset: { $0 }), route: .pastWorkLimit)
  }

  /// Hunt and Szymanski (1977): list each new element's old places, last first, so that an
  /// increasing subsequence can use at most one of them.
  private func amongEqualPairs() -> [Run] {
    var last = [Int32](repeating: IDCodes.absent, count: shared.bound)
    var previous = shared.old
    for (offset, code) in shared.old.enumerated() {
      previous[offset] = last[Int(code)]
      last[Int(code)] = Int32(offset)
    }
    var places: [Int32] = []
    var owners: [Int32] = []
    for (offset, code) in shared.new.enumerated() {
      var place = last[Int(code)]
      while place != IDCodes.absent {
        places.append(place)
        owners.append(Int32(offset))
        place = previous[Int(place)]
      }
    }
    return increasingRuns(of: places) { Int(owners[$0]) }
  }

  private func increasingRuns(of places: [Int32], newOffset: (Int) -> Int) -> [Run] {
    longestIncreasingSubsequence(of: places).reduce(into: []) { runs, index in
      runs.extend(old: Int(places[Int(index)]), new: newOffset(Int(index)))
    }
  }

  private func restoringOffsets(_ runs: [Run], route: Matching.Route) -> Subsequence {
    var result = Subsequence(route: route)
    for run in runs {
      for step in 0..<run.count {
        result.runs.extend(old: oldOffsets[run.old + step], new: newOffsets[run.new + step])
      }
    }
    return result
  }
}

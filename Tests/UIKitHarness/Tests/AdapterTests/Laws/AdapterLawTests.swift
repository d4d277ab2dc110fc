#if os(Linux)
  import Foundation
  import ScreenLaws
  import Testing

  extension Adapters {
    /// The generated screens and their laws, through the adapters and the stand-in.
    ///
    /// `ADAPTER_SEEDS`, such as `100 300`, chooses other screens.
    @MainActor @Suite struct AdapterLawTests {
      nonisolated static var seeds: Range<Int> {
        let ends = ProcessInfo.processInfo.environment["ADAPTER_SEEDS"]?.split(separator: " ")
          .compactMap { Int($0) }
        return ends.map { $0[0]..<$0[1] } ?? 0..<6
      }

      func expectLaws(of trial: Trial, in host: @escaping HostMaker) async {
        guard let fault = await trial.run(in: host).fault else { return }
        let shrunk = await trial.shrunk { await $0.run(in: host).fault?.check == fault.check }
        Issue.record("\(await shrunk.run(in: host).fault ?? fault)\n\(shrunk.source)")
      }

      @Test(arguments: seeds) func theLawsHoldInACollectionView(seed: Int) async {
        await expectLaws(of: Trial(seed: seed, steps: 25)) { CollectionHost($0, measurer: $1) }
      }

      @Test func aRowLeavesATableThoughNoneComes() async {
        let screen = ScreenLaws.Screen([], [Block(.each, .stack, sections: 10, rows: 2)])
        let steps: [Step] = [.jump(toEnd: true), .scroll(by: -1), .rest, .jump(toEnd: true)]
        await expectLaws(of: Trial(screen, steps)) { root, _ in TableHost(root) }
      }

      @Test(arguments: seeds) func theLawsHoldInATable(seed: Int) async {
        await expectLaws(of: Trial(seed: seed, steps: 40).forTable) { root, _ in TableHost(root) }
      }
    }
  }
#endif

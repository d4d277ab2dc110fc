import ScreenLaws
import Testing

/// The stress run tries many more screens.
@MainActor @Suite struct LawTests {
  @Test(arguments: 0..<8) func theLawsHold(seed: Int) async {
    let trial = Trial(seed: seed, steps: 25)
    guard let fault = await trial.run().fault else { return }
    let shrunk = await trial.shrunk { await $0.run().fault?.check == fault.check }
    Issue.record("\(fault)\n\(shrunk.source)")
  }

  @Test func aClosureIsNotCalledForARowOfAnEarlierRender() async {
    let screen = Screen([], [Block(.indices, .stack, .flat, [.fields], sections: 10, rows: 3)])
    let steps: [Step] = [
      .edit(.delete(1, from: .shown(0))), .jump(toEnd: true), .rest, .edit(.search(multiplesOf: 2)),
      .edit(.move(.above(30), before: .shown(0))),
    ]
    #expect(await Trial(screen, steps).run().fault == nil)
  }

  @Test func rowsThatAnInsertPartsBeforeTheirPrefetchBeginsAllLoad() async {
    let screen = Screen([], [Block(.rowArray, .stack, .flat, [.prefetching], rows: 400)])
    let steps: [Step] = [
      .show(.row(200), at: .top, animated: false), .edit(.insert(1, before: .shown(2))),
    ]
    #expect(await Trial(screen, steps).run().fault == nil)
  }

  @Test func aScrollTurnsTheCarouselThatItsTargetHasComeInto() async {
    let screen = Screen([], [Block(.each, .stack, rows: 20)])
    let steps: [Step] = [
      .show(.row(11), at: .bottom, animated: true), .edit(.setLayout(.carousel, at: .row(0))),
    ]
    #expect(await Trial(screen, steps).run().fault == nil)
  }

  @Test func aCarouselSnapsToItsTargetThoughItsWidthsWereOutOfDate() async {
    let screen = Screen([], [Block(.array, .flow, sections: 40, rows: 3)])
    let steps: [Step] = [
      .show(.row(-1), at: .top, animated: false), .rest,
      .show(.row(0), at: .top, animated: false), .rest,
      .edit(.setLayout(.snappingCarousel, at: .row(0))), .rest,
      .show(.row(-1), at: .top, animated: false),
    ]
    #expect(await Trial(screen, steps).run().fault == nil)
  }

  @Test func aTrialShrinksToWhatItsFaultNeedsAndPrintsAsATest() async {
    let block = Block(.source, .grid, .inStack, [.index, .fields], sections: 12, rows: 9)
    let steps: [Step] = [.scroll(by: 3), .tap(.shown(1)), .rest, .edit(.reload), .frame]
    let trial = Trial(Screen([.topBar, .title], [block]), twin: .late, steps)
    let shrunk = await trial.shrunk { trial in
      [".title", ".fields", ".tap"].allSatisfy(trial.source.contains)
    }
    let expected = """
      @Test func theLawsHold() async {
        let screen = Screen([.title], [Block(.each, .stack, .flat, [.fields], sections: 1, rows: 1)])
        let steps: [Step] = [.tap(.shown(1))]
        #expect(await Trial(screen, steps).run().fault == nil)
      }
      """
    #expect(shrunk.source == expected)
  }
}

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

  @Test(arguments: [
    (
      Block(.each, .mosaic, rows: 150),
      [
        Step.show(.row(22), at: .center, animated: true), .rest,
        .edit(.move(.below(1), before: .above(5))),
      ]
    ),
    (
      Block(.each, .grid, .inMasonry, rows: 400),
      [
        .jump(toEnd: true), .edit(.addSection(rows: 19, before: .shown(0))), .frame,
        .edit(.search(multiplesOf: 7)),
      ]
    ),
    (
      Block(.each, .stack, .inCarousel, [.footer, .fixedHeight], sections: 3, rows: 20),
      [.showSection(.shown(0), at: .center, animated: true)]
    ),
    (
      Block(.each, .grid, .flat, [.pages], sections: 20, rows: 3),
      [
        .show(.row(-1), at: .top, animated: false), .edit(.move(.below(2), before: .row(222))),
        .edit(.move(.below(5), before: .above(5))),
      ]
    ),
    (
      Block(.each, .grid, sections: 12, rows: 9),
      [.jump(toEnd: true), .edit(.move(.shown(17), before: .shown(6)))]
    ),
  ])
  func itemsSideBySideStayInPlace(block: Block, steps: [Step]) async {
    #expect(await Trial(Screen([], [block]), steps).run().fault == nil)
  }

  @Test func aListSnapsToATargetThatHasComeIntoViewOnTheWay() async {
    let grid = Block(.each, .grid, .flat, [.fields, .sectionDrags], sections: 12, rows: 9)
    let screen = Screen([.snapping], [Block(.each, .stack, sections: 12, rows: 9), grid])
    let steps: [Step] = [
      .jump(toEnd: true), .edit(.moveSection(.above(1), before: .shown(15))),
      .show(.row(-1), at: .nearest, animated: true), .frame, .edit(.undo),
    ]
    #expect(await Trial(screen, steps).run().fault == nil)
  }

  @Test func aShortTileAboveTheScreenStaysThereWhenEarlierOnesGo() async {
    let blocks = [Block(.each, .masonry, rows: 400), Block(.outline, .justified, rows: 5)]
    let steps: [Step] = [
      .jump(toEnd: true), .edit(.fold(.below(30))), .edit(.toggle(.advert, at: .below(2))),
      .resize(width: 28, height: 8), .edit(.search(multiplesOf: 2)),
    ]
    #expect(await Trial(Screen([.overlay, .bottomAlignment], blocks), steps).run().fault == nil)
  }

  @Test func aSeamLeavesNoHoleWhenACardBeforeItIsResized() async {
    let cards = Block(.each, .justified, .inMasonry, [.sectionDrags], sections: 3, rows: 4)
    let steps: [Step] = [
      .resize(width: 52, height: 8), .edit(.deleteSection(.above(2))), .rest, .scroll(by: 24),
      .showSection(.shown(27), at: .nearest, animated: true), .frame,
      .edit(.insert(1, before: .row(-1))), .frame, .frame,
      .edit(.delete(20, from: .below(5))), .edit(.delete(1, from: .row(268))),
    ]
    #expect(await Trial(Screen([.bottomBar], [cards]), steps).run().fault == nil)
  }

  @Test func aTappedRowThatWasUnderAnOverlayAlreadyStays() async {
    let blocks = [
      Block(.each, .stack, rows: 1),
      Block(.each, .justified, .flat, [.stickyHeader, .index], sections: 2, rows: 9),
    ]
    let steps: [Step] = [.touchIndex(atY: 0), .tap(.shown(10)), .edit(.reply)]
    #expect(await Trial(Screen([.overlay, .pagingAtStart], blocks), steps).run().fault == nil)
  }

  @Test func rowsAppearThoughTheirSourceChangesAroundAJump() async {
    let screen = Screen(
      [.pagingAtStart], [Block(.source, .stack, .flat, [.index], sections: 2, rows: 20)])
    let steps: [Step] = [
      .jump(toEnd: true), .edit(.rewrite(.shown(25))), .touchIndex(atY: 6), .edit(.reply),
    ]
    #expect(await Trial(screen, steps).run().fault == nil)
  }

  @Test func aSeamLeavesNoHoleBelowATileThatShrinks() async {
    let steps: [Step] = [
      .edit(.move(.shown(4), before: .shown(27))), .edit(.setLayout(.masonry, at: .row(287))),
      .resize(width: 40, height: 3),
      .scroll(by: 12), .edit(.rewrite(.shown(0))), .edit(.search(multiplesOf: 2)),
      .edit(.rewrite(.below(5))),
    ]
    #expect(
      await Trial(Screen([.topBar], [Block(.each, .stack, .flat, [.footer], rows: 5)]), steps).run()
        .fault == nil)
  }

  @Test func aDraftFollowsItsRowIntoAnotherSource() async {
    let screen = Screen(
      [], [Block(.source, .stack, .flat, [.fields, .actions], sections: 6, rows: 9)])
    let steps: [Step] = [
      .show(.row(58), at: .nearest, animated: false), .type(.shown(24)),
      .edit(.move(.shown(0), before: .above(5))), .show(.shown(0), at: .top, animated: false),
    ]
    #expect(await Trial(screen, steps).run().fault == nil)
  }

  @Test func aRowUnderAStuckHeaderKeepsThePlace() async {
    let outline = Block(
      .outline, .grid, .flat, [.stickyHeader, .fixedHeight], sections: 3, rows: 9)
    let steps: [Step] = [.resize(width: 52, height: 3), .edit(.foldAll)]
    #expect(
      await Trial(Screen([.topBar, .bottomBar, .bottomAlignment], [outline]), steps).run().fault
        == nil)
  }

  @Test func snappingLeavesTheAnchorInView() async {
    let carousels = Block(.each, .carousel, .flat, [.fixedHeight], sections: 40, rows: 3)
    let steps: [Step] = [
      .jump(toEnd: true), .edit(.delete(1, from: .shown(0))), .rest, .edit(.togglePart(.bottomBar)),
      .edit(.delete(20, from: .shown(0))),
    ]
    #expect(await Trial(Screen([.topBar, .snapping], [carousels]), steps).run().fault == nil)
  }

  @Test func aBarThatGoesAsRowsComeMovesNothing() async {
    let steps: [Step] = [
      .jump(toEnd: true), .edit(.togglePart(.topBar)), .edit(.togglePart(.overlay)),
    ]
    #expect(
      await Trial(Screen([.topBar], [Block(.each, .stack, rows: 40)]), steps).run().fault == nil)
  }

  @Test func aFocusedFieldIsFollowedAcrossPagesThatWereEstimates() async {
    let pages = Block(.indices, .stack, .flat, [.pages, .fields], sections: 2, rows: 3)
    let steps: [Step] = [.focus(.shown(0)), .edit(.move(.shown(0), before: .row(0)))]
    #expect(await Trial(Screen([.followingEnd], [pages]), steps).run().fault == nil)
  }

  @Test func aCarouselGrowsForAColumnOfWhichOnePixelShows() async {
    let traits: [Block.Trait] = [.collapsingHeader, .footer, .index, .minHeight, .actions]
    let screen = Screen(
      [.followingEnd], [Block(.each, .tallCarousel, .inMasonry, traits, sections: 3, rows: 40)])
    let steps: [Step] = [
      .resize(width: 28, height: 16), .edit(.moveSection(.shown(9), before: .above(2))), .rest,
      .edit(.insert(150, before: .shown(0))),
    ]
    #expect(await Trial(screen, steps).run().fault == nil)
  }

  @Test func aSectionsSpareRoomStaysAsItsRowsScrollIntoView() async {
    let screen = Screen(
      [.followingEnd],
      [Block(.each, .stack, .inStack, [.minHeight, .sectionDrags], sections: 2, rows: 4)])
    #expect(await Trial(screen, [.scroll(by: -7), .scroll(by: -5)]).run().fault == nil)
  }

  @Test func theFocusedFieldStaysInViewAtAnotherTextSize() async {
    let screen = Screen([], [Block(.each, .stack, .flat, [.fields, .pictures], rows: 1)])
    let steps: [Step] = [
      .resize(width: 28, height: 3), .jump(toEnd: true), .type(.shown(0)),
      .edit(.togglePart(.largeText)),
    ]
    #expect(await Trial(screen, steps).run().fault == nil)
  }

  @Test func aRowThatGlidesFarFromTheScreenKeepsNoStaleCell() async {
    let screen = Screen([], [Block(.each, .stack, rows: 1), Block(.indices, .stack, rows: 30)])
    let steps: [Step] = [
      .edit(.deleteSection(.shown(0))), .frame, .jump(toEnd: true), .edit(.reload),
    ]
    #expect(await Trial(screen, twin: .late, steps).run().fault == nil)
  }

  @Test(arguments: [Edit.delete(60, from: .above(62)), .setLayout(.carousel, at: .row(0))])
  func aTallCardThatShrinksAboveTheReaderLeavesNoHole(edit: Edit) async {
    let screen = Screen([], [Block(.each, .stack, .inMasonry, sections: 2, rows: 1)])
    let steps: [Step] = [
      .edit(.insert(150, before: .row(0))), .rest, .scroll(by: 179), .edit(edit), .rest,
    ]
    let back = Array(repeating: [Step.scroll(by: -12), .rest], count: 5).joined()
    #expect(await Trial(screen, steps + back).run().fault == nil)
  }

  @Test func anAnimatedScrollEndsASeriesOfResizes() async {
    let steps: [Step] = [
      .resize(width: 40, height: 8), .jump(toEnd: true), .resize(width: 40, height: 16),
      .show(.row(1), at: .nearest, animated: true), .resize(width: 40, height: 3),
    ]
    #expect(await Trial(Screen([], [Block(.each, .stack, rows: 9)]), steps).run().fault == nil)
  }

  @Test func aTappedHeaderThatGivesWayToHistoryIsNotBroughtBack() async {
    let screen = Screen(
      [.bottomBar, .pagingAtStart], [Block(.each, .stack, .inCarousel, [.header], rows: 4)])
    #expect(await Trial(screen, [.tapHeader(.shown(0)), .edit(.reply)]).run().fault == nil)
  }

  @Test func aFooterThatIsMeasuredAgainLeavesNoGapInAMasonry() async {
    let screen = Screen(
      [],
      [
        Block(.each, .stack, rows: 5), Block(.each, .stack, sections: 12, rows: 9),
        Block(.lazySections, .stack, .inMasonry, [.stickyFooter], sections: 40, rows: 3),
      ])
    let steps: [Step] = [
      .show(.row(385), at: .bottom, animated: true), .rest, .edit(.foldAll), .scroll(by: 27),
    ]
    #expect(await Trial(screen, steps).run().fault == nil)
  }

  @Test func aRowThatGlidesToAFarPlaceKeepsNoStaleCell() async {
    let screen = Screen([], [Block(.source, .tallCarousel, .flat, [.pages], rows: 7)])
    let steps: [Step] = [.edit(.setLayout(.flow, at: .row(0))), .frame, .edit(.reload)]
    #expect(await Trial(screen, twin: .late, steps).run().fault == nil)
  }

  @Test(arguments: Block.Form.allCases, Block.Form.allCases)
  func twoPartsOfOneSizeJoinAlikeWhateverLayBetween(first: Block.Form, second: Block.Form) async {
    let screen = Screen(
      [.overlay, .title], [Block(first, .stack, rows: 1), Block(second, .stack, rows: 1)])
    #expect(await Trial(screen, twin: .eager, [.edit(.search(multiplesOf: 2))]).run().fault == nil)
  }

  @Test func aScreenReadersMoveEndsAlikeInABusyView() async {
    let traits: [Block.Trait] = [.stickyHeader, .advert, .fields, .pictures, .rowDrags]
    let block = Block(.outline, .stack, .flat, traits, sections: 5, rows: 3)
    let steps: [Step] = [.scroll(by: 27), .scroll(by: -6), .moveDown(.shown(2), isSection: false)]
    let screen = Screen([.bottomBar, .largeText], [block])
    #expect(await Trial(screen, twin: .late, steps).run().fault == nil)
  }

  @Test(arguments: [[], [Screen.Part.pagingAtEnd]])
  func aViewportThatShrinksPastItsOnlyRowStillShowsIt(parts: [Screen.Part]) async {
    let tall = Block(.each, .stack, .inGrid, [.minHeight], sections: 2, rows: 4)
    let screen = Screen(parts, [tall, Block(.each, .stack, rows: 5)])
    let steps: [Step] = [
      .edit(.search(multiplesOf: 7)), .scroll(by: 25), .resize(width: 28, height: 8),
    ]
    #expect(await Trial(screen, steps).run().fault == nil)
  }
}

import Rowan

struct BuggyStore: Component {
  let bug: PlantedBug?
  let prices: [String: Int] = ["Cherry": 42, "Hawthorn": 9, "Pear": 38, "Rowan": 34, "Yew": 28]

  func render(_ hooks: Hooks) -> some Component {
    let (basket, count) = (hooks.state([String: Int]()), hooks.state(0))
    let hasCoupon = hooks.state(false)
    let sum = basket.value.reduce(0) { $0 + prices[$1.key, default: 0] * $1.value }
    let isDiscounted = hasCoupon.value && (bug == .negativeTotal || sum >= 40)
    let total = sum - (isDiscounted ? 20 : 0)
    ListSection("plants", layout: .carousel(itemWidth: 24)) {
      Each(prices.keys.sorted(), id: \.self) { name in
        TextLabel(name).onSelect {
          if basket.value[name] == nil { (basket.value[name], count.value) = (1, count.value + 1) }
        }
      }
    }
    ListSection("basket", header: "\(count.value) plants") {
      Each(basket.value.sorted { $0.key < $1.key }, id: \.key) { name, quantity in
        Row {
          ValueStepper(value: Double(quantity), in: 1...9) {
            count.value += Int($0) - quantity
            basket.value[name] = Int($0)
          }
          PushButton("Remove") {
            basket.value[name] = nil
            count.value -= bug == .countIgnoresQuantity ? 1 : quantity
          }
        }
      }
      PushButton("Use coupon") { hasCoupon.value = true }.disabled(sum < 40)
      TextLabel("Total: \(total)")
      if total < 0 || count.value != basket.value.values.reduce(0, +) { TextLabel("FAULT") }
    }
  }
}

import Rowan

/// A form whose total stays in view, and whose Return key goes from each field to the next.
public struct Checkout: Component {
  /// Creates the form.
  public init() {}

  /// Renders the form.
  public func render(_ hooks: Hooks) -> some Component {
    let theme = hooks.theme
    let order = hooks.state(Order())
    let isPaid = hooks.state(false)
    let missing = order.value.missingFields
    let share = 1 - Double(missing.count) / Double(Order.Field.allCases.count)

    ListBar(.top) {
      Row(spacing: theme.gap) {
        TextLabel("Checkout").textRole(.title).bold()
        ProgressBar(value: share).accessibilityLabel("Address")
      }
    }
    FormGroup("Basket") {
      Each(order.value.items.indices, id: \.self) { index in
        let item = order.value.items[index]
        Row {
          TextLabel(item.id).grow()
          TextLabel(Order.price(item.pence)).foreground(.secondary)
          ValueStepper(value: Double(item.count), in: 0...9) {
            order.value.items[index].count = Int($0)
          }
          .accessibilityLabel(item.id)
        }
        .disabled(isPaid.value)
      }
    }
    FormGroup("Address") {
      Each(Order.Field.allCases, id: \.self) { field in
        TextInput(field.rawValue, text: order.value.address[field, default: ""]) {
          order.value.address[field] = $0
        }
        .textContent(field.content)
        .returnKey(field == .postcode ? .done : .next)
        .fieldID(field)
        .disabled(isPaid.value)
      }
    }
    FormGroup("Delivery") {
      Row {
        TextLabel("Day").grow()
        DayField(value: order.value.deliveryDay).onChange { order.value.deliveryDay = $0 }
      }
      .disabled(isPaid.value)
    }
    ListBar(.bottom) {
      Row {
        TextLabel("Total \(Order.price(order.value.total))").textRole(.headline).grow()
        if isPaid.value { TextLabel("Thank you. It is on its way.").foreground(.green) }
        PushButton("Pay") {
          if let field = missing.first { return hooks.focus.move(toField: field) }
          isPaid.value = true
        }
        .disabled(isPaid.value || order.value.total == 0)
      }
      .rowBackground(.card)
    }
  }
}

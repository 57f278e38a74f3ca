use super::about::About;
use super::inference::Inference;
use super::retreat::Retreat;
use super::value_order::ValueOrder;
use super::variable_order::Order;

/// The four choices that make a depth-first search one algorithm. The default is plain backtracking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Parts {
    /// What follows each assignment.
    pub inference: Inference,
    /// Which variable comes next.
    pub order: Order,
    /// Which of its values comes first.
    pub values: ValueOrder,
    /// How far it goes back from a dead end.
    pub retreat: Retreat,
}

impl Parts {
    /// Values as declared, and back one level at a time.
    pub fn new(inference: Inference, order: Order) -> Self {
        Self { inference, order, ..Self::default() }
    }

    /// Every combination, whether or not it makes sense.
    pub(super) fn combinations() -> impl Iterator<Item = Self> {
        itertools::iproduct!(Inference::ALL, Order::ALL, ValueOrder::ALL, Retreat::ALL)
            .map(|(&inference, &order, &values, &retreat)| Self { inference, order, values, retreat })
    }

    /// Why they do not go together, if they do not.
    pub fn objection(self) -> Option<&'static str> {
        self.retreat.objection(self.inference)
    }

    /// What each says of itself, in the order of an algorithm's name.
    #[doc(hidden)]
    pub fn abouts(self) -> [&'static About; 4] {
        [self.inference.about(), self.order.about(), self.values.about(), self.retreat.about()]
    }

    /// Such as `fc-mrv-lcv`.
    pub(super) fn name(self) -> String {
        let names = self.abouts().map(|about| about.name);
        names.into_iter().filter(|name| !name.is_empty()).collect::<Vec<_>>().join("-")
    }
}

//! The arithmetic behind a sum's verdicts.

use super::scope::Scope;
use crate::csp::{Domain, Removal, Value, Variable};
use crate::step::subject::Subject;
use crate::text::{counted, listed};

/// `6 + 0 + 3 = 9, not 13`.
pub(super) fn check(scope: &Scope, tried: (Variable, Value), total: u16, passed: bool) -> String {
    let mut column = scope.filled.clone();
    column.insert(column.partition_point(|&(cell, _)| cell < tried.0), tried);
    let terms: Vec<String> = column.iter().map(|(_, value)| value.to_string()).collect();
    let made = total_of(&column);
    let miss = match (passed, scope.open.len()) {
        (true, 1) if made == total => String::new(),
        (true, _) => format!(", which is not over {total}"),
        (false, 1) => format!(", not {total}"),
        (false, _) => format!(", which is over {total}"),
    };
    format!("{} = {made}{miss}", terms.join(" + "))
}

/// Forward checking of one variable, by a sum that does not wait for the others.
pub(super) fn early_revision(subject: &Subject, scope: &Scope, total: u16, removed: &[Removal]) -> String {
    let placed = total_of(&scope.filled);
    let outcome = if removed.is_empty() { "nothing goes".to_owned() } else { subject.losses(removed) };
    format!("its digits make {placed} of {total} so far, so {outcome}.")
}

/// `None` if the totals are too large for [`Totals`].
pub(super) fn revision(subject: &Subject, scope: &Scope, total: u16, removed: &[Removal]) -> Option<String> {
    let most: u32 = scope.domains.iter().filter_map(|&domain| domain.max()).map(u32::from).sum();
    (most < u128::BITS).then(|| arithmetic(subject, scope, total, removed))
}

fn arithmetic(subject: &Subject, scope: &Scope, total: u16, removed: &[Removal]) -> String {
    let placed = total_of(&scope.filled);
    let total_loss = subject.total_loss(removed);
    let Some(need) = total.checked_sub(placed) else {
        return format!("its digits make {placed} already, more than {total}, so {total_loss}.");
    };
    let arithmetic = if placed > 0 { format!("{total} − {placed} = {need}") } else { need.to_string() };
    let from = match scope.open.len() {
        ..=3 => subject.names(&scope.open),
        count => counted(count as u64, subject.noun()),
    };
    let needs = format!("it needs {arithmetic} from {from}");

    let all = Totals::of(&scope.domains, None);
    if removed.is_empty() {
        format!("{needs}. Every value has support, so nothing goes.")
    } else if let Some(obstacle) = all.obstacle(need) {
        let that = format!("that {}", subject.noun());
        let (who, verb) = if scope.open.len() == 1 { (&*that, "is") } else { ("they", "make") };
        format!("{needs}, but {who} {}, so {total_loss}.", obstacle.phrase(verb, &[need]))
    } else if scope.open.len() == 1 {
        format!("{needs}, so {}.", subject.losses(removed))
    } else {
        format!("{needs}. {}", reasons(subject, scope, need, removed).join(" "))
    }
}

/// One sentence for each way in which the other cells cannot make up the rest.
fn reasons(subject: &Subject, scope: &Scope, need: u16, removed: &[Removal]) -> Vec<String> {
    let mut groups: Vec<(String, Vec<Removal>)> = Vec::new();
    for removal in removed {
        let index = scope.open.partition_point(|&cell| cell < removal.variable);
        let others = Totals::of(&scope.domains, Some(index));
        let (who, verb) = if scope.open.len() == 2 { ("the other", "is") } else { ("the others", "make") };
        let obstacle_to = |value: Value| match need.checked_sub(value.into()) {
            Some(rest) => others.obstacle(rest),
            None => Some(Obstacle::AtLeast(others.least())),
        };
        for obstacle in [Obstacle::AtMost(others.most()), Obstacle::AtLeast(others.least()), Obstacle::Gap] {
            let values: Domain =
                removal.values.into_iter().filter(|&value| obstacle_to(value) == Some(obstacle)).collect();
            if values.is_empty() {
                continue;
            }
            let rests: Vec<u16> = values.into_iter().map(|value| need.saturating_sub(value.into())).collect();
            let reason = format!("{who} {}", obstacle.phrase(verb, &rests));
            let lost = Removal { variable: removal.variable, values };
            match groups.iter_mut().find(|(same, _)| *same == reason) {
                Some((_, alike)) => alike.push(lost),
                None => groups.push((reason, vec![lost])),
            }
        }
    }
    groups.iter().map(|(reason, lost)| format!("{}, as {reason}.", subject.losses(lost))).collect()
}

fn total_of(filled: &[(Variable, Value)]) -> u16 {
    filled.iter().map(|&(_, value)| u16::from(value)).sum()
}

/// Why some cells cannot make a total.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Obstacle {
    AtMost(u16),
    AtLeast(u16),
    /// It lies between totals that they can make.
    Gap,
}

impl Obstacle {
    fn phrase(self, verb: &str, totals: &[u16]) -> String {
        match self {
            Self::AtMost(most) => format!("{verb} at most {most}"),
            Self::AtLeast(least) => format!("{verb} at least {least}"),
            Self::Gap => {
                let totals: Vec<String> = totals.iter().map(u16::to_string).collect();
                format!("cannot {} {}", if verb == "is" { "be" } else { verb }, listed(totals, "or"))
            }
        }
    }
}

/// The totals that some cells can make, one bit each.
struct Totals(u128);

impl Totals {
    fn of(domains: &[Domain], except: Option<usize>) -> Self {
        let mut totals = 1;
        for (_, domain) in domains.iter().enumerate().filter(|&(index, _)| Some(index) != except) {
            totals = domain.into_iter().fold(0, |more, value| more | totals << value);
        }
        Self(totals)
    }

    fn least(&self) -> u16 {
        self.0.trailing_zeros() as u16
    }

    fn most(&self) -> u16 {
        self.0.ilog2() as u16
    }

    fn obstacle(&self, total: u16) -> Option<Obstacle> {
        if total > self.most() {
            Some(Obstacle::AtMost(self.most()))
        } else if total < self.least() {
            Some(Obstacle::AtLeast(self.least()))
        } else {
            (self.0 >> total & 1 == 0).then_some(Obstacle::Gap)
        }
    }
}

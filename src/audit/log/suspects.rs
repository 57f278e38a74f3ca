//! Why a solution was lost. Each usual bug would keep certain values from being tried, so the log speaks
//! for it where those are left out, and against it where they are used.

use super::Rules;
use super::board::{Action, Board, Step};
use super::outlook::{Outlook, Stale};
use crate::csp::{Domain, Value, Variable};

/// The start of the log that is weighed, in steps times variables.
const WORK: usize = 500_000;
/// With this many omissions and no exception, a suspect that any one line could clear is hardly chance.
const TELLING: i64 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Suspect {
    /// The loop over the values leaves this one out.
    Never(Value),
    /// The loop leaves out the last of the values that are left.
    StopsShort,
    /// The loop ends when its first value fails.
    TriesOne,
    /// A value may not repeat in a column, where the rules allow it.
    ColumnsDiffer,
    /// Removed values are not put back.
    NotRestored(Stale),
}

impl Suspect {
    /// The values of an unassigned variable that this bug would keep from being tried.
    fn hides(self, outlook: &Outlook<'_>, variable: Variable) -> Domain {
        let legal = outlook.legal(variable);
        match self {
            Self::NotRestored(stale) => outlook.stale(stale, variable),
            Self::ColumnsDiffer => outlook.column(variable),
            _ if outlook.rules.given(variable).is_some() => Domain::EMPTY,
            Self::Never(value) => Domain::single(value),
            Self::StopsShort => legal.max().into_iter().collect(),
            Self::TriesOne => match outlook.board.tried {
                Some(tried) if tried.variable == variable && !(tried.values & legal).is_empty() => {
                    Domain::ALL
                }
                _ => Domain::EMPTY,
            },
        }
    }

    /// The variables to which it leaves no value.
    fn starves<'a>(self, outlook: &'a Outlook<'_>) -> impl Iterator<Item = Variable> + 'a {
        outlook.open().filter(move |&open| (outlook.legal(open) - self.hides(outlook, open)).is_empty())
    }

    /// Whether it makes a dead end of this very board. A solver that looks ahead would have seen an older
    /// one sooner, and one that does not sees only the next variable.
    fn ends_here(self, outlook: &Outlook<'_>) -> bool {
        self.starves(outlook).any(|starved| {
            matches!(self, Self::NotRestored(_))
                || outlook.has_narrowed(starved)
                || outlook.open().next() == Some(starved)
        })
    }
}

#[derive(Clone, Copy)]
struct Case {
    suspect: Suspect,
    omissions: i64,
    exceptions: i64,
}

impl Case {
    /// How well the whole log speaks for it, unless the log clears it. The commoner bugs weigh more.
    fn weight(self, explains: bool) -> Option<i64> {
        let Self { suspect, omissions, exceptions } = self;
        match suspect {
            // Where a solver's pruning stops at a dead end is unknown, so a few exceptions are expected.
            Suspect::NotRestored(_) => {
                Some(2 * omissions - exceptions).filter(|&weight| weight >= i64::from(!explains))
            }
            _ if exceptions > 0 => None,
            Suspect::Never(_) if omissions < TELLING => Some(2 * omissions - 1),
            _ if !explains && !matches!(suspect, Suspect::Never(_)) => None,
            Suspect::ColumnsDiffer => Some(omissions - 1).filter(|&weight| weight >= 0),
            _ => Some(3 * omissions),
        }
    }
}

/// The likeliest reason why `steps[at]` loses the solution, if any of the usual ones fits.
pub(super) fn likeliest(rules: &Rules, steps: &[Step], at: usize, solution: &[Value]) -> Option<Suspect> {
    let window = WORK / (rules.statement.variables.len() + 20);
    let (board, start) = (Board::after(rules, &steps[..at]), Outlook::new(rules, steps));
    let mut outlook = start.clone();
    if at <= window {
        steps[..at].iter().for_each(|&step| outlook.take(step));
    } else {
        outlook.follow(&board);
    }
    let others = [Suspect::TriesOne, Suspect::StopsShort, Suspect::ColumnsDiffer];
    let suspects = unused_ends(rules, steps, &board, solution).into_iter().map(Suspect::Never);
    let suspects = Stale::ALL.map(Suspect::NotRestored).into_iter().chain(suspects).chain(others);
    let mut cases: Vec<Case> =
        suspects.map(|suspect| Case { suspect, omissions: 0, exceptions: 0 }).collect();
    let logs_rejections = weigh(start, &steps[..steps.len().min(window)], &mut cases);

    // The solver's own test may have rejected the last value, which the log shows all the same.
    let mut before = outlook.clone();
    let rejected = board.path.last().filter(|_| logs_rejections && board.tried.is_none()).map(|placed| {
        before.forget_last();
        placed.variable
    });
    let has_gone_back = board.path.iter().any(|placed| !placed.earlier.is_empty());
    let rank = |case: &Case| {
        let hides_solution =
            |outlook, variable| case.suspect.hides(outlook, variable).contains(solution[variable]);
        let explains = match board.tried {
            Some(tried) => hides_solution(&outlook, tried.variable),
            None => {
                case.suspect.starves(&outlook).next().is_some()
                    || rejected.is_some_and(|last| hides_solution(&before, last))
            }
        };
        // Stronger propagation can carry the lack of a value to any other variable.
        let may_explain = explains || outlook.open().any(|open| hides_solution(&outlook, open));
        let weighed = case.weight(explains).filter(|_| may_explain).map(|weight| (explains, weight));
        // It also removes more than is known here, so if nothing else fits, one that is never
        // contradicted will do.
        let is_last_resort =
            case.suspect == Suspect::NotRestored(Stale::Always) && case.exceptions == 0 && has_gone_back;
        weighed.or(is_last_resort.then_some((false, i64::MIN)))
    };
    let ranked = cases.iter().rev().filter_map(|case| Some((rank(case)?, case.suspect)));
    ranked.max_by_key(|&(rank, _)| rank).map(|(_, suspect)| suspect)
}

/// The first and last values of domains that the solution still needs, and the whole log never uses.
fn unused_ends(rules: &Rules, steps: &[Step], board: &Board<'_>, solution: &[Value]) -> Domain {
    let used = steps.iter().filter_map(|step| match step.action {
        Action::Assign(variable, value)
            if rules.given(variable).is_none() && rules.admits(variable, value) =>
        {
            Some(value)
        }
        _ => None,
    });
    let is_an_end = |&blank: &Variable| {
        let all = rules.csp.domains()[blank];
        [all.min(), all.max()].contains(&Some(solution[blank]))
    };
    board.blanks().filter(is_an_end).map(|blank| solution[blank]).collect::<Domain>() - used.collect()
}

/// Counts for and against each suspect, and returns whether the log has values that break a rule.
fn weigh(mut outlook: Outlook<'_>, steps: &[Step], cases: &mut [Case]) -> bool {
    let mut logs_rejections = false;
    for (index, &step) in steps.iter().enumerate() {
        match (step.action, outlook.board.tried) {
            _ if outlook.is_broken() => {}
            (Action::Assign(variable, _), _) if !outlook.is_open(variable) => {}
            (Action::Assign(variable, value), _) if outlook.legal(variable).contains(value) => {
                let is_rejected =
                    logs_rejections && steps.get(index + 1).is_none_or(|next| next.action == Action::Undo);
                for case in
                    cases.iter_mut().filter(|case| case.suspect.hides(&outlook, variable).contains(value))
                {
                    match case.suspect {
                        Suspect::NotRestored(_) | Suspect::ColumnsDiffer if is_rejected => {
                            case.omissions += 1
                        }
                        Suspect::NotRestored(Stale::Always | Stale::BetweenValues) => case.exceptions += 2,
                        _ => case.exceptions += 1,
                    }
                }
            }
            (Action::Assign(..), _) => logs_rejections = true,
            (Action::Undo | Action::NoSolution, Some(tried)) if outlook.is_open(tried.variable) => {
                let omitted = outlook.legal(tried.variable) - tried.values;
                for case in cases.iter_mut() {
                    case.omissions +=
                        i64::from(!(omitted & case.suspect.hides(&outlook, tried.variable)).is_empty());
                }
            }
            (Action::Undo, None) if !outlook.is_dead_end() => {
                cases
                    .iter_mut()
                    .for_each(|case| case.omissions += i64::from(case.suspect.ends_here(&outlook)));
            }
            _ => {}
        }
        outlook.take(step);
    }
    logs_rejections
}

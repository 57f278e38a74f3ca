//! Why a solution was lost. Each usual bug would keep certain values from being tried, so the log speaks
//! for it where those are left out, and against it where they are used.

use super::Rules;
use super::board::{Action, Board, Step};
use super::outlook::{Outlook, Stale};
use crate::csp::{Domain, Value, Variable};

/// The start of the log that is weighed, in steps times variables.
const WORK: usize = 1_000_000;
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
        let (legal, board) = (outlook.legal(variable), &outlook.board);
        match self {
            Self::Never(value) => Domain::single(value),
            Self::StopsShort => legal.max().into_iter().collect(),
            Self::TriesOne => {
                let has_tried = board
                    .tried
                    .is_some_and(|tried| tried.variable == variable && !(tried.values & legal).is_empty());
                if has_tried { Domain::ALL } else { Domain::EMPTY }
            }
            Self::ColumnsDiffer => outlook.column(variable),
            Self::NotRestored(stale) => outlook.stale(stale, variable),
        }
    }

    /// Whether it makes a dead end of a board that has none. A solver that looks ahead would have seen
    /// an older one sooner, and one that does not sees only the next variable.
    fn empties_a_domain(self, outlook: &Outlook<'_>) -> bool {
        outlook.board.blanks().enumerate().any(|(place, blank)| {
            let hidden = self.hides(outlook, blank);
            let may_be_new = matches!(self, Self::NotRestored(_) | Self::ColumnsDiffer);
            (outlook.legal(blank) - hidden).is_empty()
                && (place == 0 || may_be_new || !(outlook.legal_before(blank) - hidden).is_empty())
        })
    }
}

#[derive(Clone, Copy)]
struct Case {
    suspect: Suspect,
    omissions: i64,
    exceptions: i64,
}

/// The likeliest reason why `steps[at]` loses the solution, if any of the usual ones fits.
pub(super) fn likeliest(rules: &Rules, steps: &[Step], at: usize, solution: &[Value]) -> Option<Suspect> {
    let window = WORK / (rules.statement.variables.len() + 20);
    let board = Board::after(rules, &steps[..at]);
    let mut outlook = Outlook::new(rules);
    if at <= window {
        steps[..at].iter().for_each(|&step| outlook.take(step));
    } else {
        outlook.follow(&board);
    }

    let is_used = |value| {
        steps.iter().any(|step| matches!(step.action, Action::Assign(x, used) if used == value && rules.given(x).is_none()))
    };
    let ends = board.blanks().map(|blank| (solution[blank], rules.csp.domains()[blank]));
    let ends: Domain = ends
        .filter(|&(value, all)| [all.min(), all.max()].contains(&Some(value)))
        .map(|(value, _)| value)
        .collect();
    let unused = ends.into_iter().filter(|&value| !is_used(value)).map(Suspect::Never);
    let others = [Suspect::StopsShort, Suspect::TriesOne, Suspect::ColumnsDiffer];
    let suspects = unused.chain(others).chain(Stale::ALL.map(Suspect::NotRestored));
    let mut cases: Vec<Case> =
        suspects.map(|suspect| Case { suspect, omissions: 0, exceptions: 0 }).collect();
    let logs_rejections = weigh(rules, &steps[..steps.len().min(window)], &mut cases);

    // The solver's own test may have rejected the last value, which the log shows all the same.
    let mut before = outlook.clone();
    let rejected = board.path.last().filter(|_| logs_rejections && board.tried.is_none()).map(|placed| {
        before.forget_last();
        placed.variable
    });
    let rank = |case: &Case| {
        let suspect = case.suspect;
        let hides_solution =
            |outlook, variable: Variable| suspect.hides(outlook, variable).contains(solution[variable]);
        let explains = match board.tried {
            Some(tried) => hides_solution(&outlook, tried.variable),
            None => {
                suspect.empties_a_domain(&outlook)
                    || rejected.is_some_and(|last| hides_solution(&before, last))
            }
        };
        // Stronger propagation can carry the lack of a value to any other variable.
        let may_explain = explains || board.blanks().any(|blank| hides_solution(&outlook, blank));
        let weight = match suspect {
            Suspect::NotRestored(_) => {
                Some(2 * (case.omissions - case.exceptions)).filter(|&weight| weight >= 0)?
            }
            _ if case.exceptions > 0 || !explains && case.omissions < TELLING => return None,
            _ if case.omissions < TELLING => 2 * case.omissions - 1,
            _ => 3 * case.omissions,
        };
        may_explain.then_some((explains, weight))
    };
    cases
        .iter()
        .rev()
        .filter_map(|case| Some((rank(case)?, case.suspect)))
        .max_by_key(|&(rank, _)| rank)
        .map(|(_, suspect)| suspect)
}

/// Counts for and against each suspect, and returns whether the log has values that break a rule.
fn weigh(rules: &Rules, steps: &[Step], cases: &mut [Case]) -> bool {
    let mut outlook = Outlook::new(rules);
    let mut logs_rejections = false;
    for (index, &step) in steps.iter().enumerate() {
        match (step.action, outlook.board.tried) {
            _ if outlook.is_broken() => {}
            (Action::Assign(variable, _), _) if rules.given(variable).is_some() => {}
            (Action::Assign(variable, value), _) if outlook.legal(variable).contains(value) => {
                let is_undone = steps.get(index + 1).is_none_or(|next| next.action == Action::Undo);
                for case in
                    cases.iter_mut().filter(|case| case.suspect.hides(&outlook, variable).contains(value))
                {
                    match case.suspect {
                        Suspect::NotRestored(_) | Suspect::ColumnsDiffer if logs_rejections && is_undone => {
                            case.omissions += 1
                        }
                        _ => case.exceptions += 1,
                    }
                }
            }
            (Action::Assign(..), _) => logs_rejections = true,
            (Action::Undo | Action::NoSolution, Some(tried)) if rules.given(tried.variable).is_none() => {
                let omitted = outlook.legal(tried.variable) - tried.values;
                for case in cases.iter_mut() {
                    case.omissions +=
                        i64::from(!(omitted & case.suspect.hides(&outlook, tried.variable)).is_empty());
                }
            }
            (Action::Undo, None) if !outlook.is_dead_end() => {
                cases
                    .iter_mut()
                    .for_each(|case| case.omissions += i64::from(case.suspect.empties_a_domain(&outlook)));
            }
            _ => {}
        }
        outlook.take(step);
    }
    logs_rejections
}

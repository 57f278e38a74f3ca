//! What there is to say of a log that proves no fault.

use super::Rules;
use super::board::{Action, Board, Step};
use super::course::{Course, Doubt};
use super::diagnosis::{named, violations};
use super::proof::sound_depth;
use super::solutions::Solutions;
use crate::text::{counted, thousands};

/// The verdict's sentence. What the log leaves open goes into `notes`.
pub(super) fn sound(
    rules: &Rules,
    course: &Course,
    solutions: &Solutions,
    board: &Board<'_>,
    notes: &mut Vec<String>,
) -> String {
    let count =
        |wanted: fn(Action) -> bool| course.steps.iter().filter(|step| wanted(step.action)).count() as u64;
    let assignments = counted(count(|action| matches!(action, Action::Assign(..))), "assignment");
    let (solved, last) = (count(|action| action == Action::Solved), course.steps.last());
    let is_report = |pair: &&[Step]| pair[0].action != Action::Undo && pair[1].action == Action::Solved;
    let reported = course.steps.windows(2).filter(is_report).count() as u64;
    let is_solution = board.is_full() && sound_depth(rules, board, 0) == board.path.len();
    let blanks: Vec<_> = board.blanks().collect();
    let ending = match last.map(|step| step.action) {
        Some(Action::NoSolution) if solutions.are_all => "It is right that there is no solution.".to_owned(),
        Some(Action::NoSolution) => {
            "It says that there is no solution, which Gridlab could not settle in time.".to_owned()
        }
        _ if reported > 1 && solutions.are_all => {
            format!(
                "It reports {} that break no rule, and the problem has {}.",
                counted(reported, "solution"),
                thousands(solutions.known.len() as u64)
            )
        }
        _ if reported > 1 => format!("It reports {} that break no rule.", counted(reported, "solution")),
        Some(Action::Solved) if !blanks.is_empty() && (!board.path.is_empty() || course.steps.len() == 1) => {
            notes.push(format!(
                "The log says solved with no value for {}. That is right only if the solver fills in \
                 values without printing them.",
                named(rules, &blanks)
            ));
            "The values that it ends with break no rule.".to_owned()
        }
        _ if solved > 0 || is_solution => "It reaches a solution.".to_owned(),
        _ => "The log has no ending, so it is judged as far as it goes.".to_owned(),
    };
    if solved == 0
        && board.is_full()
        && let Some(violation) = violations(rules, &board.values()).first()
    {
        notes.push(format!(
            "The log ends on a full board that is no solution. {} If the solver returned this board it \
             misses that rule, which a last line “solved” would prove.",
            violation.message
        ));
    }
    let caveat = if solutions.ran_out {
        " The problem is too large to search every branch that the log leaves."
    } else {
        ""
    };
    format!("No fault shows in {assignments}. {ending}{caveat}")
}

/// What limits the audit of this log.
pub(super) fn limits(course: &Course, stranger: Option<&str>) -> impl Iterator<Item = String> {
    let doubt = match course.doubt {
        Some(Doubt::Revisits(line)) => Some(format!(
            "At line {} the solver tries a value again or turns to another variable, as when it scores \
             values by trial or restarts.",
            thousands(line.into())
        )),
        Some(Doubt::Strangers) => {
            stranger.map(|name| format!("The log assigns {name}, which is not in this problem."))
        }
        _ if course.starts_late => {
            Some("The log undoes what it never assigned, so its start seems to be missing.".to_owned())
        }
        _ => None,
    };
    let second = course.second_search.map(|line| {
        format!("Another search starts at line {}. Only the first is judged.", thousands(line.into()))
    });
    doubt.map(|doubt| doubt + " So only its ending is judged.").into_iter().chain(second)
}

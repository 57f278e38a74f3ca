//! Whether a last line without a line end may be only the start of a line.

use std::collections::HashSet;

use super::Move;
use super::line::words;
use super::vocabulary::Vocabulary;
use crate::audit::log::board::FOREIGN;
use crate::csp::Variable;

/// As `undo r1c1` is of `undo r1c10`. `rest` is what follows the verb.
pub(super) fn may_go_on(
    vocabulary: &Vocabulary<'_>,
    made: Option<Move>,
    rest: &str,
    earlier: &[(u32, Move)],
) -> bool {
    let rest = rest.trim_end();
    let (words, statement) = (words(rest), &vocabulary.rules.statement);
    let Some(last) = words.last().filter(|last| rest.ends_with(**last)) else {
        return !rest.ends_with([')', ']']);
    };
    let starts =
        |longer: &str| longer.len() > last.len() && longer.to_lowercase().starts_with(&last.to_lowercase());
    // A place in bare numbers may lack any number of digits.
    let has_whole_place = vocabulary.named(words[0]).is_some() || rest.contains([')', ']']);
    match made {
        _ if !has_whole_place => true,
        Some(Move::Assign(variable, value)) => {
            value == FOREIGN
                || statement.values(variable).constants().iter().any(|constant| starts(&constant.to_string()))
        }
        Some(Move::Undo(variable)) => {
            latest_in_force(earlier) != Some(variable) && vocabulary.names().any(starts)
        }
        _ => true,
    }
}

fn latest_in_force(moves: &[(u32, Move)]) -> Option<Variable> {
    let mut undone = HashSet::new();
    moves.iter().rev().find_map(|&(_, made)| match made {
        Move::Assign(variable, _) if !undone.contains(&variable) => Some(variable),
        Move::Undo(variable) => {
            undone.insert(variable);
            None
        }
        _ => None,
    })
}

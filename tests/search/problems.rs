//! Building CSPs and states, well and badly.

use gridlab::csp::Constraint::{AllDifferent, NotEqual, Sum};
use gridlab::csp::{AssignError, Csp, CspError, Domain, State};
use gridlab::puzzle::Model;
use gridlab::search::{Budget, Outcome, Search};

use crate::common::example;
use crate::random::strategies;

const DIGITS: Domain = Domain::range(0, 9);

#[test]
fn constraints_are_put_in_model_order() {
    let given = vec![
        Sum(vec![2, 0], 5),
        NotEqual([2, 1]),
        AllDifferent(vec![2, 1]),
        NotEqual([2, 0]),
        AllDifferent(vec![1, 0]),
        NotEqual([1, 2]),
    ];
    let csp = Csp::new(vec![DIGITS; 3], given).unwrap();
    let ordered = [
        NotEqual([0, 2]),
        NotEqual([1, 2]),
        AllDifferent(vec![1, 2]),
        AllDifferent(vec![0, 1]),
        Sum(vec![0, 2], 5),
    ];
    assert_eq!(csp.constraints(), ordered);
    assert_eq!(csp.constraints_on(0).collect::<Vec<_>>(), [0, 3, 4]);
}

#[test]
fn the_models_have_the_constraints_that_the_rules_call_for() {
    let sizes = |name| {
        [Model::Binary, Model::Alldiff].map(|model| model.state(&example(name)).csp().constraints().len())
    };
    assert_eq!(sizes("sudoku-1"), [810, 27]);
    // A row has 45 pairs, 9 of them side by side, and 28 pairs touch between two rows.
    assert_eq!(sizes("tenner-3-rows"), [3 * 45 + 2 * 28 + 10, 3 * 9 + 2 * 28 + 3 + 10]);
}

#[test]
fn a_malformed_csp_is_refused() {
    let error = |constraint| Csp::new(vec![DIGITS; 20], vec![NotEqual([0, 1]), constraint]).unwrap_err();
    assert_eq!(error(NotEqual([3, 3])), CspError::RepeatedVariable { constraint: 1, variable: 3 });
    assert_eq!(error(Sum(vec![4, 1, 4], 9)), CspError::RepeatedVariable { constraint: 1, variable: 4 });
    assert_eq!(error(NotEqual([20, 0])), CspError::UnknownVariable { constraint: 1, variable: 20 });
    assert_eq!(error(Sum(vec![], 0)), CspError::ScopeSize { constraint: 1, size: 0 });
    assert_eq!(error(AllDifferent((0..17).collect())), CspError::ScopeSize { constraint: 1, size: 17 });
    assert_eq!(Csp::new(vec![DIGITS, Domain::EMPTY], vec![]).unwrap_err(), CspError::EmptyDomain(1));
    assert_eq!(Csp::new(vec![DIGITS; Csp::MAX_SIZE + 1], vec![]).unwrap_err(), CspError::TooLarge);
}

#[test]
fn an_impossible_assignment_is_refused_and_changes_nothing() {
    let mut state = State::new(&Csp::new(vec![DIGITS; 2], vec![]).unwrap());
    assert_eq!(state.undo(), None);
    state.assign(0, 4).unwrap();
    assert_eq!(state.assign(0, 5), Err(AssignError::Assigned(0)));
    assert_eq!(state.assign(2, 5), Err(AssignError::UnknownVariable(2)));
    assert_eq!(state.assign(1, 200), Err(AssignError::NotInDomain { variable: 1, value: 200 }));
    assert_eq!((state.undo(), state.undo()), (Some((0, 4)), None));
    assert_eq!((state.domain(0), state.domain(1)), (DIGITS, DIGITS));
}

#[test]
fn the_givens_of_a_search_cannot_be_undone() {
    let search = Search::new(Model::Binary.state(&example("sudoku-1")), strategies().next().unwrap());
    let mut state = search.moment().state().clone();
    assert_eq!((state.undo(), state.value(0)), (None, Some(7)));
}

#[test]
fn every_algorithm_solves_the_smallest_csp_and_a_long_chain() {
    for (strategy, length) in strategies().flat_map(|strategy| [(strategy, 0), (strategy, 701)]) {
        let chain = (1..length).map(|variable| NotEqual([variable - 1, variable])).collect();
        let csp = Csp::new(vec![Domain::range(14, 15); length], chain).unwrap();
        let mut search = Search::new(State::new(&csp), strategy);
        assert_eq!(search.run(Budget::UNLIMITED, &mut ()), Some(Outcome::Solved));
        let alternating = (0..length).map(|variable| 14 + (variable % 2) as u8).collect();
        assert_eq!(search.moment().state().values(), Some(alternating));
    }
}

//! Step numbers are in people's links, so they must never change.

use gridlab::search::Algorithm;
use gridlab::step::{StepMove, Stepper};

use crate::common::example;
use crate::searches::{arrive, make, session, state};

#[test]
fn links_of_version_1_open_at_the_same_steps() {
    for line in include_str!("../fixtures/steps-v1.tsv").lines().skip(1) {
        let (link, expected) = line.split_once('\t').unwrap();
        let mut session = session(link);
        let (here, last) = (arrive(&mut session), make(&mut session, StepMove::End));
        let (lane, here) = (here.lanes.len() - 1, state(&here, here.lanes.len() - 1));
        let kind = serde_json::to_value(here.kind).unwrap();
        let constraint = here.constraint.as_ref().map_or("-", |constraint| &constraint.name);
        let (assignments, checks, last) = (here.assignments, here.checks, state(&last, lane).step);
        assert_eq!(
            format!("{}\t{constraint}\t{assignments}\t{checks}\t{last}", kind.as_str().unwrap()),
            expected,
            "{link}"
        );
    }
}

#[test]
fn a_step_past_the_end_opens_at_the_end_and_says_so() {
    let frame = arrive(&mut session(&format!("p={}&algorithm=fc&step=1000000", example("tenner-3-rows"))));
    assert!(state(&frame, 0).ended);
    assert_eq!(
        frame.remark,
        format!("Step 1,000,000 is past the end: the search ends at step {}.", frame.extent)
    );
}

#[test]
fn the_fast_solver_gives_way_to_a_textbook_one() {
    let puzzle = example("tenner-3-rows");
    assert!(Stepper::new(&puzzle, Algorithm::Fast, Default::default()).is_err());
    let frame = arrive(&mut session(&format!("p={puzzle}&algorithm=fast&step=3")));
    assert_eq!((state(&frame, 0).algorithm, frame.position), (Algorithm::FcMrv, 3));
    assert!(frame.remark.ends_with("has no steps to show. Here is FC+MRV instead."));
}

#[test]
fn a_damaged_parameter_is_named_and_left_out() {
    let frame = arrive(&mut session(&format!("p={}&algorithm2=dfs&step=3", example("tenner-3-rows"))));
    assert_eq!((frame.lanes.len(), frame.position), (1, 3));
    assert!(frame.remark.contains("algorithm2, “dfs”"));
}

#[test]
fn a_second_step_that_does_not_fit_the_first_gives_way() {
    let link = format!("p={}&algorithm=fc&model=alldiff&algorithm2=bt&step=300", example("tenner-5-rows-a"));
    let expected = arrive(&mut session(&link)).lanes;
    for step2 in [0_u64, 50_000, 9_007_199_254_740_991] {
        assert_eq!(arrive(&mut session(&format!("{link}&step2={step2}"))).lanes, expected);
    }
}

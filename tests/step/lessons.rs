//! Each lesson's link shows what its line says.

use gridlab::step::{LESSONS, Session, StepFrame, StepKind, StepMove, Stride};

use crate::searches::{arrive, make, session, state};

fn open(name: &str) -> (Session, StepFrame, &'static str) {
    let lesson = LESSONS.iter().find(|lesson| lesson.name == name).unwrap();
    assert!(lesson.link.contains(&format!("&lesson={name}&")));
    let mut session = session(lesson.link);
    let frame = arrive(&mut session);
    (session, frame, lesson.notice)
}

#[test]
fn backtracking_thrashes() {
    let (r2c4, r3c4) = (13, 23);
    let (mut session, frame, notice) = open("thrashing");
    let here = state(&frame, 0);
    assert_eq!((here.kind, here.cell, here.values[r2c4]), (StepKind::DeadEnd, Some(r3c4), Some(0)));
    assert_eq!(21 - (3..50).step_by(10).filter_map(|cell| here.values[cell]).sum::<u8>(), 11);

    let undone = make(&mut session, StepMove::Change(0, r2c4));
    let level = undone.lanes[0].picture.tree.last().unwrap();
    let below = level.branches[0].failed.as_ref().unwrap().size - 1;
    assert!(notice.contains(&format!("makes {} assignments", gridlab::text::thousands(below))), "{below}");

    make(&mut session, StepMove::Step(0, 0));
    let dead_ends = std::iter::repeat_with(|| make(&mut session, StepMove::Forward(Stride::DeadEnd, 1)));
    let so_far = dead_ends.take_while(|other| other.position <= frame.position);
    assert_eq!(so_far.filter(|other| state(other, 0).cell == Some(r3c4)).count(), 9);
}

#[test]
fn mrv_takes_the_cell_with_one_value() {
    let (mut session, frame, notice) = open("mrv");
    assert_eq!(state(&frame, 0).sentence, "Choose r1c2: it is the first empty cell. To try: 2, 5 and 9.");
    assert_eq!(state(&frame, 1).sentence, "Choose r3c9: it has the fewest values, 1. To try: 5.");
    let end = make(&mut session, StepMove::End);
    assert_eq!([0, 1].map(|lane| state(&end, lane).assignments), [5368, 55]);
    assert!(notice.contains("5,368 assignments against 55"));
}

#[test]
fn gac_prunes_through_a_sum_that_forward_checking_leaves_alone() {
    let (mut session, frame, _) = open("gac");
    let (fc, gac) = (state(&frame, 0), state(&frame, 1));
    assert_eq!(gac.constraint.as_ref().unwrap().name, "the sum of column 7");
    assert_eq!(gac.removed.iter().map(|lost| lost.values.len()).sum::<usize>(), 4);
    assert_eq!(fc.kind, StepKind::Choice);
    assert!(
        gac.removed.iter().all(|lost| lost.values.iter().all(|value| fc.domains[lost.cell].contains(value)))
    );
    let next = make(&mut session, StepMove::Forward(Stride::Assignment, 1));
    assert_eq!([0, 1].map(|lane| state(&next, lane).values[0]), [Some(1), Some(4)]);
}

#[test]
fn all_different_finds_a_hall_set_that_pairs_miss() {
    let (r2c5, r3c4) = (14, 23);
    let (mut session, frame, _) = open("alldiff");
    assert!(state(&frame, 1).sentence.contains("r3c1 and r3c2 use up 3 and 4"));
    assert_eq!([0, 1].map(|lane| state(&frame, lane).domains[r3c4].contains(&3)), [true, false]);
    assert_eq!([0, 1].map(|lane| state(&frame, lane).values[r2c5]), [Some(6); 2]);
    // The pairs still allow it when they have finished.
    let next = make(&mut session, StepMove::Forward(Stride::Assignment, 1));
    assert!(state(&next, 0).domains[r3c4].contains(&3));
    for (lane, more) in [(0, 7), (1, 0)] {
        let (mut session, ..) = open("alldiff");
        let undone = make(&mut session, StepMove::Change(lane, r2c5));
        assert_eq!(state(&undone, lane).assignments - frame.position, more);
    }
}

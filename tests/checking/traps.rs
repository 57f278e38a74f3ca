//! Each trap catches a little solver with its bug, and passes the same solver without it.

use std::collections::VecDeque;

use gridlab::audit::traps::traps;
use itertools::Itertools;

use crate::student::Student;

fn queens(side: i32, rows: &mut Vec<i32>, bug: &str) -> usize {
    let column = rows.len() as i32;
    if column == side {
        return 1;
    }
    let mut count = 0;
    for row in 0..side {
        let apart = |other: i32| if bug == "one-diagonal" { row - other } else { (row - other).abs() };
        if (0..).zip(&*rows).all(|(left, &other)| other != row && apart(other) != column - left) {
            rows.push(row);
            count += queens(side, rows, bug);
            rows.pop();
        }
    }
    count
}

/// AC-3 on variables named A, B, …, with constraints such as `A < B`; and then a search, if there is `!=`.
fn arcs(text: &str, bug: &str) -> String {
    let (names, values) = text.lines().next().unwrap().split_once(" in ").unwrap();
    let size = values.split_once("..").map_or(values.split(',').count(), |(_, last)| last.parse().unwrap());
    let mut domains = vec![(1..=size).collect_vec(); names.split(',').count()];
    let number = |name: &str| usize::from(name.as_bytes()[0] - b'A');
    let mut arcs = Vec::new();
    for (a, sign, b) in text.lines().skip(1).filter_map(|line| line.split(' ').collect_tuple()) {
        arcs.push((number(a), sign, number(b)));
        arcs.extend(
            (bug != "one-way-arcs").then(|| (number(b), if sign == "<" { ">" } else { sign }, number(a))),
        );
    }
    let holds = |v: usize, sign: &str, w: usize| v != w && (sign == "!=" || (sign == "<") == (v < w));
    let mut queue = VecDeque::from(arcs.clone());
    while let Some((x, sign, y)) = queue.pop_front() {
        let (before, others) = (domains[x].len(), domains[y].clone());
        domains[x].retain(|&v| others.iter().any(|&w| holds(v, sign, w)));
        if domains[x].len() < before && bug != "no-requeue" {
            queue.extend(arcs.iter().filter(|&&(_, _, to)| to == x));
        }
    }
    if !text.contains("!=") {
        return names
            .split(", ")
            .zip(domains)
            .map(|(name, left)| format!("{name} in {{{}}}", left.iter().join(", ")))
            .join(", ");
    }
    let is_solution = |values: Vec<usize>| {
        bug == "consistent-is-solved" || arcs.iter().all(|&(x, sign, y)| holds(values[x], sign, values[y]))
    };
    if domains.into_iter().multi_cartesian_product().any(is_solution) { "solved" } else { "no solution" }
        .into()
}

/// What each variant of the little solver that could have the bug prints.
fn results(text: &str, trap: &str, bug: &'static str) -> Vec<String> {
    if let Some(side) = text.strip_prefix("queens:") {
        return vec![format!("{} solutions", queens(side.parse().unwrap(), &mut Vec::new(), bug))];
    } else if text.contains(" in ") {
        return vec![arcs(text, bug)];
    }
    let variants =
        if trap == "not-restored" { &[(true, false), (true, true)][..] } else { &[(false, false)] };
    let result = |&(forward_checks, mrv)| {
        let mut student = Student::new(text);
        (student.bug, student.forward_checks, student.mrv) = (bug, forward_checks, mrv);
        student.solve()
    };
    variants.iter().map(result).collect()
}

#[test]
fn a_right_solver_gives_each_answer_and_one_with_the_bug_does_not() {
    assert!(traps().len() >= 10);
    for trap in traps() {
        let text = trap.problem.to_string();
        for right in results(&text, trap.name, "") {
            assert_eq!(right, trap.answer, "{}", trap.name);
        }
        for wrong in results(&text, trap.name, trap.name) {
            assert_ne!(wrong, trap.answer, "{}", trap.name);
            assert_eq!(wrong == "no solution", trap.symptom.contains("finds no solution"), "{}", trap.name);
        }
    }
}

#[test]
fn no_trap_that_asks_for_a_solution_has_two() {
    for trap in traps().iter().filter(|trap| trap.question == "Solve it.") {
        let ran = crate::common::gridlab("check - --json", &trap.problem.to_string());
        assert_ne!(crate::common::objects(&ran)[0]["solutions"], "multiple", "{}", trap.name);
    }
}

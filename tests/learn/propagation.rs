use gridlab::solve::Status;
use gridlab::step::StepKind::{Assignment, Choice, DeadEnd, Revision};
use itertools::Itertools;

use crate::proof::Proof;
use crate::search::{Search, and, search};

/// The values of `other` that go with this one.
fn supports(search: &Search, (name, value): (&str, &str), other: &str) -> Vec<String> {
    let fits = |support: &String| search.allows(&[(name, value), (other, support)]);
    search.domain(other).into_iter().filter(fits).collect()
}

fn numbers(search: &Search, name: &str) -> Vec<i64> {
    search.domain(name).iter().map(|value| value.parse().unwrap()).collect()
}

pub(crate) fn ac3(lesson: &mut Proof) {
    let start = lesson.stepper();
    let revised = start.next(Revision);
    lesson.holds("The arc X→Y is consistent if each value of X has a support: a value left to Y", {
        revised.domain("X").iter().all(|value| !supports(&revised, ("X", value), "Y").is_empty())
    });
    lesson.holds("remove the values of X that have none", revised.subject() == "X");
    says!(lesson, "The first arc is {}", start.picture().queue[0]);
    let lost = and(start.lost("X", &revised));
    lesson.answer(format!("{lost} from X"));
    lesson.holds(
        &format!("No value of Y is greater than {lost}"),
        supports(&start, ("X", &lost), "Y").is_empty(),
    );
    says!(lesson, "{} from Y: That value", and(revised.lost("Y", &revised.next(Revision))));
    says!(lesson, "left to {}", revised.picture().queue[0]);
    let ahead = start.with("algorithm=fc").next(Choice);
    lesson.holds("That holds for forward checking", ahead.state().pruned == 0);

    let before = lesson.stepper();
    let after = before.next(Revision);
    let lost = and(before.lost("Y", &after));
    says!(lesson, "Next, the arc {} removes {lost} from Y", before.picture().queue[0]);
    let joined = and(after.picture().queue.iter().filter(|arc| !before.picture().queue.contains(arc)));
    lesson.answer(&joined);
    let settled = after.next(Choice);
    let doomed = and(after.lost("X", &settled));
    says!(lesson, "X = {doomed} had its only support in Y = {}", and(supports(&before, ("X", &doomed), "Y")));
    lesson.holds(
        "Y→X: The values that Y still has keep their supports in X",
        after.lost("Y", &settled).is_empty(),
    );
    lesson.holds("the arcs that point at Y", joined.ends_with("→Y"));
    says!(lesson, "{} has been revised already, but against a domain of Y", start.picture().queue[0]);

    let triangle = lesson.stepper();
    lesson.holds("AC-3 has just finished", triangle.picture().queue.is_empty());
    lesson.holds("Every value has support in every arc", triangle.state().pruned == 0);
    lesson.answer_if("None", triangle.run().status == Status::Unsolvable);
    says!(lesson, "{}: That counts all combinations", triangle.combinations());
    let variables = triangle.variables().len();
    says!(lesson, "It takes {variables} colours for {variables} variables");
    let [arcs, ahead] = ["algorithm=ac3", "algorithm=fc"].map(|it| search("queens:8", it).assignments());
    says!(lesson, "On 8 queens that needs {arcs} assignments, where forward checking needs {ahead}");
}

pub(crate) fn gac(lesson: &mut Proof) {
    let sum = lesson.stepper();
    lesson.holds("leave to Z?", sum.next(Revision).state().removed.len() == 1);
    lesson.answer(and(sum.next(Revision).domain("Z")));
    says!(
        lesson,
        "{}: That is what forward checking leaves",
        and(sum.with("algorithm=fc").next(Choice).domain("Z"))
    );
    let pairs = numbers(&sum, "X").into_iter().cartesian_product(numbers(&sum, "Y"));
    let totals: Vec<i64> = pairs.map(|(x, y)| x + y).sorted().dedup().collect();
    let solution = &sum.solutions()[0];
    let total: i64 = ["X", "Y", "Z"].iter().map(|name| numbers(solution, name)[0]).sum();
    let &[least, middle, most] = &totals[..] else { panic!() };
    let bounded = numbers(&sum, "Z").into_iter().filter(|z| (least..=most).contains(&(total - z)));
    says!(lesson, "{}: That uses only the bounds: X + Y lies between {least} and {most}", and(bounded));
    lesson.holds("it cannot be odd", totals.iter().all(|total| total % 2 == 0));
    let [high, medium, low] = [least, middle, most].map(|rest| total - rest);
    says!(lesson, "X + Y can be {least}, {middle} or {most}. So Z must be {high}, {medium} or {low}");
    lesson.holds(&format!("{high} is not in its domain"), !numbers(&sum, "Z").contains(&high));

    let grid = lesson.stepper();
    let revised = grid.next(Revision);
    let constraint = revised.state().constraint.clone().unwrap();
    says!(lesson, "each row holds 0 to {}", grid.statement.values(0).constants().last().unwrap());
    lesson.holds("has not yet made an assignment", grid.state().assignments == 0);
    says!(lesson, "about to revise {}", constraint.name);
    let needed = i64::from(constraint.sum.unwrap()) - numbers(&grid, "r3c7")[0];
    says!(lesson, "The cells r1c7 and r2c7 must add up to {needed}");
    says!(
        lesson,
        "The upper has {} left, and the lower {}",
        and(grid.domain("r1c7")),
        and(grid.domain("r2c7"))
    );
    let kept = numbers(&revised, "r1c7");
    lesson.answer(and(&kept));
    says!(lesson, "the supports {}", and(kept.iter().map(|upper| format!("{upper} + {}", needed - upper))));
    let half = (needed / 2).to_string();
    let clash = !grid.allows(&[("r1c7", &half), ("r2c7", &half)]);
    lesson.holds(
        &format!("Only {}: You have seen that {half} + {half} would put equal digits", kept[0]),
        clash,
    );
    let lost = numbers(&grid, "r1c7")[0];
    let phrase = format!("{lost}, {}: The value {lost} would need a {} below it", and(&kept), needed - lost);
    lesson.holds(&phrase, !numbers(&grid, "r2c7").contains(&(needed - lost)));

    let empty = grid.variables().len() - grid.assigned().len();
    lesson.holds(&format!("fills the {empty} empty cells without a backtrack"), grid.run().backtracks == 0);
    says!(lesson, "backtracks {} times", grid.with("algorithm=fc").run().backtracks);
}

pub(crate) fn models(lesson: &mut Proof) {
    let pairs = lesson.stepper();
    let whole = pairs.second();
    let [several, single] = [&pairs, &whole].map(|search| search.statement.clauses.len());
    says!(lesson, "The first has {several} not-equal constraints, and the second has {single} all-different");
    let count = |model: &str| pairs.with(&format!("algorithm=gac&all=1&model={model}")).run().count;
    lesson.holds("The solutions are the same", count("binary") == count("alldiff"));
    let lost = |search: &Search| search.lost("W", &search.next(Choice));
    says!(lesson, "Y and Z will use up {}. Under which model does W lose", and(pairs.domain("Y")));
    lesson.answer_if("Only under alldiff", lost(&pairs).is_empty() && lost(&whole) == pairs.domain("Z"));
    let [y, z] = ["Y", "Z"].map(|other| and(supports(&pairs, ("W", "1"), other)));
    says!(lesson, "W = 1 has support in Y = {y}, and support in Z = {z}");
    lesson.holds("Y and Z cannot both have it", !pairs.allows(&[("Y", &y), ("Z", &z)]));
    says!(lesson, "W = {} has none", lost(&whole)[0]);

    let grid = lesson.stepper();
    let cell = grid.subject();
    says!(lesson, "It is the turn of {cell}, and r1c1, in the same column, holds {}", grid.value("r1c1"));
    let repeated = grid.next(Assignment);
    lesson.answer(format!("It assigns {}", repeated.assignment()));
    let empty = grid.variables().into_iter().filter(|it| it.ends_with("c1") && !grid.assigned().contains(it));
    says!(lesson, "still has {} empty cells", empty.count());
    lesson.holds(
        "noticed only afterwards",
        grid.next(DeadEnd).state().assignments == repeated.state().assignments,
    );
    let binary = grid.with("algorithm=fc");
    let fitting = and(grid.domain(&cell).iter().filter(|digit| grid.objectors(&cell, digit).is_empty()));
    let turn = binary.later().find(|step| step.state().kind == Choice && step.subject() == cell).unwrap();
    says!(lesson, "It assigns {cell} = {fitting}: That is the only digit that fits");
    lesson.holds("the binary model would have left no other", and(turn.domain(&cell)) == fitting);
    lesson.holds("has pruned none of them", grid.domain(&cell).len() == grid.problem.size());

    says!(lesson, "this Sudoku | {} | {}", binary.assignments(), grid.assignments());
    let [weak, strong] = ["algorithm=gac", "algorithm=gac&model=alldiff"].map(|it| search("sudoku-2", it));
    let (side, empty) = (weak.problem.size(), weak.variables().len() - weak.assigned().len());
    says!(
        lesson,
        "of {side} by {side} with {empty} empty cells | {} | {}",
        weak.assignments(),
        strong.assignments()
    );
}

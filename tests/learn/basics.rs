use gridlab::solve::Status;
use gridlab::step::StepKind::{Assignment, Backtrack, Choice, DeadEnd};
use itertools::Itertools;

use crate::proof::Proof;
use crate::search::{and, search};

pub(crate) fn csp(lesson: &mut Proof) {
    let map = lesson.stepper();
    let (regions, colours) = (map.variables().len(), map.domain("T"));
    says!(lesson, "the {regions} regions of Australia");
    says!(lesson, "may take: {}. Each of the {} borders", and(&colours), map.statement.clauses.len());
    says!(lesson, "has coloured {} regions", map.assigned().len());

    let fitting = colours.iter().filter(|colour| map.objectors("SA", colour).is_empty());
    lesson.holds("Which colour can SA take?", map.next(Choice).subject() == "SA");
    lesson.answer(format!("Only {}", and(fitting)));
    says!(lesson, "Only green: SA borders {}, which are green", and(map.objectors("SA", "green")));
    let used: Vec<String> = map.neighbours("SA").iter().map(|region| map.value(region)).unique().collect();
    says!(lesson, "use {}, and none is {}", and(&used), map.next(Assignment).value("SA"));
    says!(
        lesson,
        "SA has {} neighbours, but they use only {} colours",
        map.neighbours("SA").len(),
        used.len()
    );

    let all = lesson.stepper();
    lesson.answer(all.run().count.unwrap());
    let solutions = all.solutions();
    let ways = |regions: &[&str]| {
        solutions.iter().map(|it| regions.iter().map(|region| it.value(region)).join(" ")).unique().count()
    };
    let mainland = ways(&["WA", "NT", "Q", "NSW", "V", "SA"]);
    says!(lesson, "{mainland}: The mainland has {mainland} colourings");
    lesson.holds("T is a variable too, though no constraint names it", all.neighbours("T").is_empty());
    says!(
        lesson,
        "{}: That counts every way to give {regions} regions {} colours",
        all.combinations(),
        colours.len()
    );
    says!(lesson, "SA can take any of {} colours", ways(&["SA"]));
    says!(
        lesson,
        "in either of {} ways. T is free to take any of {}",
        mainland / ways(&["SA"]),
        ways(&["T"])
    );
}

pub(crate) fn backtracking(lesson: &mut Proof) {
    let board = lesson.stepper();
    let size = board.problem.size();
    says!(lesson, "Place {size} queens on a board of {size} by {size}");
    says!(lesson, "the variables are Q1 to {}", board.variables().last().unwrap());
    says!(lesson, "There are {} ways", board.combinations());

    lesson.holds("Which row will pass for Q3?", board.state().kind == Choice && board.subject() == "Q3");
    lesson.answer_if("None", board.next(DeadEnd).state().assignments == board.state().assignments);
    says!(lesson, "Row 2: That square is on a diagonal with {}", and(board.objectors("Q3", "2")));
    says!(
        lesson,
        "Row 4: That square is safe from Q1, but on a diagonal with {}",
        and(board.objectors("Q3", "4"))
    );
    let [first, second] = ["Q1", "Q2"].map(|queen| board.ruled_out("Q3", queen));

    says!(lesson, "Q1 attacks rows {} of that column, and Q2 attacks rows {}", and(first), and(second));

    let stuck = lesson.stepper();
    lesson.holds("at its next dead end", board.next(DeadEnd).next(DeadEnd).state() == stuck.state());
    let resumed = stuck.next(Assignment);
    lesson.answer(resumed.subject());
    says!(
        lesson,
        "everything is undone, and {} moves to row {}",
        and(resumed.assigned()),
        resumed.value("Q1")
    );
    lesson.holds("Q2: Q2 is in row 4, the last", stuck.value("Q2") == "4" && size == 4);
    let untried = &stuck.picture().tree[2].untried;
    let all_fail = untried.iter().all(|row| !stuck.objectors("Q3", &row.to_string()).is_empty());
    lesson.holds(&format!("Q3: Q3 still has rows {} to try, but both fail", and(untried)), all_fail);

    says!(lesson, "takes {} assignments and {} checks", stuck.assignments(), stuck.checks());
    let is_hopeless = stuck.solutions().iter().all(|solution| solution.value("Q1") != stuck.value("Q1"));
    lesson.holds(&format!("already wrong, and it took {} more", stuck.state().assignments - 1), is_hopeless);
    lesson.holds(
        "or shows that there is none",
        search("queens:3", "algorithm=bt").run().status == Status::Unsolvable,
    );
}

pub(crate) fn forward_checking(lesson: &mut Proof) {
    let board = lesson.stepper();
    let pruned = board.next(Choice);
    says!(lesson, "Q1 is now in row {}. Which rows will forward checking leave to Q3?", board.value("Q1"));
    lesson.answer(and(pruned.domain("Q3")));
    let [level, diagonal] = &board.lost("Q3", &pruned)[..] else { panic!() };
    let other_rows = and(board.domain("Q3").iter().filter(|row| *row != level));
    says!(lesson, "{other_rows}: Row {diagonal} goes too: that square is on a diagonal with Q1");
    says!(lesson, "Q1 attacks row {level} along its row, and row {diagonal} along its diagonal");
    let prunes_all = board.neighbours("Q1").iter().all(|queen| !board.lost(queen, &pruned).is_empty());
    lesson.holds("prunes every variable that shares a constraint with Q1", prunes_all);
    says!(lesson, "see this happen to {}", board.next(DeadEnd).subject());

    let late = lesson.stepper();
    let [third, fourth] = ["Q3", "Q4"].map(|queen| and(late.domain(queen)));
    says!(lesson, "Q3 has only row {third} left, and Q4 only row {fourth}");
    lesson.holds("Those squares attack each other", !late.allows(&[("Q3", &third), ("Q4", &fourth)]));
    let assigned = late.next(Assignment);
    lesson.answer(format!("It assigns {}", assigned.assignment()));
    lesson.holds("It backtracks at once", late.next(Backtrack).state().step > assigned.state().step);
    lesson.holds(&format!("It prunes row {fourth} from Q4"), late.lost("Q4", &assigned).is_empty());
    says!(lesson, "then empties the domain of {}", assigned.next(DeadEnd).subject());

    let [plain, ahead] = ["algorithm=bt", "algorithm=fc"].map(|algorithm| search("queens:8", algorithm));
    lesson.holds("pay for itself, as it does on 8 queens", ahead.run().checks < plain.run().checks);
    says!(lesson, "Backtracking | {} | {}", plain.assignments(), plain.checks());
    says!(lesson, "Forward checking | {} | {}", ahead.assignments(), ahead.checks());
}

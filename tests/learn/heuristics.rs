use gridlab::step::StepKind::{Assignment, Choice, Score};

use crate::proof::Proof;
use crate::search::{Search, and, search};

fn open(search: &Search) -> Vec<String> {
    search.variables().into_iter().filter(|name| !search.assigned().contains(name)).collect()
}

/// The unassigned variables with the fewest values.
fn narrowest(search: &Search) -> Vec<String> {
    itertools::Itertools::min_set_by_key(open(search).into_iter(), |name| search.domain(name).len())
}

fn open_neighbours(search: &Search, name: &str) -> Vec<String> {
    search.neighbours(name).into_iter().filter(|other| open(search).contains(other)).collect()
}

pub(crate) fn mrv(lesson: &mut Proof) {
    let grid = lesson.stepper();
    let side = grid.problem.size();
    says!(lesson, "must hold 1 to {side}");
    says!(lesson, "{} is the cell in row 2 and column 3", grid.variables()[side + 2]);
    let chosen = grid.next(Choice).subject();
    lesson.answer(&chosen);
    says!(
        lesson,
        "{}: It is the first empty cell, but it has {} values",
        open(&grid)[0],
        grid.domain("r1c1").len()
    );
    says!(lesson, "Only {} is left there", and(grid.domain(&chosen)));
    let most = open(&grid).iter().map(|cell| grid.domain(cell).len()).max().unwrap();
    lesson.holds(&format!("r3c2: With {most} values it has the most"), grid.domain("r3c2").len() == most);

    let later = lesson.stepper();
    lesson.holds("That cell is filled", later.state().assignments == 1 && later.assigned().contains(&chosen));
    let chosen = later.next(Choice).subject();
    lesson.answer(&chosen);
    lesson.holds("r2c2: It has had a single value from the start", grid.domain("r2c2").len() == 1);
    says!(lesson, "r3c1: It still has {} values", later.domain("r3c1").len());
    says!(lesson, "It has just lost {}", and(grid.lost(&chosen, &later)));
    lesson.holds("with a single value it comes first", narrowest(&later)[0] == chosen);

    let mut choices = grid.later().filter(|step| step.state().kind == Choice);
    lesson.holds("MRV never has to guess", choices.all(|step| step.domain(&step.subject()).len() == 1));
    let [plain, ordered] = ["algorithm=fc", "algorithm=fc-mrv"].map(|it| search("tenner-5-rows-a", it));
    lesson.holds(&format!("of {} rows, it does", plain.problem.size()), ordered.run().backtracks > 0);
    says!(lesson, "from {} assignments to {}", plain.assignments(), ordered.assignments());
}

pub(crate) fn degree(lesson: &mut Proof) {
    let map = lesson.stepper();
    let degree = |search: &Search, region: &str| open_neighbours(search, region).len();
    lesson.holds("MRV has nothing to go by", narrowest(&map) == map.variables());
    let chosen = map.next(Choice).subject();
    lesson.answer(&chosen);
    let plain = map.with("algorithm=fc-mrv").next(Choice).subject();
    says!(lesson, "{plain}: That is the choice of MRV alone. {plain} has degree {}", degree(&map, &plain));
    says!(lesson, "T: T has degree {}", degree(&map, "T"));
    says!(lesson, "It has degree {}", degree(&map, &chosen));
    lesson.holds("every other region of the mainland", degree(&map, &chosen) == map.variables().len() - 2);

    let later = lesson.stepper();
    says!(lesson, "Here {} have their colours", and(later.assigned()));
    let chosen = later.next(Choice).subject();
    lesson.answer(&chosen);
    lesson.holds("WA: It ties for the fewest values", narrowest(&later) == ["WA", &chosen]);
    says!(lesson, "its degree has fallen to {}", degree(&later, "WA"));
    says!(lesson, "It ties with WA for the fewest values, and has degree {}", degree(&later, &chosen));
    says!(lesson, "since {} is still unassigned", and(open_neighbours(&later, &chosen)));
    let highest = open(&later).into_iter().max_by_key(|region| degree(&later, region)).unwrap();
    says!(lesson, "{highest}: It has the highest degree, {}", degree(&later, &highest));
    says!(lesson, "also has {} values left", later.domain(&highest).len());

    lesson.holds("costs no consistency checks", later.next(Choice).state().checks == later.state().checks);
    says!(lesson, "backtracking makes {} assignments", map.with("algorithm=bt&all=1").assignments());
    says!(lesson, "first, it makes {}", map.with("algorithm=bt-deg&all=1").assignments());
}

pub(crate) fn lcv(lesson: &mut Proof) {
    let map = lesson.stepper();
    let region = map.subject();
    says!(lesson, "{region} can be {}", map.domain(&region).join(" or "));
    lesson.answer(map.next(Assignment).value(&region));
    let scored = map.next(Score).next(Score);
    let losers = |colour: &str| {
        let has = |other: &String| map.domain(other).iter().any(|value| value == colour);
        and(open_neighbours(&map, &region).into_iter().filter(has))
    };
    says!(
        lesson,
        "It scores {}: it takes red from {}, and SA has lost red already",
        scored.panel("red"),
        losers("red")
    );
    says!(lesson, "Blue: It scores {}: it takes blue from both {}", scored.panel("blue"), losers("blue"));
    lesson.holds("leaves SA with nothing", map.domain("SA") == ["blue"]);
    says!(lesson, "{region} has the same neighbours");

    let assignments =
        |queens: &str| ["algorithm=fc", "algorithm=fc-lcv"].map(|it| search(queens, it).assignments());
    let [[plain, fewer], [few, more]] = ["queens:8", "queens:6"].map(assignments);
    says!(lesson, "On 8 queens it cuts forward checking from {plain} assignments to {fewer}");
    says!(lesson, "On 6 queens it raises them from {few} to {more}");

    let plain = lesson.stepper();
    let scoring = plain.second();
    lesson.holds("until they have found every solution", plain.options.all && plain.problem.size() == 6);
    lesson.answer_if("Just as many", plain.assignments() == scoring.assignments());
    says!(lesson, "Each makes {}", plain.assignments());
    says!(lesson, "the checks are {} against {}", scoring.checks(), plain.checks());
    let [without, with] = assignments("colouring:2:australia");
    lesson.holds("nor would it if there were none", without == with);
}

//! What the runs teach beyond who won: why measures disagree, and what size and model do.

use super::finding::{Finding, Topic, some_of};
use super::ranking::{Entry, Ranking};
use super::score::Duel;
use crate::compare::figure::Bounds;
use crate::compare::{Comparison, Contender, Figure, Measure, trend};
use crate::puzzle::Model;
use crate::search::{Inference, Order};

/// The winners by two measures, if both are clear and nobody wins both.
fn rivals<'a>(first: &'a Ranking, second: &'a Ranking) -> Option<(&'a Entry, &'a Entry)> {
    let agree = first.leaders.iter().any(|entry| second.is_led_by(entry.contender));
    let is_clear = |it: &Ranking| it.has_rivals() && it.is_settled() && it.upset().is_none();
    (is_clear(first) && is_clear(second) && !agree).then(|| (&first.leaders[0], &second.leaders[0]))
}

fn uses_mrv(contender: Contender) -> bool {
    contender.algorithm.parts().is_some_and(|parts| parts.order == Order::Mrv)
}

fn uses_gac(contender: Contender) -> bool {
    contender.inference() == Some(Inference::Gac)
}

/// What `careful` does at each step and `hasty` does not, if anything.
fn extra_work(careful: Contender, hasty: Contender) -> Option<&'static str> {
    match (careful.inference()?, hasty.inference()?) {
        (Inference::None, _) if uses_mrv(careful) && !uses_mrv(hasty) => {
            Some("tests every value of every open cell again")
        }
        (Inference::Gac, Inference::None | Inference::ForwardChecking) => {
            Some("revises constraints until every value left has support")
        }
        (Inference::ForwardChecking, Inference::None) => Some("tests the values of neighbouring cells"),
        _ => None,
    }
}

pub(super) fn disagreement(checks: &Ranking, assignments: &Ranking) -> Option<Finding> {
    let (few_checks, few_assignments) = rivals(checks, assignments)?;
    let (careful, hasty) = (few_assignments.contender, few_checks.contender);
    let evidence = if let Some(habit) = extra_work(careful, hasty) {
        format!(
            "At each step, {} {habit}. That spares it wrong assignments, but costs more checks than it saves \
             here. {} does less at each step, and takes more steps.",
            few_assignments.label, few_checks.label
        )
    } else {
        let cause = if careful.inference().is_none() || hasty.inference().is_none() {
            "search in different ways"
        } else if uses_mrv(careful) != uses_mrv(hasty) {
            "take the cells in different orders"
        } else if careful.model != hasty.model {
            "work with different constraints"
        } else {
            "take different paths"
        };
        format!(
            "{0} and {1} {cause}. Here {0} makes fewer assignments, but more checks for each.",
            few_assignments.label, few_checks.label
        )
    };
    Some(Finding::new(Topic::Disagreement, "Checks and assignments disagree.", evidence))
}

pub(super) fn cost(checks: &Ranking, time: &Ranking) -> Option<Finding> {
    let (few_checks, fastest) = rivals(checks, time)?;
    let reason = if uses_gac(few_checks.contender) && !uses_gac(fastest.contender) {
        "A GAC check searches a whole constraint for support, which takes far longer than comparing two digits."
    } else if few_checks.contender.model == Model::Alldiff && fastest.contender.model != Model::Alldiff {
        "A check of an all-different looks at a whole row, and a check of a not-equal at two cells."
    } else if uses_mrv(few_checks.contender) && !uses_mrv(fastest.contender) {
        "Finding the cell with the fewest values takes time that no check counts, and checks differ in cost."
    } else {
        "Checks differ in cost, and pruning and undoing take time that no check counts."
    };
    let evidence = format!(
        "In the median, {} needs fewer checks, yet {} is faster. {reason}",
        few_checks.label, fastest.label
    );
    Some(Finding::new(Topic::Cost, "Checks and time disagree.", evidence))
}

/// The winner by checks within each group, and its lead. Medians over all the puzzles can hide both.
pub(super) fn groups(comparison: &Comparison) -> Option<Finding> {
    // Each outcome with its groups; `None` where the bounds leave it open.
    let mut outcomes: Vec<(Option<String>, Vec<String>)> = Vec::new();
    let mut has_leads = false;
    let groups = Ranking::by_group(comparison, Measure::Checks);
    for (label, ranking) in &groups {
        let first = &ranking.leaders[0];
        let is_alone = ranking.leaders.len() == 1;
        let verb = if is_alone { "wins" } else { "tie" };
        let outcome = ranking.is_settled().then(|| format!("{} {verb}", ranking.leader_names()));
        let next = ranking.others.iter().map(|entry| entry.median).reduce(Bounds::min);
        let lead = next.filter(|_| is_alone).and_then(|next| next.over(first.median));
        has_leads |= lead.is_some();
        let lead = lead.map(|lead| format!(" ({})", Figure::ratio(lead).text)).unwrap_or_default();
        let label = format!("{label}{lead}");
        match outcomes.iter_mut().find(|(known, _)| *known == outcome) {
            Some((_, labels)) => labels.push(label),
            None => outcomes.push((outcome, vec![label])),
        }
    }
    let is_never_beaten = |entry: &Entry| groups.iter().all(|(_, group)| group.is_led_by(entry.contender));
    let has_unbeaten = groups.first()?.1.leaders.iter().any(is_never_beaten);
    let claim = match &outcomes[..] {
        [(Some(outcome), labels)] if labels.len() > 1 => format!("By checks, {outcome} throughout."),
        [] | [_] => return None,
        _ if has_unbeaten => "By checks, not every group has one known winner.".to_owned(),
        _ => "By checks, the groups have different winners.".to_owned(),
    };
    let mut sentences = Vec::new();
    for (outcome, labels) in &outcomes {
        let outcome = outcome.as_deref().unwrap_or("Stopped runs leave it open");
        sentences.push(format!("{outcome} for {}.", some_of(labels, "and")));
    }
    sentences.extend(has_leads.then(|| "In brackets is the lead over the next best.".to_owned()));
    Some(Finding::new(Topic::Groups, claim, sentences.join(" ")))
}

pub(super) fn growth(comparison: &Comparison) -> Option<Finding> {
    let sizes = trend::by_rows(comparison);
    let [(fewest, small), .., (most, large)] = &sizes[..] else { return None };
    let [small, large] = [small, large].map(|puzzles| Ranking::new(comparison, puzzles, Measure::Checks));

    let (mut factors, mut all_grow) = (Vec::new(), true);
    for entry in large.entries() {
        let ratio = entry.median.over(small.median_of(entry.contender)?);
        all_grow &= ratio.is_some_and(|ratio| ratio.low > 1.0);
        factors
            .extend(ratio.map(|ratio| format!("{}{} for {}", ratio.at_least(), ratio.factor(), entry.label)));
    }
    let claim = if all_grow { "The work grows with the rows." } else { "The work changes with the rows." };
    (!factors.is_empty()).then(|| {
        let factors = some_of(factors, "and");
        let evidence =
            format!("From {fewest} to {most} rows, the median checks are multiplied by {factors}.");
        Finding::new(Topic::Growth, claim, evidence)
    })
}

pub(super) fn models(checks: &Ranking) -> Option<Finding> {
    let (mut fewer, mut more, mut level, mut open) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for entry in checks.entries().filter(|entry| entry.contender.model == Model::Alldiff) {
        let (contender, alldiff) = (entry.contender, entry.median);
        let binary = checks.median_of(Contender { model: Model::Binary, ..contender })?;
        let (list, factor) = match Duel::new(alldiff, binary) {
            Duel::Won => (&mut fewer, binary.over(alldiff)),
            Duel::Lost => (&mut more, alldiff.over(binary)),
            Duel::Tied => (&mut level, None),
            Duel::Open => (&mut open, None),
        };
        let factor =
            factor.filter(|ratio| ratio.low >= 1.01).map(|it| format!(" ({})", Figure::ratio(it).text));
        list.push((contender, format!("{}{}", contender.algorithm.label(), factor.unwrap_or_default())));
    }
    let has_gac = |list: &[(Contender, String)]| list.iter().any(|it| uses_gac(it.0));
    let helps_gac = has_gac(&fewer) && ![&more, &level, &open].iter().any(|list| has_gac(list));
    let hurts_others = more.iter().any(|it| it.0.is_hopeless());

    let effects = [
        (fewer, "Alldiff needs fewer checks than binary with"),
        (more, "Alldiff needs more checks than binary with"),
        (level, "Both models need as many checks with"),
        (open, "Stopped runs leave it open for"),
    ];
    let mut sentences: Vec<String> = effects
        .into_iter()
        .filter(|(list, _)| !list.is_empty())
        .map(|(list, effect)| format!("{effect} {}.", some_of(list.iter().map(|it| &it.1), "and")))
        .collect();
    if helps_gac {
        sentences.push(
            "GAC reasons about a whole all-different at once, and so prunes what no pair shows.".into(),
        );
    }
    if hurts_others {
        sentences
            .push("Without GAC, an all-different notices a repeat only when its row is all but full.".into());
    }
    let claim = match (helps_gac, hurts_others) {
        (true, true) => "The alldiff model helps GAC, and can hurt algorithms without it.",
        (true, false) => "The alldiff model helps GAC.",
        (false, true) => "The alldiff model can hurt algorithms without GAC.",
        (false, false) => "The two models, by checks.",
    };
    (!sentences.is_empty()).then(|| Finding::new(Topic::Models, claim, sentences.join(" ")))
}

//! Takes sentences apart.

use std::collections::BTreeSet;

pub(super) type Set = BTreeSet<i32>;

thread_local!(pub(super) static MATCHED: std::cell::RefCell<BTreeSet<&'static str>> = Default::default());

/// What stands for each `{}` of the template, if the text fits it.
pub(super) fn fit<'a, const N: usize>(text: &'a str, template: &'static str) -> Option<[&'a str; N]> {
    let mut literals = template.split("{}");
    let mut rest = text.strip_prefix(literals.next()?)?;
    let mut holes = Vec::new();
    for literal in literals {
        let (hole, after) = if literal.is_empty() { (rest, "") } else { rest.split_once(literal)? };
        holes.push(hole);
        rest = after;
    }
    rest.is_empty().then(|| MATCHED.with_borrow_mut(|matched| matched.insert(template)))?;
    holes.try_into().ok()
}

pub(super) fn number(text: &str) -> i32 {
    text.replace(',', "").parse().unwrap_or_else(|_| panic!("“{text}” is no number"))
}

pub(super) fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(", ").flat_map(|part| part.split(" and ")).flat_map(|part| part.split(" or "))
}

pub(super) fn values(text: &str) -> Set {
    let range = |item: &str| {
        item.split_once(" to ").map_or_else(|| number(item)..=number(item), |(a, b)| number(a)..=number(b))
    };
    items(text).filter(|&item| item != "nothing").flat_map(range).collect()
}

pub(super) fn set(values: &[u8]) -> Set {
    values.iter().map(|&value| value.into()).collect()
}

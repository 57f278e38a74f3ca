//! Numbers as people type them.

/// `1000` or `1,000`, but not `1,5`, which may be a list or a decimal comma.
pub(super) fn grouped(text: &str) -> Option<u64> {
    let groups_are_threes = text.split([',', '_', ' ']).skip(1).all(|group| group.len() == 3);
    text.replace([',', '_', ' '], "").parse().ok().filter(|_| groups_are_threes)
}

/// `2`, `0.5` or `.5`.
pub(super) fn decimal(text: &str) -> Option<f64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let scale = 10u64.checked_pow(fraction.len() as u32)?;
    Some(grouped(&format!("{whole}{fraction}"))? as f64 / scale as f64)
}

/// The distinct numbers of a list such as `3, 5-7`, ascending. `None` if one is above `most`.
pub(super) fn numbers(text: &str, most: usize) -> Option<Vec<usize>> {
    let mut is_listed = vec![false; most + 1];
    let text =
        text.to_lowercase().replace("..=", "-").replace("..", "-").replace("to", "-").replace('–', "-");
    for item in text.split([',', ';']).filter(|item| !item.trim().is_empty()) {
        let (first, last) = item.split_once('-').unwrap_or((item, item));
        let (first, last): (usize, usize) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
        is_listed.get_mut(first.min(last)..=first.max(last))?.fill(true);
    }
    is_listed.contains(&true).then(|| (0..=most).filter(|&number| is_listed[number]).collect())
}

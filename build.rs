//! Sets `cfg(shared)` if the optional puzzle collection is there, so that its tests show as ignored otherwise.

fn main() {
    let marker = "../shared/puzzles/README.md";
    let is_there = std::path::Path::new(marker).exists();
    println!("cargo::rustc-check-cfg=cfg(shared)");
    // Watching a missing file would rebuild the crate on every run.
    println!("cargo::rerun-if-changed={}", if is_there { marker } else { "build.rs" });
    if is_there {
        println!("cargo::rustc-cfg=shared");
    }
}

//! No address makes the link decoder panic, and a link that opens is the same when written again.
#![no_main]

use gridlab::format::link::Link;

libfuzzer_sys::fuzz_target!(|address: &str| {
    if let Ok(link) = address.parse::<Link>() {
        assert_eq!(link.to_string().parse::<Link>().as_ref(), Ok(&link));
    }
});

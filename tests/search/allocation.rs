//! A search allocates when it starts, and never for a node.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use gridlab::puzzle::Model;
use gridlab::search::{Budget, Search};

use crate::common::example;
use crate::random::strategies;

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: every request goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn no_node_after_the_root_allocates() {
    for model in Model::ALL {
        for strategy in strategies() {
            let mut search = Search::new(model.state(&example("tenner-5-rows-a")), strategy);
            search.run(Budget::ONE_NODE, &mut ());
            let before = ALLOCATIONS.get();
            search.run(Budget::assignments(5000), &mut ());
            assert!(before > 0 && search.moment().counters().assignments > 50);
            assert_eq!(ALLOCATIONS.get(), before);
        }
    }
}

//! Counts heap allocations, for `bench`.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

/// Outside [`count`] an allocation only reads this flag, so training's threads share no counter.
static COUNTING: AtomicBool = AtomicBool::new(false);
static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Runs `job`, and gives how often any thread allocated or reallocated meanwhile.
pub fn count<T>(job: impl FnOnce() -> T) -> (T, usize) {
    COUNTING.store(true, Relaxed);
    let result = job();
    COUNTING.store(false, Relaxed);
    (result, ALLOCATIONS.swap(0, Relaxed))
}

struct Counting;

#[inline]
fn record() {
    if COUNTING.load(Relaxed) {
        ALLOCATIONS.fetch_add(1, Relaxed);
    }
}

// SAFETY: every request goes unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        record();
        // SAFETY: our caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        record();
        // SAFETY: our caller keeps the same contract.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        record();
        // SAFETY: the block came from `System`, and our caller keeps the same contract.
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block came from `System`, and our caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}

#[test]
fn allocations_are_counted() {
    let (_, allocations) = count(|| std::hint::black_box((vec![0u8; 9], Box::new(1))));
    // Tests on other threads may add theirs.
    assert!(allocations >= 2, "{allocations}");
}

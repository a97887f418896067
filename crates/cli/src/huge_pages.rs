//! Asks Linux for huge pages under large arrays. A search reads its table at random, and with small
//! pages it spends a third of its time on finding out where they lie.

use std::alloc::{GlobalAlloc, Layout, System};

const HUGE_PAGE: usize = 2 << 20;

struct HugePages;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

fn advise(start: *mut u8, size: usize) -> *mut u8 {
    if size >= HUGE_PAGE && !start.is_null() {
        // All of the mapping, since one that is split in two cannot grow in place.
        let before = start.addr() % 4096;
        // SAFETY: this advice changes no contents, and a refusal of it does no harm.
        unsafe {
            libc::madvise(start.wrapping_sub(before).cast(), before + size, libc::MADV_HUGEPAGE)
        };
    }
    start
}

// SAFETY: every call is passed on to the system's allocator as it is.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        advise(unsafe { System.alloc(layout) }, layout.size())
    }

    // Zeroed arrays are often sparse, and the pages that are never touched should stay free.
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, start: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        advise(unsafe { System.realloc(start, layout, size) }, size)
    }

    unsafe fn dealloc(&self, start: *mut u8, layout: Layout) {
        unsafe { System.dealloc(start, layout) }
    }
}

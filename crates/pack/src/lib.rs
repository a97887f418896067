//! Packs a wasm module into two fifths less than gzip does, and unpacks it.
//!
//! Both programs take the same [walk](mod@walk) through the module. At each field the same
//! [`model`] gives the odds of its values, from the [`clues`] in what came before, and
//! learns from the truth. They differ only in their `side`: the packer reads each field from the
//! module and spends bits on it, and the unpacker reads it from those bits. Both are wasm, so they
//! reckon alike on every machine, and they are always built together, so the format has no version.
//!
//! The module comes back with its locals renumbered and without its hints of alignment.
//!
//! An instance serves once. Write to [`input`], call [`advance`] until it gives a length, and read
//! that many bytes at [`module`].

#![cfg(target_arch = "wasm32")]
#![cfg_attr(not(feature = "packer"), no_std)]

mod clues;
mod history;
mod locals;
mod memory;
mod mixer;
mod model;
mod opcode;
mod output;
mod row;
#[cfg_attr(feature = "packer", path = "packer.rs")]
#[cfg_attr(not(feature = "packer"), path = "unpacker.rs")]
mod side;
mod spelling;
mod walk;

use core::arch::wasm32::memory_grow;

use walk::Walk;

/// The most bytes of a module, packed or not. Memory that is never touched costs nothing.
const MOST_BYTES: usize = 1 << 22;
const PAGE_BYTES: usize = 1 << 16;

/// It lies in pages of its own. As a static, its zeros would be written out with the relocations.
fn walk() -> &'static mut Walk {
    static mut PAGE: usize = 0;
    // SAFETY: New pages are aligned and hold zeros, which are valid in a walk of mere numbers. There
    // is one thread, and each export takes one reference, which it gives up before it returns.
    unsafe {
        if PAGE == 0 {
            PAGE = memory_grow::<0>(size_of::<Walk>().div_ceil(PAGE_BYTES));
            assert!(PAGE != usize::MAX);
        }
        &mut *core::ptr::with_exposed_provenance_mut(PAGE * PAGE_BYTES)
    }
}

/// Where the input is to be written. The memory grows at this call.
#[unsafe(no_mangle)]
pub extern "C" fn input() -> *mut u8 {
    walk().model.side.input.as_mut_ptr()
}

/// Works for a few milliseconds. Gives the length of the module once it is whole, and until then 0.
#[unsafe(no_mangle)]
pub extern "C" fn advance() -> usize {
    walk().advance()
}

/// The module. For the packer, it is what the unpacker will give.
#[unsafe(no_mangle)]
pub extern "C" fn module() -> *const u8 {
    walk().output.bytes.as_ptr()
}

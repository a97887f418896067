//! `.cargo/config.toml` asks for the x86-64-v2 instructions, which a plain virtual CPU may lack.

use std::io::{self, Write};
use std::process::ExitCode;

/// Whether the processor has those of them that this build may use.
#[cfg(target_arch = "x86_64")]
pub fn suits_this_build() -> bool {
    // `is_x86_feature_detected!` answers yes, unasked, for whatever the build assumes.
    const NEEDED: u32 = cfg!(target_feature = "sse3") as u32
        | (cfg!(target_feature = "ssse3") as u32) << 9
        | (cfg!(target_feature = "sse4.1") as u32) << 19
        | (cfg!(target_feature = "sse4.2") as u32) << 20
        | (cfg!(target_feature = "popcnt") as u32) << 23;
    // SAFETY: every x86-64 processor has CPUID. Later releases of Rust call it safe.
    #[allow(unused_unsafe)]
    let present = unsafe { std::arch::x86_64::__cpuid(1) }.ecx;
    present | NEEDED == present
}

#[cfg(not(target_arch = "x86_64"))]
pub fn suits_this_build() -> bool {
    true
}

/// Says why the program cannot start, without formatting code that might use those instructions.
pub fn refuse() -> ExitCode {
    let _ = io::stderr().write_all(
        b"nimlab: this build needs the x86-64-v2 instructions (SSE4.2 and POPCNT), which this \
          processor lacks. In a virtual machine, choose the CPU type \"host\". Or build for any \
          processor:\n  RUSTFLAGS=\"-C target-cpu=x86-64\" cargo install --locked --path crates/cli\n",
    );
    ExitCode::FAILURE
}

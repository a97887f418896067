//! Which characters are letters or digits. Unicode's tables would take 2 KB of the script, and
//! JavaScript has them already.

#[cfg(all(feature = "lent-letters", target_arch = "wasm32"))]
pub(super) fn is_alphanumeric(char: char) -> bool {
    if char.is_ascii() { char.is_ascii_alphanumeric() } else { LENT.lock()(char) }
}

#[cfg(not(all(feature = "lent-letters", target_arch = "wasm32")))]
pub(super) fn is_alphanumeric(char: char) -> bool {
    char.is_alphanumeric()
}

#[cfg(feature = "lent-letters")]
static LENT: spin::mutex::SpinMutex<fn(char) -> bool> = spin::mutex::SpinMutex::new(|_| false);

/// Gives the wasm build what stands for [`char::is_alphanumeric`], before any text is read.
#[cfg(feature = "lent-letters")]
pub fn lend_letters(is_alphanumeric: fn(char) -> bool) {
    *LENT.lock() = is_alphanumeric;
}

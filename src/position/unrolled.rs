//! Loops that are written out in full.

/// Runs a block once for each of some numbers, as a loop that is written out.
///
/// The number is a constant in each copy, so the shifts and table entries that depend on it are too. The compiler does
/// that by itself only at its highest levels of optimisation, and the searches must be fast at the others.
macro_rules! unrolled {
    ($name:ident in [$($value:literal),+] $body:block) => { $({ let $name: usize = $value; $body })+ };
}
pub(crate) use unrolled;

/// An array with a value for each of a piece's four states. Filling an array in place would keep it in memory.
macro_rules! by_state {
    ($name:ident => $value:expr) => { by_state!($name in [0, 1, 2, 3] => $value) };
    ($name:ident in [$($state:literal),+] => $value:expr) => { [$({ let $name: usize = $state; $value }),+] };
}
pub(super) use by_state;

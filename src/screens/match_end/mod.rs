//! The end of a versus round, and of its match.

mod verdict;

pub(super) use verdict::versus_verdict;

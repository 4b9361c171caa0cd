//! Reviews, replays, puzzles and imports.

const ROUTES: &[&str] =
    &["play card-0 start LOSE watch", "scores entry-0", "import", "import matches", "versus Y start LOSE watch"];

#[test]
fn a_pad_reaches_every_control() {
    super::assert_reachable(ROUTES);
}

#[test]
fn every_page_fits_in_english() {
    super::assert_pages_fit(ROUTES, "en");
}

#[test]
fn every_page_fits_in_chinese() {
    super::assert_pages_fit(ROUTES, "zh-CN");
}

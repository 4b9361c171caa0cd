//! Lessons, trainers and practice.

const ROUTES: &[&str] = &[
    "learn",
    "learn lessons",
    "learn trainer",
    "learn practice",
    "learn practice START",
    "learn practice START practice-edit",
];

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

//! Lessons, trainers, openers, drills and practice.

const ROUTES: &[&str] = &[
    "learn",
    "learn lessons",
    "learn lessons shift",
    "learn lessons shift DROP",
    "learn lessons shift DROP lesson-show",
    "learn lessons shift DROP lesson-show WAIT",
    "learn lessons first-line DROP",
    "learn lessons perfect-opener",
    "learn lessons sonic-drop",
    "learn trainer",
    "learn trainer DROP DROP",
    "learn openers",
    "learn openers dt-cannon",
    "learn openers gamushiro DROP DROP DROP",
    "learn drills",
    "learn drills spins",
    "learn drills combo DROP DROP DROP",
    "learn drills dig",
    "learn drills dig DROP START",
    "learn drills pressure",
    "learn drills pressure practice-play",
    "learn practice",
    "learn practice START",
    "learn practice START command-hint",
    "learn practice START practice-perfect command-redo",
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

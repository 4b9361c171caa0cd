//! Progress, medals and the ladder.

const ROUTES: &[&str] = &[
    "progress",
    "progress tile-pps",
    "progress period",
    "progress medals",
    "progress medals page",
    "progress ladder",
    "progress ladder rung-10 LOSE",
    "progress medals daily-play LOSE",
    "progress",
    "progress medals",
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

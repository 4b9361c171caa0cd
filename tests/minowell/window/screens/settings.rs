//! The settings.

const ROUTES: &[&str] = &[
    "play card-6 start START settings LB LB LB LB LB",
    "play card-6 start START settings RB",
    "settings",
    "settings rest-after Y",
    "settings RB",
    "settings RB try-it",
    "settings RB RB",
    "settings RB RB bind-table",
    "settings RB RB bind-hold",
    "settings RB RB RB",
    "settings RB RB RB RB",
    "settings LB LB LB LB LB",
    "settings LB LB LB LB",
    "settings LB LB LB",
    "settings LB LB",
    "settings LB",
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

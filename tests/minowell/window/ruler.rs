//! Text is measured as it is drawn.

use minowell::ui::{Ruler, TextStyle};

use crate::support::Tester;

#[test]
fn the_ruler_agrees_with_the_layout_in_each_language() {
    for (language, words) in [("en", "Progress"), ("zh-CN", "设置")] {
        let mut tester =
            Tester::open(Tester::folder_with(&format!("language = '{language}'")), minowell::window::Opening::Title);
        tester.wait(400);
        let (node, _) = tester.texts().into_iter().find(|(_, text)| text == words).unwrap();
        let measured = tester.world().resource::<Ruler>().width(words, TextStyle::BUTTON);
        assert!((measured - tester.place(node).width()).abs() <= 1.0, "{words}: {measured}");
    }
}

#[test]
fn a_name_is_cut_to_the_most_that_fits() {
    let ruler = Ruler::default();
    for name in ["W".repeat(40), "i".repeat(80), "一二三四五".repeat(8), "e\u{301}".repeat(40), "x".repeat(5000)] {
        let cut = ruler.shorten(&name, TextStyle::BODY, 150.0);
        let width = ruler.width(&cut, TextStyle::BODY);
        assert!(cut.ends_with('…') && (130.0..=150.0).contains(&width), "{cut} is {width} wide");
    }
    assert_eq!(ruler.shorten("Ann", TextStyle::BODY, 150.0), "Ann");
    assert_eq!(ruler.shorten("Ann", TextStyle::BODY, 0.0), "…");
}

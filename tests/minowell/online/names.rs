//! A name from any source is one harmless line, in a room, on screen and on a terminal.

use minowell::{
    online::SafeName,
    rules::{Purpose, Stream},
    text::name::{is_command, numbered, one_line},
    ui::{Ruler, TextStyle},
};

use crate::helpers::Home;

#[test]
fn a_name_is_one_line_of_what_can_be_seen() {
    for (name, line) in [
        ("Ann\u{2028}\u{2028}Lee\u{2029}\r\n\u{85}", "Ann Lee"),
        ("\u{202e}Ann\u{2067}\u{200f}\u{61c}", "Ann"),
        ("\u{200b}\u{3164}\u{2800}\u{feff}\u{200d}\u{fe0f}\u{e0041} \u{301}", ""),
        ("A\u{200b}nn\u{9b}2J", "Ann2J"),
        (&format!("e{}", "\u{301}".repeat(90)), &format!("e{}", "\u{301}".repeat(6))),
    ] {
        assert_eq!((one_line(name).as_str(), SafeName::from(name).get().unwrap_or_default()), (line, line));
    }
    for name in ["小明", "Zoe\u{308}", "👩\u{200d}👩\u{200d}👧 ❤\u{fe0f}", "می\u{200c}خواهم", "कृष्णा", "น้ำ"]
    {
        assert_eq!(one_line(name), name);
    }
}

/// A guest refuses a round in which a name is not as it would make it.
#[test]
fn a_name_that_is_safe_already_stays_as_it_is() {
    let letters =
        ['a', ' ', '\n', '\u{301}', '\u{200d}', '\u{200b}', '\u{202e}', '👩', '\u{1100}', '\u{600}', '🇨', 'ा', 'क', '्'];
    let mut chance = Stream::new(1, Purpose::Pieces);
    for _ in 0..5000 {
        let few = [(); 3].map(|()| chance.pick(&letters));
        let name: String = (0..chance.below(120)).map(|_| chance.pick(&few)).collect();
        let once = SafeName::from(name.as_str());
        assert_eq!(SafeName::from(once.get().unwrap_or_default()), once, "{name:?}");
    }
}

#[test]
fn on_screen_a_name_is_never_blank_and_turns_no_figures_round() {
    let ruler = Ruler::default();
    let shown = |name| ruler.shorten(name, TextStyle::BODY, 400.0);
    assert_eq!(shown("Ann\u{202e}\u{2028}Lee"), "Ann Lee");
    assert_eq!(shown("\u{200b}"), "\\u{200b}");
    assert_eq!(shown("שרה 3 – 5 Ann"), "\u{200e}שרה \u{200e}3 – 5 Ann\u{200e}");
    assert_eq!(shown("שרה"), "\u{200e}שרה\u{200e}");
}

#[test]
fn equal_names_are_numbered() {
    let names = ["Bot 6", "Ann", "Bot 6"].map(String::from);
    assert_eq!([0, 1, 2].map(|index| numbered(&names, index)), ["Bot 6 (1)", "Ann", "Bot 6 (2)"]);
}

#[test]
fn json_has_a_name_whole_and_nothing_that_a_terminal_would_obey() {
    let (home, name) = (Home::new(), "A\u{9b}2J\u{202e}\u{7f}\u{2028}b");
    let record = serde_json::json!({"mode": "sprint", "seed": 1, "name": name, "inputs": "10:hard", "until": 100});
    home.write("game.json", record.to_string());
    let printed = home.run("import game.json --json --dry-run");
    assert!(!printed.trim_end().contains(is_command), "{printed:?}");
    assert_eq!(serde_json::from_str::<serde_json::Value>(&printed).unwrap()["games"][0]["name"], name);
}

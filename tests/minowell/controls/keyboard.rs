//! Typing, shortcuts and hints under other layouts, with the messages that winit gives for them.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey},
    },
    prelude::{KeyCode::*, *},
    window::WindowEvent,
};
use minowell::{
    controls::{Edit, Intent, Labels, Listening, Nav, ShortcutKey},
    platform::Clipboard,
    rules::Action,
    store::settings::{Command, KeyPosition},
};

use super::Bench;

const CTRL: (KeyCode, Key) = (ControlLeft, Key::Control);
const ALT: (KeyCode, Key) = (AltLeft, Key::Alt);
const ALT_GR: (KeyCode, Key) = (AltRight, Key::AltGraph);
const SHIFT: (KeyCode, Key) = (ShiftLeft, Key::Shift);
const CMD: (KeyCode, Key) = (SuperLeft, Key::Super);

fn letter(code: KeyCode, text: &str) -> (KeyCode, Key) {
    (code, Key::Character(text.into()))
}

fn typed(text: &str) -> Intent {
    Intent::Edit(Edit::Insert(text.into()))
}

impl Bench {
    /// Presses the keys in order, and then lets them go, all before the next frame.
    fn chord(&mut self, keys: &[(KeyCode, Key)]) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            for (key_code, logical_key) in keys.iter().cloned() {
                let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
                let key =
                    KeyboardInput { key_code, logical_key, state, text, repeat: false, window: Entity::PLACEHOLDER };
                self.app.world_mut().write_message(WindowEvent::from(key.clone()));
                self.app.world_mut().write_message(key);
            }
        }
    }

    pub fn press_plain(&mut self, code: KeyCode) {
        self.chord(&[(code, Key::Unidentified(NativeKey::Unidentified))]);
        self.frame(0);
    }

    fn copied(self, text: &str) -> Self {
        self.app.world().resource::<Clipboard>().set_text(text.into()).unwrap();
        self
    }

    /// The first cap of an action, if the fonts have just these letters beyond ASCII.
    fn cap_with(&mut self, action: Action, drawable: &str) -> String {
        drawable.chars().for_each(|letter| self.app.world_mut().resource_mut::<Labels>().set_drawable(letter));
        self.caps(Command::Act(action)).remove(0)
    }
}

#[test]
fn the_platforms_shortcut_pastes_under_every_layout() {
    let layouts =
        [(KeyV, "v"), (KeyV, "V"), (Period, "v"), (KeyV, "м"), (KeyV, "ω"), (KeyV, "ה"), (KeyV, "ر"), (KeyV, "อ")];
    for (shortcut_key, modifier, other) in [(ShortcutKey::Ctrl, CTRL, CMD), (ShortcutKey::Cmd, CMD, CTRL)] {
        for (code, text) in layouts {
            let mut bench = Bench::new(Listening::Text).copied("Mei");
            bench.app.insert_resource(shortcut_key);
            bench.chord(&[modifier.clone(), letter(code, text)]);
            bench.chord(&[other.clone(), letter(code, text)]);
            assert_eq!(bench.meant(), [typed("Mei")], "{shortcut_key:?} and {text}");
            assert_eq!(bench.caps(Nav::Paste), [format!("{shortcut_key:?}+V")]);
        }
    }
}

#[test]
fn a_paste_is_one_line_and_keeps_its_place_among_keys() {
    let mut bench = Bench::new(Listening::Text).copied("\u{feff}\r\n 陳\tMei \r\nsecond line");
    bench.chord(&[SHIFT, (Insert, Key::Insert)]);
    bench.chord(&[(Enter, Key::Enter)]);
    assert_eq!(bench.meant(), [typed("陳 Mei"), Intent::Menu(Nav::Confirm)]);
}

#[test]
fn other_shortcuts_neither_type_nor_move_the_focus() {
    for listening in [Listening::Text, Listening::Menu] {
        let mut bench = Bench::new(listening).copied("Mei");
        bench.app.insert_resource(ShortcutKey::Ctrl);
        bench.chord(&[CTRL, letter(KeyV, "k")]);
        bench.chord(&[(CapsLock, Key::Control), letter(KeyA, "a")]);
        bench.chord(&[ALT, letter(KeyS, "s")]);
        bench.chord(&[CMD, letter(KeyM, "m")]);
        assert_eq!(bench.meant(), []);
    }
}

#[test]
fn altgr_and_option_type_their_letters() {
    let chords = [
        (ShortcutKey::Ctrl, vec![ALT_GR, letter(KeyL, "ł")]),
        (ShortcutKey::Ctrl, vec![CTRL, ALT_GR, letter(KeyC, "ł")]),
        (ShortcutKey::Ctrl, vec![CTRL, ALT, letter(KeyV, "ł")]),
        (ShortcutKey::Cmd, vec![ALT, letter(KeyL, "ł")]),
    ];
    for (shortcut_key, chord) in chords {
        let mut bench = Bench::new(Listening::Text).copied("Mei");
        bench.app.insert_resource(shortcut_key);
        bench.chord(&chord);
        assert_eq!(bench.meant(), [typed("ł")]);
        assert!(bench.settings().key_names.is_empty(), "the key is not named for it");
    }
}

#[test]
fn a_dead_key_waits_for_its_letter_and_renames_no_other_key() {
    let mut bench = Bench::new(Listening::Text);
    bench.chord(&[(KeyW, Key::Dead(Some('^')))]);
    bench.chord(&[letter(KeyA, "â")]);
    assert_eq!(bench.meant(), [typed("â")]);
    assert_eq!(Vec::from_iter(bench.settings().key_names.clone()), [(KeyPosition(KeyW), "^".into())]);
}

#[test]
fn a_letter_from_the_input_method_keeps_its_place_among_keys() {
    let mut bench = Bench::new(Listening::Text);
    let commit = Ime::Commit { window: Entity::PLACEHOLDER, value: "č".into() };
    bench.app.world_mut().write_message(WindowEvent::from(commit.clone()));
    bench.app.world_mut().write_message(commit);
    bench.chord(&[letter(KeyA, "a")]);
    assert_eq!(bench.meant(), [typed("č"), typed("a")]);
}

#[test]
fn on_a_board_ctrl_c_copies_unless_both_keys_play() {
    let mut bench = Bench::new(Listening::Board);
    bench.app.insert_resource(ShortcutKey::Ctrl);
    bench.chord(&[CTRL, letter(KeyC, "с")]);
    assert_eq!(bench.meant(), [Intent::Menu(Nav::Copy)]);
    bench.settings().shared.keys.toggle(Command::Act(Action::Ccw), KeyPosition(ControlLeft));
    bench.chord(&[CTRL, letter(KeyC, "с")]);
    assert_eq!(bench.presses(), [Action::Ccw, Action::Hold]);
}

#[test]
fn a_key_plays_by_its_position_and_shows_its_own_letter_if_that_can_be_drawn() {
    let cases = [
        ("w", "", "W"),
        (";", "", ";"),
        ("я", "Я", "Я"),
        ("ז", "ז", "ז"),
        ("ז", "", "Z"),
        ("ß", "ß", "ß"),
        ("\u{e31}", "\u{e31}", "Z"),
        ("\u{200c}", "\u{200c}", "Z"),
        ("\u{a0}", "\u{a0}", "Z"),
    ];
    for (text, drawable, cap) in cases {
        let mut bench = Bench::new(Listening::Board);
        bench.chord(&[letter(KeyZ, text)]);
        assert_eq!(bench.presses(), [Action::Ccw]);
        assert_eq!(bench.cap_with(Action::Ccw, drawable), cap);
    }
}

#[test]
fn a_change_of_layout_forgets_the_old_names() {
    let mut bench = Bench::new(Listening::Board);
    bench.chord(&[letter(KeyZ, "я")]);
    bench.chord(&[letter(KeyC, "с")]);
    assert_eq!(bench.cap_with(Action::Hold, "ЯС"), "С");
    bench.chord(&[letter(KeyZ, "z")]);
    assert_eq!(bench.cap_with(Action::Hold, "ЯС"), "C");
}

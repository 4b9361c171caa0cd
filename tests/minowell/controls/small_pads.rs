//! A pad with only a d-pad, four buttons, two shoulders, Start and Select.

use minowell::{
    controls::{
        Intent, Listening, Nav, PageCommands,
        pads::{MappingDatabase, PadDescription},
    },
    rules::Action,
    store::settings::Command,
};

use super::{Bench, pads::*};

const LEFT_SHOULDER: u8 = 6;
const RIGHT_SHOULDER: u8 = 4;

fn with_retro_pad() -> (Bench, Pad) {
    let mut bench = Bench::new(Listening::Board);
    let description = PadDescription {
        guid: "03000000790000001100000010010000".into(),
        vendor: 0x0079,
        product: 0x0011,
        ..described("USB Gamepad ", 0x120..0x12a, &[X, Y])
    };
    let pad = bench.plug_known_to(&description, &MappingDatabase::load());
    (bench, pad)
}

fn need(bench: &mut Bench, commands: &[Command]) {
    bench.app.insert_resource(PageCommands(commands.into()));
    bench.frame(0);
}

#[test]
fn its_letters_show_before_any_press_until_a_key_is_pressed() {
    let (mut bench, _) = with_retro_pad();
    let navs = [Nav::Confirm, Nav::Back, Nav::Erase, Nav::Extra, Nav::Previous, Nav::Next];
    assert_eq!(navs.map(|nav| bench.caps(nav).remove(0)), ["A", "B", "X", "Y", "L", "R"]);
    bench.press_plain(bevy::input::keyboard::KeyCode::KeyM);
    assert_eq!(bench.caps(Nav::Back), ["Esc"]);
}

#[test]
fn each_command_that_a_screen_needs_has_a_button_of_its_own() {
    let (mut bench, _) = with_retro_pad();
    let [hold, target] = [Action::Hold, Action::Target].map(Command::Act);
    let items = Action::ITEMS.map(Command::Act);
    let screens: [(&[Command], &[&str]); 5] = [
        (&[hold], &["L R"]),
        (&[hold, Command::Hint, Command::Undo], &["R", "L", "X"]),
        (&[hold, target], &["L R", "X"]),
        (&items, &["X", "L", "R"]),
        (&[hold, items[0], items[1], items[2]], &["R", "X", "L", "Y"]),
    ];
    for (commands, expected) in screens {
        need(&mut bench, commands);
        assert_eq!(Vec::from_iter(commands.iter().map(|&command| bench.caps(command).join(" "))), expected);
    }
}

#[test]
fn a_lent_button_gives_only_the_command_that_borrows_it() {
    let (mut bench, pad) = with_retro_pad();
    need(&mut bench, &[Command::Act(Action::Hold), Command::Hint]);
    bench.tap_button(&pad, LEFT_SHOULDER);
    assert_eq!(bench.meant(), [Intent::Command(Command::Hint)]);
    bench.tap_button(&pad, RIGHT_SHOULDER);
    assert_eq!(bench.presses(), [Action::Hold]);
}

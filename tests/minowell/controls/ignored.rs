//! The pads that SDL's variables tell a game to leave alone.

use minowell::controls::pads::IgnoredPads;

use crate::helpers::Home;

const DUALSHOCK: (u16, u16) = (0x054c, 0x05c4);
const XBOX: (u16, u16) = (0x045e, 0x028e);
const STEAM: (u16, u16) = (0x28de, 0x11ff);

/// The pads that are used, with these variables. Their names are given without `SDL_GAMECONTROLLER_`.
fn used(variables: &[(&str, &str)]) -> Vec<(u16, u16)> {
    let ignored = IgnoredPads::from_variables(|name| {
        let found = variables.iter().find(|(short, _)| name == format!("SDL_GAMECONTROLLER_{short}"));
        found.map(|(_, value)| value.to_string())
    });
    [DUALSHOCK, XBOX, STEAM].into_iter().filter(|&(vendor, product)| !ignored.contains(vendor, product)).collect()
}

#[test]
fn a_listed_pad_is_ignored_however_the_list_is_spelt() {
    for list in ["0x054c/0x05c4", "0x1/0x2,0x54C/0x5C4,", " 0X054C / 0X05C4\r\n", "0x12345/0x1,0x054c/0x05c4,0x045e"] {
        assert_eq!(used(&[("IGNORE_DEVICES", list)]), [XBOX, STEAM], "{list}");
    }
}

#[test]
fn a_list_that_names_no_pad_changes_nothing() {
    for list in ["", "none", "0x/0x", "0x045e", "@/no/such/file"] {
        assert_eq!(used(&[("IGNORE_DEVICES", list), ("IGNORE_DEVICES_EXCEPT", list)]), [DUALSHOCK, XBOX, STEAM]);
    }
}

#[test]
fn a_list_of_exceptions_leaves_only_its_own_pads_and_steams_if_that_is_allowed() {
    assert_eq!(used(&[("IGNORE_DEVICES_EXCEPT", "0x045e/0x028e"), ("IGNORE_DEVICES", "0x045e/0x028e")]), [XBOX]);
    for (value, pads) in [("1", &[STEAM][..]), ("0", &[]), ("False", &[])] {
        assert_eq!(used(&[("IGNORE_DEVICES_EXCEPT", "0xffff/0x0000"), ("ALLOW_STEAM_VIRTUAL_GAMEPAD", value)]), pads);
    }
}

#[test]
fn a_list_may_be_in_a_file() {
    let home = Home::new();
    let file = home.write("pads.txt", "\u{feff}0x054c/0x05c4\r\n0x045e/0x028e\r\n");
    assert_eq!(used(&[("IGNORE_DEVICES", &format!("@{}", file.display()))]), [STEAM]);
}

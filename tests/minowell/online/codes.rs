//! Codes and names as people type them.

use minowell::{
    online::{HostIdentity, RoomCode, RoomKeys, SafeName},
    store::settings::Relay,
};

#[test]
fn a_code_is_read_in_either_case_and_with_any_dashes_and_spaces() {
    let plain: RoomCode = "AB12CD34EF".parse().unwrap();
    for typed in
        ["ab12c-d34ef", " AB12 CD34 EF\r\n", "\u{feff}ab12c–d34ef", "ＡＢ１２ｃ－ｄ３４ｅｆ", "a-b-1-2-c-d-3-4-e-f"]
    {
        assert_eq!(typed.parse(), Ok(plain.clone()), "{typed}");
    }
    assert_eq!(plain.grouped(), "AB12C-D34EF");
}

#[test]
fn what_is_not_a_code_is_refused() {
    for typed in ["", "abc", "a-b-c", "A2345678901234567", "café1", "房间房间", "abcd!", "abcd\u{1b}[2J"] {
        let cause = typed.parse::<RoomCode>().unwrap_err();
        assert!(cause.contains("4 to 16 letters and digits") && !cause.contains('\u{1b}'), "{cause}");
    }
}

#[test]
fn a_random_code_has_twelve_letters_that_cannot_be_mistaken_and_is_its_hosts_alone() {
    let codes: Vec<RoomCode> = (0..50).map(|_| HostIdentity::with_random_code().code).collect();
    assert_eq!(std::collections::BTreeSet::from_iter(codes.iter().map(RoomCode::grouped)).len(), 50);
    for code in codes {
        assert!(code.to_string().len() == 12 && !code.to_string().contains(['0', 'O', '1', 'I', 'L']));
        assert_eq!((code.grouped().parse(), code.grouped().len()), (Ok(code.clone()), 14));
        assert!(HostIdentity::with_code(code).is_err());
    }
    for own in ["ABCD", "K7RQW2MXPA", "SATURDAYGAME", "A234567890123456"] {
        assert!(HostIdentity::with_code(own.parse().unwrap()).is_ok(), "{own}");
    }
}

/// Two versions must find each other, if only to say that they differ.
#[test]
fn a_code_gives_the_same_key_in_every_version() {
    assert_eq!(
        RoomKeys::of(&"test-room".parse().unwrap()).network_key().public().to_string(),
        "2fd88411b392e5c757445442929ef5afdef222e3d5fc852c25b230dd66d995d8"
    );
}

#[test]
fn a_name_loses_what_a_terminal_would_obey_and_keeps_the_rest() {
    assert_eq!(SafeName::from("\u{1b}[2J=1+1\n{ $x }'\u{202e} ").get(), Some("[2J=1+1 { $x }'"));
    assert_eq!(SafeName::from("名".repeat(500)).get().unwrap().chars().count(), 100);
}

#[test]
fn a_relay_is_none_public_or_a_web_address() {
    assert_eq!(" Public".parse(), Ok(Relay::Public));
    assert_eq!("NONE".parse(), Ok(Relay::None));
    assert_eq!("https://relay.example.org".parse::<Relay>().unwrap().to_string(), "https://relay.example.org/");
    for typed in ["", "yes", "relay.example.org:443", "file:///relay"] {
        assert!(typed.parse::<Relay>().is_err(), "{typed}");
    }
}

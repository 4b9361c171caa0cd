//! The models of the menus, with no app around them.

use std::sync::Arc;

use minowell::{
    controls::Edit,
    files::modes::{Catalogue, Mode},
    rules::{Measure, ModePart, Within},
    screens::{
        custom::{CustomMode, OptionPage, RuleOption},
        modes::Modes,
        name_entry::{NameEntry, Submission},
        players::{NewPlayer, Whom},
        settings::SettingsScreen,
    },
    store::settings::{Experience, Language, Settings},
    text::{locale::Locale, player::Player},
};

fn player(name: &str) -> Player {
    Player::named(name).unwrap()
}

fn submitted(mut entry: NameEntry, typed: &str) -> Option<Submission> {
    entry.edit(&Edit::Insert(typed.into()));
    entry.submit()
}

fn new_player() -> NameEntry {
    NameEntry::after_welcome(Whom::New(NewPlayer::ToPlay), Experience::New)
}

/// The name under which a player is to be stored.
fn saved_name(submission: Option<Submission>) -> Option<Player> {
    if let Submission::SavePlayer(save) = submission? { Some(save.details.name) } else { None }
}

#[test]
fn a_name_takes_as_much_as_fits_and_no_control_character() {
    let longest = "名".repeat(Player::MAX_CHARS);
    for (typed, name) in [(format!("{longest}字"), longest.as_str()), (" A\u{1b}nn  Lee\r\n".into(), "Ann Lee")] {
        assert_eq!(saved_name(submitted(new_player(), &typed)), Some(player(name)));
    }
}

#[test]
fn letters_that_the_input_method_has_not_handed_over_are_no_part_of_a_name() {
    let mut entry = NameEntry::for_player(&player("Anna"));
    entry.edit(&Edit::Erase);
    entry.edit(&Edit::Compose("ming".into()));
    assert_eq!(saved_name(entry.submit()), Some(player("Ann")));
}

#[test]
fn a_new_player_who_gives_no_name_is_numbered_and_cannot_take_anothers() {
    let mut entry = new_player();
    entry.take_players(vec![player(""), player("Player 2")], &Settings::default(), &Locale::new(Language::English));
    for typed in ["  ", "anonymous"] {
        assert_eq!(saved_name(submitted(entry.clone(), typed)), Some(player("Player 3")));
    }
    assert_eq!(submitted(entry, " Player  2"), None);
}

#[test]
fn an_empty_name_leaves_the_name_as_it_was() {
    let mut entry = NameEntry::for_player(&player("A"));
    entry.edit(&Edit::Erase);
    assert_eq!(saved_name(entry.submit()), Some(player("A")));
    assert_eq!(submitted(NameEntry::for_mode(""), "\u{200b}"), Some(Submission::NoChange));
    assert_eq!(submitted(NameEntry::for_mode(""), "Anonymous"), Some(Submission::RenameMode("Anonymous".into())));
}

#[test]
fn a_room_is_joined_only_with_a_whole_code() {
    assert_eq!(submitted(NameEntry::for_code(), "AB1"), None);
    assert!(matches!(submitted(NameEntry::for_code(), "AB12"), Some(Submission::JoinRoom(_))));
}

/// The built-in modes, and some of the player's own.
fn catalogue_with_own(count: usize) -> Catalogue {
    let mut catalogue = Catalogue::built_in();
    for number in 0..count {
        let id = format!("own-{number:02}");
        let own = Mode { path: Some(format!("{id}.toml").into()), id, ..catalogue.modes[0].clone() };
        catalogue.modes.push(own);
    }
    catalogue
}

#[test]
fn the_mode_screen_opens_on_the_page_of_the_mode_last_played() {
    let catalogue = catalogue_with_own(13);
    for (mode, number, place) in
        [("sprint", 0, Some(2)), ("master", 1, Some(0)), ("own-12", 3, Some(0)), ("gone", 0, None)]
    {
        let page = Modes::default().page(&catalogue, mode);
        assert_eq!((page.number, page.place_of(mode)), (number, place), "{mode}");
    }
}

#[test]
fn the_pages_of_modes_go_round_and_a_page_that_has_gone_gives_way_to_the_last() {
    let catalogue = catalogue_with_own(12);
    let mut modes = Modes::default();
    modes.turn_page(-1, &catalogue, "marathon");
    let last = modes.page(&catalogue, "marathon");
    assert_eq!((last.number, last.cards().len()), (3, 1), "the card that makes a mode has a page to itself");
    assert_eq!(modes.page(&Catalogue::built_in(), "marathon").number, 2);
}

#[test]
fn each_mode_keeps_its_own_part_to_practise_while_it_has_that_part() {
    let catalogue = Catalogue::built_in();
    let [master, nes] = ["master", "nes"].map(|id| catalogue.find(id).unwrap());
    let mut modes = Modes::default();
    modes.turn_part(master, 1);
    modes.turn_part(master, 1);
    assert_eq!((modes.part(master), modes.part(nes)), (Some(ModePart::Section(100)), None));
    assert_eq!(modes.part(&Mode { rules: Arc::clone(&nes.rules), ..master.clone() }), None);
}

fn custom(id: &str, locale: &Locale) -> CustomMode {
    let catalogue = Catalogue::built_in();
    CustomMode::of(catalogue.find(id).unwrap(), locale, &catalogue)
}

#[test]
fn every_step_of_every_option_makes_a_game_and_has_its_words() {
    let locale = Locale::new(Language::English);
    let ids = ["marathon", "nes", "master", "league", "console"];
    for (id, &page) in ids.into_iter().flat_map(|id| OptionPage::ALL.iter().map(move |page| (id, page))) {
        let mut mode = custom(id, &locale);
        mode.page = page;
        for option in mode.options() {
            assert!(locale.if_any(&format!("custom-{option}")).is_some(), "{option}");
            for by in [1, 1, -1] {
                mode.turn(option, by, &locale);
                assert!(mode.rules.check().is_ok(), "{id}: {option}");
                assert!(!mode.value(option, &locale).starts_with("rule-"), "{id}: {option}");
            }
        }
    }
}

#[test]
fn a_mode_that_loses_its_goal_is_no_longer_ranked_by_time() {
    let locale = Locale::new(Language::English);
    let mut mode = custom("sprint", &locale);
    assert_eq!((mode.name.as_str(), mode.value(RuleOption::Goal, &locale).as_str()), ("My Sprint", "40 lines"));
    for _ in 0..3 {
        mode.turn(RuleOption::Goal, -1, &locale);
    }
    assert_eq!((mode.rules.goal.lines(), mode.rules.ranked_by), (None, Measure::Score));
}

#[test]
fn another_origin_sets_every_option_to_its_own() {
    let locale = Locale::new(Language::English);
    let catalogue = Catalogue::built_in();
    let mut mode = CustomMode::of(&catalogue.modes[0], &locale, &catalogue);
    mode.turn(RuleOption::Width, 1, &locale);
    mode.turn_origin(1, &locale, &catalogue);
    assert_eq!((&mode.origin, &mode.rules), (&catalogue.modes[1], &*catalogue.modes[1].rules));
}

#[test]
fn undoing_the_settings_leaves_the_size_of_the_window_alone() {
    let mut settings = Settings::default();
    let screen = SettingsScreen::new(&settings, "marathon");
    settings.video.width = Within::clamped(900);
    assert_eq!(screen.undone(&settings), None);
    let resized = settings.clone();
    settings.audio.muted = true;
    assert_eq!(screen.undone(&settings), Some(resized));
}

#[test]
fn the_figures_of_an_unlisted_mode_give_way_to_those_of_the_first() {
    let catalogue = Catalogue::built_in();
    let mut screen = SettingsScreen::new(&Settings::default(), "gone");
    assert_eq!(screen.mode(&catalogue), &catalogue.modes[0]);
    screen.turn_mode(1, &catalogue);
    assert_eq!(screen.mode(&catalogue), &catalogue.modes[1]);
}

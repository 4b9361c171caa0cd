//! The choice of a theme of puzzles, and of a level of the perfect-clear trainer.

use bevy::prelude::*;

use super::{PuzzleScreen, PuzzleSource};
use crate::{
    app::{states::Screen, tasks::BackgroundTask},
    coach::{self, NotAPuzzle, PerfectClearLevel, Puzzle, PuzzleTheme},
    controls::{Clipboard, Nav},
    screens::{
        dialog::Dialog,
        learn::{
            Activity,
            cards::{Card, CardPage, best},
            clipboard, exercise, open_activity,
            training::PlayerTraining,
        },
    },
    store::{TrainingFigure, settings::Settings},
    text::locale::Locale,
    ui::{AppScreenExt, CommandsScreenExt, Page, ScreenData, Shortcut, TextStyle, Ui, open, run, run_with, text},
};

const MIXED: &str = "......oo.. JJ....ooLL J.ZZ.....L JX.ZZ...SL XXXXXXX.SS XXX.XXXXXS";
const SHARED: &str = "...ssoo... ..ss.oo... .......... .jjj..lll. ...j..l...";

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<ThemeList, _>(themes_page).add_screen::<PerfectClearList, _>(levels_page);
}

#[derive(Resource, Clone)]
pub struct ThemeList;

impl ScreenData for ThemeList {
    const SCREEN: Screen = Screen::PuzzleThemes;
}

#[derive(Resource, Clone)]
pub struct PerfectClearList;

impl ScreenData for PerfectClearList {
    const SCREEN: Screen = Screen::PerfectClears;
}

/// Why what is on the clipboard cannot be opened.
enum PasteError {
    /// The key of the words that say what is wrong with the code.
    Unreadable(&'static str),
    NotAPuzzle(NotAPuzzle),
}

fn paste(system: Res<Clipboard>, settings: Res<Settings>, mut commands: Commands) {
    let system = system.clone();
    let moveset = exercise::players_moveset(&settings);
    let read = move || -> Result<Puzzle, PasteError> {
        let pages = clipboard::paste(&system).map_err(PasteError::Unreadable)?;
        Puzzle::from_fumen(&pages, moveset).map_err(PasteError::NotAPuzzle)
    };
    commands.spawn((BackgroundTask::new(read, take_pasted).on_io_pool(), DespawnOnExit(Screen::PuzzleThemes)));
}

fn take_pasted(In(pasted): In<Result<Puzzle, PasteError>>, locale: Res<Locale>, mut commands: Commands) {
    let message = match pasted {
        Ok(puzzle) => return commands.open_screen(PuzzleScreen::new(PuzzleSource::Shared(puzzle.into()))),
        Err(PasteError::Unreadable(key)) => locale.text(key),
        Err(PasteError::NotAPuzzle(cause)) => match cause {
            NotAPuzzle::NoGoal => locale.text("puzzle-paste-no-goal"),
            NotAPuzzle::TooLong(most) => locale.with("puzzle-paste-too-long", [("count", most.into())]),
            NotAPuzzle::NoSolution => locale.text("puzzle-paste-no-solution"),
            NotAPuzzle::Undecided(limit) => locale.text(limit.message_key()),
        },
    };
    commands.open_screen(Dialog::message(message));
}

fn theme_picture(theme: PuzzleTheme) -> &'static str {
    match theme {
        PuzzleTheme::SpinSingle => "..XX...... XXXtttXX.. XXXXtXXXXX",
        PuzzleTheme::SpinDouble => ".....XXX.. XXXtttXXXX XXXXtXXXXX",
        PuzzleTheme::SpinTriple => "..XX...... ..X....... XXXtXXXXXX XXXttXXXXX XXXtXXXXXX",
        PuzzleTheme::SpinMini => "t......... tt....XXXX tXXXXXXXXX",
        PuzzleTheme::PerfectClear => "XXXlllooXX XXXlssooXX XXXssXXXXX",
        PuzzleTheme::Dig => "......jj.. ......j... XXXXXXjXXX XX.XXXXXXX XXXXXXXX.X XXXX.XXXXX",
        PuzzleTheme::Combo => "XXX....XXX XXX....XXX XXX....XXX XXX.zz.XXX XXXXXzzXXX",
        PuzzleTheme::Survival => "LL..i...OO XL..i.SSOO XXXXiSSXXX XXXXiXXXXX XXXX.XXXXX X.XXXXXXXX X.XXXXXXXX",
    }
}

fn level_picture(level: PerfectClearLevel) -> &'static str {
    match level {
        PerfectClearLevel::Two => "XXXlllXXXX XXXliiiiXX",
        PerfectClearLevel::Three => "XXXXiiiiXX XXXXtttXXX XXXXjtXXXX XXXXjjjXXX",
        PerfectClearLevel::Opener => "LLL.....SS LOO....SST JOO...ZZTT JJJ....ZZT",
        PerfectClearLevel::Four => "LLJJJ..... SLOOJT.... SSOOTTT... LSIIII....",
        PerfectClearLevel::Six => "LLL....... LOO....... JOO....... JJJIIII...",
        PerfectClearLevel::Whole => "llliiiiiss looitttsst jooijtzztt jjjijjjzzt",
    }
}

fn themes_page(ui: Ui, training: Res<PlayerTraining>) -> Page {
    let ui = &ui;
    let rated = |theme: Option<PuzzleTheme>| {
        let own = coach::built_in_puzzles().iter().filter(|puzzle| theme.is_none_or(|theme| puzzle.theme() == theme));
        let solved =
            own.clone().filter(|puzzle| training.history.get(&puzzle.id).is_some_and(|result| result.is_solved));
        let word = theme.map_or("mixed", PuzzleTheme::word);
        Card {
            key: word.into(),
            name: ui.locale.word("puzzle-theme", word),
            status: ui
                .locale
                .with("puzzles-solved", [("solved", solved.count().into()), ("total", own.count().into())]),
            is_lit: false,
            about: ui.locale.word("puzzle-about", word),
            field: theme.map_or(MIXED, theme_picture).into(),
            press: run_with(open_activity, Activity::Puzzles(theme)),
        }
    };
    let shared = Card {
        key: "puzzle-paste".into(),
        name: ui.text("puzzle-paste"),
        status: ui.text("puzzle-paste-status"),
        is_lit: false,
        about: ui.text("puzzle-paste-about"),
        field: SHARED.into(),
        press: run(paste),
    };
    let themes = [None].into_iter().chain(PuzzleTheme::ALL.iter().copied().map(Some));
    let rating = training.shown(ui.locale.with("puzzles-rating", [("rating", training.rating.points.into())]));
    let beside = vec![text(rating, TextStyle::BUTTON.coloured(ui.look.accent))];
    CardPage {
        heading: ui.text("puzzles"),
        beside,
        columns: 5,
        cards: themes.map(rated).chain([shared]).collect(),
        button: None,
    }
    .build(ui)
    .and([Shortcut::unlisted(Nav::Paste, run(paste))])
}

fn levels_page(ui: Ui, training: Res<PlayerTraining>) -> Page {
    let ui = &ui;
    let card = |&level: &PerfectClearLevel| Card {
        key: level.word().into(),
        name: ui.locale.word("perfect-level", level.word()),
        status: best(ui, "training-best-streak", training.figure(&TrainingFigure::streak(level))),
        is_lit: false,
        about: ui.locale.word("perfect-about", level.word()),
        field: level_picture(level).into(),
        press: open(PuzzleScreen::new(PuzzleSource::PerfectClears(level))),
    };
    let beside = vec![text(ui.text("perfect-clears-promise"), TextStyle::BODY.dim())];
    let cards = PerfectClearLevel::ALL.iter().map(card).collect();
    CardPage { heading: ui.text("perfect-clears"), beside, columns: 3, cards, button: None }.build(ui)
}

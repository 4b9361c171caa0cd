//! "Today": three things for the player to do next. The habits that they come from also serve the medals and the ladder.

use bevy::prelude::*;

use super::{backlog::GamesAnalysed, daily, finesse_map::piece_picture, ladder, medal, medal_list::MedalList, welcome};
use crate::{
    app::states::Screen,
    coach::{self, Drill},
    files::modes::Mode,
    play::GamePlan,
    progress::{Daily, Habits, Suggestion},
    screens::{
        game,
        learn::{Activity, open_activity},
        queries::Queries,
    },
    store::settings::{Experience, Gentle, Settings},
    ui::{
        Control, Element, Handler, PageSystems, TextStyle, Ui, column, label, open, panel, refresh_page, row, run_with,
        text,
    },
};

pub(super) const HEIGHT: f32 = 208.0;
const CARD_HEIGHT: f32 = 50.0;
const ICON: f32 = 32.0;
const SHOWN_ON: [Screen; 5] = [Screen::Title, Screen::Modes, Screen::Progress, Screen::Medals, Screen::Ladder];

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Today { daily: Daily::today(), habits: default(), has_loaded: false, has_no_games: false })
        .add_observer(reload)
        .add_systems(Update, refresh_page.run_if(resource_changed::<Today>).in_set(PageSystems::Watch));
    for screen in SHOWN_ON {
        app.add_systems(OnEnter(screen), load);
    }
}

#[derive(Resource)]
pub struct Today {
    pub(super) daily: Daily,
    pub(super) habits: Habits,
    has_loaded: bool,
    /// False if the games could not be read: the answer of a first start would change an old hand's handling.
    has_no_games: bool,
}

fn load(settings: Res<Settings>, mut queries: Queries) {
    let player = settings.player.clone();
    queries.try_load(move |database: &crate::store::Database| database.habits(&player), take_habits);
}

fn take_habits(In(habits): In<Option<Habits>>, mut today: ResMut<Today>) {
    let has_no_games = habits.as_ref().is_some_and(|habits| habits.games == 0);
    let habits = habits.unwrap_or_default();
    *today = Today { daily: habits.dailies.latest_day(Daily::today()), habits, has_loaded: true, has_no_games };
}

fn reload(_: On<GamesAnalysed>, screen: Res<State<Screen>>, mut commands: Commands) {
    if SHOWN_ON.contains(screen.get()) {
        commands.run_system_cached(load);
    }
}

/// Starts a game that can earn a medal.
pub(super) fn play_ranked(mode: &Mode, settings: &Settings) -> Handler {
    run_with(game::start, GamePlan::new(mode, settings.play.level_in(mode), Gentle::Off, None))
}

/// What a card shows and does.
struct Offer {
    icon: Element,
    title: String,
    reason: String,
    press: Handler,
}

impl Today {
    pub const LEAST_WIDTH: f32 = 316.0;

    /// The panel of the title screen. On a first start it holds the one question.
    pub fn on_title(&self, ui: &Ui) -> Element {
        let is_first_start = self.has_no_games && ui.settings.play.experience == Experience::Unasked;
        if is_first_start { welcome::question(ui).width(Self::LEAST_WIDTH) } else { self.panel(ui, Self::LEAST_WIDTH) }
    }

    pub(super) fn panel(&self, ui: &Ui, width: f32) -> Element {
        let suggestions = self.habits.suggestions(self.daily, ui.settings.play.experience == Experience::Experienced);
        let cards = suggestions.iter().enumerate().filter(|_| self.has_loaded).map(|(index, suggestion)| {
            let Offer { icon, title, reason, press } = self.offer(ui, suggestion);
            card(ui, &format!("today-{index}"), press, Some(icon), title, reason)
        });
        panel(6.0).size(width, HEIGHT).padding(12.0, 10.0).child(label(ui.text("today"))).children(cards)
    }

    fn offer(&self, ui: &Ui, suggestion: &Suggestion) -> Offer {
        let learning = |letter: char, activity: Activity, title: String, reason: String| {
            let icon = piece_picture(ui, letter.into(), Vec2::splat(ICON), 10.0);
            Offer { icon, title, reason, press: run_with(open_activity, activity) }
        };
        match *suggestion {
            Suggestion::Lessons { passed } => {
                let reason = ui
                    .locale
                    .with("today-lessons", [("passed", passed.into()), ("all", coach::lessons().len().into())]);
                learning('L', Activity::Lessons, ui.text("lessons"), reason)
            }
            Suggestion::OwnPuzzles(due) => learning(
                'T',
                Activity::OwnPuzzles,
                ui.text("today-own-puzzles"),
                ui.locale.with("today-due", [("puzzles", due.into())]),
            ),
            Suggestion::Puzzles { rating } => {
                let reason = ui.locale.with("today-puzzle-rating", [("rating", rating.into())]);
                learning('T', Activity::Puzzles(None), ui.text("today-puzzles"), reason)
            }
            Suggestion::Finesse { target, faults } => {
                let (piece, column) = (target.0.letter, target.column() + 1);
                let title =
                    ui.locale.with("today-finesse", [("piece", piece.to_string().into()), ("column", column.into())]);
                learning(
                    piece.into(),
                    Activity::Finesse(Some(target)),
                    title,
                    ui.locale.with("today-faults", [("faults", faults.into())]),
                )
            }
            Suggestion::Drill(drill) => {
                let (letter, reason) = match drill {
                    Drill::Spins => ('T', "today-why-spins"),
                    Drill::Dig => ('J', "today-why-dig"),
                    Drill::Combo => ('S', "today-why-combo"),
                    Drill::Pressure => ('Z', "today-why-pressure"),
                };
                learning(letter, Activity::Drill(drill), Activity::Drill(drill).name(&ui.locale), ui.text(reason))
            }
            Suggestion::Medal(ref mode, target) => {
                let names =
                    [("medal", medal::medal_name(ui, target.medal).into()), ("mode", ui.mode_name(&mode.id).into())];
                Offer {
                    icon: medal::picture(ui, target.medal, true, ICON),
                    title: ui.locale.with("today-medal", names),
                    reason: ui.locale.with("today-medal-target", [("value", medal::target_value(ui, target).into())]),
                    press: play_ranked(mode, &ui.settings),
                }
            }
            Suggestion::Ladder(level) => Offer {
                icon: ladder::face(ui, level, ICON),
                title: ui.locale.with("today-ladder", [("name", ladder::bot_name(ui, level).into())]),
                reason: ui.locale.with("today-ladder-level", [("level", level.get().into())]),
                press: ladder::challenge(level),
            },
            Suggestion::Daily => self.daily_offer(ui),
        }
    }

    /// Once the game has been played, its card leads to the log, where it can be copied or played again.
    fn daily_offer(&self, ui: &Ui) -> Offer {
        let (log, today) = (&self.habits.dailies, self.daily);
        let (result, streak) = (daily::result(ui, log, today), daily::streak_in_words(ui, log, today));
        Offer {
            icon: daily::day(ui, today, result.is_some()),
            title: daily::title(ui, today),
            press: if result.is_some() {
                open(MedalList { focus: Some("daily-copy"), page: 0 })
            } else {
                daily::play(today)
            },
            reason: result.map_or(streak.clone(), |result| format!("{result} · {streak}")),
        }
    }
}

/// A row of the panel: a title, and a line under it.
pub(super) fn card(ui: &Ui, key: &str, press: Handler, icon: Option<Element>, title: String, under: String) -> Element {
    let words = column(0.0).children([text(title, TextStyle::STRONG), text(under, TextStyle::SMALL)]);
    let icon = icon.map(|icon| row(0.0).width(ICON).centred().child(icon));
    ui.card(Control::new(key, press)).across(10.0).height(CARD_HEIGHT).padding(10.0, 0.0).children(icon).child(words)
}

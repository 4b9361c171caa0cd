//! The ladder of the ten bots.

use bevy::prelude::*;

use super::{
    Today,
    backlog_meter::backlog_meter,
    bot_portrait::{LEVELS, bot_name, face, rank_badge, typical_stack},
    tiles::sparkline,
};
use crate::{
    app::{navigation::GoBack, states::Screen},
    bot::{Level, LevelNumber},
    controls::Nav,
    files::modes::{self, Catalogue, Mode},
    play::{AnalyseGames, BacklogProgress, GamePlan, SeatPlan},
    progress::{Ladder, RankEstimate, bot_rating, rank_of_rating},
    record::{Driver, Match, Rank},
    rules::{Within, same_word},
    screens::game::StartGame,
    store::{AnalysisRequest, FindRoundsToRate, StoreJobs, settings::Settings},
    text::figures,
    theme::colours,
    ui::{
        AppScreenExt, Control, Element, FocusKey, Page, ScreenData, Shortcut, TextStyle, Ui, action, column, cycled,
        label, panel, row, spacer, text,
    },
};

const FIRST_TO: u32 = 2;
const GAP: f32 = 14.0;
const RUNG_GAP: f32 = 5.0;
const SIDE_WIDTH: f32 = 380.0;
/// A narrower rung has the bot's style under its name.
const LEAST_FOR_ONE_LINE: f32 = 460.0;
/// The height of the side's panels without the picture of a stack, and the least that the picture has.
const SIDE_WORDS_HEIGHT: f32 = 530.0;
const LEAST_STACK_HEIGHT: f32 = 70.0;
const BADGE: f32 = 44.0;
const PLOTTED_ROUNDS: usize = 100;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<LadderScreen, _>(page)
        .add_observer(challenge)
        .add_observer(change_mode)
        .add_systems(OnEnter(Screen::Ladder), find_rounds_to_rate);
}

/// The Ladder screen. It has no data of its own: it shows [`Today`]'s ladder, and each rung starts a game.
#[derive(Resource, Clone)]
pub struct LadderScreen;

impl ScreenData for LadderScreen {
    const SCREEN: Screen = Screen::Ladder;
}

fn find_rounds_to_rate(settings: Res<Settings>, mut store: StoreJobs) {
    store.load(FindRoundsToRate(settings.player.clone()), ask_for_analysis);
}

fn ask_for_analysis(In(request): In<Option<AnalysisRequest>>, mut commands: Commands) {
    if let Some(request) = request {
        commands.trigger(AnalyseGames(request));
    }
}

/// Starts a rated match against a bot, in the mode that the player has chosen for the ladder.
#[derive(Event, Clone, Copy)]
pub(super) struct Challenge(pub LevelNumber);

/// Steps through the modes in which the ladder can be played.
#[derive(Event, Clone, Copy)]
struct ChangeMode(i32);

fn chosen_mode<'a>(catalogue: &'a Catalogue, settings: &Settings) -> &'a Mode {
    let is_chosen = |mode: &&Mode| same_word(&mode.id, &settings.play().ladder_mode);
    catalogue.for_rivals().find(is_chosen).unwrap_or(modes::versus())
}

fn challenge(challenge: On<Challenge>, catalogue: Res<Catalogue>, settings: Res<Settings>, mut commands: Commands) {
    let mode = chosen_mode(&catalogue, &settings);
    let seats = [Driver::Person, Driver::Bot(challenge.0)].map(SeatPlan::of);
    let rounds = Match { first_to: Within::clamped(FIRST_TO) };
    commands.trigger(StartGame(GamePlan::versus(mode, mode.rules.levels.lowest.get(), seats, rounds, None)));
}

fn change_mode(change: On<ChangeMode>, catalogue: Res<Catalogue>, mut settings: ResMut<Settings>) {
    let ids: Vec<String> = catalogue.for_rivals().map(|mode| mode.id.clone()).collect();
    let next = cycled(&ids, &chosen_mode(&catalogue, &settings).id, change.0);
    settings.play_mut().ladder_mode = next;
}

fn rung_key(level: LevelNumber) -> FocusKey {
    ("rung", level.get() as usize).into()
}

fn page(ui: Ui, today: Res<Today>, backlog: Res<BacklogProgress>, catalogue: Res<Catalogue>) -> Page {
    let ui = &ui;
    let ladder = &today.habits.ladder;
    let shown = ui.focused_index("rung").map_or(ladder.next(), |level| Within::clamped(level as u32));
    let side_width = if ui.is_narrow() { ui.content().x } else { SIDE_WIDTH };
    let rating = rating(ui, ladder).width(side_width);
    let opponent = opponent(ui, ladder, shown).width(side_width);
    let mode = ui.mode_name(&chosen_mode(&catalogue, &ui.settings).id);
    let mode = ui.choice("ladder-mode", ui.text("ladder-mode"), &mode, 130.0, action(ChangeMode));
    let mut beside: Vec<Element> = [spacer()].into_iter().chain(backlog_meter(ui, *backlog)).collect();
    let content = if ui.is_narrow() {
        column(12.0).children([rating, mode, rungs(ui, ladder, ui.content().x), opponent])
    } else {
        beside.push(mode);
        let side = column(12.0).children([rating, opponent.grow()]);
        ui.columns(GAP, [rungs(ui, ladder, ui.content().x - SIDE_WIDTH - GAP), side])
    };
    let shortcuts = [
        Shortcut::hint(Nav::Confirm, ui.text("ladder-challenge")),
        Shortcut::new(Nav::Back, ui.text("hint-back"), GoBack),
    ];
    Page::new(ui.headed(ui.text("ladder"), beside, content), shortcuts).focus(rung_key(ladder.next()))
}

/// A rung for each bot, with the strongest at the top.
fn rungs(ui: &Ui, ladder: &Ladder, width: f32) -> Element {
    let levels = (1..=LEVELS).rev().map(LevelNumber::clamped);
    let name_width =
        levels.clone().map(|level| ui.width_of(&bot_name(ui, level), TextStyle::STRONG)).fold(0.0, f32::max);
    column(RUNG_GAP).width(width).children(levels.map(|level| {
        let name = text(bot_name(ui, level), TextStyle::STRONG);
        let style = text(ui.text(&format!("bot-style-{}", level.get())), TextStyle::SMALL);
        let words = if width < LEAST_FOR_ONE_LINE {
            column(0.0).children([name, style])
        } else {
            row(16.0).children([row(0.0).width(name_width).child(name), style])
        };
        rung(ui, ladder, level, words.share()).grow()
    }))
}

fn rung(ui: &Ui, ladder: &Ladder, level: LevelNumber, words: Element) -> Element {
    let standing = if ladder.rung(level).is_beaten {
        Some(text(ui.text("ladder-beaten"), TextStyle::LABEL.coloured(colours::GOLD)))
    } else if level == ladder.next() {
        Some(text(ui.text("ladder-next"), TextStyle::LABEL.coloured(ui.look.accent)))
    } else {
        None
    };
    let number = row(0.0).width(20.0).child(label(level.get().to_string()));
    let rating = text(bot_rating(level).to_string(), TextStyle::BODY);
    ui.card(Control::new(rung_key(level), Challenge(level)))
        .children([number, face(ui, level, 32.0), words])
        .children(standing)
        .child(row(0.0).width(44.0).justify(JustifyContent::End).child(rating))
}

/// The player's rating, with a line of how it has moved.
fn rating(ui: &Ui, ladder: &Ladder) -> Element {
    let value = text(ladder.rating().to_string(), TextStyle::RESULT.coloured(ui.look.accent));
    let latest = &ladder.ratings[ladder.ratings.len().saturating_sub(PLOTTED_ROUNDS)..];
    let latest: Vec<f64> = latest.iter().map(|&rating| rating.into()).collect();
    let figure = column(0.0).children([label(ui.text("ladder-your-rating")), value]);
    let top = row(0.0).children([figure, spacer(), sparkline(ui, Vec2::new(190.0, 60.0), &latest)]);
    let about = text(ui.text("ladder-about"), TextStyle::SMALL).wrapping();
    panel(6.0).padding(20.0, 14.0).children([top, rank(ui, ladder), about])
}

/// The rank that the rating is worth among people.
fn rank(ui: &Ui, ladder: &Ladder) -> Element {
    let with_rank = |key, rank: Rank| ui.locale.with(key, [("rank", rank.word().into())]);
    let blank = || {
        let plate =
            column(0.0).size(BADGE, BADGE).centred().ground(colours::WELL, 0.28 * BADGE).edge(colours::EDGE, 2.0);
        plate.child(text("?", TextStyle::BUTTON.dim()))
    };
    let estimate = ui.text("ladder-rank-about");
    let (badge, words, note) = match ladder.rank() {
        RankEstimate::About(rank) => (rank_badge(ui, rank, BADGE), with_rank("ladder-rank", rank), estimate),
        RankEstimate::BelowLowest => (blank(), with_rank("ladder-rank-below", Rank::C), estimate),
        RankEstimate::Unknown { rounds_left } => {
            let note = ui.locale.with("ladder-rank-wait", [("rounds", rounds_left.into())]);
            (blank(), ui.text("ladder-rank-unknown"), note)
        }
    };
    let words = [text(words, TextStyle::STRONG).wrapping(), text(note, TextStyle::SMALL).wrapping()];
    row(12.0).children([badge, column(0.0).share().children(words)])
}

/// How one bot plays, and the player's record against it.
fn opponent(ui: &Ui, ladder: &Ladder, level: LevelNumber) -> Element {
    let names = column(0.0).children([
        text(bot_name(ui, level), TextStyle::VALUE),
        label(ui.locale.with("bot-of-level", [("level", level.get().into())])),
    ]);
    let mut heading = row(16.0).children([face(ui, level, 64.0), names]);
    let mut stack = None;
    let stack_height = ui.content().y - SIDE_WORDS_HEIGHT;
    if ui.is_narrow() || stack_height < LEAST_STACK_HEIGHT {
        heading = heading.children([spacer(), typical_stack(ui, level, Vec2::new(92.0, 64.0))]);
    } else {
        stack = Some(typical_stack(ui, level, Vec2::new(SIDE_WIDTH - 40.0, stack_height)));
    }
    let rung = ladder.rung(level);
    let pace = 1000.0 / f64::from(Level::numbered(level).ticks_a_piece());
    let figures = [
        ("hud-pps", format!("{pace:.2}")),
        ("ladder-bot-rank", figures::or_blank(rank_of_rating(bot_rating(level) as i32).map(|rank| rank.to_string()))),
        ("ladder-rounds-won", rung.won.to_string()),
        ("ladder-rounds-lost", rung.lost.to_string()),
    ];
    let figures =
        figures.map(|(key, value)| column(0.0).children([label(ui.text(key)), text(value, TextStyle::VALUE)]));
    panel(8.0).padding(20.0, 16.0).children([
        heading,
        text(ui.text(&format!("bot-about-{}", level.get())), TextStyle::BODY).wrapping(),
        row(0.0).grow().centred().children(stack),
        row(0.0).justify(JustifyContent::SpaceBetween).children(figures),
    ])
}

//! An imported match: its rounds, and what one player's reviews of them add up to.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::matches::{player_name, standing};
use crate::{
    app::{
        states::Screen,
        tasks::{BackgroundTask, TaskOutput},
    },
    coach::{self, Cores, Judgement},
    play::Playback,
    record::{Record, import::GameTotals},
    rules::BoardIndex,
    screens::{learn, queries::Queries, replay},
    store::{Database, ImportedMatch, MatchId, Store, settings::Settings},
    text::figures,
    theme::colours,
    ui::{
        AppScreenExt, Control, Element, Page, Pager, ScreenData, TextStyle, Ui, column, cycled, edit_with, label,
        panel, row, run, run_with, shorten, spacer, text,
    },
};

const ROW_HEIGHT: f32 = 56.0;
const GAP: f32 = 8.0;
const SIDE_WIDTH: f32 = 340.0;
/// A room of many players offers this many names as buttons. The others are chosen in the summary.
const MOST_NAMES: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<MatchSummary, _>(page).add_systems(OnEnter(Screen::Match), load);
}

#[derive(Resource, Clone)]
pub(super) struct MatchSummary {
    id: MatchId,
    loaded: Option<Loaded>,
    /// The player whose games are summed up. None while the page asks which name is the player's own.
    subject: Option<String>,
    /// By round and board. A board that cannot be reviewed has an empty list.
    judged: BTreeMap<(usize, usize), Vec<Judgement>>,
    page: usize,
}

#[derive(Clone, Default)]
struct Loaded {
    /// None if the match has gone, or cannot be read.
    imported: Option<ImportedMatch>,
    records: Vec<Record>,
    own_name: Option<String>,
}

impl ScreenData for MatchSummary {
    const SCREEN: Screen = Screen::Match;
}

/// Marks the task that reviews the subject's boards.
#[derive(Component)]
struct Reviewing;

impl MatchSummary {
    pub fn of(id: MatchId) -> Self {
        Self { id, loaded: None, subject: None, judged: default(), page: 0 }
    }

    /// The subject's game in each round that they played, with its round and board.
    fn games(&self) -> Vec<((usize, usize), &GameTotals)> {
        let rounds = self.loaded.iter().flat_map(|loaded| &loaded.imported).flat_map(|imported| &imported.rounds);
        let own = rounds.enumerate().filter_map(|(round, games)| {
            let board = games.iter().position(|game| Some(&game.name) == self.subject.as_ref())?;
            Some(((round, board), &games[board]))
        });
        own.collect()
    }

    fn board(&self, (round, board): (usize, usize)) -> Option<(Record, BoardIndex)> {
        let record = self.loaded.as_ref()?.records.get(round).filter(|record| board < record.boards.len())?;
        Some((record.clone(), BoardIndex(board)))
    }
}

fn load(summary: Res<MatchSummary>, settings: Res<Settings>, mut queries: Queries) {
    let (id, player) = (summary.id, settings.player.clone());
    let query = move |database: &Database| {
        let imported = database.imported_matches()?.into_iter().find(|imported| imported.id == id);
        Ok(Loaded { imported, records: database.imported_records(id)?, own_name: database.imported_name(&player)? })
    };
    queries.load(query, take_match);
}

fn take_match(In(loaded): In<Loaded>, mut summary: If<ResMut<MatchSummary>>, mut commands: Commands) {
    if let (None, Some(own), Some(imported)) = (&summary.subject, &loaded.own_name, &loaded.imported) {
        let names = imported.names();
        summary.subject = names.iter().find(|&name| name == own).or(names.first()).cloned();
    }
    summary.loaded = Some(loaded);
    commands.run_system_cached(review_subject);
}

/// The task ends when another screen covers this one, so that a review which the player opens has the processor.
fn review_subject(
    summary: Res<MatchSummary>,
    store: Res<Store>,
    earlier: Query<Entity, With<Reviewing>>,
    mut commands: Commands,
) {
    earlier.iter().for_each(|task| commands.entity(task).despawn());
    let places =
        summary.games().into_iter().map(|(place, _)| place).filter(|place| !summary.judged.contains_key(place));
    let (boards, store) =
        (Vec::from_iter(places.filter_map(|place| Some((place, summary.board(place)?)))), store.clone());
    let work = move |output: &TaskOutput<((usize, usize), Vec<Judgement>)>| {
        let mut unreviewed = Vec::new();
        for (place, (record, board)) in boards {
            match store.read(|database| database.stored_judgements(&record, board)) {
                Ok(Some(stored)) => output.send((place, stored)),
                _ => unreviewed.push((place, record, board)),
            }
        }
        for (place, record, board) in unreviewed.into_iter().take_while(|_| !output.is_cancelled()) {
            let pieces = store.review(&record, board, Cores::All, |_| !output.is_cancelled()).unwrap_or_default();
            output.send((place, pieces.into_iter().map(|piece| piece.judgement).collect()));
        }
    };
    let take = |In((place, judgements)): In<((usize, usize), Vec<Judgement>)>,
                mut summary: If<ResMut<MatchSummary>>| {
        summary.judged.insert(place, judgements);
    };
    commands.spawn((BackgroundTask::streaming(work, take), Reviewing, DespawnOnExit(Screen::Match)));
}

fn show_player(In(name): In<String>, mut summary: ResMut<MatchSummary>, mut commands: Commands) {
    (summary.subject, summary.page) = (Some(name), 0);
    commands.run_system_cached(review_subject);
}

fn claim_name(In(name): In<String>, mut summary: ResMut<MatchSummary>, settings: Res<Settings>, mut queries: Queries) {
    let (player, own) = (settings.player.clone(), name.clone());
    summary.loaded.iter_mut().for_each(|loaded| loaded.own_name = Some(name.clone()));
    queries.change(move |database: &crate::store::Database| database.set_imported_name(&player, &own), |In(())| {});
}

fn open_round(In(place): In<(usize, usize)>, summary: Res<MatchSummary>, mut commands: Commands) {
    if let Some(board) = summary.board(place) {
        commands.run_system_cached_with(learn::open_board_review, board);
    }
}

fn watch_round(
    In(place): In<(usize, usize)>,
    summary: Res<MatchSummary>,
    covered: Query<Entity, With<Playback>>,
    mut commands: Commands,
) {
    let Some((record, board)) = summary.board(place) else { return };
    // The file may have been dropped on the viewer, which shows one replay at a time.
    covered.iter().for_each(|playback| commands.entity(playback).despawn());
    let follow = |In(board): In<BoardIndex>, mut playback: Single<&mut Playback>| playback.replay.followed = board;
    commands.run_system_cached_with(replay::watch, record);
    commands.run_system_cached_with(follow, board);
}

fn page(ui: Ui, summary: Res<MatchSummary>) -> Page {
    let (ui, heading) = (&ui, ui.text("match"));
    let Some(loaded) = &summary.loaded else { return Page::menu(ui, ui.headed(heading, [], spacer())) };
    let Some(imported) = &loaded.imported else {
        return Page::menu(ui, ui.headed(heading, [], ui.nothing_here("match-gone"))).focus("hint-back");
    };
    let title =
        text(shorten(&standing(ui, imported), TextStyle::BUTTON, ui.content().x - 380.0), TextStyle::BUTTON.dim());
    let Some(subject) = &summary.subject else {
        return Page::menu(ui, ui.headed(heading, [title], name_question(ui, &imported.names()))).focus("name-0");
    };
    let games = summary.games();
    let pager = Pager::new(summary.page, games.len(), ((ui.content().y + GAP) / (ROW_HEIGHT + GAP)) as usize);
    let rows = games[pager.range()].iter().enumerate();
    let rows = rows.map(|(row, &(place, game))| round_row(ui, &summary, row, place, game));
    let content = [column(GAP).share().children(rows), side(ui, &summary, loaded, subject)];
    let turn = edit_with(move |summary: &mut MatchSummary, by| summary.page = pager.turned(by));
    let beside = [title, spacer()].into_iter().chain(ui.pager(pager, turn));
    Page::menu(ui, ui.headed(heading, beside, row(20.0).align(AlignItems::Start).children(content))).focus("round-0")
}

fn name_question(ui: &Ui, names: &[String]) -> Element {
    let claims = names.iter().take(MOST_NAMES).enumerate().map(|(index, name)| {
        let claim = run_with(claim_name, name.clone()).then(run_with(show_player, name.clone()));
        ui.small_button(&format!("name-{index}"), shorten(&player_name(ui, name), TextStyle::STRONG, 240.0), claim)
    });
    let none = names.first().map(|first| run_with(show_player, first.clone()));
    let none = none.map(|show| ui.small_button("name-none", ui.text("name-none"), show));
    let buttons = row(12.0).flowing(12.0).children(claims.chain(none).map(|button| button.size(270.0, 52.0)));
    let words =
        [text(ui.text("name-question"), TextStyle::VALUE), text(ui.text("name-why"), TextStyle::BODY.dim()).wrapping()];
    column(0.0).centred().child(panel(18.0).width(620.0).padding(32.0, 28.0).children(words).child(buttons))
}

fn accuracy_text(accuracy: Option<usize>) -> String {
    accuracy.map_or(figures::BLANK.into(), |accuracy| accuracy.to_string())
}

fn attack_words(ui: &Ui, attack: u32, pieces: u32) -> String {
    let key = if attack > 0 { "match-attack" } else { "match-pieces" };
    ui.locale.with(key, [("pieces", pieces.into()), ("rate", figures::ratio(attack, pieces.into()).into())])
}

/// `row_number` is the round's place on the page.
fn round_row(ui: &Ui, summary: &MatchSummary, row_number: usize, place: (usize, usize), game: &GameTotals) -> Element {
    let record = summary.loaded.as_ref().and_then(|loaded| loaded.records.get(place.0));
    let name = text(ui.locale.with("match-round", [("number", (place.0 + 1).into())]), TextStyle::STRONG);
    let won = game.won.then(|| text(ui.text("match-won"), TextStyle::LABEL.coloured(ui.look.accent)));
    let warning = (!game.verified).then(|| text(ui.text("match-differs"), TextStyle::LABEL.coloured(colours::GOLD)));
    let detail = text(attack_words(ui, game.attack, game.pieces), TextStyle::SMALL);
    let words = column(1.0).children([row(12.0).child(name).children(won).children(warning), detail]);
    let accuracy = summary.judged.get(&place).map_or("…".into(), |judged| accuracy_text(coach::accuracy(judged)));
    let can_review = record.is_some_and(|record| coach::can_review(record.rules()));
    let press = if can_review { run_with(open_round, place) } else { run_with(watch_round, place) };
    let card = ui.card(Control::new(&format!("round-{row_number}"), press)).share();
    let watch = ui.small_button(&format!("watch-{row_number}"), ui.text("replay"), run_with(watch_round, place));
    let card = card.children([words, spacer(), text(accuracy, TextStyle::VALUE)]);
    row(GAP).children([card, watch].map(|control| control.height(ROW_HEIGHT)))
}

fn side(ui: &Ui, summary: &MatchSummary, loaded: &Loaded, subject: &String) -> Element {
    let (games, names) = (summary.games(), loaded.imported.as_ref().map(ImportedMatch::names).unwrap_or_default());
    let reviews: Vec<&Vec<Judgement>> = games.iter().filter_map(|(place, _)| summary.judged.get(place)).collect();
    let judgements: Vec<&Judgement> = reviews.iter().copied().flatten().collect();
    let sum =
        |figure: fn(&GameTotals) -> u32| games.iter().fold(0, |sum: u32, (_, game)| sum.saturating_add(figure(game)));
    let is_done = reviews.len() == games.len();
    let style = if is_done { TextStyle::HUGE } else { TextStyle::HUGE.dim() };
    let totals = panel(2.0).padding(20.0, 14.0).children([
        label(ui.text("review-accuracy")),
        text(accuracy_text(coach::accuracy(judgements.iter().copied())), style),
        text(attack_words(ui, sum(|game| game.attack), sum(|game| game.pieces)), TextStyle::SMALL),
    ]);
    let progress = (!is_done).then(|| {
        let words =
            ui.locale.with("match-reviewing", [("number", (reviews.len() + 1).into()), ("total", games.len().into())]);
        column(6.0)
            .children([text(words, TextStyle::SMALL), ui.meter(ui.fill(reviews.len() as f32 / games.len() as f32))])
    });
    let choice = (names.len() > 1).then(|| {
        let step = edit_with(move |summary: &mut MatchSummary, by| {
            summary.subject = summary.subject.as_ref().map(|subject| cycled(&names, subject, by));
        });
        ui.choice(
            "match-player",
            ui.text("match-player"),
            &player_name(ui, subject),
            150.0,
            step.then(run(review_subject)),
        )
    });
    let claim = (loaded.own_name.as_ref() != Some(subject))
        .then(|| ui.small_button("match-claim", ui.text("match-claim"), run_with(claim_name, subject.clone())));
    let costs = learn::theme_costs(ui, &judgements, SIDE_WIDTH);
    column(10.0).width(SIDE_WIDTH).children(choice).children(claim).children([totals, costs]).children(progress)
}

//! An imported match: its rounds, and what one player's reviews of them add up to.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{jobs::RunningJob, states::Screen},
    coach::{BoardVerdicts, GameReview},
    files::modes::{self, Catalogue},
    record::{Driver, import::GameTotals},
    rules::BoardIndex,
    screens::{dialog::Dialog, learn::OpenReview, lobby::OpenLobby, replay::WatchReplay},
    store::{
        BoardToReview, ClaimImportedName, FindPartner, FoundPartner, ImportedMatch, LoadMatch, LoadedMatch, MatchId,
        ReviewBoards, ReviewUpdate, Store, StoreJobs, settings::Settings,
    },
    text::{locale::Locale, name},
    ui::{AppScreenExt, CommandsScreenExt, ScreenData},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<MatchSummary, _>(super::summary_page::page)
        .add_observer(act)
        .add_systems(OnEnter(Screen::Match), load);
}

#[derive(Resource, Clone)]
pub struct MatchSummary {
    id: MatchId,
    pub(super) has_loaded: bool,
    /// None if the match has gone, or cannot be read.
    pub(super) totals: Option<ImportedMatch>,
    /// A review for each round, with its cursor on the subject's board.
    rounds: Vec<GameReview>,
    /// The name that the player has said is theirs.
    pub(super) own_name: Option<String>,
    /// The player whose games are summed up. None while the page asks which name is the player's own.
    subject: Option<String>,
    pub(super) page: usize,
}

impl ScreenData for MatchSummary {
    const SCREEN: Screen = Screen::Match;
}

/// The subject's part in one round.
pub struct SubjectGame<'a> {
    pub round: usize,
    pub totals: &'a GameTotals,
    pub review: &'a GameReview,
}

impl SubjectGame<'_> {
    /// None until all of its verdicts have come.
    pub fn finished_review(&self) -> Option<&BoardVerdicts> {
        Some(self.review.shown()).filter(|board| board.is_complete)
    }
}

impl MatchSummary {
    pub fn of(id: MatchId) -> Self {
        Self { id, has_loaded: false, totals: None, rounds: Vec::new(), own_name: None, subject: None, page: 0 }
    }

    /// A player who has said which name is theirs is not asked again, even if it is not in this match.
    pub fn take_loaded(&mut self, loaded: Option<LoadedMatch>) {
        self.has_loaded = true;
        let Some(LoadedMatch { totals, records, own_name }) = loaded else { return };
        let names = totals.names();
        self.totals = Some(totals);
        self.rounds = records.into_iter().map(GameReview::new).collect();
        if let Some(own) = &own_name
            && let Some(subject) = names.iter().find(|&name| name == own).or(names.first())
        {
            self.show_player(subject);
        } else if names == [""] {
            // A Jstris replay has no name to ask about.
            self.show_player("");
        }
        self.own_name = own_name;
    }

    pub fn subject(&self) -> Option<&String> {
        self.subject.as_ref()
    }

    pub fn show_player(&mut self, name: &str) {
        let Some(totals) = &self.totals else { return };
        for (games, review) in totals.rounds.iter().zip(&mut self.rounds) {
            if let Some(board) = games.iter().position(|game| game.name == name) {
                review.show_board(BoardIndex(board));
            }
        }
        self.subject = Some(name.into());
    }

    /// The subject's game in each round that they played.
    pub fn games(&self) -> Vec<SubjectGame<'_>> {
        let rounds = self.totals.iter().flat_map(|totals| &totals.rounds).zip(&self.rounds);
        let mut own = Vec::new();
        for (round, (games, review)) in rounds.enumerate() {
            if let Some(totals) = games.get(review.board().0)
                && Some(&totals.name) == self.subject()
            {
                own.push(SubjectGame { round, totals, review });
            }
        }
        own
    }

    /// The subject's boards that still lack verdicts.
    pub fn unreviewed(&self) -> Vec<BoardToReview> {
        let waiting = self.games().into_iter().filter(|game| game.finished_review().is_none());
        let board = |SubjectGame { round, review, .. }| BoardToReview {
            round,
            record: review.record().clone(),
            board: Some(review.board()),
        };
        waiting.map(board).collect()
    }

    pub fn add(&mut self, update: ReviewUpdate) {
        if let Some(review) = self.rounds.get_mut(update.round) {
            review.add(update.board, update.finding);
        }
    }
}

#[derive(Event, Clone)]
pub(super) enum SummaryAction {
    ShowPlayer(String),
    /// Stores this name as the player's own, and shows it.
    ClaimName(String),
    /// Opens the lobby against a bot that plays like this player.
    SparWith(String),
    ReviewRound(usize),
    WatchRound(usize),
    ShowPage(usize),
}

/// Marks the job that reviews the subject's boards, or studies them for a sparring partner.
#[derive(Component)]
struct Reviewing;

/// The summary, and what it takes to have its subject's boards reviewed.
#[derive(SystemParam)]
struct MatchReviewer<'w, 's> {
    summary: ResMut<'w, MatchSummary>,
    store: Res<'w, Store>,
    settings: Res<'w, Settings>,
    running: Query<'w, 's, Entity, With<Reviewing>>,
    commands: Commands<'w, 's>,
}

impl MatchReviewer<'_, '_> {
    /// The job ends when another screen covers this one, so that a review which the player opens has the processor.
    fn review_subject(&mut self) {
        self.stop_reviewing();
        let boards = self.summary.unreviewed();
        let job = ReviewBoards { store: self.store.clone(), player: self.settings.player.clone(), boards };
        self.commands.spawn((RunningJob::new(job, take_update), Reviewing, DespawnOnExit(Screen::Match)));
    }

    fn stop_reviewing(&mut self) {
        for job in &self.running {
            self.commands.entity(job).try_despawn();
        }
    }
}

fn load(If(mut reviewer): If<MatchReviewer>, mut store_jobs: StoreJobs) {
    if reviewer.summary.has_loaded {
        reviewer.review_subject();
    } else {
        store_jobs.load(LoadMatch { id: reviewer.summary.id, player: reviewer.settings.player.clone() }, take_match);
    }
}

fn take_match(In(loaded): In<Option<LoadedMatch>>, If(mut reviewer): If<MatchReviewer>) {
    reviewer.summary.take_loaded(loaded);
    reviewer.review_subject();
}

fn take_update(In(update): In<ReviewUpdate>, mut summary: If<ResMut<MatchSummary>>) {
    summary.add(update);
}

fn spar(In(found): In<FoundPartner>, catalogue: Res<Catalogue>, locale: Res<Locale>, mut commands: Commands) {
    let FoundPartner { name, partner } = found;
    let Some(partner) = partner else {
        let shown = if name.is_empty() { locale.text("anonymous") } else { name::shown(&name) };
        return commands.open_screen(Dialog::message(locale.with("spar-no-games", [("name", shown.into())])));
    };
    let league = catalogue.for_rivals().find(|mode| mode.id == modes::LEAGUE).unwrap_or(modes::versus());
    let name = Some(name).filter(|name| !name.is_empty());
    commands.trigger(OpenLobby::against(league.clone(), Driver::Sparring(partner), name));
}

fn act(action: On<SummaryAction>, If(mut reviewer): If<MatchReviewer>, mut store_jobs: StoreJobs) {
    match action.event().clone() {
        SummaryAction::ShowPlayer(name) => {
            reviewer.summary.show_player(&name);
            reviewer.review_subject();
        }
        SummaryAction::ClaimName(name) => {
            // The review of a subject who is shown already goes on undisturbed.
            if reviewer.summary.subject() != Some(&name) {
                reviewer.summary.show_player(&name);
                reviewer.review_subject();
            }
            reviewer.summary.own_name = Some(name.clone());
            store_jobs
                .change(ClaimImportedName { player: reviewer.settings.player.clone(), name }, |In(()): In<()>| {});
        }
        SummaryAction::SparWith(name) => {
            let job = FindPartner { store: reviewer.store.clone(), name };
            // The review would keep the job waiting for the processor. It goes on when the screen is next shown.
            reviewer.stop_reviewing();
            reviewer.commands.spawn((RunningJob::new(job, spar), Reviewing, DespawnOnExit(Screen::Match)));
        }
        SummaryAction::ReviewRound(round) => {
            if let Some(review) = reviewer.summary.rounds.get(round) {
                reviewer.commands.trigger(OpenReview { record: review.record().clone(), board: Some(review.board()) });
            }
        }
        SummaryAction::WatchRound(round) => {
            if let Some(review) = reviewer.summary.rounds.get(round) {
                reviewer.commands.trigger(WatchReplay { record: review.record().clone(), board: Some(review.board()) });
            }
        }
        SummaryAction::ShowPage(page) => reviewer.summary.page = page,
    }
}

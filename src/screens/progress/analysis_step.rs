//! One short step of the work that stored games wait for: counting their figures, and then reviewing them.

use std::time::{Duration, Instant};

use crate::{
    coach::{self, Cores, Reviewed},
    record::Record,
    rules::BoardIndex,
    store::{Analysed, Scope, Store, StoreError, StoredGame},
};

/// A step ends after about this long, so that a game can begin and other tasks have their turn.
const STEP: Duration = Duration::from_millis(120);
/// No step counts more games than this.
const MOST_COUNTED: u32 = 200;
/// Of older games only the newest this many keep their whole review, which would push newer ones out of the store.
const KEPT_REVIEWS: u32 = 30;

/// Which games to analyse, and how far.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Order {
    pub scope: Scope,
    pub up_to: Analysed,
}

/// A review that is under way. It waits between steps, and outlasts a game that is played meanwhile.
pub(super) struct OpenReview {
    scope: Scope,
    game: StoredGame,
    record: Record,
    board: BoardIndex,
    done: Vec<Reviewed>,
    rest: Box<dyn Iterator<Item = Reviewed> + Send>,
}

#[derive(Default)]
pub(super) struct StepResult {
    pub review: Option<OpenReview>,
    /// The stage at which games still wait, and how many do. None if the order is done, or cannot be.
    pub waiting: Option<(Analysed, u32)>,
    pub has_stored: bool,
}

pub(super) fn step(store: &Store, order: &Order, review: Option<OpenReview>) -> Result<StepResult, StoreError> {
    let (scope, deadline) = (&order.scope, Instant::now() + STEP);
    let mut result = StepResult { review: review.filter(|review| review.scope == *scope), ..Default::default() };
    result.has_stored = count_figures(store, scope, deadline)?;
    if !result.has_stored && order.up_to == Analysed::Fully {
        result.has_stored = review_on(store, scope, &mut result.review, deadline)?;
    }
    for stage in [Analysed::NotYet, Analysed::Counted].into_iter().take_while(|&stage| stage != order.up_to) {
        let count = store.read(|database| database.count_waiting(scope, stage))?;
        if count > 0 {
            return Ok(StepResult { waiting: Some((stage, count)), ..result });
        }
    }
    Ok(result)
}

/// Says whether any game was waiting for it. At least one is counted, whatever the deadline.
pub(super) fn count_figures(store: &Store, scope: &Scope, deadline: Instant) -> Result<bool, StoreError> {
    let mut counted = Vec::new();
    store.read(|database| {
        for game in database.newest(scope, Some(Analysed::NotYet), MOST_COUNTED)? {
            counted.push((game, database.count_figures(game)?));
            if Instant::now() >= deadline {
                break;
            }
        }
        Ok(())
    })?;
    if !counted.is_empty() {
        store.write_findings(|database| database.store_figures(&counted))?;
    }
    Ok(!counted.is_empty())
}

/// Says whether a game's analysis has come to its end.
fn review_on(
    store: &Store,
    scope: &Scope,
    open: &mut Option<OpenReview>,
    deadline: Instant,
) -> Result<bool, StoreError> {
    if open.is_none() {
        let Some(game) = store.read(|database| database.newest(scope, Some(Analysed::Counted), 1))?.pop() else {
            return Ok(false);
        };
        *open = open_review(store, scope, game)?;
        if open.is_none() {
            return store.write_findings(|database| database.store_verdict(game, None, None)).map(|()| true);
        }
    }
    let is_finished = |review: &mut OpenReview| loop {
        let Some(piece) = review.rest.next() else { return true };
        review.done.push(piece);
        if Instant::now() >= deadline {
            return false;
        }
    };
    let Some(OpenReview { game, record, board, done, .. }) = open.take_if(is_finished) else { return Ok(false) };
    let judgements = || done.iter().map(|piece| &piece.judgement);
    let accuracy = coach::accuracy(judgements()).map(|accuracy| accuracy as u32);
    let theme = coach::costliest_themes(judgements()).first().map(|&(theme, _)| theme);
    store.write_findings(|database| {
        if database.newest(scope, None, KEPT_REVIEWS)?.contains(&game) {
            database.store_review(&record, board, &done)?;
        }
        database.store_verdict(game, accuracy, theme)
    })?;
    Ok(true)
}

/// None for a game that the coach cannot review.
fn open_review(store: &Store, scope: &Scope, game: StoredGame) -> Result<Option<OpenReview>, StoreError> {
    let (record, board) = match store.read(|database| database.own_board(game)) {
        Err(StoreError::BadRecord(_) | StoreError::NoSuchGame(_)) => return Ok(None),
        found => found?,
    };
    let rest: Box<dyn Iterator<Item = Reviewed> + Send> =
        match store.read(|database| database.stored_review(&record, board))? {
            Some(stored) => Box::new(stored.into_iter()),
            None => match coach::review(&record, board, Cores::One) {
                Ok(pieces) => Box::new(pieces),
                Err(_) => return Ok(None),
            },
        };
    Ok(Some(OpenReview { scope: scope.clone(), game, record, board, done: Vec::new(), rest }))
}

//! Every position that the practice board has had, and which of them it is at.

use std::sync::Arc;

use bevy::prelude::*;

use super::PositionEdit;
use crate::{
    coach::{Moment, practice_rules},
    position::Spot,
    record::fumen::{Diagram, FumenPage},
    rules::{GridPos, Stream},
};

/// The practice board's history. Playing, turning a page and editing each add a position, which undo takes back.
///
/// The positions form a tree: one that is added after an undo starts a branch, and redo follows the newest branch.
#[derive(Resource)]
pub struct PracticeBoard {
    positions: Vec<PracticePosition>,
    /// The index of the position that the board is at.
    present: usize,
    /// The changes that the editor has made, which become one position when it is done.
    edit: Option<PositionEdit>,
    /// Gives the seeds of the bags that follow a queue.
    chance: Stream,
}

struct PracticePosition {
    moment: Moment,
    /// The fumen page that this position is, or was played on from.
    fumen: Option<OpenFumen>,
    /// The indexes of the positions that undo and redo lead to.
    previous: Option<usize>,
    next: Option<usize>,
}

/// A fumen, open at one of its pages.
#[derive(Clone)]
pub struct OpenFumen {
    pages: Arc<[FumenPage]>,
    index: usize,
}

impl OpenFumen {
    /// None if there are no pages.
    fn at_first_page(pages: Vec<FumenPage>) -> Option<Self> {
        (!pages.is_empty()).then(|| Self { pages: pages.into(), index: 0 })
    }

    pub fn page(&self) -> &FumenPage {
        &self.pages[self.index]
    }

    /// The number of the open page, from 1.
    pub fn number(&self) -> usize {
        self.index + 1
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }
}

impl PracticeBoard {
    /// A board at the first of these pages, or at an empty field if there are none.
    pub fn new(pages: Vec<FumenPage>, mut chance: Stream) -> Self {
        let fumen = OpenFumen::at_first_page(pages);
        let moment = first_moment(fumen.as_ref(), &mut chance);
        let mut board = Self::at(moment, chance);
        board.positions[0].fumen = fumen;
        board
    }

    /// A board whose first position is this one.
    pub fn at(moment: Moment, chance: Stream) -> Self {
        let first = PracticePosition { moment, fumen: None, previous: None, next: None };
        Self { positions: vec![first], present: 0, edit: None, chance }
    }

    /// The position that the board is at.
    pub fn moment(&self) -> &Moment {
        &self.positions[self.present].moment
    }

    pub fn fumen(&self) -> Option<&OpenFumen> {
        self.positions[self.present].fumen.as_ref()
    }

    pub fn has_pages_to_turn(&self) -> bool {
        self.fumen().is_some_and(|fumen| fumen.page_count() > 1)
    }

    /// The cells of the piece that the open page shows, while the board has that page's field.
    pub fn page_piece(&self) -> Option<[GridPos; 4]> {
        let page = self.fumen()?.page();
        let (_, cells) = page.piece?;
        (page.diagram.blocks == self.moment().snapshot.blocks).then_some(cells)
    }

    /// Goes to a position from elsewhere, such as a review.
    pub fn go_to(&mut self, moment: Moment) {
        self.add(moment, None);
    }

    /// Goes to the first of these pages, or to an empty field if there are none.
    pub fn open_pages(&mut self, pages: Vec<FumenPage>) {
        self.add_page(OpenFumen::at_first_page(pages));
    }

    pub fn empty_field(&mut self) {
        self.add_page(None);
    }

    /// Goes to the page that lies `by` pages on, going round at the ends.
    pub fn turn_page(&mut self, by: i32) {
        let Some(mut fumen) = self.fumen().cloned() else { return };
        fumen.index = (fumen.index as i32 + by).rem_euclid(fumen.page_count() as i32) as usize;
        self.add_page(Some(fumen));
    }

    /// Whether a placement is the open page's own, and another page follows.
    pub fn leads_to_next_page(&self, spot: Spot) -> bool {
        let has_next_page = self.fumen().is_some_and(|fumen| fumen.number() < fumen.page_count());
        has_next_page && self.page_piece() == Some(spot.cells())
    }

    /// Adds the position that the player has reached from the present one. The fumen stays open at its page.
    pub fn play_on(&mut self, moment: Moment) {
        self.add(moment, self.fumen().cloned());
    }

    /// Goes back one position. False if there is none.
    pub fn undo(&mut self) -> bool {
        self.move_to(self.positions[self.present].previous)
    }

    /// Goes forward one position. False if there is none.
    pub fn redo(&mut self) -> bool {
        self.move_to(self.positions[self.present].next)
    }

    /// Starts to edit the live board, which differs from [`Self::moment`] once the player has used hold.
    pub fn begin_edit(&mut self, live: Moment) {
        self.edit = Some(PositionEdit::new(live));
    }

    pub fn edit(&self) -> Option<&PositionEdit> {
        self.edit.as_ref()
    }

    pub fn edit_mut(&mut self) -> Option<&mut PositionEdit> {
        self.edit.as_mut()
    }

    /// Adds the edited position. False if the edit has changed nothing.
    pub fn finish_edit(&mut self) -> bool {
        let seed = draw_seed(&mut self.chance);
        let Some(edited) = self.edit.take().and_then(|edit| edit.finish(seed)) else { return false };
        self.play_on(edited);
        true
    }

    fn move_to(&mut self, index: Option<usize>) -> bool {
        self.present = index.unwrap_or(self.present);
        index.is_some()
    }

    fn add_page(&mut self, fumen: Option<OpenFumen>) {
        let moment = first_moment(fumen.as_ref(), &mut self.chance);
        self.add(moment, fumen);
    }

    fn add(&mut self, moment: Moment, fumen: Option<OpenFumen>) {
        let index = self.positions.len();
        self.positions[self.present].next = Some(index);
        self.positions.push(PracticePosition { moment, fumen, previous: Some(self.present), next: None });
        self.present = index;
    }
}

/// The position of a fumen's open page, or an empty field.
fn first_moment(fumen: Option<&OpenFumen>, chance: &mut Stream) -> Moment {
    let diagram = fumen.map_or_else(Diagram::default, |fumen| fumen.page().diagram.clone());
    Moment::first(practice_rules(), draw_seed(chance), diagram)
}

fn draw_seed(chance: &mut Stream) -> u64 {
    chance.below(u32::MAX).into()
}

//! One try at building an opener and its follow-up.

use bevy::prelude::*;

use crate::{
    app::states::Screen,
    coach::{Advice, Bag, BookOpener, ExercisePosition, Hand, OpenerRun, OpenerSlip, shuffled_bag},
    position::{Moveset, Spot},
    rules::Stream,
    ui::ScreenData,
};

/// A first bag, and which way round the opener is built from it.
#[derive(Clone, Copy)]
pub struct OpenerDeal {
    pub bag: Bag,
    pub hand: Hand,
}

impl OpenerDeal {
    fn draw(chance: &mut Stream) -> Self {
        Self { bag: shuffled_bag(chance), hand: chance.pick(&[Hand::AsDrawn, Hand::Mirrored]) }
    }
}

/// The model of the screen on which an opener is built.
#[derive(Resource)]
pub struct OpenerScreen {
    pub(super) opener: &'static BookOpener,
    pub(super) hand: Hand,
    pub run: OpenerRun,
    /// The position after the last piece that kept to the opener.
    pub position: ExercisePosition,
    /// What was wrong with the last piece, which has been taken back.
    pub slip: Option<OpenerSlip>,
    pub hint: Option<Advice>,
    /// There has been no slip and no hint.
    pub is_clean: bool,
}

impl ScreenData for OpenerScreen {
    const SCREEN: Screen = Screen::Opener;
}

impl OpenerScreen {
    /// Starts from the given deal, or draws deals until one allows the opener.
    pub fn new(opener: &'static BookOpener, mut given: Option<OpenerDeal>, chance: &mut Stream) -> Self {
        loop {
            let OpenerDeal { bag, hand } = given.take().unwrap_or_else(|| OpenerDeal::draw(chance));
            if let Some(run) = OpenerRun::deal(opener, hand, bag, chance) {
                let position = ExercisePosition::new(Vec::new(), run.supply);
                return Self { opener, hand, run, position, slip: None, hint: None, is_clean: true };
            }
        }
    }

    pub fn give_hint(&mut self, moveset: Moveset) {
        self.hint = self.run.hint().map(|spot| self.position.advice(spot, moveset));
        self.is_clean = false;
    }

    /// Plays a placement, or notes the slip and stays where it was. `is_held` says whether a piece is then in hold.
    pub fn place(&mut self, spot: Spot, is_held: bool) {
        match (self.run.after(spot), self.position.after(spot, is_held)) {
            (Ok(run), Some(position)) => {
                self.run = run;
                self.position = position;
                self.slip = None;
                self.hint = None;
            }
            (run, _) => {
                self.slip = Some(run.err().unwrap_or(OpenerSlip::Misplaced));
                self.is_clean = false;
            }
        }
    }
}

//! The body of the page for a game of one board.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{GameRoundItem, caption, countdown};
use crate::{
    app::states::RoundState,
    game::Boards,
    play::{CountdownKind, CurrentRound, Pacer, RetryHold},
    screens::{boards::RoundMenu, help, results},
    ui::{Element, TextStyle, Ui, column, panel, row, set_fill, text},
    view::hud::{Hud, ShownBoard, ShownBoardItem, SoloArrangement, SoloLayout},
};

const CONTROLS_WIDTH: f32 = 262.0;
const MARGIN: f32 = 12.0;
/// The height that the pause menu takes under an upright board.
const PAUSE_MENU_HEIGHT: f32 = 230.0;
/// The share of an upright page's width that the board keeps beside its result.
const FINISHED_BOARD_SHARE: f32 = 0.32;

/// The second board on which the player's best game is raced.
#[derive(SystemParam)]
pub(super) struct ShownPacer<'w, 's> {
    pacer: Query<'w, 's, &'static Pacer, With<CurrentRound>>,
    rounds: Query<'w, 's, &'static Boards>,
    boards: Query<'w, 's, ShownBoard>,
}

impl<'s> ShownPacer<'_, 's> {
    pub fn board(&self) -> Option<ShownBoardItem<'_, 's>> {
        let round = **self.pacer.single().ok()?;
        self.boards.get(*self.rounds.get(round).ok()?.first()?).ok()
    }
}

/// The panel that shows while the retry key is being held.
#[derive(Component, PartialEq)]
pub(super) struct RetryPanel;

#[derive(Component, PartialEq)]
pub(super) struct RetryFill;

/// All that the page of a game of one board is declared from.
pub(super) struct SoloPage<'a, 'w, 's> {
    pub ui: &'a Ui<'a>,
    pub round: &'a GameRoundItem<'w, 's>,
    pub board: &'a ShownBoardItem<'a, 'a>,
    pub pacer: Option<&'a ShownBoardItem<'a, 'a>>,
    pub state: RoundState,
    /// The first game since the window opened shows the controls as it counts down.
    pub is_first_game: bool,
}

impl<'a> SoloPage<'a, '_, '_> {
    pub fn body(&self, menu: Option<RoundMenu>) -> Element {
        let is_upright = self.arrangement() == SoloArrangement::Upright;
        match (menu, self.state) {
            (None, _) => self.in_play(),
            (Some(menu), RoundState::Over) if is_upright => self.upright_results(menu),
            (Some(menu), RoundState::Over) => self.results(menu),
            (Some(menu), _) if is_upright => {
                let board = self.layout(self.ui.size() - Vec2::Y * PAUSE_MENU_HEIGHT).element();
                column(0.0).children([board, menu.compact().height(PAUSE_MENU_HEIGHT).padding(MARGIN, 0.0)])
            }
            (Some(menu), _) => self.layout(self.ui.size()).replacing_sides(None, Some(menu.beside(self.ui))).element(),
        }
    }

    fn arrangement(&self) -> SoloArrangement {
        SoloArrangement::of(self.ui.size())
    }

    fn layout(&self, room: Vec2) -> SoloLayout<'a> {
        let game = &self.round.game.stored;
        SoloLayout::new(self.ui, self.board, room, &game.record.mode)
            .caption(caption(self.ui, &game.record, self.ui.locale.player(&game.player)))
            .with_best(self.round.best.map(|best| best.0))
    }

    fn in_play(&self) -> Element {
        let layout = self.layout(self.ui.size()).pacer(self.pacer);
        let Some(left) = self.round.countdown_in(self.state) else {
            return layout.over_field(Some(retry_meter(self.ui))).element();
        };
        let disc = countdown(self.ui, left);
        if !(self.is_first_game && left.kind == CountdownKind::NewGame) {
            return layout.over_field(Some(disc)).element();
        }
        let controls = help::controls(self.ui, Some(&self.board.start.rules)).width(CONTROLS_WIDTH);
        let layout = match self.arrangement() {
            SoloArrangement::Upright => layout.over_field(Some(column(MARGIN).centred().children([disc, controls]))),
            SoloArrangement::Low => {
                layout.over_field(Some(disc)).replacing_sides(Some(column(0.0).scrolling().child(controls)), None)
            }
            SoloArrangement::Wide => layout
                .over_field(Some(disc))
                .replacing_sides(Some(column(0.0).justify(JustifyContent::End).child(controls)), None),
        };
        layout.element()
    }

    /// The figures on one side of the board, and the result with its menu on the other.
    fn results(&self, menu: RoundMenu) -> Element {
        let layout = self.layout(self.ui.size());
        let menu = Some(menu.beside(self.ui));
        if self.arrangement() == SoloArrangement::Low {
            let details = self.details(layout.side_width());
            return layout.replacing_sides(Some(details), menu).element();
        }
        let why = self.round.report.and_then(|report| report.why(self.ui, layout.hud().well_size()));
        layout.over_field(why).replacing_sides(Some(results::figures(self.ui, self.board)), menu).element()
    }

    /// A small board beside the result, then the buttons, and then the figures.
    fn upright_results(&self, menu: RoundMenu) -> Element {
        let room = self.ui.size();
        let hud = Hud::bare(self.ui, self.board, Vec2::new(FINISHED_BOARD_SHARE * room.x, 0.4 * room.y));
        let (heading, buttons) = menu.into_parts();
        let top = row(MARGIN).align(AlignItems::End).children([hud.well(), heading.share()]);
        let top = top.style(|node| node.margin.top = px(MARGIN));
        let details = self.details(room.x - 2.0 * MARGIN).share();
        column(MARGIN).size(room.x, room.y).padding(MARGIN, MARGIN).children([top, buttons, details])
    }

    /// The figures and the breakdown of a finished game, where the well is too small to hold the breakdown.
    fn details(&self, width: f32) -> Element {
        let breakdown = self.round.report.and_then(|report| report.breakdown_panel(self.ui, width));
        column(6.0).width(width).scrolling().child(results::compact_figures(self.ui, self.board)).children(breakdown)
    }
}

fn retry_meter(ui: &Ui) -> Element {
    let parts = [text(ui.text("hold-to-retry"), TextStyle::LABEL), ui.meter(ui.fill(0.0).with(RetryFill))];
    panel(8.0).padding(16.0, 12.0).with(RetryPanel).children(parts)
}

pub(super) fn fill_retry_meter(
    hold: Single<&RetryHold>,
    mut panel: Single<&mut Visibility, With<RetryPanel>>,
    fill: Single<&mut Node, With<RetryFill>>,
) {
    panel.set_if_neq(if hold.0.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    set_fill(fill.into_inner(), hold.0.unwrap_or(0.0));
}

//! What takes the place of a stage's words while it is paused, and once it is won or lost.

use bevy::prelude::*;

use super::{
    pictures,
    stage::{StageAction, StageScreen, StageState},
    words,
};
use crate::{
    app::navigation::GoBack,
    coach::journey::{FieldEnd, MOST_STARS, Stage},
    controls::Nav,
    play::GoOn,
    screens::learn::{exercise, frame::is_cramped},
    store::settings::Command,
    theme::colours,
    ui::{Element, Entrance, Handler, Page, Shortcut, TextStyle, Ui, column, panel, row, text},
};

/// The milliseconds from one star's landing to the next one's.
const STAR_BEAT: u64 = 280;

/// Which menu a stage shows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum StageMenu {
    Paused,
    Won { stars: u32 },
    ToppedOut,
    Outrun,
}

impl StageMenu {
    pub fn of(screen: &StageScreen, is_paused: bool) -> Option<Self> {
        match screen.state {
            StageState::Ready => None,
            StageState::Ended(FieldEnd::Won { stars }, _) => Some(Self::Won { stars }),
            StageState::Ended(FieldEnd::ToppedOut, _) => Some(Self::ToppedOut),
            StageState::Ended(FieldEnd::Outrun, _) => Some(Self::Outrun),
            _ => is_paused.then_some(Self::Paused),
        }
    }

    pub fn page(self, ui: &Ui, body: Element) -> Page {
        if self == Self::Paused {
            let select = Shortcut::hint(Nav::Confirm, ui.text("hint-select"));
            let go_on = [Shortcut::new(Command::Pause, ui.text("go-on"), GoOn), Shortcut::unlisted(Nav::Back, GoOn)];
            return Page::new(body, [select]).and(go_on).focus("go-on");
        }
        let first_focus = if matches!(self, Self::Won { .. }) { "stage-next" } else { "stage-again" };
        Page::menu(ui, body).and([Shortcut::unlisted(Command::Retry, StageAction::Restart)]).focus(first_focus)
    }

    pub fn panel(self, ui: &Ui, screen: &StageScreen) -> Element {
        let stage = screen.run.stage;
        let rival = [("rival", words::rival(ui, stage).into())];
        let summary = match self {
            Self::Paused => vec![heading(ui, ui.text("paused"), colours::TEXT)],
            Self::Won { stars } => victory(ui, screen, stars),
            Self::ToppedOut => {
                let has_gravity = screen.run.record.rules().speed.gravity;
                setback(
                    ui,
                    ui.text("journey-topped-out"),
                    if has_gravity { "journey-slower" } else { "journey-same-pieces" },
                )
            }
            Self::Outrun => setback(ui, ui.locale.with("journey-outrun", rival), "journey-same-pieces"),
        };
        let gap = if is_cramped(ui) { 4.0 } else { 12.0 };
        let panel = panel(gap).padding(14.0, gap + 6.0).with(Entrance::RISE);
        panel.children(summary).child(self.buttons(ui, stage))
    }

    /// The button that has the focus, and the others under it.
    fn buttons(self, ui: &Ui, stage: &Stage) -> Element {
        let again = ("stage-again", "journey-again", Handler::from(StageAction::Restart));
        let skip = stage.next().map(|_| ("stage-skip", "journey-skip", Handler::from(StageAction::Next)));
        let map = ("stage-map", "journey-map", Handler::from(GoBack));
        let ((key, words, press), others) = match self {
            Self::Paused => (("go-on", "go-on", Handler::from(GoOn)), [Some(again), skip, Some(map)]),
            Self::Won { .. } => {
                let words = match stage.next() {
                    Some(next) if next.scene == stage.scene => "journey-next-stage",
                    Some(_) => "journey-next-scene",
                    None => "journey-home",
                };
                (("stage-next", words, Handler::from(StageAction::Next)), [Some(again), None, Some(map)])
            }
            Self::ToppedOut | Self::Outrun => (again, [None, skip, Some(map)]),
        };
        let first = ui.button(key, ui.text(words), press).centred();
        let others =
            others.into_iter().flatten().map(|(key, words, press)| ui.small_button(key, ui.text(words), press));
        column(8.0).children([first, exercise::button_rows(if is_cramped(ui) { 2 } else { 1 }, others)])
    }
}

fn heading(ui: &Ui, words: String, colour: Color) -> Element {
    let style = if is_cramped(ui) { TextStyle::BUTTON } else { TextStyle::VALUE };
    text(words, style.coloured(colour)).wrapping().centre_lines()
}

fn sentence(words: String, style: TextStyle) -> Element {
    text(words, style).wrapping().centre_lines()
}

/// The stars as they land, the stage's last joke, and what one more star would take.
fn victory(ui: &Ui, screen: &StageScreen, stars: u32) -> Vec<Element> {
    let stage = screen.run.stage;
    let size = if is_cramped(ui) { 48.0 } else { 84.0 };
    let star = |index: u32| {
        let landing = Entrance::STAMP.after(STAR_BEAT * u64::from(index + 1));
        let lit = (index < stars).then(|| pictures::star(ui, size, true).floating(0.0, 0.0).with(landing));
        column(0.0).child(pictures::star(ui, size, false)).children(lit)
    };
    let title = match stage.next() {
        Some(next) if next.scene == stage.scene => "journey-won",
        Some(_) => "journey-scene-won",
        None => "journey-all-won",
    };
    let mut parts = vec![
        heading(ui, ui.text(title), colours::GOLD),
        row(4.0).centred().children((0..MOST_STARS).map(star)),
        sentence(ui.text(&format!("stage-{}-won", stage.id)), TextStyle::BODY),
    ];
    if let Some(&mark) = stage.stars.marks().get(stars as usize - 1) {
        let figure = words::star_figure(ui, stage.stars, screen.standing.star_figure);
        let values = [("figure", figure.into()), ("mark", words::star_mark(ui, stage.stars, mark).into())];
        parts.push(sentence(ui.locale.with("journey-next-star", values), TextStyle::SMALL));
    }
    parts
}

/// What has gone wrong, and why the next try will go better.
fn setback(ui: &Ui, what: String, comfort: &str) -> Vec<Element> {
    vec![heading(ui, what, colours::TEXT), sentence(ui.text(comfort), TextStyle::BODY)]
}

//! The kinds of row that settings are made of.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{SettingsAction, page::TabContent};
use crate::{
    rules::Within,
    store::settings::Settings,
    theme::colours,
    ui::{Control, Element, Handler, TextStyle, Ui, action, column, cycled, edit_with, row, spacer, text},
};

pub(super) const ROW_HEIGHT: f32 = 40.0;
const ROW_GAP: f32 = 5.0;
const NAME_WIDTH: f32 = 190.0;
const VALUE_WIDTH: f32 = 190.0;
/// The room for a choice's value in a list that is narrower than [`ROOMY`].
const NARROW_VALUE_WIDTH: f32 = 140.0;
const ROOMY: f32 = 480.0;
/// The room for a value that has had to make way for a long name.
const LEAST_VALUE_WIDTH: f32 = 60.0;
/// What a choice's padding and arrows take of its width.
const CHOICE_SPACING: f32 = 96.0;
const SLIDER_VALUE_WIDTH: f32 = 210.0;
const PERCENT_WIDTH: f32 = 64.0;
/// What a slider's padding and gaps take of its width.
const SLIDER_SPACING: f32 = 56.0;
/// A slider whose track would be shorter than this has it on a line of its own.
const SHORTEST_TRACK: f32 = 120.0;
pub(super) const NOTE_STYLE: TextStyle = TextStyle::SMALL.coloured(colours::TEXT);

/// Finds one setting.
pub(super) type Lens<T> = fn(&mut Settings) -> &mut T;

/// A tab's list of rows, as it is built. Each method that adds a row takes its focus key and its name.
pub(super) struct Rows<'a> {
    ui: &'a Ui<'a>,
    width: f32,
    /// A copy to read through a [`Lens`], because finding a player's own controls may create them.
    settings: Settings,
    rows: Vec<Element>,
    /// Whether the row that was added last has the focus.
    is_last_focused: bool,
    note: String,
}

/// A slider, apart from the type of its setting.
pub(super) struct Slider {
    pub value: String,
    value_width: f32,
    /// How full the track is, from 0 to 1.
    pub share: f32,
    step: i32,
    pub add: Handler<i32>,
    pub drag: Handler<f32>,
    pub press: Option<Handler>,
    pub range: RangeInclusive<u32>,
}

impl<'a> Rows<'a> {
    pub fn new(ui: &'a Ui<'a>, width: f32) -> Self {
        let settings = Settings::clone(&ui.settings);
        Self { ui, width, settings, rows: Vec::new(), is_last_focused: false, note: String::new() }
    }

    /// Adds a row that is none of the usual kinds.
    pub fn add(&mut self, row: Element) {
        self.rows.push(row);
        self.is_last_focused = false;
    }

    fn add_control(&mut self, key: &str, row: Element) -> &mut Self {
        self.rows.push(row.min_height(ROW_HEIGHT));
        self.is_last_focused = self.ui.focus() == key;
        self
    }

    /// Says what the row that was just added means. The words show while it has the focus.
    pub fn about(&mut self, words: String) {
        if self.is_last_focused {
            self.note = words;
        }
    }

    /// A value between two arrows.
    pub fn choice(&mut self, key: &str, name: String, value: &str, turn: Handler<i32>) -> &mut Self {
        let usual = if self.width < ROOMY { NARROW_VALUE_WIDTH } else { VALUE_WIDTH };
        let beside_name = self.width - CHOICE_SPACING - self.ui.width_of(&name, TextStyle::BODY);
        let least = beside_name.clamp(LEAST_VALUE_WIDTH, usual);
        let width = self.ui.width_of(value, TextStyle::STRONG).clamp(least, VALUE_WIDTH);
        self.add_control(key, self.ui.choice(key, name, value, width, turn))
    }

    /// A choice among `all`, which goes round.
    pub fn one_of<T: Clone + PartialEq + Send + Sync + 'static>(
        &mut self,
        key: &str,
        name: String,
        lens: Lens<T>,
        all: Vec<T>,
        words: impl Fn(&T) -> String,
    ) -> &mut Self {
        let value = words(lens(&mut self.settings));
        self.choice(
            key,
            name,
            &value,
            edit_with(move |settings, by| *lens(settings) = cycled(&all, lens(settings), by)),
        )
    }

    pub fn switch(&mut self, key: &str, name: String, lens: Lens<bool>) -> &mut Self {
        let value = if *lens(&mut self.settings) { self.ui.text("on") } else { self.ui.text("off") };
        self.choice(key, name, &value, edit_with(move |settings, _: i32| *lens(settings) = !*lens(settings)))
    }

    /// A slider for a setting, which is yet to be added.
    pub fn new_slider<const MIN: u32, const MAX: u32>(
        &mut self,
        lens: Lens<Within<MIN, MAX>>,
        step: i32,
        words: impl Fn(u32) -> String,
    ) -> Slider {
        let value = *lens(&mut self.settings);
        let add = edit_with(move |settings, by: i32| {
            *lens(settings) = Within::clamped(lens(settings).get().saturating_add_signed(by * step));
        });
        let drag = edit_with(move |settings, share: f32| {
            let steps = (share * (MAX - MIN) as f32 / step as f32).round() as u32;
            *lens(settings) = Within::clamped(MIN + steps * step as u32);
        });
        Slider {
            value: words(value.get()),
            value_width: SLIDER_VALUE_WIDTH,
            share: value.share(),
            step,
            add,
            drag,
            press: None,
            range: MIN..=MAX,
        }
    }

    /// A slider for a percentage. Its value is short, which leaves its track more room.
    pub fn percent_slider<const MIN: u32, const MAX: u32>(
        &mut self,
        key: &str,
        name: String,
        lens: Lens<Within<MIN, MAX>>,
        step: i32,
    ) -> &mut Self {
        let slider = Slider { value_width: PERCENT_WIDTH, ..self.new_slider(lens, step, percentage) };
        self.add_slider(key, name, slider)
    }

    pub fn add_slider(&mut self, key: &str, name: String, slider: Slider) -> &mut Self {
        let ui = self.ui;
        let Slider { value, value_width, share, step, add, drag, press, .. } = slider;
        let adjust = if step == 1 { action(move |by| SettingsAction::StepFineSlider(add.clone(), by)) } else { add };
        let card = ui.card(Control { press, ..Control::focusable(key).on_adjust(adjust) });
        let name = text(name, TextStyle::BODY).shrinking();
        let value = text(value, TextStyle::STRONG);
        let track = ui.track(ui.fill(share), drag);
        let card = if self.width - NAME_WIDTH - value_width - SLIDER_SPACING >= SHORTEST_TRACK {
            let value = row(0.0).width(value_width).justify(JustifyContent::End).child(value);
            card.children([row(0.0).width(NAME_WIDTH).child(name), track.height(ROW_HEIGHT).share(), value])
        } else {
            let words = row(4.0).children([name, spacer(), value]);
            // The knob reaches past the ends of its track.
            let track = track.height(32.0).style(|node| node.margin = UiRect::horizontal(px(8)));
            card.child(column(0.0).share().style(|node| node.padding.top = px(7)).children([words, track]))
        };
        self.add_control(key, card)
    }

    pub fn finish(self, picture: Option<Element>) -> TabContent {
        let list = column(ROW_GAP).children(self.rows);
        TabContent { list, note: text(self.note, NOTE_STYLE), picture, shortcuts: Vec::new() }
    }
}

pub(super) fn percentage(value: u32) -> String {
    format!("{value}%")
}

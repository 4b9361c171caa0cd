//! The fonts, and the few styles of text.

use std::sync::Arc;

use bevy::{prelude::*, text::LineHeight};
use linebender_resource_handle::Blob;
use unicode_width::UnicodeWidthChar;

use super::Element;
use crate::{
    files::assets,
    text::name,
    theme::{Lettering, colours},
};

#[derive(Resource)]
pub(super) struct Fonts {
    regular: Handle<Font>,
    bold: Handle<Font>,
    lettered: Vec<(Lettering, Handle<Font>)>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        // Not `Font::from_bytes`, which would copy megabytes that are mostly never read.
        let mut add = |bytes: &'static [u8]| fonts.add(Font { data: Blob::new(Arc::new(bytes)), alias: String::new() });
        let [regular, bold] = ["regular", "bold"].map(|weight| {
            add(assets::bytes(&format!("fonts/noto-sans-sc-{weight}.ttf")).expect("the fonts are built in"))
        });
        let lettered = [Lettering::Pixel, Lettering::Dots, Lettering::Striped].into_iter();
        Self { regular, bold, lettered: lettered.filter_map(|each| Some((each, add(each.font()?)))).collect() }
    }
}

#[derive(Clone, Copy)]
pub struct TextStyle {
    size: f32,
    weight: FontWeight,
    colour: Color,
    lettering: Option<Lettering>,
}

impl TextStyle {
    pub const SMALL: Self = Self { size: 14.0, weight: FontWeight::NORMAL, colour: colours::DIM, lettering: None };
    pub const LABEL: Self = Self { weight: FontWeight::BOLD, ..Self::SMALL };
    pub const BODY: Self = Self { size: 18.0, colour: colours::TEXT, ..Self::SMALL };
    pub const STRONG: Self = Self { weight: FontWeight::BOLD, ..Self::BODY };
    pub const BUTTON: Self = Self { size: 22.0, ..Self::STRONG };
    pub const VALUE: Self = Self { size: 30.0, ..Self::STRONG };
    pub const TITLE: Self = Self { size: 34.0, ..Self::STRONG };
    pub const RESULT: Self = Self { size: 46.0, ..Self::STRONG };
    pub const HUGE: Self = Self { size: 66.0, ..Self::STRONG };

    pub const fn coloured(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    /// For figures. A theme's own font has digits and Latin letters only.
    pub const fn lettered(self, lettering: Lettering) -> Self {
        Self { lettering: Some(lettering), ..self }
    }

    pub const fn dim(self) -> Self {
        self.coloured(colours::DIM)
    }
}

/// The words of an element, and how they are set.
pub(super) struct TextPart {
    /// None for a text that a system writes.
    words: Option<String>,
    style: TextStyle,
    wraps: bool,
    justify: Justify,
}

impl TextPart {
    pub fn colour(&self) -> Color {
        self.style.colour
    }

    /// What cannot change in a text that has been spawned.
    pub fn kind(&self) -> (bool, bool, Justify) {
        (self.words.is_some(), self.wraps, self.justify)
    }

    pub fn insert(self, entity: &mut EntityCommands, fonts: &Fonts, is_new: bool) {
        let TextStyle { size, weight, colour, lettering } = self.style;
        if is_new {
            let linebreak = if self.wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
            let layout = TextLayout { justify: self.justify, linebreak };
            entity.insert((Text::default(), layout, LineHeight::RelativeToFont(1.3)));
        }
        let plain = if weight == FontWeight::BOLD { &fonts.bold } else { &fonts.regular };
        let lettered = fonts.lettered.iter().find(|(each, _)| Some(*each) == lettering);
        let font = lettered.map_or(plain, |(_, font)| font).clone().into();
        entity.insert_if_neq(TextFont { font, font_size: FontSize::Px(size), weight, ..default() });
        entity.insert_if_neq(TextColor(colour));
        if let Some(words) = self.words {
            entity.insert_if_neq(Text(words));
        }
    }
}

/// One line, unless it is made `wrapping`.
pub fn text(words: impl Into<String>, style: TextStyle) -> Element {
    live_text(style).set(|text| text.words = Some(words.into()))
}

/// A text that a system writes, with [`set_text`]. Give it a component by which that system finds it.
pub fn live_text(style: TextStyle) -> Element {
    let text = Some(TextPart { words: None, style, wraps: false, justify: Justify::Left });
    Element { text, ..default() }.style(|node| node.flex_shrink = 0.0)
}

/// Leaves an unchanged text alone, so that it is not laid out again.
pub fn set_text(mut text: Mut<Text>, words: impl Into<String>) {
    text.set_if_neq(Text(words.into()));
}

pub fn label(words: impl Into<String>) -> Element {
    text(words, TextStyle::LABEL)
}

impl Element {
    fn set(mut self, change: impl FnOnce(&mut TextPart)) -> Self {
        self.text.as_mut().map(change);
        self
    }

    pub fn wrapping(self) -> Self {
        self.style(|node| (node.flex_shrink, node.min_width, node.width) = (1.0, px(0), percent(100)))
            .set(|text| text.wraps = true)
    }

    pub fn right(self) -> Self {
        self.set(|text| text.justify = Justify::Right)
    }
}

/// A player's text, cut to a width that it is sure to fit, and on one line.
pub fn shorten(words: &str, style: TextStyle, width: f32) -> String {
    let ems = |c: char| match c {
        'i' | 'j' | 'l' | 't' | 'f' | 'r' | 'I' | ' ' | '.' | ',' | ':' | '\'' => 0.45,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 1.0,
        'a'..='z' | '0'..='9' | '-' | '_' | '/' => 0.65,
        _ if c.is_ascii() => 0.8,
        // A few ligatures and signs are many letters wide.
        '\u{fdfd}' => 12.0,
        '\u{2e3a}' | '\u{2e3b}' | '\u{a9c5}' | '\u{fdfa}' | '\u{12000}'..='\u{1254f}' => 4.5,
        _ if c.width() == Some(0) => 0.0,
        _ => 1.0,
    };
    let line = name::shown(words);
    let mut room = width / style.size;
    if line.chars().map(ems).sum::<f32>() <= room {
        return name::isolated(line);
    }
    room -= ems('…');
    let fits = |c: &char| {
        room -= ems(*c);
        room >= 0.0
    };
    name::isolated(line.chars().take_while(fits).chain(['…']).collect())
}

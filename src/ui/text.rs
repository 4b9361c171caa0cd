//! The fonts, and the few styles of text.

use std::sync::Arc;

use bevy::{prelude::*, text::LineHeight};
use linebender_resource_handle::Blob;
use unicode_width::UnicodeWidthChar;

use super::Element;
use crate::{files::assets, theme::colours};

#[derive(Resource)]
pub(super) struct Fonts {
    regular: Handle<Font>,
    bold: Handle<Font>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut load = |weight: &str| {
            let bytes = assets::bytes(&format!("fonts/noto-sans-sc-{weight}.ttf")).expect("the fonts are built in");
            // Not `Font::from_bytes`, which would copy megabytes that are mostly never read.
            world.resource_mut::<Assets<Font>>().add(Font { data: Blob::new(Arc::new(bytes)), alias: String::new() })
        };
        Self { regular: load("regular"), bold: load("bold") }
    }
}

#[derive(Clone, Copy)]
pub struct TextStyle {
    size: f32,
    weight: FontWeight,
    colour: Color,
}

impl TextStyle {
    pub const SMALL: Self = Self { size: 14.0, weight: FontWeight::NORMAL, colour: colours::DIM };
    pub const LABEL: Self = Self { weight: FontWeight::BOLD, ..Self::SMALL };
    pub const BODY: Self = Self { size: 18.0, weight: FontWeight::NORMAL, colour: colours::TEXT };
    pub const STRONG: Self = Self { weight: FontWeight::BOLD, ..Self::BODY };
    pub const BUTTON: Self = Self { size: 22.0, ..Self::STRONG };
    pub const VALUE: Self = Self { size: 30.0, ..Self::STRONG };
    pub const TITLE: Self = Self { size: 34.0, ..Self::STRONG };
    pub const RESULT: Self = Self { size: 46.0, ..Self::STRONG };
    pub const HUGE: Self = Self { size: 66.0, ..Self::STRONG };

    pub const fn coloured(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    pub const fn dim(self) -> Self {
        self.coloured(colours::DIM)
    }
}

/// One line, unless it is made `wrapping`.
pub fn text(words: impl Into<String>, ink: TextStyle) -> Element {
    let layout = TextLayout { justify: Justify::Left, linebreak: LineBreak::NoWrap };
    let parts = (Text::new(words), TextColor(ink.colour), layout, LineHeight::RelativeToFont(1.3));
    Element::default().style(|node| node.flex_shrink = 0.0).with(parts).then(move |entity| {
        let fonts = entity.resource::<Fonts>();
        let font = if ink.weight == FontWeight::BOLD { &fonts.bold } else { &fonts.regular }.clone().into();
        entity.insert(TextFont { font, font_size: FontSize::Px(ink.size), weight: ink.weight, ..default() });
    })
}

pub fn label(words: impl Into<String>) -> Element {
    text(words, TextStyle::LABEL)
}

impl Element {
    fn laid_out(self, change: fn(&mut TextLayout)) -> Self {
        self.then(move |entity| entity.get_mut::<TextLayout>().iter_mut().for_each(|layout| change(layout)))
    }

    pub fn wrapping(self) -> Self {
        self.style(|node| (node.flex_shrink, node.min_width, node.width) = (1.0, px(0), percent(100)))
            .laid_out(|layout| layout.linebreak = LineBreak::WordOrCharacter)
    }

    pub fn right(self) -> Self {
        self.laid_out(|layout| layout.justify = Justify::Right)
    }
}

/// A player's text, cut to a width that it is sure to fit, and on one line.
pub fn shorten(words: &str, ink: TextStyle, width: f32) -> String {
    let ems = |c: char| match c {
        'i' | 'j' | 'l' | 't' | 'f' | 'r' | 'I' | ' ' | '.' | ',' | ':' | '\'' => 0.45,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 1.0,
        'a'..='z' | '0'..='9' | '-' | '_' | '/' => 0.65,
        _ if c.is_ascii() => 0.8,
        _ if c.width() == Some(0) => 0.0,
        _ => 1.0,
    };
    let chars = || words.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut room = width / ink.size;
    if chars().map(ems).sum::<f32>() <= room {
        return chars().collect();
    }
    room -= ems('…');
    let fits = |c: &char| {
        room -= ems(*c);
        room >= 0.0
    };
    chars().take_while(fits).chain(['…']).collect()
}

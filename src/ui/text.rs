//! The fonts, and the few styles of text.

use std::sync::Arc;

use bevy::{platform::collections::HashMap, prelude::*, text::LineHeight};
use linebender_resource_handle::Blob;

use super::Element;
use crate::{
    files::assets,
    theme::{Lettering, colours},
};

/// The height of a line, as a multiple of its text's size.
pub(super) const LINE_HEIGHT: f32 = 1.3;

/// One of the built-in fonts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Typeface {
    Regular,
    Bold,
    Lettered(Lettering),
}

impl Typeface {
    /// Each typeface with its file. The bytes are used in place: a copy would be megabytes that are mostly never read.
    pub fn all() -> impl Iterator<Item = (Self, Blob<u8>)> {
        let noto = |weight| assets::bytes(&format!("fonts/noto-sans-sc-{weight}.ttf")).expect("the fonts are built in");
        let plain = [(Self::Regular, noto("regular")), (Self::Bold, noto("bold"))];
        let lettered = [Lettering::Pixel, Lettering::Dots, Lettering::Striped].into_iter();
        let lettered = lettered.filter_map(|lettering| Some((Self::Lettered(lettering), lettering.font()?)));
        plain.into_iter().chain(lettered).map(|(typeface, bytes)| (typeface, Blob::new(Arc::new(bytes))))
    }
}

/// The built-in fonts, as Bevy's assets.
#[derive(Resource)]
pub(super) struct Fonts(HashMap<Typeface, Handle<Font>>);

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        Self(
            Typeface::all()
                .map(|(typeface, data)| (typeface, fonts.add(Font { data, alias: String::new() })))
                .collect(),
        )
    }
}

/// The size, weight, colour and font of a text.
#[derive(Clone, Copy)]
pub struct TextStyle {
    pub(super) size: f32,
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

    /// Sets figures in a theme's own font, which has digits and Latin letters only.
    pub const fn lettered(self, lettering: Lettering) -> Self {
        Self { lettering: Some(lettering), ..self }
    }

    pub const fn dim(self) -> Self {
        self.coloured(colours::DIM)
    }

    pub(super) fn typeface(self) -> Typeface {
        match self.lettering {
            Some(lettering) if lettering.font().is_some() => Typeface::Lettered(lettering),
            _ if self.weight == FontWeight::BOLD => Typeface::Bold,
            _ => Typeface::Regular,
        }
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
        let TextStyle { size, weight, colour, .. } = self.style;
        if is_new {
            let linebreak = if self.wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
            let layout = TextLayout { justify: self.justify, linebreak };
            entity.insert((Text::default(), layout, LineHeight::RelativeToFont(LINE_HEIGHT)));
        }
        let font = fonts.0[&self.style.typeface()].clone().into();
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
        if let Some(text) = &mut self.text {
            change(text);
        }
        self
    }

    /// Makes a text take its parent's whole width, in as many lines as it needs.
    pub fn wrapping(self) -> Self {
        self.shrinking().full_width()
    }

    /// Lets a text go on in further lines where it lacks room. Otherwise it is as wide as its words.
    pub fn shrinking(mut self) -> Self {
        // No `min_width`, which Bevy would take as the width at which to measure the words.
        self.node.flex_shrink = 1.0;
        self.node.max_width = percent(100);
        self.set(|text| text.wraps = true)
    }

    /// Centres each line of a text.
    pub fn centre_lines(self) -> Self {
        self.set(|text| text.justify = Justify::Center)
    }

    pub fn right(self) -> Self {
        self.set(|text| text.justify = Justify::Right)
    }
}

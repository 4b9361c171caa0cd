//! Says which of a pad's numbered controls lies in which place, in the text format of SDL's mappings.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{AxisEnd, HatDirection, PadInput, RawInput};
use crate::rules::quoted;

/// What presses one place of a mapping.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RawSource {
    Input(RawInput),
    /// A whole axis, which rests at one end and is pulled towards this one.
    Trigger(u8, AxisEnd),
}

impl RawSource {
    /// Whether moving `input` moves this source.
    pub fn covers(self, input: RawInput) -> bool {
        match (self, input) {
            (Self::Trigger(axis, _), RawInput::Axis(other, _)) => axis == other,
            _ => self == Self::Input(input),
        }
    }
}

/// Which control lies in each place of a pad. A stick is held as its four directions, so that halves of axes, inverted
/// axes and buttons all map in one way.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PadMapping(pub Vec<(PadInput, RawSource)>);

impl PadMapping {
    pub fn source(&self, place: PadInput) -> Option<RawSource> {
        self.0.iter().find(|link| link.0 == place).map(|link| link.1)
    }

    pub fn covers(&self, input: RawInput) -> bool {
        self.0.iter().any(|(_, source)| source.covers(input))
    }
}

const PLACES: [(PadInput, &str); 24] = [
    (PadInput::South, "a"),
    (PadInput::East, "b"),
    (PadInput::West, "x"),
    (PadInput::North, "y"),
    (PadInput::LeftShoulder, "leftshoulder"),
    (PadInput::RightShoulder, "rightshoulder"),
    (PadInput::LeftTrigger, "lefttrigger"),
    (PadInput::RightTrigger, "righttrigger"),
    (PadInput::Select, "back"),
    (PadInput::Start, "start"),
    (PadInput::LeftThumb, "leftstick"),
    (PadInput::RightThumb, "rightstick"),
    (PadInput::Left, "dpleft"),
    (PadInput::Right, "dpright"),
    (PadInput::Up, "dpup"),
    (PadInput::Down, "dpdown"),
    (PadInput::StickLeft, "-leftx"),
    (PadInput::StickRight, "+leftx"),
    (PadInput::StickUp, "-lefty"),
    (PadInput::StickDown, "+lefty"),
    (PadInput::RightStickLeft, "-rightx"),
    (PadInput::RightStickRight, "+rightx"),
    (PadInput::RightStickUp, "-righty"),
    (PadInput::RightStickDown, "+righty"),
];

fn place_named(name: &str) -> Option<PadInput> {
    PLACES.iter().find(|place| place.1 == name).map(|place| place.0)
}

fn parse_source(text: &str) -> Option<RawSource> {
    let below = |number: &str, limit: u8| number.parse().ok().filter(|&number: &u8| number < limit);
    let (kind, number) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let input = match (kind, number.strip_suffix('~')) {
        ("a", Some(number)) => return Some(RawSource::Trigger(below(number, RawInput::AXES)?, AxisEnd::Minus)),
        ("a", None) => return Some(RawSource::Trigger(below(number, RawInput::AXES)?, AxisEnd::Plus)),
        ("+a", _) => RawInput::Axis(below(number, RawInput::AXES)?, AxisEnd::Plus),
        ("-a", _) => RawInput::Axis(below(number, RawInput::AXES)?, AxisEnd::Minus),
        ("b", _) => RawInput::Button(below(number, RawInput::BUTTONS)?),
        ("h", _) => {
            let (hat, bit) = number.split_once('.')?;
            let direction = HatDirection::ALL.iter().find(|&&direction| bit.parse() == Ok(1 << direction as u8))?;
            RawInput::Hat(below(hat, RawInput::HATS)?, *direction)
        }
        _ => return None,
    };
    Some(RawSource::Input(input))
}

impl FromStr for PadMapping {
    type Err = String;

    /// Takes a whole line of SDL's database too. The places that the game has no name for are left to be extras.
    fn from_str(text: &str) -> Result<Self, String> {
        let mut links = Vec::new();
        for field in text.split(',') {
            let Some((name, source)) = field.split_once(':').filter(|(_, source)| !source.trim().is_empty()) else {
                continue;
            };
            let name = name.trim();
            let source = parse_source(source.trim());
            let halves = place_named(&format!("-{name}")).zip(place_named(&format!("+{name}")));
            match (place_named(name), halves, source) {
                (None, None, _) => {}
                (Some(place), _, Some(source)) => links.push((place, source)),
                (_, Some((minus, plus)), Some(RawSource::Trigger(axis, end))) => links.extend(
                    [(minus, end.opposite()), (plus, end)]
                        .map(|(place, end)| (place, RawSource::Input(RawInput::Axis(axis, end)))),
                ),
                _ => return Err(format!("{} is not like a:b0, dpup:h0.1, dpleft:-a0 or leftx:a0", quoted(field))),
            }
        }
        if links.is_empty() {
            return Err(format!("{} is not a mapping, such as a:b0,b:b1,dpup:h0.1", quoted(text)));
        }
        Ok(Self(links))
    }
}

impl fmt::Display for RawSource {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Input(RawInput::Button(button)) => write!(f, "b{button}"),
            Self::Input(RawInput::Axis(axis, AxisEnd::Minus)) => write!(f, "-a{axis}"),
            Self::Input(RawInput::Axis(axis, AxisEnd::Plus)) => write!(f, "+a{axis}"),
            Self::Input(RawInput::Hat(hat, direction)) => write!(f, "h{hat}.{}", 1 << direction as u8),
            Self::Trigger(axis, AxisEnd::Plus) => write!(f, "a{axis}"),
            Self::Trigger(axis, AxisEnd::Minus) => write!(f, "a{axis}~"),
        }
    }
}

impl TryFrom<String> for PadMapping {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<PadMapping> for String {
    fn from(mapping: PadMapping) -> Self {
        let field = |&(place, source): &(PadInput, RawSource)| {
            PLACES.iter().find(|named| named.0 == place).map(|(_, name)| format!("{name}:{source}"))
        };
        mapping.0.iter().filter_map(field).collect::<Vec<_>>().join(",")
    }
}

//! Teams and the help dial, as they are shown.

use super::locale::Locale;
use crate::rules::{Help, Team};

impl Locale {
    /// A team's mark and name.
    pub fn team(&self, team: Option<Team>) -> String {
        match team {
            Some(team) => format!("{} {}", self.team_mark(team), self.text(&format!("team-{}", team.get()))),
            None => self.text("team-none"),
        }
    }

    /// The shape that tells a team apart where its colour does not.
    pub fn team_mark(&self, team: Team) -> &'static str {
        ["▲", "●", "■", "◆"][team.get() as usize - 1]
    }

    /// A step of the help dial, as a star for each.
    pub fn help(&self, help: Help) -> String {
        if help == Help::NONE { self.text("help-dial-off") } else { "★".repeat(help.step().max(1)) }
    }

    /// A step of the help dial as a star and its number, to stand beside a name.
    pub fn help_short(&self, help: Help) -> String {
        format!("★{}", help.step().max(1))
    }

    /// What a step of the help dial does.
    pub fn about_help(&self, help: Help) -> String {
        if help == Help::NONE {
            return self.text("help-dial-about-off");
        }
        let rows = f64::from(help.extra.get()) / 100.0;
        let [speed, garbage] = [help.speed.get(), help.garbage.get()];
        self.with("help-dial-about", [("speed", speed.into()), ("rows", rows.into()), ("garbage", garbage.into())])
    }

    /// The names of those who play together, as one phrase.
    pub fn names_together(&self, names: &[String]) -> String {
        match names {
            [] => String::new(),
            [name] => name.clone(),
            [others @ .., last] => {
                let others = others.join(&self.text("names-comma"));
                self.with("names-and", [("others", others.into()), ("last", last.as_str().into())])
            }
        }
    }
}

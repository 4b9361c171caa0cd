//! The settings that each player has for themselves, and the shared ones from which those begin.

use serde::{Deserialize, Serialize};

use super::{Bindings, Experience, KeyPosition, PadInput, Palette, PlaySettings, Settings, ThemeChoice, VideoSettings};
use crate::{
    rules::{Handling, keywords},
    text::player::Player,
};

keywords! {
    /// The small picture that stands beside a player's name.
    pub enum Portrait {
        Cat = "cat",
        Dog = "dog",
        Panda = "panda",
        Rabbit = "rabbit",
        Fox = "fox",
        Frog = "frog",
        Bear = "bear",
        Tiger = "tiger",
        Pig = "pig",
        Chick = "chick",
        Owl = "owl",
        Penguin = "penguin",
    }
}

impl Portrait {
    /// The picture of a player who has chosen none. It is always the same for one name. Anonymous has none.
    fn usual_for(player: &Player) -> Option<Self> {
        let sum: usize = player.as_str().bytes().map(usize::from).sum();
        (!player.is_anonymous()).then(|| Self::ALL[sum % Self::ALL.len()])
    }
}

/// A player's handling and bindings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Controls {
    pub handling: Handling,
    pub keys: Bindings<KeyPosition>,
    pub buttons: Bindings<PadInput>,
}

/// The settings of `[players.NAME]`. Each but the picture has a shared one under the same keys, which it begins as.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerSettings {
    pub picture: Option<Portrait>,
    #[serde(skip_deserializing, flatten)]
    pub controls: Controls,
    pub play: PlaySettings,
    pub video: PlayerVideo,
}

/// The part of `[video]` that can differ by player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerVideo {
    pub theme: ThemeChoice,
    pub palette: Palette,
}

impl Settings {
    pub fn controls(&self) -> &Controls {
        self.controls_of(&self.player)
    }

    pub fn controls_of(&self, player: &Player) -> &Controls {
        self.players.get(player).map_or(&self.shared, |own| &own.controls)
    }

    pub fn controls_mut(&mut self) -> &mut Controls {
        self.controls_of_mut(&self.player.clone())
    }

    pub fn controls_of_mut(&mut self, player: &Player) -> &mut Controls {
        if self.changes_shared(player) { &mut self.shared } else { &mut self.own_mut(player).controls }
    }

    /// The current player's last mode, with their level and Gentle in each.
    pub fn play(&self) -> &PlaySettings {
        self.play_of(&self.player)
    }

    pub fn play_of(&self, player: &Player) -> &PlaySettings {
        self.players.get(player).map_or(&self.shared_play, |own| &own.play)
    }

    pub fn play_mut(&mut self) -> &mut PlaySettings {
        self.play_of_mut(&self.player.clone())
    }

    pub fn play_of_mut(&mut self, player: &Player) -> &mut PlaySettings {
        if self.changes_shared(player) { &mut self.shared_play } else { &mut self.own_mut(player).play }
    }

    /// What a player has said that they have played before.
    pub fn experience_of(&self, player: &Player) -> Experience {
        self.play_of(player).experience
    }

    /// The current player's theme.
    pub fn theme(&self) -> ThemeChoice {
        self.players.get(&self.player).map_or(self.video.theme, |own| own.video.theme)
    }

    pub fn theme_mut(&mut self) -> &mut ThemeChoice {
        let player = self.player.clone();
        if self.changes_shared(&player) { &mut self.video.theme } else { &mut self.own_mut(&player).video.theme }
    }

    /// The current player's palette.
    pub fn palette(&self) -> Palette {
        self.players.get(&self.player).map_or(self.video.palette, |own| own.video.palette)
    }

    pub fn palette_mut(&mut self) -> &mut Palette {
        let player = self.player.clone();
        if self.changes_shared(&player) { &mut self.video.palette } else { &mut self.own_mut(&player).video.palette }
    }

    /// All of `[video]`, with the current player's theme and palette.
    pub fn own_video(&self) -> VideoSettings {
        VideoSettings { theme: self.theme(), palette: self.palette(), ..self.video.clone() }
    }

    /// A player's picture. Anonymous has none.
    pub fn portrait_of(&self, player: &Player) -> Option<Portrait> {
        self.players.get(player).and_then(|own| own.picture).or_else(|| Portrait::usual_for(player))
    }

    pub fn set_portrait(&mut self, player: &Player, portrait: Portrait) {
        self.own_mut(player).picture = Some(portrait);
    }

    /// Makes this the current player. The one who leaves keeps their settings, whatever the next one changes.
    pub fn switch_to(&mut self, player: Player) {
        let leaving = std::mem::replace(&mut self.player, player);
        if !leaving.is_anonymous() {
            self.own_mut(&leaving);
        }
    }

    /// Gives a new player settings of their own, with nothing of what Anonymous has chosen on the mode screen.
    pub fn add_player(&mut self, player: &Player) {
        self.own_mut(player).play.forget_choices();
    }

    /// Hands all of a player's settings to their new name.
    pub fn rename_player(&mut self, old: &Player, new: &Player) {
        if old == new {
            return;
        }
        let own = self.players.remove(old).unwrap_or_else(|| self.inherited_by(old));
        self.players.insert(new.clone(), own);
        if self.player == *old {
            self.player = new.clone();
        }
    }

    pub fn remove_player(&mut self, player: &Player) {
        self.players.remove(player);
        if self.player == *player {
            self.player = Player::default();
        }
    }

    /// Whether a player's changes go to the shared tables. Those of Anonymous do while nobody else has settings, so
    /// that the file of someone who plays alone stays plain.
    fn changes_shared(&self, player: &Player) -> bool {
        player.is_anonymous() && self.players.is_empty()
    }

    fn own_mut(&mut self, player: &Player) -> &mut PlayerSettings {
        if !self.players.contains_key(player) {
            self.players.insert(player.clone(), self.inherited_by(player));
        }
        self.players.get_mut(player).expect("the player has just been given settings")
    }

    /// The settings of a player who has none of their own.
    pub(super) fn inherited_by(&self, player: &Player) -> PlayerSettings {
        PlayerSettings {
            picture: Portrait::usual_for(player),
            controls: self.shared.clone(),
            play: self.shared_play.clone(),
            video: PlayerVideo { theme: self.video.theme, palette: self.video.palette },
        }
    }
}

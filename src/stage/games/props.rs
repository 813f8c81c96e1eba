//! Pictures of what is not in the rules.

use crate::stage::parts::{Card, Picture, Theme};
use crate::stage::scene::StopKind;

/// The name of its drawing, its theme and its portrait.
#[derive(Clone, Copy)]
pub struct Prop(&'static str, Theme, &'static [&'static str]);

impl Prop {
    pub fn picture(self) -> Picture {
        Picture {
            art: self.0.into(),
            portrait: self.2.join("\n"),
            theme: self.1,
            ..Picture::default()
        }
    }

    pub fn themed(self, theme: Theme) -> Picture {
        Picture { theme, ..self.picture() }
    }

    /// The same portrait, for something that has a drawing of its own.
    pub fn standing_for(self, art: String) -> Picture {
        Picture { art, ..self.picture() }
    }
}

pub const EGG: Prop =
    Prop("props/egg", Theme::Light, &[r"  .--.", r" / .  \", r"|  . : |", r"| :  . |", r" '.__.'"]);
pub const CAMPFIRE: Prop =
    Prop("props/campfire", Theme::Fire, &[r"    (", r"   ) )", r"  ( ( )", r"=#=X=#=#="]);
pub const SIGNPOST: Prop =
    Prop("props/signpost", Theme::Air, &[r" ___|___", r"<___?___|", r"    |", r" ._,|,_."]);
pub const ITEM: Prop =
    Prop("marks/item", Theme::Earth, &[r"  [=]", r"  ) (", r" /   \", r"|~~~~~|", r" \___/"]);
pub const UNSEEN: Prop =
    Prop("stops/unknown", Theme::Plain, &[r"  .--.", r" / ?? \", r"(      )", r" `^^^^'"]);

#[rustfmt::skip]
pub const RELICS: [Prop; 4] = [
    Prop("", Theme::Dark, &[r" .  ___  +", r"  /\/_\/\", r"  \ \ / /", r"+  \ V /  .", r"    `.'"]),
    Prop("", Theme::Dark, &[r"  \     /", r"+  \   /  .", r"   .'^'.", r". ( (*) ) +", r"   `._.'"]),
    Prop("", Theme::Dark, &[r" +  ____  .", r"  /____/|", r" |==()=||", r". |____|/ +"]),
    Prop("", Theme::Dark, &[r" . _____ +", r"  (\~~~/)", r"+  \ * /  .", r"    ) (", r"   /___\"]),
];

#[rustfmt::skip]
pub const PEDLAR: Prop = Prop("people/pedlar", Theme::Light, &[
    r"     _n_    ___",
    r"   _/___\_ [_|_]",
    r"    (o o)  /|$|\",
    r"   /|\~/|\_|___|",
    r"  /$|:::|!\ | |",
    r"    _/ \_   ' '",
]);

#[rustfmt::skip]
pub const HUNTER: Prop = Prop("people/hunter", Theme::Light, &[
    r"          ___",
    r"        _/___\_",
    r"         oo ) __",
    r"|-._   _/`-'\|==|",
    r"|  _>=O=__/  |  |",
    r"|-'      |___|__|",
    r"         _/ \_",
]);

#[rustfmt::skip]
pub const BARN: Prop = Prop("props/barn", Theme::Danger, &[
    r"       >-+->",
    r"     __..|..__",
    r"  .-'    _    '-.",
    r" /      |@|      \",
    r"/_________________\",
    r" | @  |\ /|\ /| @ |",
    r" |    | X | X |   |",
    r"_|____|/_\|/_\|___|_",
]);

#[rustfmt::skip]
pub const HOUSE: Prop = Prop("props/house", Theme::Dark, &[
    r"                  |",
    r"         _       /^\",
    r"  \ /   | |_____/ @ \________/\",
    r"\_ Y    /\\\\\\/_____\\\\\\\/  \",
    r"  \| / /__\\\\\|     |\\\\\/ @@ \",
    r"   |/   | @@ @@| @@@ |@@ @@|    |",
    r" \ |    |______|_____|_____|____|",
    r"  \|    | @@ @@| .-. |@@ @@| @@ |",
    r"   |    | @@ @@| | | |@@ @@| @@ |",
    r"+-/ \+-+|______|_|_|_|_____|____|+-+-+",
]);

#[rustfmt::skip]
pub const MOUNTAIN: Prop = Prop("props/mountain", Theme::Light, &[
    r"            |>",
    r"           /^\",
    r"          /^ ^\",
    r"     /\  /  .  \",
    r"    /^ \/  /    \_",
    r"   /    \  `-.    \",
    r" _/  ^   \ .-'  ^  \_",
]);

/// What stands for a game at the title, by its id. The modes have drawings and no portraits.
#[rustfmt::skip]
pub fn emblem(game: &str) -> Prop {
    match game {
        "duel" => Prop("people/monster", Theme::Fire, &[
            r" .-.     /\_/\", r"(o o)|_ ( >.<)", r"/|_|\|_><VVVV>", r" / \     m  m",
        ]),
        "haunt" => Prop("props/house", Theme::Dark, &[
            r" .-.   .-.", r"(o o) (o o)", r"| O \ / ~ |", r"`~^~' `~^~'",
        ]),
        "ranch" => Prop("props/barn", Theme::Earth, &[
            r"       \)_(/", r" ,v,  ( o o )", r"(o.o) /  v  \", r"\/\/  (_m_m_)",
        ]),
        "climb" => Prop("props/mountain", Theme::Earth, &[]),
        "gauntlet" | "battle" => Prop("props/trophy", Theme::Fire, &[]),
        _ => Prop("props/puzzle", Theme::Earth, &[]),
    }
}

/// For something that has only a drawing.
pub const NOBODY: Prop = Prop("", Theme::Plain, &[]);

/// What is found at a stop that has no foe.
pub fn at_stop(kind: StopKind) -> Picture {
    match kind {
        StopKind::Rest => CAMPFIRE.picture(),
        StopKind::Pedlar => PEDLAR.picture(),
        StopKind::Find => ITEM.standing_for("stops/find".into()),
        _ => SIGNPOST.picture(),
    }
}

/// What the country of an element looks like.
#[rustfmt::skip]
pub fn landmark(theme: Theme) -> Prop {
    Prop("props/signpost", theme, match theme {
        Theme::Fire => &[
            r"   ) (      )", r"  ( ) )    ( (", r"   |=|     |=|", r"  /===\   /===\", r" /==^==\_/==^==\",
        ],
        Theme::Air => &[
            r"    ______   v", r" ~  |/   |      v", r"    |    o  ~~", r"~~  |", r" __/|\___..--.._",
        ],
        Theme::Earth => &[
            r"     _n_", r"     (oo)", r"  >--|##|--<", r" \|/  ||  \|/ \|/", r" (_)  ||  (_) (_)",
        ],
        Theme::Water => &[
            r" 0    0", r" | 0  |   ___   0", r"\| |  |/ (o o)  |/", r" |\|/ | ~~~~~~~\|", r"~~~~~~~~  ~~~ ~~~~",
        ],
        Theme::Light => &[
            r"    \  +  /", r"  -   /^\   -", r"   __/ O \__", r"  / _|   |_ \", r" |_|_|_n_|_|_|",
        ],
        _ => &[
            r" \_ /      \ | /", r"   Y  _/  __\|/", r" \_|_/  _    |_/", r"   |   |+|   |", r"  / \  |_|  / \",
        ],
    })
}

/// The card of a creature that has not been met, by the name of its drawing.
pub fn unmet(art: String) -> Card {
    Card::pictured("???", Picture { is_unmet: true, ..UNSEEN.standing_for(art) }, Vec::new())
}

//! How a code names content: by its place in a list here, or else spelt out.
//!
//! Codes in the wild count on these places. Add to the end of a list, and never move or remove.

use super::CodeError;
use super::bits::{Reader, Writer};
use crate::engine::section::{Id, Table};

pub struct Vocabulary {
    noun: &'static str,
    /// The bits that a place usually takes. It never changes either.
    usual: u32,
    ids: &'static str,
}

impl Vocabulary {
    pub fn write(&self, id: &str, writer: &mut Writer) {
        let listed = self.ids.split_whitespace().zip(1..).find(|(known, _)| *known == id);
        writer.number(listed.map_or(0, |(_, number)| number), self.usual);
        if listed.is_none() {
            writer.text(id);
        }
    }

    /// An id that the table holds.
    pub fn read<T>(&self, reader: &mut Reader, table: &Table<T>) -> Result<Id, CodeError> {
        let id: String = match reader.number(self.usual)?.checked_sub(1) {
            Some(place) => {
                self.ids.split_whitespace().nth(place as usize).ok_or(CodeError::Newer)?.into()
            }
            None => reader.text()?,
        };
        match table.get_key_value(id.as_str()) {
            Some((id, _)) => Ok(id.clone()),
            None if Id::is_valid(&id) => Err(CodeError::Lacks { noun: self.noun, id }),
            None => Err(CodeError::impossible(Id::RULE)),
        }
    }
}

pub const TYPES: Vocabulary = Vocabulary {
    noun: "type",
    usual: 6,
    ids: "gledkin singehog cracklehog hogmagog kettlehob stovenhob furnahob snuffwick tallowick \
        chandlewick whiffet honkling galehonk thunderhonk ragmommet strawmommet mommetarch \
        mistwether foulwether doomwether neeplet clodwarp sextonwarp barrowarp hoveldod \
        croftdod bastidod mumblecap gossipcap covencap dribbet nipperkin tollnipper keelnipper \
        sumpuddock wellpuddock archpuddock dinglebrine knellbrine dirgebrine mornlet glinthart \
        lanthart noonhart sicklehare gibboushare harvesthare votimoth psalmoth seraphmoth \
        skulket gnawgrim lychgrim gallowgrim bobbincob spindlecob shroudcob hushoot omenhoot \
        lasthoot",
};

pub const MOVES: Vocabulary = Vocabulary {
    noun: "move",
    usual: 6,
    ids: "coal_kick hearth_spit buffet cold_draught clod_toss root_sip wet_slap drip_drip \
        early_bird glare ankle_bite night_fright spit_roast boil_over burn_both_ends \
        goose_chase scare_stiff cloudburst undermine drop_the_latch ugly_rumour take_a_toe \
        gulp death_knell noon_charge moon_box be_not_afraid fetch winding_sheet ill_omen \
        stoke_up steal_breath bramble_coat spring_water dazzle evil_eye brace haymaker \
        shake_it_off last_stand hedge_magic rub_it_in second_wind turnabout chalk_circle \
        leech_light siphon grand_hex drowning_kiss thunderclap wildfire halo grave_robbery \
        landslide \
        baste let_off_steam snuff_out hit_and_run straw_man lour cave_in shell_slam fairy_ring \
        pincer swallow_whole passing_bell paw_the_ground moon_hop moth_eaten worry \
        loose_thread told_you_so smoulder tailwind dig_in undertow matins black_spot bide \
        blood_price changeling last_word \
        snowball beetle_maul last_straw",
};

pub const ITEMS: Vocabulary = Vocabulary {
    noun: "item",
    usual: 3,
    ids: "snare silver_snare salve pie nettle_tea smelling_salts mustard banger",
};

pub const CONDITIONS: Vocabulary = Vocabulary {
    noun: "condition",
    usual: 3,
    ids: "burn venom stun hush weak exposed shield fury mend thorns poise rooted doom",
};

pub const COUNTERS: Vocabulary =
    Vocabulary { noun: "counter", usual: 2, ids: "temper plot fuse burr" };

pub const HABITS: Vocabulary = Vocabulary {
    noun: "habit",
    usual: 3,
    ids: "dozy plodding hasty brooding sly savage shy scheming \
        drowsy lunging tetchy grudging brittle spiny cracking stalking restless clinging ticking \
        lookout ambushing bursting desperate",
};

pub const TRAITS: Vocabulary = Vocabulary {
    noun: "trait",
    usual: 5,
    ids: "prickly hot_blooded early_riser wary venomous sooty thirsty thrifty hearty bully \
        spiteful loyal nimble pouncing generous catnapper ravenous fastidious magpie \
        heavy_handed crafty patient reckless loner stubborn ill_starred motherly two_headed \
        beady_eyed contagious vampiric pestilent ironclad martyr berserk undying hedgehog sage \
        whirlwind saintly",
};

pub const TACTICS: Vocabulary = Vocabulary {
    noun: "tactic",
    usual: 4,
    ids: "second_helping hard_shell poison_and_feed shield_wall slow_burn wind_up hit_and_run \
        the_bell_tolls short_rations briar_patch field_hospital hot_potato \
        toll_bridge eel_trap the_drop bellows eye_for_an_eye shutters no_sanctuary the_wake \
        ill_wind avalanche knows_best backs_to_the_wall",
};

pub const RELICS: Vocabulary = Vocabulary {
    noun: "relic",
    usual: 5,
    ids: "adder_stone nettle_shirt fever_tinder poppet_pin leech_jar sin_eaters_bowl \
        parish_register horseshoe churn_dash whetstone wooden_spoon pudding_stone \
        scolds_bridle corn_dolly crooked_sixpence hag_stone witchs_ladder mummers_mask \
        fools_bladder hobby_horse back_door_key warming_pan morris_bells dropped_rake \
        red_shoes coffin_nail cats_ninth mourning_ring hair_shirt last_candle sextons_iou \
        pot_lid blackthorn_crown urchin_skin rowan_cross holy_well_cup witch_bottle millstone \
        cocks_spur poachers_lamp gibbet_rope butchers_apron hunting_horn redcaps_cap \
        feather_bolster luck_penny dowsing_rod tea_caddy lardy_cake long_ladle stockpot \
        high_ground old_grudge bad_water cornered next_of_kin deaths_door home_ground \
        giants_knuckle league_boot hand_of_glory ague_bell old_cauldron dragons_tooth \
        grims_eyelash thunderstone",
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_list_still_begins_with_the_first_releases_table() {
        let frozen: toml::Table =
            include_str!("../../../../rules/releases/1.toml").parse().unwrap();
        let tables = ["species", "moves", "items", "conditions", "habits"];
        for (list, table) in [TYPES, MOVES, ITEMS, CONDITIONS, HABITS].iter().zip(tables) {
            let ids = Vec::from_iter(frozen["ranch"][table].as_table().unwrap().keys());
            assert_eq!(Vec::from_iter(list.ids.split(' ').take(ids.len())), ids);
        }
    }
}
